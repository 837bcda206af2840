"""What an item is worth to an army for one battle, in points of unit cost, from its effects alone.

The figures are rough on purpose: they only have to rank what the shop offers. A point on a d20
moves about one hit in eleven, and a point of damage is a sixth of an ordinary blow; fighting
strength goes as the square root of either, which halves both.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from skirmish.effects import Ability, Action, Condition, Effects, Modifier, Trigger, could_hold
from skirmish.games.dragon_lairs.rules.content import Codex, Item, Unit

_ROLL_SHARE = {"attack": 0.045, "evasion": 0.04, "damage": 0.075, "armour": 0.013, "move": 0.015}
_ROLL_SHARE["all"] = sum(_ROLL_SHARE.values()) - _ROLL_SHARE["move"]
_TRAIT_SHARE = {"cannot-move": -0.15, "cannot-act": -0.5, "cannot-brace": -0.03}
_MARCH_SHARE = 0.025
_FIGHTING_TURNS = 6
_POINTS_A_WOUND = 1.1
_POINTS_A_SPELL = 7
_TIMES_A_FIGURE = {
    "hit": 2.0,
    "wounded": 1.5,
    "kill": 0.6,
    "fall": 0.4,
    "turn-start": _FIGHTING_TURNS,
    "pick-up": 0.05,
    "plunder": 0.03,
}
_AREA_A_FIGURE = 6.0


@dataclass(frozen=True)
class Army:
    """Those whom an effect might fall on. The enemy is taken to be as large."""

    codex: Codex
    faction: str
    units: Sequence[str]
    enemy_faction: str
    options: dict[str, str]

    def cost(self, when: Condition | None = None) -> float:
        """The cost of the figures that could meet a condition."""
        return sum(
            self.codex.units[unit].cost
            for unit in self.units
            if could_hold(when, self.codex.tags(unit, self.faction), self.options)
            and _is_armed_for(self.codex.units[unit], when)
        )

    def enemy(self) -> "Army":
        warband = self.codex.factions[self.enemy_faction].warband
        units = [unit for unit, number in warband.items() for _ in range(number)]
        return Army(self.codex, self.enemy_faction, units, self.faction, self.options)

    def of_one(self, unit: str) -> "Army":
        return Army(self.codex, self.faction, [unit], self.enemy_faction, self.options)


def item_worth(army: Army, item: Item, bearer: str | None) -> float:
    """`bearer` is the unit that would carry it, if it needs one."""
    troops = sum(army.codex.units[unit].cost * number for unit, number in item.troops.items())
    return troops + _effects(army, army.of_one(bearer) if bearer else army, item, depth=0)


def _effects(army: Army, holder: Army, effects: Effects, depth: int) -> float:
    worth = sum(_modifier(army, holder, each) for each in effects.modifiers)
    if depth < 2:  # Statuses may give each other in a ring.
        worth += sum(_trigger(army, holder, each, depth) for each in effects.triggers)
        worth += sum(_ability(army, holder, each, depth) for each in effects.abilities.values())
    return worth


def _is_armed_for(unit: Unit, when: Condition | None) -> bool:
    return not (when and when.weapon) or any(getattr(unit, weapon) for weapon in when.weapon)


def _likelihood(when: Condition | None) -> float:
    """How much of the time the changing part of a condition holds."""
    if when is None:
        return 1.0
    tests = (
        (when.against, 0.4),
        (when.arc, 0.3 * len(when.arc)),
        (when.terrain, 0.12),
        (when.range_at_most is not None or when.range_at_least is not None, 0.6),
        (when.charging is not None, 0.25 if when.charging else 0.75),
        (when.in_formation is not None, 0.65 if when.in_formation else 0.35),
        (when.braced is not None, 0.5),
        (when.health_at_most is not None, 0.5 * (when.health_at_most or 0)),
        (when.health_at_least is not None, 1 - 0.5 * (when.health_at_least or 0)),
    )
    share = 1.0
    for applies, factor in tests:
        share *= factor if applies else 1
    return share


def _covered(within: float | None, army: Army) -> float:
    """The share of an army that stands within a radius."""
    if within is None:
        return 1.0
    return min(0.85, (within + 1) ** 2 / _AREA_A_FIGURE / max(1, len(army.units)))


def _modifier(army: Army, holder: Army, modifier: Modifier) -> float:
    share = modifier.add * sum(_ROLL_SHARE[roll] for roll in modifier.rolls)
    share += sum(_TRAIT_SHARE.get(trait, _MARCH_SHARE) for trait in modifier.traits)
    when = modifier.when
    if modifier.who in ("self", "bearer"):
        stake = holder.cost(when)
    else:
        ours = army.cost(when) * (modifier.who != "enemies")
        theirs = army.enemy().cost(when) * (modifier.who in ("enemies", "everyone"))
        stake = (ours - theirs) * _covered(modifier.within, army)
    extras = 0.6 * max(0, (modifier.magic_range or 0) - 25)
    if modifier.free_spell_every:
        extras += _POINTS_A_SPELL * _FIGHTING_TURNS / modifier.free_spell_every
    return (share * stake + extras) * _likelihood(when)


def _trigger(army: Army, holder: Army, trigger: Trigger, depth: int) -> float:
    actors = army if trigger.who == "army" else holder
    able = len(actors.units) * actors.cost(trigger.when) / max(1, actors.cost())
    times = able * _TIMES_A_FIGURE[trigger.event] * _likelihood(trigger.when)
    hostile = trigger.event in ("hit", "wounded", "fall")
    return times * sum(_action(army, holder, each, hostile, depth) for each in trigger.do)


def _ability(army: Army, holder: Army, ability: Ability, depth: int) -> float:
    users = army if ability.who == "army" else holder
    each = sum(_action(army, holder, it, ability.target == "enemy", depth) for it in ability.do)
    # An action spent on it is a blow not struck.
    each -= ability.action * users.cost() / len(users.units) / _FIGHTING_TURNS / 2
    times = min(ability.uses or _FIGHTING_TURNS, _FIGHTING_TURNS / (ability.cooldown or 1))
    return max(0.0, each) * times * (1 if ability.shared else 0.6 * len(users.units) + 0.4)


def _action(army: Army, holder: Army, action: Action, hostile: bool, depth: int) -> float:
    """What one doing is worth. `hostile` is whether its target is an enemy."""
    if action.when and not could_hold(
        Condition(options=action.when.options), frozenset(), army.options
    ):
        return 0.0
    if action.summon:
        return 0.7 * action.count * army.codex.units[action.summon].cost
    on_enemy = action.who == "enemies" or (action.who == "target" and hostile)
    group = army.enemy() if on_enemy else army
    single = action.who in ("self", "target") and action.within is None
    figures = 1.0 if single else len(group.units) * _covered(action.within, group)
    average = group.cost() / len(group.units)
    good = 0.0
    if action.heal:
        good = action.heal.mean * _POINTS_A_WOUND
    elif action.damage:
        good = -action.damage.mean * _POINTS_A_WOUND
    elif action.push:
        good = -2.0 if on_enemy else 0.0
    elif action.revive:
        good = action.revive * average
    elif action.status:
        lasting = min(1, (action.turns or _FIGHTING_TURNS / 2) / _FIGHTING_TURNS)
        status = army.codex.statuses[action.status]
        good = _effects(group, group, status, depth + 1) * lasting / len(group.units)
    return good * figures * (-1 if on_enemy else 1) * (0.3 if action.who == "everyone" else 1)

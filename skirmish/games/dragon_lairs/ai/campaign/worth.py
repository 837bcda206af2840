"""What an item is worth to an army for one battle, in points of unit cost, from its effects alone.

The figures are rough on purpose: they only have to rank what the shop offers. A point on a d20
moves about one hit in eleven, and a point of damage is a sixth of an ordinary blow; fighting
strength goes as the square root of either, which halves both.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt
from typing import assert_never

from skirmish.effects import (
    Ability,
    Action,
    Condition,
    Effects,
    Measure,
    Modifier,
    Trigger,
    TriggerEvent,
    WeaponKind,
    could_hold,
)
from skirmish.effects.vocabulary import Change, Quantity
from skirmish.games.dragon_lairs.rules.content import Codex, Item, Skill, Unit
from skirmish.games.dragon_lairs.rules.content.growth import Mark
from skirmish.games.dragon_lairs.rules.content.profile import profile_of
from skirmish.kernel import Dice

_ROLL_SHARE = {"attack": 0.045, "evasion": 0.04, "damage": 0.075, "armour": 0.013, "move": 0.015}
_ROLL_SHARE["all"] = sum(_ROLL_SHARE.values()) - _ROLL_SHARE["move"]
_TRAIT_SHARE = {"cannot-move": -0.15, "cannot-act": -0.5, "cannot-brace": -0.03}
_MARCH_SHARE = 0.025
_STRIDE_SHARE = 0.2
_FIGHTING_TURNS = 6
_POINTS_A_WOUND = 1.1
_POINTS_A_SPELL = 7
_TIMES_A_FIGURE: dict[TriggerEvent, float] = {
    "hit": 2.0,
    "wounded": 1.5,
    "kill": 0.6,
    "fall": 0.4,
    "turn-start": _FIGHTING_TURNS,
    "pick-up": 0.05,
    "plunder": 0.03,
    "miss": 2.0,
    "attacked": 3.0,
    "missed": 1.5,
    "before-damage": 1.9,
    "moved": 4,
    "entered": 1,
    "turn-end": _FIGHTING_TURNS,
    "round-start": _FIGHTING_TURNS,
    "battle-start": 1,
    "battle-end": 1,
    "camp": 1,
}
_ONCE_FOR_ALL = ("round-start", "battle-start", "battle-end", "camp")
_AGAINST_A_FOE = ("hit", "miss", "attacked", "missed", "before-damage", "wounded", "fall")
_USUAL: dict[Quantity, float] = {
    "damage": 6,
    "distance": 8,
    "round": 4,
    "lost-health": 5,
    "kills": 1,
}
_USUAL_COUNT = 2
_POINTS_A_COIN = 0.4
_SHARE_OF_ONE_KIND = 0.1
"""How much of the damage that a figure suffers is of any one kind."""
_FLAT_POINTS = {"win": 100, "lose": -100, "terrain": 2, "clear_terrain": 2}
"""A counter and the like have none: what they lead to is counted where it is read."""
_AREA_A_FIGURE = 6.0
_SHARE_OF_BLOWS = {"melee": 0.7, "bow": 0.2, "magic": 0.1}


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


def borne_worth(army: Army, unit: str, thing: Effects) -> tuple[float, float]:
    """What a thing's modifiers are worth on one figure, and what its triggers and abilities are."""
    holder = army.of_one(unit)
    rolls = sum(_modifier(army, holder, each) for each in thing.modifiers)
    return rolls, _deeds(army, holder, thing, 0)


def body_worth(
    codex: Codex, unit: Unit, things: Sequence[Item | Mark], rolls: float, haste: float
) -> float:
    """A figure's worth as these change its profile. `rolls` is what their modifiers are worth."""
    own = [codex.weapons[it] for it in unit.weapons]
    arms = [codex.weapons[it] for thing in things for it in thing.weapons]

    def added(stat: str) -> float:
        return float(sum(getattr(it.profile, stat) for it in things))

    blows = _output(unit, own + arms) / max(_output(unit, own), 1) if arms else 1
    share = sum(_ROLL_SHARE[it] * added(it) for it in ("attack", "evasion", "armour"))
    share += _STRIDE_SHARE * haste * added("stride") / unit.stride
    scale = sqrt(max(blows, 0.1) * max(unit.health + added("health"), 1) / unit.health) * exp(share)
    spells = sum(len(it.spells) for it in things if isinstance(it, Skill))
    magic = _POINTS_A_SPELL * (added("mana") * bool(unit.full_mana) / 2 + spells)
    # A point on a roll is worth more to a figure that kit has already made strong.
    return (unit.cost + rolls) * scale + magic


def actions_worth(army: Army, actions: Sequence[Action]) -> float:
    """What these are worth when an ordinary figure of the army does them to itself."""
    return sum(_action(army, army, each, False, 0) for each in actions)


def _mean(army: Army, amount: Change | None) -> float:
    if isinstance(amount, Measure):
        if amount.of:
            return amount.scaled(_USUAL[amount.of])
        return amount.scaled(army.codex.counters[amount.counter or ""].starts or _USUAL_COUNT)
    return amount.mean if isinstance(amount, Dice) else amount or 0


def _weapons(holder: Army, names: Sequence[str]) -> float:
    """What the holders gain by fighting with these in place of their own."""
    codex, worth = holder.codex, 0.0
    for unit in (codex.units[it] for it in holder.units):
        own = [codex.weapons[it] for it in unit.weapons]
        armed = _output(unit, [*own, *(codex.weapons[it] for it in names)])
        worth += unit.cost * ((armed / max(_output(unit, own), 1)) ** 0.5 - 1)
    return worth


def _output(unit: Unit, weapons: Sequence[WeaponKind]) -> float:
    """Damage a turn: of its better weapon, and a little of the other."""
    profile = profile_of(unit, weapons, unit.cost)
    melee = profile.melee.mean * profile.strikes * (1 + 0.05 * profile.melee_weapon.reach)
    dice, missile = profile.bow or profile.magic, profile.missile_weapon
    shots = 1.3 * dice.mean * (missile.strikes or 1) / (1 + (missile.reload or 0)) if dice else 0
    return max(melee, shots, 0) + 0.25 * max(min(melee, shots), 0)


def _effects(army: Army, holder: Army, effects: Effects, depth: int) -> float:
    worth = sum(_modifier(army, holder, each) for each in effects.modifiers)
    worth += _weapons(holder, effects.weapons) if effects.weapons else 0
    if depth < 2:  # Statuses may give each other in a ring.
        worth += _deeds(army, holder, effects, depth)
    return worth


def _deeds(army: Army, holder: Army, effects: Effects, depth: int) -> float:
    worth = sum(_trigger(army, holder, each, depth) for each in effects.triggers)
    return worth + sum(_ability(army, holder, each, depth) for each in effects.abilities.values())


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
        (when.chance, (when.chance or 0) / 100),
        (when.damage_kind, _SHARE_OF_ONE_KIND * len(when.damage_kind)),
        (when.carries or when.has_status, 0.3),
        (when.counters or when.round or when.parts, 0.5),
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
    share *= _mean(army, modifier.per) if modifier.per else 1
    share += sum((1 - it) * _SHARE_OF_ONE_KIND / 2 for it in modifier.takes.values())
    share += sum(_TRAIT_SHARE.get(trait, _MARCH_SHARE) for trait in modifier.traits)
    when = modifier.when
    if when and when.weapon and modifier.rolls and set(modifier.rolls) <= {"evasion", "armour"}:
        # The weapon is the attacker's, so the holder need not have one.
        share *= min(1, sum(_SHARE_OF_BLOWS.get(it, 0) for it in when.weapon))
        when = when.model_copy(update={"weapon": ()})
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
    if trigger.event in _ONCE_FOR_ALL and trigger.who != "army":
        able = min(able, 1)
    times = able * _TIMES_A_FIGURE[trigger.event] * _likelihood(trigger.when)
    times = min(times, trigger.uses or times)
    hostile = trigger.event in _AGAINST_A_FOE
    return times * sum(_action(army, holder, each, hostile, depth) for each in trigger.do)


def _ability(army: Army, holder: Army, ability: Ability, depth: int) -> float:
    users = army if ability.who == "army" else holder
    each = sum(_action(army, holder, it, _is_aimed(ability, it), depth) for it in ability.do)
    # An action spent on it is a blow not struck.
    each -= ability.action * users.cost() / len(users.units) / _FIGHTING_TURNS / 2
    times = min(ability.uses or _FIGHTING_TURNS, _FIGHTING_TURNS / (ability.cooldown or 1))
    each -= ability.coins * _POINTS_A_COIN
    if ability.lasts == "campaign":  # Its uses are spread over the battles to come.
        times /= 2
    return max(0.0, each) * times * (1 if ability.shared else 0.6 * len(users.units) + 0.4)


def _is_aimed(ability: Ability, action: Action) -> bool:
    """Whether it is meant for the enemy, as a blast at a point of the user's choosing is."""
    return ability.target == "enemy" or (ability.target == "point" and action.who == "everyone")


def _action(army: Army, holder: Army, action: Action, hostile: bool, depth: int) -> float:
    """What one doing is worth. `hostile` is whether its target is an enemy."""
    if action.when and not could_hold(
        Condition(options=action.when.options), frozenset(), army.options
    ):
        return 0.0
    if action.happens_once:
        return _good(army, holder, army, action, hostile, depth)
    on_enemy = action.who == "enemies" or (action.who in ("target", "everyone") and hostile)
    group = army.enemy() if on_enemy else army
    single = action.who in ("self", "target") and action.within is None
    figures = 1.0 if single else len(group.units) * _covered(action.within, group)
    if action.cone or action.line:
        figures *= (action.cone or 60) / 360
    good = _good(army, holder, group, action, on_enemy, depth)
    if action.who == "everyone":  # Friends are caught too, though fewer when it is aimed.
        figures *= 0.8 if on_enemy else 0.3
    return good * figures * (-1 if on_enemy else 1)


def _good(
    army: Army, holder: Army, group: Army, action: Action, on_enemy: bool, depth: int
) -> float:
    """What an action does for one figure of the group that it falls on, or for the whole army."""
    codex, average = army.codex, group.cost() / len(group.units)
    lasting = min(1, (action.turns or _FIGHTING_TURNS / 2) / _FIGHTING_TURNS)
    match verb := action.verb:
        case "heal" | "damage":
            return (_mean(army, action.heal) - _mean(army, action.damage)) * _POINTS_A_WOUND
        case "strike" | "absorb":  # About half of all blows land.
            return (action.absorb or -0.5) * _USUAL["damage"] * _POINTS_A_WOUND
        case "push" | "pull" | "swap" | "move" | "teleport":
            return -2.0 if on_enemy else 2.0 * (verb in ("move", "teleport"))
        case "revive":
            return (action.revive or 0) * average
        case "summon":
            return 0.7 * action.count * codex.units[action.summon or ""].cost
        case "status":
            status = codex.statuses[action.status or ""]
            return _effects(group, group, status, depth + 1) * lasting / len(group.units)
        case "join":
            return -2 * average * lasting if on_enemy else 0.0
        case "become":
            before = group if on_enemy else holder
            return codex.units[action.become or ""].cost - before.cost() / len(before.units)
        case "coins":
            return _mean(army, action.coins) * _POINTS_A_COIN
        case "give" | "take":
            item = codex.items[action.give or action.take or ""]
            bearer = group if item.bearer is None else group.of_one(group.units[0])
            worth = _effects(group, bearer, item, depth + 1) / 2
            return worth if action.give else -worth
        case "contest":
            assert action.contest
            follows = (*action.contest.fails, *action.contest.passes)
            worth = sum(_action(army, holder, it, on_enemy, depth) for it in follows) / 2
            return -worth if on_enemy else worth
        case "choose":
            return max(
                sum(_action(army, holder, it, False, depth) for it in choice.do)
                for choice in action.choose or ()
            )
        case "win" | "lose" | "terrain" | "clear_terrain" | "clear" | "state" | "counter" | "story":
            return _FLAT_POINTS.get(verb, 0)
        case _:
            assert_never(verb)

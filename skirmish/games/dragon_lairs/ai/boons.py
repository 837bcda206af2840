"""What modifiers, weapons and powers add to a figure's turn of fighting, as a share of it."""

from skirmish.effects import Effects, Modifier, could_hold, measured
from skirmish.games.dragon_lairs.ai.shooting import marks_in_sight
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import damage_a_turn
from skirmish.games.dragon_lairs.rules.active_effects import named_rolls
from skirmish.games.dragon_lairs.rules.content import Item
from skirmish.games.dragon_lairs.rules.content.profile import profile_of
from skirmish.games.dragon_lairs.rules.reach import missile, shooting_range
from skirmish.games.dragon_lairs.rules.sources import sources_for
from skirmish.games.dragon_lairs.rules.state import Figure

TURN = 0.15
"""The share of its cost that a figure deals, or suffers, in a turn of melee."""
_A_POINT = {"attack": 0.12, "evasion": 0.11, "damage": 0.22, "armour": 0.04, "move": 0.03}
"""What +1 adds to such a turn."""
_TRAITS = {"cannot-act": -1.0, "cannot-move": -0.7, "cannot-brace": -0.1}
_OTHER_POWER = 0.15
_OTHER_NUMBER = 0.08
_A_KIND = 0.3
"""The share of the damage that is supposed to be of any one kind."""
_CLOSE = 8


def has_status(now: Situation, figure: Figure, status: str) -> bool:
    army = now.field.army_of(figure)
    held = (*figure.statuses, *army.statuses) if army else figure.statuses
    return status in [it.status for it in held]


def how_busy(now: Situation, figure: Figure, effects: Effects | None = None) -> float:
    """1 in melee, a half near a fight, and otherwise 0. Effects on shots alone need a shot."""
    if effects and figure.side == now.side.id and _only_for_shots(effects):
        return any(marks_in_sight(now, figure))
    if now.field.enemies_touching(figure):
        return 1
    if figure.side != now.side.id and figure in now.targets:
        return 0.5 * (now.gap_to_nearest(figure, now.soldiers) < _CLOSE)
    return 0.5 * (now.gap_to_target(figure) < _CLOSE)


def _only_for_shots(effects: Effects) -> bool:
    return bool(effects.modifiers) and all(
        it.when
        and it.when.weapon
        and "melee" not in it.when.weapon
        and set(it.rolls) <= {"attack", "damage"}
        for it in effects.modifiers
    )


def standing_share(now: Situation, effects: Effects, figure: Figure) -> float:
    """For all but its triggers."""
    engaged = bool(now.field.enemies_touching(figure))
    share = sum([_modifier_share(now, it, figure, engaged) for it in effects.modifiers])
    if isinstance(effects, Item):
        share += sum(_A_POINT.get(stat, _OTHER_NUMBER) * add for stat, add in effects.profile)
    if effects.weapons:
        share += _weapon_share(now, effects.weapons, figure)
    return share + _OTHER_POWER * len(effects.abilities)


def counter_share(now: Situation, figure: Figure, name: str) -> float:
    """For one more of a counter, by the modifiers that it multiplies."""
    return sum(
        modifier.per.times * _roll_share(now, modifier) * (-1 if modifier.who == "enemies" else 1)
        for source in sources_for(now.field, figure)
        for modifier in source.effects.modifiers
        if modifier.per and modifier.per.counter == name
    )


def _roll_share(now: Situation, modifier: Modifier) -> float:
    return modifier.add * sum(_A_POINT[it] for it in named_rolls(now.field, modifier.rolls))


def _modifier_share(now: Situation, modifier: Modifier, figure: Figure, engaged: bool) -> float:
    field = now.field
    on_enemies = modifier.who == "enemies"
    if not (on_enemies or could_hold(modifier.when, field.tags(figure), field.option_text)):
        return 0
    share = _roll_share(now, modifier)
    if modifier.per:  # What is 0 now may well grow.
        share *= measured(modifier.per, now.facts_of(figure), None) or modifier.per.times
    for trait in modifier.traits:
        if not (trait == "cannot-move" and engaged):
            share += _TRAITS.get(trait, _OTHER_POWER)
    share += _OTHER_POWER * bool(modifier.magic_range or modifier.free_spell_every)
    for times in modifier.takes.values():
        share += _A_KIND * max(1 - times, -2)
    if modifier.sight is not None and missile(field, figure):
        share -= max(0, 1 - modifier.sight / max(shooting_range(field, figure), 1))
    return -share if on_enemies else share


def _weapon_share(now: Situation, weapons: tuple[str, ...], figure: Figure) -> float:
    """Against the unit's own arms, so that it is the same before and after they are taken up."""
    field = now.field
    unit, kinds = field.unit(figure), field.codex.weapons
    before, after = (
        damage_a_turn(profile_of(unit, [kinds[it] for it in held], unit.cost))
        for held in (unit.weapons, (*unit.weapons, *weapons))
    )
    return (after - before) * _A_POINT["damage"]

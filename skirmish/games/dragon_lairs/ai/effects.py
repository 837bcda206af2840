"""What an ability would be worth, read from its actions and its statuses' modifiers.

Nothing is known by its id, so a mod's spells are played as well as the shipped ones.
"""

from skirmish.effects import Ability, Action, Modifier, could_hold, holds
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import harm, worth
from skirmish.games.dragon_lairs.rules.active_effects import named_rolls
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, recipients

_TURN = 0.15
"""The share of its cost that a figure deals, or suffers, in a turn of melee."""
_A_POINT = {"attack": 0.12, "evasion": 0.11, "damage": 0.22, "armour": 0.04, "move": 0.03}
"""What +1 adds to such a turn."""
_TRAITS = {"cannot-act": -1.0, "cannot-move": -0.7, "cannot-brace": -0.1}
_OTHER_POWER = 0.15
_LONGEST = 4
_THROUGH_ARMOUR = 0.8
_CLOSE = 8


def ability_worth(now: Situation, ability: Ability, deed: Cause) -> float:
    """Points for our side, before the ability's price."""
    field, points = now.field, 0.0
    for action in ability.do:
        if action.summon:
            if holds(action.when, now.facts_of(deed.user), field.option_text):
                points += field.codex.units[action.summon].cost * action.count
            continue
        for figure in recipients(field, action, deed):
            if not field.are_enemies(deed.user, figure):
                points += _good_done(now, action, figure)
            elif figure.side is None and figure not in now.targets:
                points -= field.profile(figure).cost  # It would bring a monster down on us (L4).
            else:
                points -= _good_done(now, action, figure)
    return points


def needs_healing(now: Situation, action: Action, figure: Figure) -> bool:
    """Whether the action would heal it with little wasted."""
    full = now.field.profile(figure).health
    return action.heal is not None and full - figure.health >= min(action.heal.mean, full / 2)


def _good_done(now: Situation, action: Action, figure: Figure) -> float:
    """Points for the figure's own side."""
    unit = now.field.profile(figure)
    if action.heal:
        if not needs_healing(now, action, figure):
            return 0
        missing = unit.health - figure.health
        return 0.7 * worth(now, figure) * min(missing, action.heal.mean) / unit.health
    if action.damage:
        damage = max(action.damage.mean, 1) * (_THROUGH_ARMOUR if action.armour_roll else 1)
        return -harm(now, figure, min(damage, figure.health), 0.7 * (damage >= figure.health))
    if action.revive:
        return unit.cost * (1 + action.revive) / 2
    if action.push:
        return -unit.cost * _TURN * 0.4 * bool(now.field.enemies_touching(figure))
    has = _has_status(now, figure, action.status or action.clear or "")
    if action.status:
        return 0 if has else _status_worth(now, action.status, figure, action.turns)
    return -_status_worth(now, action.clear or "", figure, None) if has else 0


def _has_status(now: Situation, figure: Figure, status: str) -> bool:
    army = now.field.army_of(figure)
    held = (*figure.statuses, *army.statuses) if army else figure.statuses
    return status in [it.status for it in held]


def _status_worth(now: Situation, key: str, figure: Figure, turns: int | None) -> float:
    field, status = now.field, now.field.codex.statuses[key]
    engaged = bool(field.enemies_touching(figure))
    busy = 1 if engaged else 0.5 * _is_near_a_fight(now, figure)
    share = busy and sum([_modifier_share(now, it, figure, engaged) for it in status.modifiers])
    points = (
        (share + _OTHER_POWER * len(status.abilities)) * busy * field.profile(figure).cost * _TURN
    )
    for trigger in status.triggers:
        for action in trigger.do:
            if action.heal or action.damage:
                on_itself = action.who == "self" or trigger.event == "turn-start"
                good = _good_done(now, action, figure)
                points += good if on_itself else abs(good) * busy * 0.4
    return points * min(turns or _LONGEST, _LONGEST)


def _is_near_a_fight(now: Situation, figure: Figure) -> bool:
    if figure.side != now.side.id and figure in now.targets:
        return now.gap_to_nearest(figure, now.soldiers) < _CLOSE
    return now.gap_to_target(figure) < _CLOSE


def _modifier_share(now: Situation, modifier: Modifier, figure: Figure, engaged: bool) -> float:
    field = now.field
    on_enemies = modifier.who == "enemies"
    if not (on_enemies or could_hold(modifier.when, field.tags(figure), field.option_text)):
        return 0
    share = modifier.add * sum(_A_POINT[it] for it in named_rolls(field, modifier.rolls))
    for trait in modifier.traits:
        if not (trait == "cannot-move" and engaged):
            share += _TRAITS.get(trait, _OTHER_POWER)
    share += _OTHER_POWER * bool(modifier.magic_range or modifier.free_spell_every)
    return -share if on_enemies else share

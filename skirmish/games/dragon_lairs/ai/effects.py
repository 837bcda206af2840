"""What an ability would be worth, read from its actions and its statuses' modifiers.

Nothing is known by its id, so a mod's spells are played as well as the shipped ones.
"""

from collections.abc import Iterable
from dataclasses import replace
from math import dist, prod
from typing import NamedTuple, assert_never

from skirmish.effects import Action, Condition, Effects, Encounter, Measure, holds
from skirmish.effects.vocabulary import Change
from skirmish.games.dragon_lairs.ai import displacement
from skirmish.games.dragon_lairs.ai.boons import (
    TURN,
    counter_share,
    has_status,
    how_busy,
    standing_share,
)
from skirmish.games.dragon_lairs.ai.monster_ways import once_paid, would_bolt
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import blow, burn, harm, is_hurt, worth
from skirmish.games.dragon_lairs.rules import counters, lairs
from skirmish.games.dragon_lairs.rules.active_effects import resistances
from skirmish.games.dragon_lairs.rules.attack_modifiers import total
from skirmish.games.dragon_lairs.rules.outfit import has_room
from skirmish.games.dragon_lairs.rules.reach import in_reach, missile, why_no_shot
from skirmish.games.dragon_lairs.rules.state import Figure, Hold
from skirmish.games.dragon_lairs.rules.triggers import meeting
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, dice_of, recipients
from skirmish.games.dragon_lairs.rules.verbs.harm import contest_terms
from skirmish.games.dragon_lairs.rules.verbs.marks import side_meant
from skirmish.geometry import Point

A_COIN = 0.25
_LONGEST = 4
_THROUGH_ARMOUR = 0.8
_THE_BATTLE = 1000
_A_KEEPSAKE = 2
"""For an item or a counter whose use cannot be seen from here."""
_A_WOUND = 4
"""The damage supposed of an event that has not happened yet."""
_MONSTER_NEAR = 25
_MENACE = {"hunt": 2, "pursue": 2, "gone": -1, "dead": -1, "defect": -2}
"""A monster's behaviour, in turns of its fighting."""
_DEEPEST = 3
"""Statuses and terrain may give each other without end."""
_PEACEABLE = ("state", "join", "contest")
_EACH_TURN = ("turn-start", "turn-end", "round-start")


class Footing(NamedTuple):
    """What a kind of terrain does for a figure, in points for its side."""

    entering: float
    staying: float


def actions_worth(now: Situation, actions: Iterable[Action], deed: Cause, depth: int = 0) -> float:
    """Points for the user's side, before any price."""
    field, points = now.field, 0.0
    for action in actions:
        chance = _chance(action.when)
        if action.happens_once:
            if holds(action.when, now.facts_of(deed.user), field.option_text):
                points += chance * good_done(now, action, deed, deed.user, depth)
            continue
        for figure in recipients(field, action, deed):
            if not field.are_enemies(deed.user, figure):
                points += chance * good_done(now, action, deed, figure, depth)
            elif (
                figure.side is None
                and (figure not in now.targets or would_bolt(now, figure))
                and action.verb not in _PEACEABLE
            ):
                points -= field.profile(figure).cost  # It would bring a monster down on us (L4).
            else:
                points -= chance * good_done(now, action, deed, figure, depth)
    return points


def good_done(now: Situation, action: Action, deed: Cause, figure: Figure, depth: int) -> float:  # noqa: C901
    """Points for the figure's own side. For what happens once, the figure is the user."""
    if depth > _DEEPEST:
        return 0
    field, verb = now.field, action.verb
    unit = field.profile(figure)
    match verb:
        case "heal":
            return _healing(now, action, deed, figure)
        case "damage":
            return -_damage(now, action, deed, figure)
        case "absorb":
            return harm(now, figure, _A_WOUND * (action.absorb or 0), 0)
        case "revive":
            return unit.cost * (1 + (action.revive or 0)) / 2
        case "strike":
            return -_strike(now, action, deed.user, figure)
        case "contest":
            return _contest(now, action, deed, figure, depth)
        case "status" | "clear":
            key = action.status or action.clear or ""
            if has_status(now, figure, key) == bool(action.status):
                return 0
            points = _effects_worth(now, field.codex.statuses[key], figure, action.turns, depth)
            if action.clear and _is_held_by(now, figure, key):
                return worth(now, figure) - points
            return points if action.status else -points
        case "give" | "take":
            key = action.give or action.take or ""
            if (key in now.facts_of(figure).items) == bool(action.give):
                return 0
            if (
                action.give
                and field.codex.items[key].is_kit
                and not has_room(field.codex, figure, key)
            ):
                return 0
            points = _effects_worth(now, field.codex.items[key], figure, None, depth)
            return (points or _A_KEEPSAKE) * (1 if action.give else -1)
        case "push" | "pull" | "move" | "teleport":
            return _moved(now, figure, displacement.end_of(now, action, deed, figure), depth)
        case "swap":
            user, sign = deed.user, -1 if field.are_enemies(deed.user, figure) else 1
            return _moved(now, figure, user.at, depth) + sign * _moved(now, user, figure.at, depth)
        case "become":
            gained = field.codex.units[action.become or ""].cost - field.unit(figure).cost
            return gained * figure.health / unit.health
        case "join":
            side = side_meant(field, action, deed)
            if field.teams[side.id if side else None] == field.teams[figure.side]:
                return 0
            return -2 * worth(now, figure) * min(1, 2 * TURN * (action.turns or _LONGEST))
        case "state":
            return _state(now, action.state or "", figure)
        case "counter":
            return _counter(now, action, deed, figure)
        case "summon":
            cost = field.codex.units[action.summon or ""].cost
            return cost * action.count * _for_whom(now, action, figure)
        case "coins":
            assert action.coins is not None
            return A_COIN * _mean(now, action.coins, deed) * _for_whom(now, action, figure)
        case "win" | "lose":
            return _THE_BATTLE * _for_whom(now, action, figure) * (1 if action.win else -1)
        case "terrain" | "clear_terrain":
            return _ground_changed(now, action, deed, depth)
        case "story" | "choose":
            return 0  # The one changes nothing, and the other is only for camp.
        case _:
            assert_never(verb)


def _is_held_by(now: Situation, figure: Figure, status: str) -> bool:
    return any(it.held == Hold(figure.id, status) for it in now.state.lairs.values())


def bribe_worth(now: Situation, monster: Figure, coins: int) -> float:
    """For a monster's service while rivals are near it, or for its peace if it is in our way."""
    field, lair = now.field, now.state.lairs.get(monster.id)
    paid = once_paid(now, lair, coins) if lair else None
    if lair is None or paid is None:
        return 0
    state, a_turn = lairs.state_of(field, paid), field.profile(monster).cost * TURN
    if state.behaviour == "defect":
        is_prize = now.must("slay", lair.id) and is_hurt(now, monster)
        is_of_use = now.gap_to_nearest(monster, now.rival_figures) <= _MONSTER_NEAR
        if is_of_use and not is_prize:
            return 2 * state.turns * a_turn
    if now.side.id in lair.patrons or lair.id in now.plan.get("quarry", ()):
        return 0
    is_after_us = any(it.id == lair.quarry for it in now.soldiers)
    is_in_the_way = now.objective("escape") or now.must("plunder", lair.id)
    return _MENACE["hunt"] * a_turn if is_after_us or is_in_the_way else 0


def needs_healing(now: Situation, action: Action, deed: Cause, figure: Figure) -> bool:
    """Whether the action would heal it with little wasted."""
    full = now.field.profile(figure).health
    return action.heal is not None and (
        full - figure.health >= min(_mean(now, action.heal, deed), full / 2)
    )


def footing(now: Situation, figure: Figure, kind: str, depth: int = 0) -> Footing:
    key = (figure, kind, depth)
    if key not in now.valued:
        now.valued[key] = _footing(now, figure, kind, depth)
    found: Footing = now.valued[key]
    return found


def _footing(now: Situation, figure: Figure, kind: str, depth: int) -> Footing:
    terrain, field = now.field.codex.terrain[kind], now.field
    facts, deed = replace(now.facts_of(figure), terrain=(kind,)), Cause(kind, figure)
    entering = 0.0
    staying = standing_share(now, terrain, figure) * field.profile(figure).cost * TURN
    for trigger in terrain.triggers:
        if trigger.event in ("entered", "moved", *_EACH_TURN) and holds(
            trigger.when, facts, field.option_text
        ):
            points = _chance(trigger.when) * actions_worth(now, trigger.do, deed, depth + 1)
            if trigger.event in _EACH_TURN:
                staying += points
            else:
                entering += points
    return Footing(entering, staying)


def _chance(when: Condition | None) -> float:
    return when.chance / 100 if when and when.chance else 1


def _mean(now: Situation, amount: Change, deed: Cause) -> float:
    if isinstance(amount, Measure):
        met = meeting(now.field, deed.user, deed.target or deed.user)
        deed = replace(deed, encounter=replace(met, damage=_A_WOUND))
    return dice_of(now.field, amount, deed).mean


def _for_whom(now: Situation, action: Action, user: Figure) -> int:
    """1 if the side that the action names is the user's or an ally, and -1 if it is an enemy."""
    teams = now.field.teams
    if action.side is None:
        return 1
    if action.side not in teams:
        return 0
    return 1 if teams[action.side] == teams[user.side] else -1


def _healing(now: Situation, action: Action, deed: Cause, figure: Figure) -> float:
    if not (action.heal and needs_healing(now, action, deed, figure)):
        return 0
    full = now.field.profile(figure).health
    healed = min(full - figure.health, max(0, _mean(now, action.heal, deed)))
    return 0.7 * worth(now, figure) * healed / full


def _damage(now: Situation, action: Action, deed: Cause, figure: Figure) -> float:
    assert action.damage
    mean = _mean(now, action.damage, deed)
    if mean <= 0 and isinstance(action.damage, Measure):
        return 0
    damage = max(mean, 1) * (_THROUGH_ARMOUR if action.armour_roll else 1)
    if action.kind:
        met = Encounter(now.field.tags(deed.user), now.gap(deed.user, figure), kind=action.kind)
        damage *= prod(it.times for it in resistances(now.field, now.facts_of(figure), met))
    points = harm(now, figure, min(damage, figure.health), 0.7 * (damage >= figure.health))
    return points + burn(now, figure, action.kind)


def _strike(now: Situation, action: Action, user: Figure, figure: Figure) -> float:
    field = now.field
    if user is figure:  # A status is being weighed, and whom it will strike is not known.
        return harm(now, figure, field.profile(user).melee.mean / 2, 0)
    if action.strike == "melee":
        return blow(now, user, figure, "melee") if in_reach(field, user, figure) else 0
    if why_no_shot(field, user, figure):
        return 0
    return blow(now, user, figure, missile(field, user) or "bow")


def _contest(now: Situation, action: Action, deed: Cause, figure: Figure, depth: int) -> float:
    field, contest = now.field, action.contest
    assert contest
    added = total(contest_terms(field, figure, contest.roll))
    if contest.against:
        needs = [contest.against]
    else:
        theirs = total(contest_terms(field, deed.user, "attack"))
        needs = [theirs + face for face in range(1, 21)]
    passes = sum(min(max(21 + added - it, 0), 20) for it in needs) / (20 * len(needs))
    deed = replace(deed, target=figure)
    points = passes * actions_worth(now, contest.passes, deed, depth)
    points += (1 - passes) * actions_worth(now, contest.fails, deed, depth)
    return -points if field.are_enemies(deed.user, figure) else points


def _state(now: Situation, name: str, figure: Figure) -> float:
    """A monster that hunts near us is doing well for itself. One near our foes alone serves us."""
    lair = now.state.lairs.get(figure.id)
    states = lairs.monster_of(now.field, lair).states if lair else {}
    if not lair or name not in states:
        return 0
    roused = _MENACE.get(states[name].behaviour, 0) - _MENACE.get(states[lair.state].behaviour, 0)
    if now.gap_to_nearest(figure, now.soldiers) > _MONSTER_NEAR:
        rivals = [it for it in now.foes if it.side and it is not figure]
        roused *= -(now.gap_to_nearest(figure, rivals) <= _MONSTER_NEAR)
    return roused * now.field.profile(figure).cost * TURN


def _counter(now: Situation, action: Action, deed: Cause, figure: Figure) -> float:
    field, name = now.field, action.counter or ""
    before = counters.read(field, figure, name)
    if action.set is not None:
        after = _mean(now, action.set, deed)
    else:
        after = before + (1 if action.add is None else _mean(now, action.add, deed))
    change = field.codex.counters[name].bounded(round(after)) - before
    if share := counter_share(now, figure, name):
        return change * share * field.profile(figure).cost * TURN * _LONGEST
    return _A_KEEPSAKE * min(max(change, -1), 1)


def _moved(now: Situation, figure: Figure, end: Point, depth: int) -> float:
    points = displacement.place_worth(now, figure, end)
    if now.hazards:
        before, after = now.field.terrain_under(figure), now.field.table.kinds_at(end)
        for kind in now.hazards:
            if kind in after and kind not in before:
                points += sum(footing(now, figure, kind, depth))
            elif kind in before and kind not in after:
                points -= footing(now, figure, kind, depth).staying
    return points


def _ground_changed(now: Situation, action: Action, deed: Cause, depth: int) -> float:
    """By what the ground does to those who stand there."""
    field, kind = now.field, action.terrain or action.clear_terrain or ""
    centre = action.at or deed.point or (deed.target or deed.user).at
    if action.terrain and field.codex.terrain[kind].blocks_bases:
        return displacement.wall_worth(now, deed.user, centre, action.radius)
    points = 0.0
    for figure in field.standing():
        if dist(figure.at, centre) > action.radius * (1 if action.terrain else 2):
            continue
        changes = (kind in field.terrain_under(figure)) != bool(action.terrain)
        if changes and not figure.airborne:
            good = footing(now, figure, kind, depth).staying
            good -= (1 - 1 / field.codex.terrain[kind].cost) * field.profile(figure).cost * TURN / 4
            if field.are_enemies(deed.user, figure):
                good = -good if figure in now.targets else -abs(good)
            points += good
    return points if action.terrain else -points


def _effects_worth(
    now: Situation, effects: Effects, figure: Figure, turns: int | None, depth: int
) -> float:
    """For having a status or an item."""
    busy = how_busy(now, figure, effects)
    points = (
        busy and standing_share(now, effects, figure) * busy * now.field.profile(figure).cost
    ) * TURN
    deed = Cause("", figure)
    for trigger in effects.triggers:
        for action in trigger.do:
            good = good_done(now, action, deed, figure, depth + 1)
            good *= _chance(trigger.when) * _chance(action.when)
            own = action.who == "self" or (action.who == "target" and not trigger.has_other)
            points += good if own or action.happens_once else abs(good) * busy * 0.4
    return points * min(turns or _LONGEST, _LONGEST)

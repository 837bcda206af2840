"""Where units and archers go. Every move is tried by the rules before it is offered."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from skirmish.games.shield_wall.ai.situation import Situation, nearest
from skirmish.games.shield_wall.rules.fighting import BOW_RANGE
from skirmish.games.shield_wall.rules.movement import plan, turn_between
from skirmish.games.shield_wall.rules.orders import Move
from skirmish.games.shield_wall.rules.state import Unit
from skirmish.games.shield_wall.rules.values import touching
from skirmish.geometry import Point, ahead, bearing, towards
from skirmish.geometry.blocks import Block
from skirmish.kernel import Refusal

BASES = 2.8
"""About how far apart the centres of two touching units are."""
_LINE_BREAKS = 11
"""Nearer to the enemy than this, each unit finds its own way."""
_ARCHERS_DANGER = 7
_STRIKES_TRIED = 3
_PROGRESS = 0.5


class March(NamedTuple):
    move: Move
    rest: Block
    reason: str


def march(now: Situation, unit: Unit, to: Point, reason: str, wheel: bool = True) -> March | None:
    """A move towards a point, if it is legal and gets anywhere."""
    (x, y), (width, height) = to, now.state.table
    to = round(min(max(x, 0), width), 2), round(min(max(y, 0), height), 2)
    move = Move(unit=unit.id, to=to, face=None if wheel else unit.facing)
    try:
        rest = plan(now.codex, now.state, unit, move)
    except Refusal:
        return None
    return March(move, rest, reason) if dist(rest.at, unit.at) > 0.05 else None


def line(now: Situation) -> list[Unit]:
    """Those who advance together, while the enemy is far off and ahead."""
    if any(it.moved for it in now.units) or not now.units:
        return []
    pairs = ((ours, theirs) for ours in now.ours for theirs in now.foes)
    ours, theirs = min(pairs, key=lambda it: dist(it[0].at, it[1].at))
    facing = now.units[0].facing
    if dist(ours.at, theirs.at) < _LINE_BREAKS or any(it.facing != facing for it in now.units):
        return []
    if turn_between(bearing(ours.at, theirs.at), facing) > 30:
        return []
    abreast = [it for it in now.ours if it.facing == facing and not it.moved]
    return [it for it in abreast if it.archer or not now.touching(it)]


def best_march(now: Situation, unit: Unit) -> March | None:
    if unit.archer:
        return _keep_range(now, unit)
    if now.touching(unit):
        return None
    found = max(strikes(now, unit), key=lambda it: it[0], default=None)
    return found[1] if found else next(approaches(now, unit), None)


def _promise(now: Situation, unit: Unit, foe: Unit) -> float:
    """Figures won less figures lost in a melee phase. A busy enemy has no more dice to strike."""
    return now.plain_harm(unit, foe) - (0 if now.touching(foe) else now.plain_harm(foe, unit))


def _beside(foe: Unit, unit: Unit, gap: float) -> list[Point]:
    """The points off an enemy's flanks, the nearer first."""
    points = [ahead(foe.at, foe.facing + turn, foe.block.width / 2 + gap) for turn in (90, -90)]
    return sorted(points, key=lambda it: dist(it, unit.at))


def strikes(now: Situation, unit: Unit) -> Iterator[tuple[float, March]]:
    """Moves that end in melee, each with what a phase of it should be worth."""
    reach = now.steps(unit) + BASES
    near = [it for it in now.theirs if dist(unit.at, it.at) <= reach]
    near.sort(key=lambda it: dist(unit.at, it.at) / 10 - _promise(now, unit, it))
    aims = [aim for it in near[:2] for aim in (it.at, _beside(it, unit, 0.8)[0])]
    for aim in aims[:_STRIKES_TRIED]:
        if (found := march(now, unit, aim, "")) is None:
            continue
        there = replace(unit, at=found.rest.at, facing=found.rest.facing)
        if met := touching(now.state, there):
            foe = max(met, key=lambda it: now.harm(there, it))
            won = now.harm(there, foe)
            lost = sum(now.harm(it, there) for it in met if not now.touching(it))
            reason = f"It should cost {foe.name} {won:.1f} figures a melee, for {lost:.1f}"
            yield won - lost, found._replace(reason=reason)


def approaches(now: Situation, unit: Unit) -> Iterator[March]:
    """Moves towards a fight, the best first. An enemy who is held is taken in the flank."""
    foes = sorted(now.foes, key=lambda it: dist(unit.at, it.at) - 2 * _promise(now, unit, it))
    aims: list[tuple[Point, str]] = []
    for foe in foes[:2]:
        if now.touching(foe):
            why = f"{foe.name} is held in melee, and can be taken in the flank"
            aims += [(it, why) for it in _beside(foe, unit, 2.5)]
        else:
            aims.append((foe.at, f"{foe.name} is the best match within reach"))
    steps, friends = now.steps(unit), [it for it in now.units if it is not unit]
    heading = bearing(unit.at, aims[0][0])
    for turn in (25, -25, 60, -60):
        aims.append((ahead(unit.at, heading + turn, steps), "Friends stand in the straight way"))
    for aim, why in aims:
        end = towards(unit.at, aim, min(steps, dist(unit.at, aim)))
        if any(dist(end, it.at) < BASES for it in friends):
            continue
        found = march(now, unit, aim, why) or march(now, unit, aim, why, wheel=False)
        if found and dist(found.rest.at, unit.at) > _PROGRESS:
            yield found


def _keep_range(now: Situation, archer: Unit) -> March | None:
    free = [it for it in now.foes if dist(archer.at, it.at) < _ARCHERS_DANGER]
    if free := [it for it in free if not it.archer and now.touching(it) in ([], [archer])]:
        threat = nearest(archer.at, free)
        away = towards(archer.at, threat.at, -now.steps(archer))
        return march(now, archer, away, f"{threat.name} could reach him")
    target = nearest(archer.at, now.theirs)
    if dist(archer.at, target.at) <= BOW_RANGE:
        return None
    to = towards(target.at, archer.at, BOW_RANGE - 2)
    return march(now, archer, to, f"He needs to be within bowshot of {target.name}")

"""Where the main body should be going, given its objectives and the enemy's (A3, A4)."""

from collections.abc import Sequence
from math import dist, inf
from typing import Literal, NamedTuple

from skirmish.games.dragon_lairs.ai.monster_ways import cutting_point
from skirmish.games.dragon_lairs.ai.paths import hunt_ring, is_safe, made_safe, shunned
from skirmish.games.dragon_lairs.ai.race import is_biding
from skirmish.games.dragon_lairs.ai.situation import Situation, centre, nearest
from skirmish.games.dragon_lairs.rules.arrival import edge_gap
from skirmish.games.dragon_lairs.rules.content.scenarios import PrizeGround
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.games.dragon_lairs.rules.victory import PRIZE_REACH, score
from skirmish.geometry import Point, ahead, bearing, towards

_A_MELEE = 15
"""The steps that being caught in a melee costs a runner."""
_WORTH_A_CHASE = 30
_AT_HAND = 12
_ON_THE_GROUND = 2
_HALF_A_LINE = 8


class Aim(NamedTuple):
    at: Point
    manner: Literal["attack", "hold", "run"]
    reason: str


def choose_aim(now: Situation, host: Sequence[Figure]) -> Aim:
    here = centre(host)
    return (
        _get_away(now, here)
        or _stop_thief(now, here)
        or _slay(now, here)
        or _stop_runners(now, here)
        or _take_ground(now, here)
        or _bide(now, here)
        or _seek_battle(now, here)
    )


def way_out(now: Situation, start: Point) -> Point:
    """The nearest safe point of the edge that we leave by."""
    objective = now.objective("escape")
    assert objective
    width, height = now.state.ground.table
    if objective.edge in ("north", "south"):
        y = height if objective.edge == "north" else 0
        points = [(x, y) for x in (start[0], *range(4, int(width), 8))]
    else:
        x = width if objective.edge == "east" else 0
        points = [(x, y) for y in (start[1], *range(4, int(height), 8))]
    return min(points, key=lambda each: (not is_safe(now, each), dist(each, start)))


def _steps_to_escape(now: Situation, side: Side) -> float:
    """How far the last figure that a side needs has to go."""
    objective = now.objective("escape", side)
    if not objective or not objective.edge:
        return inf
    field, needed = now.field, max(1, (objective.figures or 0) - side.escaped)
    steps = sorted(
        edge_gap(field, it, objective.edge) + _A_MELEE * bool(field.enemies_touching(it))
        for it in field.standing(side.id)
        if not it.summoned and not field.is_keeper(it)
    )
    return steps[needed - 1] if needed <= len(steps) else inf


def _get_away(now: Situation, here: Point) -> Aim | None:
    ours = _steps_to_escape(now, now.side)
    if ours == inf:
        return None
    losing = any(_steps_to_escape(now, rival) < ours for rival in now.rivals)
    if losing and any(dist(it.at, here) < 2 * _AT_HAND for it in now.foes):
        return None
    return Aim(way_out(now, here), "run", "Getting off the table wins")


def _stop_thief(now: Situation, here: Point) -> Aim | None:
    carriers = [lair.carrier for lair in now.state.lairs.values()]
    thief = nearest([each for each in now.foes if each.id in carriers], here)
    if thief and dist(thief.at, here) < _WORTH_A_CHASE:
        return Aim(thief.at, "attack", f"{thief.name} must not get away with the hoard")
    return None


def _slay(now: Situation, here: Point) -> Aim | None:
    monster = nearest(now.present(now.plan.get("quarry", ())), here)
    if monster is None:
        return None
    if cut := cutting_point(now, monster, here):
        return Aim(cut, "attack", f"{monster.name} must be cut off")
    return Aim(monster.at, "attack", f"{monster.name} can be slain")


def _stop_runners(now: Situation, here: Point) -> Aim | None:
    """An enemy that wins by leaving, or by lasting, cannot be waited for."""
    pressing = [
        rival.id
        for rival in now.rivals
        if now.objective("survive", rival) or _steps_to_escape(now, rival) < inf
    ]
    foe = nearest([each for each in now.foes if each.side in pressing], here)
    if foe is None or now.objective("survive"):
        return None
    return Aim(made_safe(now, foe.at), "attack", "The enemy wins unless it is stopped")


def _take_ground(now: Situation, here: Point) -> Aim | None:
    prize = now.state.ground.prize_ground
    surviving = now.objective("survive")
    if prize is None or not is_safe(now, post := _far_side(now, prize)):
        return Aim(here, "hold", "Lasting out wins") if surviving else None
    reach = prize.radius + PRIZE_REACH
    intruders = [it for it in now.foes if dist(it.at, prize.at) - now.radius(it) <= reach]
    leading = all(score(now.side) > score(rival) for rival in now.rivals)
    content = surviving or (leading and dist(here, prize.at) <= reach and not now.objective("hold"))
    if not content and (intruder := nearest(intruders, here)):
        return Aim(intruder.at, "attack", "The enemy must be driven off the prize ground")
    return Aim(post, "hold", "The prize ground scores every round")


def _far_side(now: Situation, prize: PrizeGround) -> Point:
    """Where to hold it from, so that a line does not stray among a monster's prey."""
    at, leeway = prize.at, prize.radius + PRIZE_REACH - _ON_THE_GROUND
    for lair in shunned(now):
        short = hunt_ring(now, lair) + _HALF_A_LINE - dist(at, lair.at)
        if short > 0 and now.must("slay", lair.id):
            return ahead(at, bearing(lair.at, at), min(short, leeway))
    return at


def _bide(now: Situation, here: Point) -> Aim | None:
    """In a race to slay, wait at the edge of the monster's ground for a rival to wear it down."""
    for monster in now.present(now.state.lairs):
        lair = now.state.lairs[monster.id]
        if is_biding(now, lair) and not any(dist(it.at, here) < _AT_HAND for it in now.foes):
            post = made_safe(now, towards(lair.at, here, _AT_HAND))
            return Aim(post, "hold", f"Let a rival go in against {monster.name} first")
    return None


def _seek_battle(now: Situation, here: Point) -> Aim:
    foe = nearest([each for each in now.foes if is_safe(now, each.at)], here)
    if foe:
        return Aim(foe.at, "attack", "Routing the enemy wins")
    return Aim(made_safe(now, here), "hold", "There is nobody to fight")

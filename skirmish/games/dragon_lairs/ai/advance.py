"""The main body before the lines meet: one roll, then advance in line, stand, or charge."""

from math import dist

from skirmish.games.dragon_lairs.ai import engaged_moves, formation_shape
from skirmish.games.dragon_lairs.ai.melee import has_opening, holds_at_reach, openings
from skirmish.games.dragon_lairs.ai.objectives import Aim, choose_aim
from skirmish.games.dragon_lairs.ai.paths import shunned, way
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, centre, job, nearest, roll
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point, bearing, path_length, point_along
from skirmish.kernel import Json

_MARCH_FROM = 12
"""A shorter way is not worth next turn's halved move (M4)."""
_MARCH_CLEAR_OF = 24
_DASH_FROM = 16
_ARRIVED = 2.5
_STAND_OFF = 2
_FACE_WITHIN = 22
_ASKEW = 35
_STRAGGLING = 8


def lead(now: Situation, host: list[Figure], _: Json) -> Choice | None:
    free = [each for each in host if now.can_move(each)]
    if not free:
        return None
    aim = choose_aim(now, host)
    engaged = any(now.field.enemies_touching(each) or holds_at_reach(now, each) for each in host)
    if aim.manner == "run" and (engaged or shunned(now) or dist(centre(free), aim.at) < _DASH_FROM):
        engaged_moves.scatter(now, free, aim)
        return None
    if engaged:
        engaged_moves.join(now, free)
        return None
    main = formation_shape.bands(now, free)[0]
    if main[0].roll and _should_charge(now, main, aim):
        engaged_moves.join(now, free)
        return None
    clear = min(now.gap_to_target(each) for each in main)
    here = centre([each for each in main if formation_shape.in_front(now, each)] or main)
    if not main[0].roll:
        far = dist(here, aim.at) > _MARCH_FROM and (clear > _MARCH_CLEAR_OF or aim.manner == "run")
        now.then(job("lead", host))
        return roll(main, now.pace(main, far), aim.reason)
    _form_line(now, free, main, here, aim, clear)
    return None


def _should_charge(now: Situation, band: list[Figure], aim: Aim) -> bool:
    """Only if enough would arrive together, and gain more than a line that is worth holding."""
    fighters = [it for it in band if not formation_shape.stays_back(now, it) and not it.marched]
    if aim.manner == "run":
        return False
    needed = max(1, min(len(fighters), 3 * len(now.targets), 9) / 3)
    wanted = now.temperament.patience * len(fighters)
    arriving, points = 0, 0.0
    for each in fighters:
        if aim.manner == "attack":
            arriving += has_opening(now, each)
        elif found := openings(now, each):
            arriving, points = arriving + 1, points + max(found[0].points, 0)
        if arriving >= needed and (aim.manner == "attack" or points >= wanted):
            return True
    return False


def _form_line(
    now: Situation, free: list[Figure], main: list[Figure], here: Point, aim: Aim, clear: float
) -> None:
    front, facing = here, main[0].facing
    arrived = aim.manner == "hold" and dist(here, aim.at) < _ARRIVED
    if not arrived:
        route = way(now, here, aim.at)
        steps = min(each.roll.allowance for each in main if each.roll)
        if aim.manner != "run":
            steps = min(steps, max(0, clear - _STAND_OFF))
        length = path_length(now.field.table.cut(route, steps))
        front = point_along(route, length)
        facing = bearing(point_along(route, max(0, length - 3)), point_along(route, length + 3))
    foe = nearest(now.targets, front)
    if foe and aim.manner != "run" and (arrived or dist(foe.at, front) < _FACE_WITHIN):
        facing = bearing(front, centre([it for it in now.targets if dist(it.at, foe.at) < 12]))
    goals = formation_shape.places(now, free, front, facing)
    if not arrived and len(main) > 1:
        # Leave most figures enough of the roll to keep their places. The rest catch up.
        ways = sorted(dist(each.at, goals[each.id]) for each in main)
        excess = ways[len(ways) * 3 // 4] - length
        if excess > 0.3:
            front = point_along(route, max(length * 0.7, length - excess))
            goals = formation_shape.places(now, free, front, facing)
    for band in reversed(formation_shape.bands(now, free)):
        if arrived and band == main and len(band) > 1 and not _is_askew(band, facing):
            continue  # They stand, and so brace (M6).
        spots = {each.id: now.spot(each, goals[each.id]) for each in band}
        now.then(job("dress", band, places=spots, face=facing, reason=aim.reason))


def _is_askew(band: list[Figure], facing: float) -> bool:
    return 2 * sum(abs((it.facing - facing + 180) % 360 - 180) > _ASKEW for it in band) > len(band)


def dress(now: Situation, band: list[Figure], details: Json) -> Choice | None:
    """Move one band to its places in the line."""
    free = [each for each in band if now.can_move(each)]
    if not free:
        return None
    band = formation_shape.bands(now, free)[0]
    places = {each.id: details["places"][each.id] for each in band}
    farthest = max(dist(each.at, places[each.id]) for each in band)
    if farthest < 0.3 and not _is_askew(band, details["face"]):
        return None
    late = farthest > _STRAGGLING and now.gap_to_target(band[0]) > _MARCH_FROM
    order = {"figures": list(places), "places": places, "face": details["face"]}
    return Choice({"move": {**order, "pace": now.pace(band, late)}}, details["reason"])

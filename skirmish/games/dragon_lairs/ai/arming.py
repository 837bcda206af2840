"""Going by way of ground that arms a figure with a monster's bane, before the fight."""

from math import dist
from statistics import fmean

from skirmish.games.dragon_lairs.ai import engaged_moves
from skirmish.games.dragon_lairs.ai.formation_shape import in_front
from skirmish.games.dragon_lairs.ai.monster_ways import banes, is_bane, kinds_dealt
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, centre, job
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point, ahead, bearing
from skirmish.kernel import Json

_ENOUGH = 0.6
"""The share of the fighters that it waits for."""
_LONGEST_DETOUR = 36
_TOO_LATE = 7
_ROUNDS_TO_FIGHT = 8
_BEYOND = 7


def arming_jobs(now: Situation, host: list[Figure]) -> list[Json]:
    """The main body's moves, if it should arm itself first."""
    monster = next(iter(now.present(now.plan["quarry"])), None)
    fighters = [it for it in host if in_front(now, it)]
    if monster is None or not fighters or now.rounds_left < _ROUNDS_TO_FIGHT:
        return []
    places = _arming_places(now, monster)
    unarmed = [it for it in fighters if not _is_armed(now, it, monster)]
    if not places or len(unarmed) <= (1 - _ENOUGH) * len(fighters):
        return []
    if min(map(now.gap_to_target, host)) < _TOO_LATE:
        return []
    here = centre(unarmed)
    name, at = min(places, key=lambda it: dist(here, it[1]) + dist(it[1], monster.at))
    if dist(here, at) + dist(at, monster.at) - dist(here, monster.at) > _LONGEST_DETOUR:
        return []
    reason = f"{name} will arm them against {monster.name}"
    order = sorted(host, key=lambda it: (it in unarmed, dist(it.at, at)))
    jobs = []
    for place, figure in enumerate(order):
        if figure in unarmed:  # Through it and out, to leave room for the next.
            to = ahead(at, bearing(figure.at, at), 2)
        else:
            to = ahead(at, bearing(at, monster.at) + 22 * (place % 7 - 3), _BEYOND)
        jobs.append(job("arm", [figure], at=list(to), reason=reason))
    return jobs


def arm(now: Situation, figures: list[Figure], details: Json) -> Choice | None:
    figure, (x, y) = figures[0], details["at"]
    if not now.can_move(figure) or dist(figure.at, (x, y)) < 1:
        return None
    if not figure.roll:
        now.then(details)
    return engaged_moves.travel(now, figure, (x, y), None, details["reason"])


def _is_armed(now: Situation, figure: Figure, monster: Figure) -> bool:
    return is_bane(now, monster, now.field.profile(figure).melee_weapon.kind)


def _arming_places(now: Situation, monster: Figure) -> list[tuple[str, Point]]:
    """The name and the middle of each piece of terrain that gives a weapon of its bane."""
    codex = now.field.codex
    wanted, places = banes(codex, now.state.lairs[monster.id].monster), []
    for piece in now.state.ground.terrain if wanted else ():
        kind = codex.terrain[piece.kind]
        actions = [it for each in kind.triggers if each.event == "entered" for it in each.do]
        gifts = [codex.statuses[it.status] for it in actions if it.status]
        if any(it.weapons and wanted & kinds_dealt(codex, it) for it in gifts):
            x, y = map(fmean, zip(*piece.outline, strict=True))
            places.append((kind.name, (x, y)))
    return places

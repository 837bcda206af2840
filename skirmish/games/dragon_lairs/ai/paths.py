"""Long ways across the table, round terrain and the rings of monsters best left alone (L3, L4).

They are found on a map: a table with no figures, on which each ring is solid ground.
"""

from itertools import combinations
from math import cos, dist, pi

from skirmish.games.dragon_lairs.ai.hazards import harms, way_round
from skirmish.games.dragon_lairs.ai.situation import Situation, nearest
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.state import Lair
from skirmish.geometry import Area, Point, Table, ahead, bearing, path_gap

Ring = tuple[Point, float]

_SCOUT = 1.5
"""The radius of the base that a map's ways are wide enough for."""
_BERTH = 2.2
"""From a ring to the centre of a figure that keeps clear of it."""
_MARGIN = 0.3
_CORNERS = 20
_MOST_MAPS = 32


def wake_ring(now: Situation, lair: Lair) -> float:
    """From a lair's centre to where its monster first stirs, or finds prey."""
    monster = lairs.monster_of(now.field, lair)
    stirs = [row.within or 0 for row in monster.transitions if row.event == "approached"]
    return lairs.LAIR_RADIUS + max([monster.prey_within, *stirs])


def hunt_ring(now: Situation, lair: Lair) -> float:
    """From a lair's centre to where its monster would go for a figure, if a rival roused it."""
    monster = lairs.monster_of(now.field, lair)
    is_raced_for = now.must("slay", lair.id) and now.rivals
    if is_raced_for or lairs.behaviour(now.field, lair) == "hunt":
        return lairs.LAIR_RADIUS + monster.prey_within
    rouses = [
        row.within or 0
        for row in monster.transitions
        if row.event == "approached" and monster.states[row.to].behaviour != "rest"
    ]
    return lairs.LAIR_RADIUS + max(rouses, default=0)


def shunned(now: Situation) -> list[Lair]:
    """The lairs of wild monsters that we do not mean to fight."""
    return [
        lair
        for lair in now.state.lairs.values()
        if lairs.is_wild(now.field, lair) and lair.id not in now.plan.get("quarry", ())
    ]


def is_safe(now: Situation, point: Point) -> bool:
    """Whether to stand there. A hoard on the move is worth any risk."""
    return not now.state.lairs or all(
        lair.hoard in ("carried", "dropped") or dist(point, lair.at) >= hunt_ring(now, lair) + 1.6
        for lair in shunned(now)
    )


def made_safe(now: Situation, point: Point) -> Point:
    """The point, or the nearest that is clear of the monsters."""
    for lair in shunned(now):
        clear = hunt_ring(now, lair) + _BERTH
        if dist(point, lair.at) < clear and lair.hoard not in ("carried", "dropped"):
            point = ahead(lair.at, bearing(lair.at, point), clear)
    return point


def way(now: Situation, start: Point, goal: Point) -> list[Point]:
    """A way that wakes nothing, or failing that one that brings nothing out, or else any."""
    direct = _route(now, (), start, goal)
    crowded = any(
        dist(one.at, other.at) < wake_ring(now, one) + wake_ring(now, other) + 4 * _SCOUT
        for one, other in combinations(shunned(now), 2)
    )
    for measures in ((wake_ring, hunt_ring), (hunt_ring,))[crowded:]:
        rings = []
        for lair in shunned(now):
            room = min(dist(start, lair.at), dist(goal, lair.at)) - 1
            outside = [it for measure in measures if (it := measure(now, lair)) < room]
            rings += [(lair.at, it + _MARGIN) for it in outside[:1]]
        if all(path_gap(direct, _SCOUT, *ring) > 0 for ring in rings):
            break
        route = _route(now, tuple(rings), start, goal)
        if dist(route[-1], goal) <= dist(direct[-1], goal) + 2 * _SCOUT:
            return route
    return direct


def _route(now: Situation, rings: tuple[Ring, ...], start: Point, goal: Point) -> list[Point]:
    table = _map(now, rings)
    origin = table.free_spot(start, _SCOUT, ("scout",)) or start
    table.place("scout", origin, _SCOUT, 0)
    route = [start, *table.route("scout", goal, foes=0)[1:]]
    if now.hazards and not rings and (walker := nearest(now.soldiers, start)):
        return way_round(now, harms(now, walker), route, _SCOUT)
    return route


def _map(now: Situation, rings: tuple[Ring, ...]) -> Table:
    ground, kinds = now.state.ground, now.field.codex.terrain
    solid = tuple(it.outline for it in ground.terrain if kinds[it.kind].blocks_bases)
    key = (ground.table, solid, rings)
    if key not in now.maps:
        if len(now.maps) >= _MOST_MAPS:
            now.maps.clear()
        outlines = [*solid, *map(_outline, rings)]
        now.maps[key] = Table(*ground.table, [Area(it, "solid", True, False, 1) for it in outlines])
    return now.maps[key]


def _outline(ring: Ring) -> tuple[Point, ...]:
    at, radius = ring
    corner = radius / cos(pi / _CORNERS)
    return tuple(ahead(at, 360 * each / _CORNERS, corner) for each in range(_CORNERS))

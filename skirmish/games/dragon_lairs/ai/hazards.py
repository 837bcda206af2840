"""Harmful ground: what it costs a figure, and the ways round it."""

from collections.abc import Iterator
from math import ceil, dist

from skirmish.games.dragon_lairs.ai.effects import Footing, footing
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.travel import on_table
from skirmish.geometry import Area, Point, Table, ahead, path_length, point_along

Harms = dict[str, Footing]

STRIDE = 0.25
_BERTH = 0.5
"""Only a base's centre need keep out (T5)."""
_FAIR_DETOUR = 8
_STEPS_A_POINT = 6
_MOST_MAPS = 32


def harms(now: Situation, figure: Figure) -> Harms:
    """The kinds of terrain on the table that it is the worse for crossing."""
    found = {kind: footing(now, figure, kind) for kind in now.hazards}
    return {kind: it for kind, it in found.items() if sum(it) < 0}


def is_clear(now: Situation, bad: Harms, point: Point) -> bool:
    return not bad or bad.keys().isdisjoint(now.field.table.kinds_at(point))


def toll_at(now: Situation, figure: Figure, point: Point) -> float:
    """The points that it loses by ending its move there."""
    kinds = [it for it in now.field.table.kinds_at(point) if it in now.hazards]
    under = now.field.terrain_under(figure)
    found = {kind: footing(now, figure, kind) for kind in kinds}
    return -sum(min(0, it.staying + it.entering * (key not in under)) for key, it in found.items())


def toll_along(now: Situation, bad: Harms, path: list[Point]) -> float:
    """The points at risk on a path, which may take more than a turn to walk."""
    if not bad:
        return 0
    kinds = {kind for at in strides(path) for kind in now.field.table.kinds_at(at)}
    return -sum(sum(it) for kind, it in bad.items() if kind in kinds)


def strides(path: list[Point]) -> list[Point]:
    count = ceil(path_length(path) / STRIDE)
    return [*(point_along(path, it * STRIDE) for it in range(count)), path[-1]]


def clear_spots(now: Situation, bad: Harms, figure: Figure, near: Point) -> Iterator[Point]:
    """Free spots on harmless ground, the nearest first."""
    for steps in range(1, 16):
        for degrees in range(0, 360, 30):
            spot = on_table(now.field, figure, ahead(near, degrees, steps))
            if is_clear(now, bad, spot) and now.field.table.is_free(
                spot, now.radius(figure), (figure.id,)
            ):
                yield spot


def way_round(now: Situation, bad: Harms, direct: list[Point], berth: float = 0) -> list[Point]:
    """A way that keeps off the harm, if there is a fair one, or else the direct way."""
    toll = toll_along(now, bad, direct)
    if not toll:
        return direct
    table, start, goal, berth = _map(now, bad), direct[0], direct[-1], berth or _BERTH
    table.remove("scout")
    origin = table.free_spot(start, berth)
    if origin is None:
        return direct
    table.place("scout", origin, berth, 0)
    route = [start, *table.route("scout", goal, foes=0)]
    if dist(route[-1], goal) > 2 * berth and is_clear(now, bad, goal):
        return direct
    extra = path_length(route) - path_length(direct)
    return route if extra <= _FAIR_DETOUR + _STEPS_A_POINT * toll else direct


def _map(now: Situation, bad: Harms) -> Table:
    """A table with no figures, on which harmful ground is solid."""
    ground, kinds = now.state.ground, now.field.codex.terrain
    solid = tuple(
        it.outline for it in ground.terrain if it.kind in bad or kinds[it.kind].blocks_bases
    )
    key = (ground.table, solid)
    if key not in now.maps:
        if len(now.maps) >= _MOST_MAPS:
            now.maps.clear()
        now.maps[key] = Table(*ground.table, [Area(it, "solid", True, False, 1) for it in solid])
    return now.maps[key]

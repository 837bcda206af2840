"""Looking for somewhere to stand: round a base, or as near as can be to a point."""

from collections.abc import Callable, Iterator, Sequence
from math import degrees, dist

from skirmish.geometry.index import Base, Index, Near
from skirmish.geometry.measures import Point, ahead, bearing, settled

_TURNS = (0, *(side * angle for angle in range(15, 180, 15) for side in (1, -1)), 180)
_SPACING = 0.25  # Between the rings of a search, and between the spots tried on one.


def circle_around(target: Base, distance: float, nearest_to: Point) -> Iterator[Point]:
    """Points at a distance from a base's centre, 15 degrees apart, the nearest to a point first."""
    first = bearing(target.at, nearest_to)
    return (ahead(target.at, first + angle, distance) for angle in _TURNS)


def nearest_clear(
    index: Index,
    near: Point,
    radius: float,
    reach: float,
    crowding: Callable[[Point], Sequence[Near]],
    clearance: Callable[[Near], float],
) -> Point | None:
    """The nearest spot on the table that nothing crowds, if there is one within reach.

    Stepping straight out of one obstacle is exact. Rings of trial spots find anything nearer
    than that, or a way out from among several, to within their spacing.
    """
    start = index.clamp(near, radius)

    def depth(at: Point) -> float:
        """How far at least a spot is from a clear one."""
        if not index.holds(at, radius):
            return dist(at, index.clamp(at, radius))
        return max((clearance(each) - each.distance for each in crowding(at)), default=0.0)

    trials = [start]
    for each in crowding(start):
        out = clearance(each) - each.distance
        trials.append((start[0] + each.gradient[0] * out, start[1] + each.gradient[1] * out))
    exits = [(dist(near, at), at) for at in map(settled, trials) if not depth(at)]
    limit, best = min(exits) if exits and min(exits)[0] <= reach else (reach, None)
    ring = depth(near) or _SPACING
    while ring < limit - 1e-5:
        angle = 0.0
        while angle < 360:
            at = settled(ahead(near, angle, ring))
            if not (deep := depth(at)):
                return at
            angle += degrees(max(deep, _SPACING) / ring)
        ring += _SPACING
    return best

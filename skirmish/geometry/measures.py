"""Lengths, angles and paths that need no table (T1, T2, F3).

Points are plain tuples. x runs east, y north, and angles are degrees counter-clockwise from east.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, cos, degrees, dist, isfinite, radians, sin
from typing import Literal

from skirmish.kernel import Refusal

Point = tuple[float, float]
Arc = Literal["front", "left", "right", "rear"]

FLANK_FROM, REAR_FROM = 45, 135
CONTACT = 0.5
GRAIN = 0.001  # The least difference that survives rounding.
SLACK = 2**-20  # About 1e-6: above noise, far below a grain, and no gap that anyone would type.


def rounded(x: float) -> float:
    """To 0.001 (T2). A half goes up, whichever side of it floating-point noise has fallen."""
    return round(x + 1e-9, 3) + 0.0


def settled(point: Point) -> Point:
    """A point fit to be saved: six decimals."""
    return (round(point[0], 6) + 0.0, round(point[1], 6) + 0.0)


def finite(point: Point) -> Point:
    """The point as a plain tuple. pymunk would silently lose a shape at NaN, so refuse it."""
    x, y = point
    if not (isfinite(x) and isfinite(y)):
        raise Refusal(f"({x}, {y}) is not a point on the table")
    return (x, y)


def bearing(a: Point, b: Point) -> float:
    """The direction from a to b, in [0, 360). It is 0 when they are the same point."""
    angle = degrees(atan2(b[1] - a[1], b[0] - a[0])) % 360
    return angle if angle < 360 else 0.0


def between(a: Point, b: Point, share: float) -> Point:
    """The point that share of the way from a to b."""
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)


def towards(a: Point, b: Point, length: float) -> Point:
    """The point that length from a in the direction of b, even past it; a if they coincide."""
    whole = dist(a, b)
    return between(a, b, length / whole if whole else 0.0)


def ahead(a: Point, degrees: float, length: float) -> Point:
    """The point that length from a on a bearing."""
    angle = radians(degrees)
    return (a[0] + cos(angle) * length, a[1] + sin(angle) * length)


def turn(a: Point, b: Point, c: Point) -> float:
    """Twice the signed area of a triangle: positive when c is left of the line from a to b."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def along(a: Point, b: Point, direction: Point) -> float:
    """How far the move from a to b goes in a direction, times that direction's length."""
    return (b[0] - a[0]) * direction[0] + (b[1] - a[1]) * direction[1]


def turn_to(at: Point, facing: float, point: Point) -> float:
    """The degrees from a facing to a point: positive to its left."""
    return (bearing(at, point) - facing + 180) % 360 - 180


def arc(target_at: Point, facing: float, other_at: Point) -> Arc:
    """The arc of the target in which another figure stands (F3)."""
    angle = turn_to(target_at, facing, other_at)
    size = rounded(abs(angle))
    if size <= FLANK_FROM:
        return "front"
    if size > REAR_FROM:
        return "rear"
    return "left" if angle > 0 else "right"


def either_flank(named: Arc) -> Literal["front", "flank", "rear"]:
    """The arc, for rules that do not tell left from right."""
    return "front" if named == "front" else "rear" if named == "rear" else "flank"


def is_pincer(arcs: Iterable[Arc]) -> bool:
    """Whether enemies in these arcs hold a figure in a pincer (F6)."""
    return len(set(arcs) - {"front"}) > 1


def path_length(path: Sequence[Point]) -> float:
    """The length of a path, whatever the terrain."""
    return sum(map(dist, path, path[1:]), 0.0)


def point_along(path: Sequence[Point], length: float) -> Point:
    """The point that length along a path, held between its ends."""
    length = max(length, 0.0)
    for a, b in pairwise(path):
        leg = dist(a, b)
        if length < leg:
            return between(a, b, length / leg)
        length -= leg
    return path[-1]


def leg_distance(a: Point, b: Point, point: Point) -> float:
    """The least distance from a point to the leg from a to b."""
    leg = (b[0] - a[0], b[1] - a[1])
    square = along(a, b, leg)
    share = along(a, point, leg) / square if square else 0.0
    return dist(point, between(a, b, min(1.0, max(0.0, share))))


def path_gap(path: Sequence[Point], radius: float, centre: Point, circle_radius: float) -> float:
    """The least gap between a base that follows a path and a circle, rounded."""
    least = min((leg_distance(a, b, centre) for a, b in pairwise(path)), default=None)
    return rounded((dist(path[0], centre) if least is None else least) - radius - circle_radius)

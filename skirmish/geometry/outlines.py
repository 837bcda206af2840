"""Terrain outlines: checking them and cutting them into convex pieces (T5).

pymunk turns a concave polygon into its hull without a word, and its own decomposition accepts
outlines that cross themselves. So an outline is checked, cut into triangles by clipping ears, and
the triangles are joined again wherever the result stays convex.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import dist, isfinite

from skirmish.geometry.measures import SLACK, Point, leg_distance, turn

Outline = tuple[Point, ...]

_FLAT = 1e-9  # A turn smaller than this is a straight line.


@dataclass(frozen=True, slots=True)
class Area:
    """A patch of terrain, concave or not, in either winding. `cost` is per step walked in it."""

    outline: Outline
    kind: str
    blocks_bases: bool
    blocks_sight: bool
    cost: float


def sides(outline: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Each side of a closed outline, as its two ends."""
    return zip(outline, (*outline[1:], *outline[:1]), strict=True)


def outline_fault(outline: Sequence[Point]) -> str | None:
    """Why an outline cannot be terrain, in words for its author, or None if it can."""
    return _fault(tuple((x, y) for x, y in outline))


@lru_cache(maxsize=512)
def _fault(outline: Outline) -> str | None:
    if not all(isfinite(x) and isfinite(y) for x, y in outline):
        return "every coordinate of an outline must be a finite number"
    corners = _distinct(outline)
    if len(corners) < 3:
        return f"an outline needs at least 3 different points, and this has {len(corners)}"
    if all(abs(turn(corners[0], a, b)) < SLACK for a, b in sides(corners)):
        return "the outline has no area: its points lie on one line"
    spans = [
        (a, b, min(a[0], b[0]), max(a[0], b[0]), min(a[1], b[1]), max(a[1], b[1]))
        for a, b in sides(corners)
    ]
    for one, other in combinations(spans, 2):
        (a, b, west, east, south, north), (c, d, left, right, low, high) = one, other
        apart = max(left - east, west - right, low - north, south - high) > SLACK
        if not apart and _meet(a, b, c, d):
            return (
                f"the outline crosses or touches itself: the side from {_show(a)} to {_show(b)} "
                f"meets the side from {_show(c)} to {_show(d)}"
            )
    return None


@lru_cache(maxsize=512)
def convex_pieces(outline: Outline) -> tuple[Outline, ...]:
    """Counter-clockwise convex polygons that tile a faultless outline."""
    corners = _distinct(outline)
    if sum(turn(corners[0], a, b) for a, b in sides(corners)) < 0:
        corners.reverse()
    pieces: list[Outline] = []
    for piece in _triangles(corners):
        for other in pieces[::-1]:
            if len(set(piece).intersection(other)) > 1 and (joined := _joined(piece, other)):
                pieces.remove(other)
                piece = joined
        pieces.append(piece)
    return tuple(tuple(_bends(piece)) for piece in pieces)


def _show(point: Point) -> str:
    return f"({point[0]:g}, {point[1]:g})"


def _distinct(outline: Sequence[Point]) -> list[Point]:
    """Without doubled points, such as a last that repeats the first."""
    return [(a[0], a[1]) for a, b in sides(outline) if dist(a, b) > SLACK]


def _meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether side ab meets the later side cd anywhere but at a corner that joins them."""
    if b == c:
        return min(leg_distance(a, b, d), leg_distance(c, d, a)) < SLACK
    if d == a:
        return _meet(c, d, a, b)
    if turn(a, b, c) * turn(a, b, d) < -_FLAT and turn(c, d, a) * turn(c, d, b) < -_FLAT:
        return True
    ends = ((a, b, c), (a, b, d), (c, d, a), (c, d, b))
    return any(leg_distance(*end) < SLACK for end in ends)


def _corners(outline: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    return ((outline[i - 1], b, c) for i, (b, c) in enumerate(sides(outline)))


def _bends(outline: Sequence[Point]) -> list[Point]:
    return [b for a, b, c in _corners(outline) if abs(turn(a, b, c)) > _FLAT]


def _triangles(corners: list[Point]) -> Iterator[Outline]:
    while len(corners := _bends(corners)) >= 3:
        # The shortest cut first keeps the pieces stout.
        tips = sorted(_corners(corners), key=lambda tip: dist(tip[0], tip[2]))
        ear = next(tip for tip in tips if _is_ear(tip, corners))
        corners.remove(ear[1])
        yield ear


def _is_ear(tip: tuple[Point, Point, Point], corners: Sequence[Point]) -> bool:
    a, b, c = tip
    return turn(a, b, c) > 0 and not any(
        turn(c, a, point) > -_FLAT and turn(a, b, point) > -_FLAT and turn(b, c, point) > -_FLAT
        for point in corners
        if point not in tip
    )


def _joined(one: Outline, other: Outline) -> Outline | None:
    """Two pieces as one, if they share a side and are convex together."""
    for i, (a, b) in enumerate(sides(one)):
        if a in other and other[(j := other.index(a)) - 1] == b:
            both = (one[i + 1 :] + one[: i + 1]) + (other[j:] + other[:j])[1:-1]
            return both if all(turn(*tip) > -_FLAT for tip in _corners(both)) else None
    return None

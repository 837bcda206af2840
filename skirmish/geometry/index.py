"""The pymunk space that holds terrain and bases, and the two queries made of it.

Nothing is simulated. Every shape hangs on the space's own static body, so no body can be collected
from under it, and a base moves by changing its offset. Shapes are sorted into categories, so a
query pays only for what it asks about, and for nothing when the table has none of it.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol

import pymunk

from skirmish.geometry.measures import GRAIN, Point, rounded
from skirmish.geometry.outlines import Area, Outline, convex_pieces, outline_fault
from skirmish.kernel import Refusal

_MOST_NOTES = 20_000
TEAMS = 24
GROUNDED = (1 << TEAMS) - 1  # One bit a team.
FLYING, TERRAIN, SOLID, OPAQUE, COSTLY = (1 << bit for bit in range(TEAMS, TEAMS + 5))


@cache
def category(bits: int) -> pymunk.ShapeFilter:
    """The filter that puts a shape in these categories."""
    return pymunk.ShapeFilter(categories=bits)


@cache
def _only(mask: int) -> pymunk.ShapeFilter:
    return pymunk.ShapeFilter(mask=mask)


class Base(pymunk.Circle):
    """A figure's base. `size` repeats the radius because reading pymunk's is a call into C."""

    name: str
    at: Point
    size: float
    bits: int


class Piece(pymunk.Poly):
    """A convex part of an area, named by the area's kind."""

    name: str
    corners: Outline
    cost: float


Shape = Base | Piece


class Near(Protocol):
    """A shape found near a point, and the distance from the point to its edge."""

    shape: Shape
    distance: float
    gradient: Point


class Crossed(Protocol):
    """A shape found along a line, and the share of the line that comes before it."""

    shape: Shape
    alpha: float


class Index:
    """A table's bounds and shapes. The order of a query's results depends on history."""

    def __init__(self, width: float, height: float, areas: Sequence[Area]) -> None:
        self.width = width
        self.height = height
        self.space = pymunk.Space()
        self.present = GROUNDED | FLYING
        self._notes: dict[tuple[int, object], dict[Any, Any]] = {}
        self._boxes: list[tuple[float, float, float, float, int]] = []
        for area in areas:
            self._add_area(area)

    def _add_area(self, area: Area) -> None:
        if fault := outline_fault(area.outline):
            raise Refusal(f"{area.kind}: {fault}")
        bits = TERRAIN | SOLID * area.blocks_bases | OPAQUE * area.blocks_sight
        bits |= COSTLY * (area.cost != 1)
        self.present |= bits
        xs, ys = zip(*area.outline, strict=True)
        self._boxes.append(
            (min(xs) - GRAIN, min(ys) - GRAIN, max(xs) + GRAIN, max(ys) + GRAIN, bits)
        )
        for corners in convex_pieces(area.outline):
            piece = Piece(self.space.static_body, corners)
            piece.name, piece.corners, piece.cost = area.kind, corners, area.cost
            piece.filter = category(bits)
            self.space.add(piece)

    def add(self, name: str, at: Point, radius: float, bits: int) -> Base:
        self._forget(bits)
        base = Base(self.space.static_body, radius, at)
        base.name, base.at, base.size, base.bits = name, at, radius, bits
        base.filter = category(bits)
        self.space.add(base)
        return base

    def change(self, base: Base, at: Point, radius: float, bits: int) -> None:
        self._forget(bits | base.bits)
        if bits != base.bits:
            base.bits, base.filter = bits, category(bits)
        if radius != base.size:
            base.size = radius
            base.unsafe_set_radius(radius)
        base.at = at
        base.unsafe_set_offset(at)
        self.space.reindex_shape(base)

    def remove(self, base: Base) -> None:
        self._forget(base.bits)
        self.space.remove(base)
        base.body = None
        self.space.step(1)  # Nothing moves, but only a step lets go of removed shapes.

    def notes(self, mask: int, topic: object) -> dict[Any, Any]:
        """Where to keep answers that hold until a base in those categories changes."""
        found = self._notes.setdefault((mask, topic), {})
        if len(found) > _MOST_NOTES:
            found.clear()
        return found

    def _forget(self, bits: int) -> None:
        for key in [it for it in self._notes if it[0] & bits]:
            del self._notes[key]

    def may_meet(self, a: Point, b: Point, mask: int) -> bool:
        """Whether a leg comes near the bounds of any such terrain. If not, no query is needed."""
        (ax, ay), (bx, by) = a, b
        for west, south, east, north, bits in self._boxes:
            if (ax < west and bx < west) or (ax > east and bx > east) or not bits & mask:
                continue
            if not ((ay < south and by < south) or (ay > north and by > north)):
                return True
        return False

    def near(self, point: Point, reach: float, mask: int) -> Sequence[Near]:
        """Shapes whose edge is strictly nearer than reach."""
        found: Any = mask & self.present and self.space.point_query(point, reach, _only(mask))
        return found or ()

    def crossed(self, a: Point, b: Point, radius: float, mask: int) -> Sequence[Crossed]:
        """Shapes that a circle touches on its way from a to b."""
        found: Any = mask & self.present and self.space.segment_query(a, b, radius, _only(mask))
        return found or ()

    def holds(self, at: Point, radius: float) -> bool:
        """Whether a base there is wholly on the table (T2)."""
        x, y = at
        margin = min(x, y, self.width - x, self.height - y) - radius
        return margin >= 0 or rounded(margin) >= 0

    def clamp(self, at: Point, radius: float) -> Point:
        """The nearest point at which a base is wholly on the table."""
        x, y = at
        if radius < x < self.width - radius and radius < y < self.height - radius:
            return x, y
        return (max(radius, min(x, self.width - radius)), max(radius, min(y, self.height - radius)))

"""What one base must keep clear of, and where it first runs into it (M2, M7, T5).

Each obstacle is convex and has a clearance: how near the base's centre may come to its edge.
pymunk calls a graze a hit, and reports one at once for a base that starts touching, even if it
moves away. So sweeps are a little thinner than the base, and a touching start blocks only a move
that points inwards; no other move can get nearer to a convex shape.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from math import dist
from typing import Any

from skirmish.geometry.index import GROUNDED, SOLID, Base, Index, Near, Shape
from skirmish.geometry.measures import SLACK, Point, along


@dataclass(slots=True)
class Obstacles:
    """Blocking terrain and the foes of a base, which keeps `berth` from those it is not passing."""

    index: Index
    mover: Base
    foes: int
    passing: Collection[str]
    berth: float
    notes: dict[Any, Any] = field(init=False)
    """What any base like this one has found out since a foe last moved. A side's figures try
    many of the same legs round an enemy line."""

    def __post_init__(self) -> None:
        mover = self.mover
        among_foes = mover if mover.bits & self.foes else None
        self.notes = self.index.notes(
            self.foes, (mover.size, self.berth, among_foes, *self.passing)
        )

    def shuns(self, shape: Shape) -> bool:
        """Whether it is a foe whose contact ends a move."""
        return type(shape) is Base and shape is not self.mover and shape.name not in self.passing

    def clearance(self, shape: Shape) -> float:
        return self.mover.size + self.berth if self.shuns(shape) else self.mover.size

    def crowding(self, at: Point) -> list[Near]:
        """The obstacles that a base there would be too near."""
        found = self.index.near(at, self.mover.size + self.berth, self.foes & GROUNDED | SOLID)
        return [
            near
            for near in found
            if near.shape is not self.mover and near.distance < self.clearance(near.shape) - SLACK
        ]

    def first_hit(self, a: Point, b: Point) -> tuple[float, Shape] | None:
        """The obstacle that stops a move from a to b, after what share of the move."""
        if a == b:
            return None
        if (a, b) not in self.notes:
            self.notes[a, b] = self._sweep(a, b)
        hit: tuple[float, Shape] | None = self.notes[a, b]
        return hit

    def _sweep(self, a: Point, b: Point) -> tuple[float, Shape] | None:
        widest = self.mover.size + self.berth
        first: tuple[float, Shape] | None = None
        for found in self.index.crossed(a, b, widest - SLACK, self.foes & GROUNDED | SOLID):
            shape, share = found.shape, found.alpha
            if shape is self.mover or (first and share > first[0]):
                continue
            if not self.shuns(shape):
                closer = shape.segment_query(a, b, self.mover.size - SLACK)
                if closer is None:
                    continue
                share = closer.alpha
            if share == 0 and along(a, b, shape.point_query(a).gradient) > -SLACK * dist(a, b):
                continue
            if first is None or (share, shape.name) < (first[0], first[1].name):
                first = (share, shape)
        return first

    def nearest_foe(self, at: Point, reach: float) -> Base | None:
        """The nearest shunned foe whose gap to a base there is less than reach."""
        found = self.index.near(at, self.mover.size + reach, self.foes & GROUNDED)
        foes = [
            (near.distance, near.shape.name, near.shape)
            for near in found
            if isinstance(near.shape, Base) and self.shuns(near.shape)
        ]
        return min(foes)[2] if foes else None


def share_before(shape: Shape, a: Point, b: Point, clearance: float) -> float:
    """The share of a move that runs into a shape after which it is at exactly that clearance."""
    hit = shape.segment_query(a, b, clearance)
    return hit.alpha if hit else 0.0  # pymunk can miss when the move starts at that very distance.

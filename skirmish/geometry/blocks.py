"""Rectangular bases (W1, W2).

Two blocks are measured through one pymunk polygon: the places that the first one's centre could
take and overlap the second. Its distance to a point is their gap, and a ray against it is a
swept move. It depends only on sizes and facings, so it is made once and nothing is kept in step.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import dist, hypot
from typing import NamedTuple

import pymunk

from skirmish.geometry.measures import SLACK, Arc, Point, between, rounded, settled

_BACK_UP = 0.05


class Block(NamedTuple):
    at: Point
    facing: float
    width: float
    depth: float

    @property
    def reach(self) -> float:
        """From its centre to a corner."""
        return hypot(self.width, self.depth) / 2

    @property
    def corners(self) -> list[Point]:
        """Front left first, counter-clockwise."""
        x, y = self.at
        return [(x + east, y + north) for east, north in _offsets(*self[1:])]

    def moved(self, at: Point) -> "Block":
        return Block(at, self.facing, self.width, self.depth)


@lru_cache(maxsize=4096)
def _offsets(facing: float, width: float, depth: float) -> tuple[Point, ...]:
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    turned = (pymunk.Vec2d(a * depth / 2, b * width / 2).rotated_degrees(facing) for a, b in signs)
    return tuple((each.x, each.y) for each in turned)


@lru_cache(maxsize=4096)
def _overlap(one: tuple[float, ...], other: tuple[float, ...]) -> pymunk.Poly:
    sums = [(a[0] + b[0], a[1] + b[1]) for a in _offsets(*one) for b in _offsets(*other)]
    shape = pymunk.Poly(None, sums)  # pymunk takes their hull, which is what is wanted here.
    shape.update(pymunk.Transform.identity())
    return shape


def _from(other: Block, at: Point) -> Point:
    return at[0] - other.at[0], at[1] - other.at[1]


def block_gap(one: Block, other: Block) -> float:
    """Edge to edge and rounded; negative where they overlap."""
    return rounded(_overlap(one[1:], other[1:]).point_query(_from(other, one.at)).distance)


def within(one: Block, other: Block, gap: float) -> bool:
    near = dist(one.at, other.at) - one.reach - other.reach <= gap + 0.001
    return near and block_gap(one, other) <= gap


def overlaps(one: Block, other: Block) -> bool:
    return within(one, other, -0.001)


def block_arc(target: Block, point: Point) -> Arc:
    """Which side of a block a point lies on, as its diagonals divide them (W2).

    A point on a diagonal is in the front or, at the back, on the flank.
    """
    ahead, left = pymunk.Vec2d(*_from(target, point)).rotated_degrees(-target.facing)
    beyond = rounded(abs(ahead) * target.width - abs(left) * target.depth)
    if ahead >= 0 and beyond >= 0:
        return "front"
    if beyond > 0:
        return "rear"
    return "left" if left > 0 else "right"


def inside(block: Block, low: Point, high: Point) -> bool:
    """Whether a block lies wholly in the rectangle between two corners."""
    return all(
        rounded(min(x - low[0], high[0] - x, y - low[1], high[1] - y)) >= 0
        for x, y in block.corners
    )


def slide(
    block: Block,
    to: Point,
    table: Point,
    solid: Mapping[str, Block],
    crossable: Mapping[str, Block],
) -> Block | None:
    """Where a block sent straight at a point comes to rest, or None if it has no room at all.

    It stops against a `solid` block or the table's edge, and backs up until it is off the
    `crossable` ones.
    """
    if any(overlaps(block, each) for each in solid.values()):
        return None
    share = min(
        _share_on_table(block, to, table), *(_share_to(block, to, it) for it in solid.values()), 1.0
    )
    stride = _BACK_UP / max(dist(block.at, to), _BACK_UP)
    others = [*crossable.values(), *solid.values()]  # A long graze can creep into a solid one.
    while True:
        rest = block.moved(settled(between(block.at, to, max(share, 0.0))))
        under = next((it for it in others if overlaps(rest, it)), None)
        if under is None and inside(rest, (0, 0), table):
            return rest
        if share <= 0:
            return None
        # It cannot be clear before it has backed up as far as it is sunk in.
        for _ in range(max(1, int(-block_gap(rest, under) / _BACK_UP)) if under else 1):
            share -= stride


def _share_to(block: Block, to: Point, other: Block) -> float:
    length = dist(block.at, to)
    if not length or dist(block.at, other.at) > length + block.reach + other.reach:
        return 1.0
    shape, start, end = _overlap(block[1:], other[1:]), _from(other, block.at), _from(other, to)
    near = shape.point_query(start)
    if near.distance < 2 * SLACK:  # Flush already, it is stopped only if it moves inwards.
        step = shape.point_query(between(start, end, min(1.0, 0.01 / length))).distance
        return 0.0 if step < near.distance - SLACK and step < 0 else 1.0
    hit = shape.segment_query(start, end, SLACK)
    return hit.alpha if hit else 1.0


def _share_on_table(block: Block, to: Point, table: Point) -> float:
    share = 1.0
    for axis in (0, 1):
        change = to[axis] - block.at[axis]
        spots = [corner[axis] for corner in block.corners]
        if abs(change) > SLACK:
            room = table[axis] - max(spots) if change > 0 else min(spots)
            share = min(share, max(room, 0.0) / abs(change))
    return share

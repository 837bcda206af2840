"""What really happens when a base is sent along a path (M1, M2, T5).

The path is cut by the allowance, then by the first thing in the way, and the base then backs up
until it stands on nobody.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from skirmish.geometry.costs import pay
from skirmish.geometry.index import GROUNDED, Base, Shape
from skirmish.geometry.measures import CONTACT, GRAIN, SLACK, Point, between, rounded, settled
from skirmish.geometry.sweeps import Obstacles, share_before

TOUCH = CONTACT + GRAIN / 2 - 1e-9  # A gap is contact once rounded if it is less than this.


@dataclass(frozen=True, slots=True)
class Walk:
    """The way walked, from its start; its cost; and the foe that it ended against."""

    path: list[Point]
    cost: float
    met: str | None


def walk(obstacles: Obstacles, path: Sequence[Point], allowance: float) -> Walk:
    paid, cost = pay(obstacles.index, path, allowance)
    walked, stopper = _until_stopped(obstacles, paid)
    _back_up(obstacles, walked)
    if walked != paid:
        cost = pay(obstacles.index, walked)[1]
    if len(walked) > 1:
        walked[-1] = settled(walked[-1])
    return Walk(walked, min(round(cost, 6), max(allowance, 0.0)), _met(obstacles, walked, stopper))


def _until_stopped(obstacles: Obstacles, path: list[Point]) -> tuple[list[Point], Shape | None]:
    walked = path[:1]
    for a, b in pairwise(path):
        share = _share_on_table(obstacles, a, b)
        end = b if share == 1 else between(a, b, share)
        hit = obstacles.first_hit(a, end)
        if hit:
            end = between(a, end, share_before(hit[1], a, end, obstacles.clearance(hit[1])))
        if end != a:
            walked.append(end)
        if hit or share < 1:
            return walked, hit[1] if hit else None
    return walked, None


def _share_on_table(obstacles: Obstacles, a: Point, b: Point) -> float:
    share, nearest = 1.0, obstacles.index.clamp(b, obstacles.mover.size)
    if nearest == b:
        return share
    for start, end, limit in zip(a, b, nearest, strict=True):
        if abs(end - limit) > SLACK and (end - limit) * (end - start) > 0:
            share = min(share, max(0.0, (limit - start) / (end - start)))
    return share


def _back_up(obstacles: Obstacles, path: list[Point]) -> None:
    """Shorten a path to the last spot where the base overlaps no other."""
    mover = obstacles.mover
    while len(path) > 1:
        a, b = path[-2:]
        shares = [
            share_before(near.shape, a, b, mover.size)
            # Half the forgiven overlap, so that settling the end cannot tip it over.
            for near in obstacles.index.near(b, mover.size - GRAIN / 4, GROUNDED)
            if near.shape is not mover
        ]
        if not shares:
            return
        path.pop()
        if 0 < min(shares) < 1:
            path.append(between(a, b, min(shares)))


def _met(obstacles: Obstacles, path: list[Point], stopper: Shape | None) -> str | None:
    if isinstance(stopper, Base):
        gap = stopper.point_query(path[-1]).distance - obstacles.mover.size
        return stopper.name if rounded(gap) <= CONTACT else None
    # A path that ends exactly in contact runs into nothing, and has met a foe all the same.
    foe = obstacles.nearest_foe(path[-1], TOUCH) if len(path) > 1 else None
    return foe.name if foe else None

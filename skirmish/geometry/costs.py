"""What a path costs to walk (T5).

A leg is split wherever it enters or leaves a piece of costly terrain, and each stretch is paid at
the dearest rate over it. So overlapping woods do not stack, nor do the seams between pieces.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, inf

from skirmish.geometry.index import COSTLY, Index, Piece
from skirmish.geometry.measures import SLACK, Point, between, turn
from skirmish.geometry.outlines import Outline, sides

_OPEN = ((0.0, 1.0, 1.0),)


def pay(index: Index, path: Sequence[Point], allowance: float = inf) -> tuple[list[Point], float]:
    """The part of a path that an allowance pays for, and what that part costs."""
    paid, spent = list(path[:1]), 0.0
    for a, b in pairwise(path):
        length = dist(a, b)
        if not length:
            continue
        for begin, end, rate in _stretches(index, a, b):
            price = (end - begin) * length * rate
            if price and spent + price > allowance + 1e-9:
                left = max(allowance - spent, 0.0)
                if share := begin + left / (length * rate):
                    paid.append(between(a, b, share))
                return paid, spent + left
            spent += price
        paid.append(b)
    return paid, spent


def _stretches(index: Index, a: Point, b: Point) -> Sequence[tuple[float, float, float]]:
    """A leg as stretches of one rate each: the shares where it begins and ends, and the rate."""
    if not index.may_meet(a, b, COSTLY):
        return _OPEN
    spans = [
        (*_inside(found.shape.corners, a, b), found.shape.cost)
        for found in index.crossed(a, b, SLACK, COSTLY)
        if isinstance(found.shape, Piece)
    ]
    if not spans:
        return _OPEN
    cuts = sorted({0.0, 1.0, *(share for span in spans for share in span[:2])})
    return [
        (begin, end, max((rate for lo, hi, rate in spans if lo <= begin < hi), default=1.0))
        for begin, end in pairwise(cuts)
    ]


def _inside(corners: Outline, a: Point, b: Point) -> tuple[float, float]:
    """The shares of a leg between which it is in a convex piece, the border included."""
    enters, leaves = 0.0, 1.0
    for p, q in sides(corners):
        from_a, from_b = turn(p, q, a), turn(p, q, b)
        if min(from_a, from_b) > -1e-9:
            continue
        if max(from_a, from_b) <= 0:
            return (0.0, 0.0)
        share = from_a / (from_a - from_b)
        if from_a < from_b:
            enters = max(enters, share)
        else:
            leaves = min(leaves, max(share, 0.0))
    return (enters, leaves)

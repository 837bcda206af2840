"""The corners at which a route may bend.

An obstacle grown by a base's clearance has round corners. Its ring is a counter-clockwise polygon
drawn just outside that, so a base can walk the ring's sides without touching the obstacle.
"""

from functools import lru_cache
from math import ceil, cos, radians

from skirmish.geometry.index import Base, Shape
from skirmish.geometry.measures import SLACK, Point, ahead, along, bearing
from skirmish.geometry.outlines import Outline, sides

_BEND = 30  # Degrees at most at each node: the way round a curve is 2.3% too long at worst.


def tangents(shape: Shape, clearance: float, origin: Point) -> list[Point]:
    """The nodes of an obstacle's ring to make for, to pass it on either side."""
    if isinstance(shape, Base):
        ring = _ring((shape.at,), shape.size + clearance)
    else:
        ring = _ring(shape.corners, clearance)
    x, y = origin
    # From a node of the ring itself, both sides that meet there count as facing it.
    facing = [
        (qx - px) * (y - py) - (qy - py) * (x - px) < 1e-9 for (px, py), (qx, qy) in sides(ring)
    ]
    nodes = [node for i, node in enumerate(ring) if facing[i] != facing[i - 1]]
    if nodes:
        return nodes
    outwards = shape.point_query(origin).gradient  # Between the obstacle and its ring.
    return [node for node in ring if along(origin, node, outwards) > -SLACK]


@lru_cache(maxsize=1024)
def _ring(corners: Outline, clearance: float) -> Outline:
    nodes = []
    for i, (corner, following) in enumerate(sides(corners)):
        first = bearing(corners[i - 1], corner) - 90
        bend = (bearing(corner, following) - 90 - first) % 360 if len(corners) > 1 else 360
        count = max(1, ceil(bend / _BEND - SLACK))
        step = bend / count
        length = clearance / cos(radians(step / 2))
        nodes += [ahead(corner, first + (n + 0.5) * step, length) for n in range(count)]
    return tuple(nodes)

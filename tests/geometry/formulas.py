"""Plain formulas and strategies to check the geometry against. None of it uses pymunk."""

import heapq
from itertools import pairwise
from math import cos, dist, hypot, inf, radians, sin

from hypothesis import settings
from hypothesis import strategies as st

from skirmish.geometry import Area, Table

FOES = 0b10
quick = settings(max_examples=60, deadline=None)


def numbers(low, high):
    """Halves, which make exact ties, and finer numbers, which do not."""
    return st.one_of(
        *(st.integers(int(low * n), int(high * n)).map(lambda i, n=n: i / n) for n in (2, 1000))
    )


def motion(angle, mirrored):
    """Takes points about the origin to the middle of a table of 200 by 200."""
    c, s = cos(radians(angle)), sin(radians(angle))

    def move(point):
        x, y = point[0], -point[1] if mirrored else point[1]
        return (100 + x * c - y * s, 100 + x * s + y * c)

    return move


angles = st.sampled_from([0, 45, 90, 180]) | numbers(0, 360)
motions = st.builds(motion, angles, st.booleans())
points = st.tuples(numbers(-20, 20), numbers(-20, 20))
radii = st.sampled_from([1, 1.5, 4])


@st.composite
def stars(draw):
    """A simple outline about the origin, nearly always concave."""
    lengths = draw(st.lists(numbers(2, 14), min_size=3, max_size=10))
    step = radians(360 / len(lengths))
    return tuple((r * cos(i * step), r * sin(i * step)) for i, r in enumerate(lengths))


def box(left, bottom, right, top):
    return ((left, bottom), (right, bottom), (right, top), (left, top))


def rock(outline):
    return Area(tuple(outline), "rock", True, True, 1)


def water(outline):
    return Area(tuple(outline), "water", True, False, 1)


def wood(outline, cost=2):
    return Area(tuple(outline), "wood", False, False, cost)


def table_with(*areas, size=200, foes=(), **friends):
    """Bases of radius 1: friends by name in team 0, and foe0, foe1... in team 1."""
    table = Table(size, size, areas)
    for name, at in friends.items():
        table.place(name, at, 1, 0)
    for number, at in enumerate(foes):
        table.place(f"foe{number}", at, 1, 1)
    return table


def sides(outline):
    return pairwise((*outline, outline[0]))


def cross(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def area_of(outline):
    return sum(cross((0, 0), a, b) for a, b in sides(outline)) / 2


def point_to_leg(p, a, b):
    dx, dy = b[0] - a[0], b[1] - a[1]
    if (p[0] - a[0]) * dx + (p[1] - a[1]) * dy <= 0:
        return dist(p, a)
    if (p[0] - b[0]) * dx + (p[1] - b[1]) * dy >= 0:
        return dist(p, b)
    return abs(cross(a, b, p)) / hypot(dx, dy)


def inside(p, outline):
    crossings = sum(
        (a[1] > p[1]) != (b[1] > p[1]) and (cross(a, b, p) > 0) == (b[1] > a[1])
        for a, b in sides(outline)
    )
    return crossings % 2 == 1


def leg_to_outline(a, b, outline):
    """The least distance from a leg to a filled outline."""
    least = 0 if inside(a, outline) else inf
    for c, d in sides(outline):
        if cross(a, b, c) * cross(a, b, d) < -1e-9 and cross(c, d, a) * cross(c, d, b) < -1e-9:
            return 0
        ends = ((a, c, d), (b, c, d), (c, a, b))
        least = min(least, *(point_to_leg(*end) for end in ends))
    return least


def room(path, outlines, foes, radius=1):
    """By how much a path clears the terrain, and contact with foes of radius 1."""
    legs = list(pairwise(path)) or [(path[0], path[0])]
    gaps = [leg_to_outline(a, b, outline) for a, b in legs for outline in outlines]
    gaps += [point_to_leg(foe, a, b) - 1.5 for a, b in legs for foe in foes]
    return min(gaps, default=inf) - radius


def shortest(start, goal, outlines, foes):
    """The length of the best way for a base of radius 1, by brute force over a visibility graph."""
    circles = [(corner, 1) for outline in outlines for corner in outline]
    circles += [(foe, 2.502) for foe in foes]
    step = radians(22.5)
    nodes = [
        (
            x + r / cos(step / 2) * cos((i + 0.5) * step),
            y + r / cos(step / 2) * sin((i + 0.5) * step),
        )
        for (x, y), r in circles
        for i in range(16)
    ]
    nodes = [goal, *(node for node in nodes if room([node], outlines, foes) > -1e-7)]
    legs, done = [(0, 0, start, start)], set()
    while legs:
        _, length, a, b = heapq.heappop(legs)
        if b in done or room([a, b], outlines, foes) < -1e-7:
            continue
        if b == goal:
            return length
        done.add(b)
        for c in nodes:
            if c not in done:
                further = length + dist(b, c)
                heapq.heappush(legs, (further + dist(c, goal), further, b, c))
    return inf

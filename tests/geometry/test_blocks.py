"""Rectangular bases, against plain formulas."""

from math import atan2, cos, degrees, dist, radians, sin

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from skirmish.geometry.blocks import Block, block_arc, block_gap, inside, overlaps, slide, within

TABLE = (20, 20)
numbers = st.integers(0, 20_000).map(lambda it: it / 1000) | st.integers(6, 14)
points = st.tuples(numbers, numbers)
facings = st.integers(0, 3599).map(lambda it: it / 10) | st.sampled_from([0, 45, 90, 180, 270])
blocks = st.builds(Block, points, facings, st.integers(1, 4), st.integers(1, 2))
many = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def corners(block):
    c, s = cos(radians(block.facing)), sin(radians(block.facing))
    a, b, (x, y) = block.depth / 2, block.width / 2, block.at
    own = ((a, b), (-a, b), (-a, -b), (a, -b))
    return [(x + i * c - j * s, y + i * s + j * c) for i, j in own]


def local(block, point):
    c, s = cos(radians(block.facing)), sin(radians(block.facing))
    x, y = point[0] - block.at[0], point[1] - block.at[1]
    return x * c + y * s, y * c - x * s


def gap(one, other):
    """By separating axes if they overlap, and else from the nearest corner."""
    apart, nearest = [], []
    for a, b in ((one, other), (other, one)):
        spots, halves = [local(a, it) for it in corners(b)], (a.depth / 2, a.width / 2)
        for along, half in zip(zip(*spots, strict=True), halves, strict=True):
            apart.append(max(min(along), -max(along)) - half)
        nearest += [
            dist((0, 0), (max(abs(x) - halves[0], 0), max(abs(y) - halves[1], 0))) for x, y in spots
        ]
    return min(nearest) if max(apart) > 0 else max(apart)


@many
@given(blocks, blocks)
def test_w2_gaps(one, other):
    expected = gap(one, other)
    assert block_gap(one, other) == pytest.approx(expected, abs=0.00051)
    assert within(one, other, expected + 0.001)
    assert not within(one, other, expected - 0.001)


@many
@given(blocks)
def test_w2_corners_and_edges(block):
    assert max(map(dist, block.corners, corners(block))) < 1e-9
    margin = min(min(it, 20 - it) for corner in corners(block) for it in corner)
    assume(abs(margin) > 0.001)
    assert inside(block, (0, 0), TABLE) == (margin > 0)


@many
@given(blocks, points)
def test_w2_the_diagonals_divide_the_arcs(block, point):
    x, y = local(block, point)
    off, diagonal = abs(degrees(atan2(y, x))), degrees(atan2(block.width, block.depth))
    assume(
        dist(block.at, point) > 0.5 and min(abs(off - diagonal), abs(180 - off - diagonal)) > 0.1
    )
    flank = "left" if y > 0 else "right"
    expected = "front" if off < diagonal else "rear" if off > 180 - diagonal else flank
    assert block_arc(block, point) == expected


def test_w2_a_point_on_a_diagonal():
    block = Block((0, 0), 0, 4, 2)
    assert [block_arc(block, it) for it in ((1, 2), (-1, 2), (-1, -2))] == [
        "front",
        "left",
        "right",
    ]


@many
@given(blocks, blocks, points)
def test_w8_a_slide_goes_until_something_stops_it_and_through_nothing(block, enemy, to):
    assume(inside(block, (0, 0), TABLE) and gap(block, enemy) > 0)
    rest = slide(block, to, TABLE, {"enemy": enemy}, {})
    (x, y), (east, north) = block.at, rest.at
    way = [block.moved((x + (east - x) * n / 40, y + (north - y) * n / 40)) for n in range(41)]
    assert min(gap(it, enemy) for it in way) > -0.001
    margin = min(min(it, 20 - it) for corner in corners(rest) for it in corner)
    assert margin > -0.001
    assert min(dist(rest.at, to), gap(rest, enemy), margin) < 0.001


@pytest.mark.parametrize("apart", [0, 0.000002, 0.0004, 0.0009])
@pytest.mark.parametrize("slope", [0.00009, 0.001, 0.03, 1])
def test_w8_a_slide_from_a_hair_away_never_enters_an_enemy(apart, slope):
    block, enemy = Block((10, 3), 0, 1, 1), Block((11.5 + apart, 30), 0, 60, 2)
    rest = slide(block, (10 + 40 * slope, 43), (60, 60), {"enemy": enemy}, {})
    assert not overlaps(rest, enemy)
    assert rest.at[0] < enemy.at[0]


def test_w8_a_slide_backs_off_a_friend_and_may_have_no_room():
    block, friend = Block((5, 5), 0, 2, 2), Block((10, 5), 0, 2, 2)
    assert slide(block, (9, 5), TABLE, {}, {"friend": friend}).at == pytest.approx((8, 5), abs=0.06)
    assert slide(block.moved((9, 5)), (2, 5), TABLE, {"enemy": friend}, {}) is None

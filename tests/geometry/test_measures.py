from itertools import pairwise
from math import dist, inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmish import geometry as g
from skirmish.geometry.outlines import convex_pieces
from tests.geometry import formulas as f


def test_t1_bearings_run_counter_clockwise_from_east():
    compass = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, -1e-20)]
    assert [g.bearing((0, 0), point) for point in compass] == [0, 90, 180, 270, 0]


@f.quick
@given(f.points, f.points)
def test_t1_ahead_and_towards_undo_a_bearing(a, b):
    assert g.ahead(a, g.bearing(a, b), dist(a, b)) == pytest.approx(b, abs=1e-9)
    assert g.towards(a, b, dist(a, b)) == pytest.approx(b, abs=1e-9)


def test_t2_rounding_ignores_noise():
    assert g.rounded(0.5005 - 1e-13) == g.rounded(0.5005 + 1e-13) == 0.501
    assert str(g.rounded(-0.0004)) == "0.0"


@f.quick
@given(f.points, f.angles)
def test_f3_arcs_include_their_limits_at_any_facing(at, facing):
    arcs = {0: "front", 45: "front", 45.001: "left", 135: "left", 135.001: "rear", 180: "rear"}
    for angle, arc in arcs.items():
        assert g.arc(at, facing, g.ahead(at, facing + angle, 2.5)) == arc
        assert g.arc(at, facing, g.ahead(at, facing - angle, 2.5)) == arc.replace("left", "right")


def test_a_point_along_a_path_stays_between_its_ends():
    path = [(0, 0), (3, 0), (3, 0), (3, 4)]
    assert g.path_length(path) == 7
    assert [g.point_along(path, n) for n in (-1, 3, 5, 9)] == [(0, 0), (3, 0), (3, 2), (3, 4)]


@f.quick
@given(st.lists(f.points, min_size=1, max_size=4), f.points, f.radii, f.motions)
def test_t2_path_gap_is_the_least_gap_on_the_way(path, centre, radius, move):
    least = min(f.point_to_leg(centre, a, b) for a, b in pairwise([path[0], *path]))
    gap = f.table_with().path_gap([move(p) for p in path], radius, move(centre), 6)
    assert gap == pytest.approx(least - radius - 6, abs=0.00051)


@pytest.mark.parametrize(
    ("outline", "words"),
    [
        ((), "at least 3"),
        (((0, 0), (1, 1), (0, 0)), "at least 3"),
        (((0, 0), (1, 1), (2, 2)), "no area"),
        (((0, 0), (4, 4), (4, 0), (0, 4)), "crosses"),
        (((0, 0), (4, 0), (4, 4), (2, 0), (0, 4)), "touches"),
        (((0, 0), (6, 0), (4, 0), (4, 4)), "touches"),
        (((0, 0), (4, 0), (nan, 4)), "finite"),
        (((0, 0), (4, 0), (4, inf)), "finite"),
    ],
)
def test_t5_a_faulty_outline_is_explained(outline, words):
    assert words in g.outline_fault(outline)


def test_t5_an_outline_may_repeat_its_first_point_and_have_points_along_a_side():
    outline = ((0, 0), (2, 0), (4, 0), (4, 4), (0, 4), (0, 0))
    assert g.outline_fault(outline) is None
    assert [sorted(piece) for piece in convex_pieces(outline)] == [sorted(f.box(0, 0, 4, 4))]


grid_outlines = st.lists(st.tuples(*[st.integers(0, 4)] * 2), min_size=3, max_size=7, unique=True)


@f.quick
@given(f.stars() | grid_outlines.filter(lambda o: not g.outline_fault(o)), f.motions)
def test_t5_convex_pieces_tile_an_outline(outline, move):
    outline = tuple(map(move, outline))
    pieces = convex_pieces(outline)
    assert sum(map(f.area_of, pieces)) == pytest.approx(abs(f.area_of(outline)))
    for piece in pieces:
        assert all(f.cross(a, b, c) > -1e-8 for a, b in f.sides(piece) for c in piece)

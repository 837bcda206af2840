from math import acos, dist, sqrt

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from skirmish.geometry import Walk, ahead, arc, path_length
from tests.geometry import formulas as f
from tests.geometry.formulas import FOES


def go(table, to, passing=()):
    return table.walk("me", table.route("me", to, FOES, passing), 1000, FOES, passing)


@pytest.mark.parametrize("x", [13.5, 14, 30])
def test_m2_a_move_ends_at_contact_with_a_foe(x):
    table = f.table_with(me=(10, 10), foes=[(16, 10)])
    walk = table.walk("me", [(10, 10), (x, 10)], 10, FOES)
    assert walk == Walk([(10, 10), (13.5, 10)], 3.5, "foe0")
    assert table.gap("me", "foe0") == 4


@f.quick
@given(f.numbers(-4, 4), f.motions)
def test_m2_a_sweep_stops_where_the_formula_says(offset, move):
    table = f.table_with(me=move((0, 0)), foes=[move((10, offset))])
    walk = table.walk("me", [move((0, 0)), move((20, 0))], 20, FOES)
    stopped = abs(offset) < 2.5
    assert walk.met == ("foe0" if stopped else None)
    x = 10 - sqrt(2.5**2 - offset**2) if stopped else 20
    assert dist(walk.path[-1], move((x, 0))) < 1e-5


def test_m2_friends_are_passed_through_but_not_stood_on():
    table = f.table_with(me=(10, 10), a=(15, 10), b=(17, 10), foes=[(19.5, 10)])
    assert go(table, (19.5, 10)) == Walk([(10, 10), (13, 10)], 3, None)
    assert table.walk("me", [(10, 10), (15, 10), (16, 10)], 9, FOES).path == [(10, 10), (13, 10)]
    assert table.walk("me", [(10, 10), (30, 10)], 20, 0).path[-1] == (30, 10)


def test_m7_a_foe_being_left_stops_a_base_only_at_its_edge():
    table = f.table_with(me=(10, 10), foes=[(12.5, 10)])
    assert table.walk("me", [(10, 10), (20, 10)], 9, FOES, ["foe0"]).path[-1] == (10.5, 10)
    walk = go(table, (20, 10), ["foe0"])
    assert (walk.path[-1], walk.met) == ((20, 10), None)
    assert table.path_gap(walk.path, 1, (12.5, 10), 1) == 0


def test_t2_a_walk_stops_at_the_tables_edge():
    table = f.table_with(me=(5, 5))
    assert table.walk("me", [(5, 5), (-5, 10), (9, 9)], 50, FOES).path == [(5, 5), (1, 7)]
    assert table.route("me", (-5, 10), FOES) == [(5, 5), (1, 10)]


crowds = st.lists(f.points, max_size=10)
outskirts = f.angles.map(lambda angle: ahead((0, 0), angle, 35))


@f.quick
@given(f.stars(), crowds, crowds, outskirts, crowds, f.numbers(0, 99), f.motions, st.booleans())
def test_m2_t5_no_walk_crosses_terrain_or_foes_or_ends_on_a_base(
    outline, foes, friends, start, path, allowance, move, is_rock
):
    outline, foes = [move(p) for p in outline], [move(p) for p in foes]
    others = {f"friend{i}": move(at) for i, at in enumerate(friends)}
    area = (f.rock if is_rock else f.water)(outline)
    table = f.table_with(area, foes=foes, me=move(start), **others)
    walk = table.walk("me", [move(p) for p in (start, *path)], allowance, FOES)
    assert f.room(walk.path, [outline], foes) > -1e-5
    assert table.is_free(walk.path[-1], 1, ["me"])
    assert walk.cost <= allowance
    assert walk.cost == pytest.approx(path_length(walk.path), abs=1e-5)
    table.place("me", walk.path[-1], 1, 0)
    assert walk.met is None or walk.met in table.touching("me")


U = ((0, -8), (10, -8), (10, 8), (0, 8), (0, 6), (8, 6), (8, -6), (0, -6))
SCENES = {
    "wall": ((-10, 1), (10, 0), [f.box(0, -9, 0.1, 9)], []),
    "out of a U": ((5, 1), (15, 0), [U], []),
    "into a U": ((15, 0), (5, 1), [U], []),
    "enemy line": ((-8, 1), (8, 0), [], [(0, 2.5 * i) for i in range(-3, 4)]),
    "ford": ((-9, 0), (9, 0), [f.box(-2, -60, 2, 10), f.box(-2, 12, 2, 60)], []),
    "guarded wall": ((-9, 3), (9, 3), [f.box(0, -9, 1, 9)], [(0, 12), (1, 16), (-1, 20)]),
}


@pytest.mark.parametrize("scene", SCENES)
def test_m2_t5_routes_are_within_two_percent_of_the_shortest(scene):
    start, goal, outlines, foes = SCENES[scene]
    best = f.shortest(start, goal, outlines, foes)
    for move in [f.motion(0, False), f.motion(37, True), f.motion(200.5, False)]:
        moved = [[move(p) for p in outline] for outline in outlines]
        table = f.table_with(*map(f.water, moved), foes=map(move, foes), me=move(start))
        walk = go(table, move(goal))
        assert dist(walk.path[-1], move(goal)) < 1e-5
        assert f.room(walk.path, moved, [move(p) for p in foes]) > -1e-5
        assert walk.cost == pytest.approx(best, rel=0.02)


@f.quick
@given(f.numbers(3, 20), f.motions)
def test_m2_the_way_round_a_foe_is_two_tangents_and_an_arc(away, move):
    table = f.table_with(me=move((-away, 0)), foes=[move((0, 0))])
    path = table.route("me", move((away, 0)), FOES)
    best = 2 * sqrt(away**2 - 2.5**2) + 2.5 * (acos(-1) - 2 * acos(2.5 / away))
    assert best <= path_length(path) <= best * 1.03
    assert table.path_gap(path, 1, move((0, 0)), 1) > 0.5


@settings(f.quick, max_examples=40)
@given(f.stars(), crowds, f.angles, f.points, f.motions)
def test_m2_t5_a_route_can_be_walked_and_reaches_open_ground(outline, foes, angle, to, move):
    outline, foes = [move(p) for p in outline], [move(p) for p in foes]
    start, across = (move(ahead((0, 0), angle, length)) for length in (35, -35))
    table = f.table_with(f.rock(outline), foes=foes, me=start)
    assert dist(go(table, across).path[-1], across) < 1e-5
    assume(f.room([move(to)], [], foes) > 0.001)
    path = table.route("me", move(to), FOES)
    assert f.room(path, [outline], foes) > -1e-5
    assert dist(path[-1], move(to)) < dist(start, move(to))


def test_t2_a_route_does_not_leave_the_table_to_get_round():
    table = f.table_with(f.rock(f.box(20, 0, 22, 38)), size=40, me=(10, 2))
    walk = go(table, (30, 2))
    assert walk.path[-1] == (30, 2)
    assert max(y for _, y in walk.path) == pytest.approx(39)


def test_t5_an_unreachable_point_is_approached():
    table = f.table_with(f.water(f.box(20, 0, 26, 40)), size=40, me=(10, 5))
    assert go(table, (21, 30)).path[-1] == (19, 30)
    assert go(table, (35, 30)).path[-1] == pytest.approx((19, 30), abs=0.01)


def test_m2_a_charge_goes_straight_when_it_can():
    table = f.table_with(me=(10, 10), foes=[(20, 10)])
    for to in [(20, 10), (21.5, 10), (17.7, 10)]:
        assert table.route("me", to, FOES) == [(10, 10), to]


@f.quick
@given(f.motions)
def test_m2_a_charge_goes_round_what_is_in_the_way(move):
    foes = [move((10, 0)), move((5, 0)), move((10, 2.5)), move((10, -2.5))]
    walk = go(f.table_with(me=move((-3, 0)), foes=foes), foes[0])
    assert walk.met == "foe0"
    assert dist(walk.path[-1], foes[0]) == pytest.approx(2.5, abs=1e-5)


@pytest.mark.parametrize(("angle", "side"), [(0, "rear"), (90, "right"), (270, "left")])
@pytest.mark.parametrize("distance", [2, 2.3, 2.5])
def test_f3_a_charge_reaches_the_side_that_was_named(angle, side, distance):
    table = f.table_with(me=(10, 10), foes=[(20, 10)])
    walk = go(table, ahead((20, 10), angle, distance))
    assert walk.met == "foe0"
    assert walk.path[-1] == pytest.approx(ahead((20, 10), angle, 2.5))
    assert arc((20, 10), 180, walk.path[-1]) == side

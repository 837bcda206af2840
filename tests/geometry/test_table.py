from math import dist

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from skirmish.geometry import Table, ahead, path_length, point_along, rounded
from tests.geometry import formulas as f


@f.quick
@given(f.points, f.points, f.radii, f.radii, f.motions)
def test_t2_gaps_run_edge_to_edge(a, b, a_radius, b_radius, move):
    table = f.table_with()
    table.place("a", move(a), a_radius, 0)
    table.place("b", move(b), b_radius, 1)
    gap = rounded(dist(a, b) - a_radius - b_radius)
    assert table.gap("a", "b") == table.gap("b", "a") == table.gap_to("a", move(b), b_radius) == gap


@f.quick
@given(f.motions, st.sampled_from([0, 0.5, 0.5004, 0.5005, 0.501]))
def test_t2_contact_and_within_include_their_limit(move, gap):
    table = f.table_with(a=move((0, 0)), b=move((2 + gap, 0)))
    assert (table.touching("a") == ("b",)) == (gap < 0.5005)
    assert ("b" in table.within(move((-9, 0)), 10.5)) == (gap < 0.5005)


crowded = st.tuples(f.numbers(10, 18), f.numbers(10, 18))
changes = st.tuples(
    st.sampled_from("abcde"),
    st.none()
    | st.tuples(crowded, f.radii, st.integers(0, 7), st.sampled_from([True, True, False])),
)


@f.quick
@given(st.lists(changes, min_size=5, max_size=25))
def test_t2_contacts_and_gaps_follow_any_history(history):
    table, bases = f.table_with(), {}
    for name, base in history:
        if base:
            table.place(name, *base)
            bases[name] = base
            for other, (there, size, _, _) in bases.items():
                assert table.gap(other, name) == rounded(dist(base[0], there) - base[1] - size)
        else:
            table.remove(name)
            bases.pop(name, None)
    assert table.ids() == sorted(bases)
    for name, (at, radius, _, grounded) in bases.items():
        assert list(table.touching(name)) == [
            other
            for other, (there, size, _, down) in sorted(bases.items())
            if other != name and grounded and down
            if rounded(dist(at, there) - radius - size) <= 0.5
        ]


def test_t5_a_flying_base_is_measured_but_is_in_nobodys_way():
    table = f.table_with(a=(10, 10), b=(30, 10))
    table.place("flier", (20, 10), 4, 1, grounded=False)
    assert table.gap("a", "flier") == 5
    assert table.within((20, 10), 0) == ["flier"]
    assert table.is_free((20, 10), 1)
    assert table.sight_blocker("a", "b") is None
    assert table.walk("a", [(10, 10), (20, 10)], 10, f.FOES).path[-1] == (20, 10)


def test_t2_an_obstruction_is_named_and_touching_is_not_one():
    table = f.table_with(f.water(f.box(20, 0, 25, 50)), f.wood(f.box(0, 0, 9, 9)), a=(10, 10))
    for at, name in [((0.999, 5), "the table's edge"), ((19.001, 5), "water"), ((11.999, 10), "a")]:
        assert table.obstruction(at, 1) == name
        assert not table.is_free(at, 1)
    for at in [(1, 5), (19, 5), (12, 10), (11.9996, 10)]:
        assert table.obstruction(at, 1) is None
        assert table.is_free(at, 1)
    assert table.is_free((10, 10), 1, ignore=["a"])
    assert not table.is_free((22, 10), 1, ignore=["water"])


@f.quick
@given(f.stars(), f.points, f.motions)
def test_t5_terrain_holds_the_points_inside_its_outline(outline, at, move):
    assume(min(f.point_to_leg(at, *side) for side in f.sides(outline)) > 0.001)
    table = f.table_with(f.wood(map(move, outline)))
    assert table.kinds_at(move(at)) == (("wood",) if f.inside(at, outline) else ())


def test_t2_a_free_spot_is_the_nearest():
    table = f.table_with(f.rock(f.box(50, 50, 70, 70)), a=(10, 10), b=(30, 10), c=(32, 10))
    assert table.free_spot((20, 20), 1) == (20, 20)
    assert table.free_spot((10.5, 10), 1) == (12, 10)
    assert table.free_spot((-3, 20), 1) == (1, 20)
    assert table.free_spot((52, 60), 1) == (49, 60)
    assert table.free_spot((60, 60), 1, reach=10) is None
    assert 3**0.5 - 0.001 < dist(table.free_spot((31, 10), 1), (31, 10)) < 3**0.5 + 0.3


@f.quick
@given(f.stars(), st.lists(f.points, max_size=12), f.points, f.radii, f.motions)
def test_t2_a_free_spot_is_free(outline, foes, near, radius, move):
    table = f.table_with(f.rock(map(move, outline)), foes=map(move, foes))
    assert table.is_free(table.free_spot(move(near), radius, reach=40), radius)


def test_t2_spots_around_a_base_are_free_and_nearest_first():
    table = f.table_with(a=(10, 10), b=(10, 12.5))
    spots = list(table.spots_around("a", 1, 0.5, (30, 10)))
    assert spots[0] == (12.5, 10)
    assert len(spots) == 24 - 7
    assert {table.gap_to("a", spot, 1) for spot in spots} == {0.5}
    distances = [rounded(dist(spot, (30, 10))) for spot in spots]
    assert distances == sorted(distances)
    assert len(list(table.spots_around("a", 1, 0.5, (30, 10), ignore=["b"]))) == 24


@f.quick
@given(f.stars(), f.points, f.points, f.points, f.motions)
def test_b3_sight_is_the_line_between_centres(outline, a, b, other, move):
    assume(a != b)
    table = f.table_with(f.rock(map(move, outline)), a=move(a), b=move(b), other=move(other))
    room = min(f.leg_to_outline(a, b, outline), f.point_to_leg(other, a, b) - 1)
    clear = table.sight_blocker("a", "b") is None
    assert clear == (table.sight_blocker("b", "a") is None)
    assume(not 1e-9 < room < 1e-5)
    assert clear == (room > 1e-9)


def test_b3_the_nearest_blocker_is_named():
    areas = f.water(f.box(12, 0, 14, 20)), f.rock(f.box(30, 0, 32, 20))
    table = f.table_with(*areas, a=(10, 10), b=(40, 10), friend=(20, 10.5))
    assert table.sight_blocker("a", "b") == "friend"
    assert table.sight_blocker("b", "a") == "rock"
    assert table.sight_blocker("a", "b", see_through=["friend"]) == "rock"
    assert table.sight_blocker("a", "b", bases=False) == "rock"
    assert table.sight_blocker("a", "friend") is None


@f.quick
@given(f.stars(), st.lists(f.points, min_size=2, max_size=3), f.motions, f.numbers(0, 60))
def test_t5_wood_doubles_the_length_walked_in_it(outline, path, move, allowance):
    outline = [ahead(corner, 17, 0.01) for corner in outline]  # No leg then runs along a side.
    table = f.table_with(f.wood(map(move, outline)))
    length, count = path_length(path), 500
    samples = [point_along(path, length * (i + 0.5) / count) for i in range(count)]
    in_wood = sum(f.inside(sample, outline) for sample in samples) * length / count
    path = [move(point) for point in path]
    assert table.cost(path) == pytest.approx(length + in_wood, abs=length * 0.012)
    assert table.cost(table.cut(path, allowance)) == pytest.approx(min(allowance, table.cost(path)))


@f.quick
@given(f.motions)
def test_t5_overlaps_and_seams_are_paid_once(move):
    ell = ((0, 0), (8, 0), (8, 4), (4, 4), (4, 8), (0, 8))
    areas = [f.wood(map(move, ell)), f.wood(map(move, f.box(2, 0, 10, 3)))]
    table = f.table_with(*areas, f.wood(map(move, f.box(9, 0, 12, 3)), cost=3))
    assert table.cost([move((-1, 1)), move((13, 1))]) == pytest.approx(1 + 9 * 2 + 3 * 3 + 1)
    for corner in ell:
        assert table.cost([move(corner), move((4, 4))]) == pytest.approx(2 * dist(corner, (4, 4)))


def test_t5_a_cut_path_ends_where_the_allowance_does():
    table = Table(80, 60, [f.wood(f.box(12, 0, 30, 20))])
    assert table.cut([(10, 10), (20, 10)], 6) == [(10, 10), (14, 10)]
    assert table.cut([(10, 10), (20, 10)], 0) == [(10, 10)]


def answers_of(table):
    names = table.ids()
    pairs = [(a, b) for a in names for b in names if a != b]
    routes = [table.route(it, to, 0b1010) for it in names for to in ((14, 25), (14, 14))]
    return routes, [table.sight_blocker(*it) for it in pairs], [table.sees(*it) for it in pairs]


@f.quick
@given(st.lists(changes, min_size=4, max_size=8))
def test_a_table_that_has_been_asked_before_answers_as_a_new_one(history):
    table, bases = f.table_with(), {}
    for name, base in history:
        answers_of(table)
        if base:
            table.place(name, *base)
            bases[name] = base
        else:
            table.remove(name)
            bases.pop(name, None)
    new = f.table_with()
    for name, base in bases.items():
        new.place(name, *base)
    _, blockers, seen = answers = answers_of(table)
    assert answers == answers_of(new)
    assert seen == [it is None for it in blockers]


@f.quick
@given(f.motions, st.sampled_from([-1, 0, 0.5, 0.5004, 0.5005, 0.501, 0.503, 2]))
def test_one_base_is_within_just_when_within_finds_it(move, gap):
    table = f.table_with(b=move((2 + gap, 0)))
    assert table.is_within("b", move((-9, 0)), 10.5) == (gap < 0.5005)

"""One test for each way in which pymunk, used plainly, would measure wrongly."""

import gc
import weakref
from itertools import permutations
from math import inf, nan

import pytest
from hypothesis import example, given

from skirmish.kernel import Refusal
from tests.geometry import formulas as f
from tests.geometry.formulas import FOES


def test_m2_a_sweep_finds_a_foe_that_its_centre_line_misses():
    far = [(5 * i, 50) for i in range(1, 20)]
    table = f.table_with(me=(10, 10), foes=[(20, 12.4), *far])
    assert table.walk("me", [(10, 10), (30, 10)], 20, FOES).met == "foe0"


@f.quick
@given(f.motions)
@example(f.motion(23.715, False))
def test_m2_t5_a_touching_start_blocks_only_a_move_inwards(move):
    start = move((0, 0))
    wall = f.rock(map(move, f.box(1, -9, 3, 9)))
    for table in [f.table_with(wall, me=start), f.table_with(me=start, foes=[move((2.2, 0))])]:
        for to, cost in [((-5, 0), 5), ((0, 5), 5), ((3, 4), 0)]:
            walk = table.walk("me", [start, move(to)], 9, FOES)
            assert walk.cost == pytest.approx(cost, abs=1e-5)


@f.quick
@given(f.motions)
def test_t5_a_graze_is_not_a_hit(move):
    banks = [f.water(map(move, f.box(5, y, 9, y + 4))) for y in (1, -5)]
    path = [move((0, 0)), move((20, 0))]
    assert f.table_with(*banks, me=path[0]).walk("me", path, 20, FOES).cost == 20


@f.quick
@given(f.motions)
def test_t2_bases_exactly_at_the_limit_are_found(move):
    table = f.table_with(a=move((0, 0)), b=move((2.5, 0)))
    assert table.touching("b") == ("a",)
    assert table.within(move((-1, 0)), 0) == ["a"]


@f.quick
@given(f.motions)
def test_b3_sight_does_not_slip_through_corners_or_past_a_walls_end(move):
    for outline in [f.box(4, 4, 6, 6), f.box(5, -9, 5.01, 5.01)]:
        table = f.table_with(f.rock(map(move, outline)), a=move((0, 0)), b=move((10, 10)))
        assert table.sight_blocker("a", "b") == table.sight_blocker("b", "a") == "rock"


def test_t5_a_concave_outline_is_not_its_hull_and_a_crossed_one_is_refused():
    table = f.table_with(f.rock([(0, 0), (20, 0), (20, 5), (5, 5), (5, 20), (0, 20)]))
    assert table.is_free((8, 8), 1)
    assert not table.is_free((3, 8), 1)
    with pytest.raises(Refusal, match="rock: the outline crosses"):
        f.table_with(f.rock([(0, 0), (4, 4), (4, 0), (0, 4)]))


def test_answers_do_not_depend_on_the_order_of_placing():
    bases = {"a": (20, 11), "b": (20, 9), "c": (22, 10), "me": (10, 10)}
    routes = []
    for order in permutations(bases):
        table = f.table_with()
        for name in order:
            table.place(name, bases[name], 1, int(name != "me"))
        assert table.within((21, 10), 5) == ["c", "a", "b"]
        assert table.obstruction((19, 10), 1) == "a"
        assert table.walk("me", [(10, 10), (20, 10)], 10, FOES).met == "a"
        routes.append(table.route("me", (30, 10), FOES))
    assert all(route == routes[0] for route in routes)


def test_t5_terrain_shows_up_only_in_the_queries_that_it_concerns():
    table = f.table_with(f.wood(f.box(0, 0, 40, 40)), a=(10, 10), b=(20, 10))
    assert table.within((10, 10), 50) == ["a", "b"]
    assert table.touching("a") == ()
    assert table.sight_blocker("a", "b") is None
    assert table.kinds_at((10, 10)) == ("wood",)
    assert table.is_free((15, 10), 1)


def test_a_moved_base_is_found_at_once_even_after_garbage_collection():
    table = f.table_with(a=(10, 10))
    gc.collect()
    table.place("a", (50, 50), 4, 0)
    assert table.within((10, 10), 5) == []
    assert table.within((55, 50), 1) == ["a"]


def test_removed_bases_do_not_pile_up():
    table = f.table_with(a=(10, 10))
    shape = weakref.ref(table._bases["a"])
    table.remove("a")
    gc.collect()
    assert shape() is None
    assert table.within((10, 10), 5) == []


@pytest.mark.parametrize("bad", [nan, inf])
def test_numbers_that_are_not_finite_are_refused_and_change_nothing(bad):
    table = f.table_with(a=(10, 10))
    for attempt in [
        lambda: table.place("a", (bad, 10), 1, 0),
        lambda: table.place("a", (10, 10), bad, 0),
        lambda: table.route("a", (bad, 10), FOES),
        lambda: table.walk("a", [(10, 10), (10, bad)], 5, FOES),
        lambda: table.is_free((10, bad), 1),
    ]:
        with pytest.raises(Refusal):
            attempt()
    assert table.within((10, 10), 0) == ["a"]


def test_tables_share_no_space_so_one_lock_a_game_is_enough():
    one, other = f.table_with(a=(10, 10)), f.table_with(a=(10, 10))
    one.place("a", (50, 50), 1, 0)
    assert other.within((10, 10), 0) == ["a"]

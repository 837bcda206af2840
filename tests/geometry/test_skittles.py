"""G21: the ball and the discs."""

from math import dist

import pytest

from skirmish.geometry.skittles import drop, honeycomb, in_the_way, roll

MARK = (20.0, 2.0)


@pytest.mark.parametrize("reach", [1, 10, 35])
def test_g21_a_free_ball_goes_its_reach(reach):
    flight = roll([(5.0, 5.0)], MARK, 90, reach)
    assert flight.ball[0] == MARK and not flight.moved
    assert flight.ball[-1] == pytest.approx((20, 2 + reach), abs=0.25)


@pytest.mark.parametrize("north", [4.0, 5.1, 6.3, 7.7, 20.0])
@pytest.mark.parametrize(("aside", "is_hit"), [(0, True), (1.25, True), (1.35, False)])
def test_g21_the_fastest_ball_passes_through_nothing(north, aside, is_hit):
    assert bool(roll([(20 + aside, north)], MARK, 90, 66).moved) == is_hit


def test_g21_one_disc_knocks_the_next_and_each_track_begins_where_it_stood():
    discs = [(20.0, 10.0), (20.0, 11.2)]
    moved = roll(discs, MARK, 90, 25).moved
    assert [moved[index].path[0] for index in moved] == discs
    assert 0 < moved[0].start <= moved[1].start
    assert moved[1].path[-1][1] > 12


def test_g21_a_dropped_ball_passes_over_the_near_disc():
    flight = drop([(20.0, 10.0), (20.5, 22.0)], MARK, 90, 20)
    assert flight.ball[0] == (20, 22) and list(flight.moved) == [1]


def test_g21_a_ball_is_not_followed_far_off_the_floor():
    assert -8 < roll([], MARK, 270, 60).ball[-1][1] < 0


def test_the_discs_in_the_way_come_nearest_first():
    assert in_the_way(MARK, (20, 20), [(20, 15), (25, 9), (21, 8), (20, 30)]) == [2, 0]


def test_a_honeycomb_keeps_its_gap_and_its_circle():
    points = honeycomb((10, 10), 3, 1.5)
    assert len(points) >= 13 and all(dist(it, (10, 10)) <= 3 for it in points)
    assert min(dist(a, b) for a in points for b in points if a != b) == pytest.approx(1.5, abs=0.02)

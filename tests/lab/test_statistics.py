from math import comb

import pytest

from skirmish.lab.statistics import mean, share


@pytest.mark.parametrize(
    ("score", "n", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_wilson_intervals_match_newcombes_of_1998(score, n, low, high):
    assert share(score, n) == pytest.approx((score / n, low, high), abs=1e-4)


@pytest.mark.parametrize("truth", [0.1, 0.5, 0.75])
def test_the_interval_holds_the_truth_about_95_times_in_100(truth):
    held = sum(
        comb(200, wins) * truth**wins * (1 - truth) ** (200 - wins)
        for wins in range(201)
        if share(wins, 200).low <= truth <= share(wins, 200).high
    )
    assert 0.935 < held < 0.965


def test_edges():
    assert share(7, 7).high == 1
    assert share(0.5, 1).value == 0.5
    assert share(0, 0)[1:] == (0, 1)
    with pytest.raises(ValueError, match="cannot come from"):
        share(3, 2)


def test_a_mean_has_an_interval_from_two_samples_up():
    assert mean([1, 3]) == pytest.approx((2, 0.04, 3.96), abs=1e-3)
    assert mean([5]) == (5, None, None)

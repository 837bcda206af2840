import pytest

from skirmish.lab.regression import fit


def test_effects_that_overlap_are_told_apart():
    rows = [{"a": 1}, {"a": 1, "b": 2}, {"b": -1, "c": 1}, {"c": 3, "a": -1}]
    found = fit(rows, [2, 12, -6, -5])
    assert {name: it.value for name, it in found.items()} == pytest.approx(
        {"a": 2, "b": 5, "c": -1}
    )


def test_the_interval_of_one_constant_thing_is_that_of_a_mean():
    assert fit([{"a": 1}] * 4, [1, 3, 5, 7])["a"] == pytest.approx((4, 1.4697, 6.5303), abs=1e-3)


def test_things_that_always_come_together_are_left_out():
    rows = [{"a": 1, "b": 2}, {"a": 2, "b": 4, "c": 1}, {"c": 1, "d": 0}, {"c": 2}]
    assert list(fit(rows, [1, 5, 3, 6])) == ["c"]


def test_too_few_trials_say_nothing():
    assert fit([{"a": 1}], [3]) == fit([], []) == {}

"""How a status's time runs out (T3)."""

import pytest

from skirmish.effects import Timed, at_turn_end, at_turn_start, with_status


def turns_active(timed, rounds=4):
    """The turns in which a status given in west's first turn works."""
    statuses, active = at_turn_end((timed,), "west"), []
    for index, side in enumerate(["east", None, "west"] * rounds):
        statuses = at_turn_start(statuses, side)
        active += [index] * any(each.active for each in statuses)
        statuses = at_turn_end(statuses, side)
    return active


@pytest.mark.parametrize(
    ("timed", "active"),
    [
        (Timed("s", "west", 1), range(2)),
        (Timed("s", "west", 3), range(8)),
        (Timed("s", "west"), range(12)),
        (Timed("s", "east", 1, "waiting"), [0]),
        (Timed("s", None, 1, "waiting"), [1]),
        (Timed("s", "west", 2, "waiting"), range(2, 6)),
    ],
)
def test_t3_a_status_covers_its_turns(timed, active):
    assert turns_active(timed) == list(active)


def test_c6_a_status_given_twice_starts_afresh():
    fresh = Timed("s", "west", 3)
    assert with_status((Timed("s", "west", 1),), fresh) == (fresh,)

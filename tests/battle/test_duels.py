"""The duel's exact odds, against icepool."""

from itertools import product

import icepool
import pytest

from skirmish.battle.duels import Fighter, odds

MEN = [(wounds, dies_at) for dies_at in (2, 3) for wounds in range(dies_at)]


def deaths(one, other):
    """A die of (the challenger is dead, the defender is dead)."""

    def exchange(needs):
        def fought(wounds, ours, theirs):
            a, b = wounds
            if a >= one[1] or b >= other[1]:
                return wounds
            return a + (theirs >= needs + b), b + (ours >= needs + a)

        return fought

    state = icepool.Die([(one[0], other[0])])
    for needs in (6, 5, 4, 4):
        state = icepool.map(exchange(needs), state, icepool.d6, icepool.d6, star=False)
    return state.map(lambda wounds: (wounds[0] >= one[1], wounds[1] >= other[1]), star=False)


@pytest.mark.parametrize(("one", "other"), list(product(MEN, repeat=2)))
def test_w14_w15_odds_agree_with_icepool(one, other):
    die = deaths(one, other)
    ends = zip(
        ("neither", "defender", "challenger", "both"), product((False, True), repeat=2), strict=True
    )
    expected = {name: die.quantity(end) / die.denominator() for name, end in ends}
    found = odds(Fighter("a", "A", "west", *one), Fighter("b", "B", "east", *other))
    assert found == pytest.approx(expected, abs=1e-12)
    if one == other:
        assert found["both"] > 0

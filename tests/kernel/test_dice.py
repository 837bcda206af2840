from collections import Counter

import icepool
import pytest

from skirmish.kernel import Dice, parse_dice, seeded_face, spread


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("d8", Dice(1, 8)),
        (" 2D6 + 1", Dice(2, 6, 1)),
        ("d4-1", Dice(1, 4, -1)),
        ("200", Dice(0, 0, 200)),
    ],
)
def test_dice_are_read_and_written(text, dice):
    assert parse_dice(text) == dice == parse_dice(str(dice))


@pytest.mark.parametrize("text", ["", "d", "0d6", "21d6", "d1", "d101", "d6+99999", "d٦", "-3"])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(ValueError, match=f"'{text.replace('+', '.')}'"):
        parse_dice(text)


@pytest.mark.parametrize("dice", [Dice(1, 20), Dice(3, 6, -2), Dice(2, 8, 4)])
def test_odds_equal_icepools(dice):
    oracle = dice.number @ icepool.d(dice.sides) + dice.plus
    expected = {total: float(oracle.probability(total)) for total in oracle.outcomes()}
    assert dict(spread(dice)) == pytest.approx(expected)
    assert (dice.mean, dice.most) == (float(oracle.mean()), oracle.max_outcome())


def test_seeded_faces_are_fair():
    counts = Counter(seeded_face(7, counter, 6) for counter in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # p = 0.001

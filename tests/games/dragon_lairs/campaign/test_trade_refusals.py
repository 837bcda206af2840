"""Each thing that a trade may not hold is refused in its own words (H1, K6)."""

import pytest

from tests.games.dragon_lairs.campaign.long_saga import LongSaga
from tests.games.dragon_lairs.campaign.saga import BOOTS, STAFF


@pytest.fixture(scope="module")
def saga():
    """A refusal changes nothing, so one camp serves them all."""
    return LongSaga().buy("club").grant("yeomen", STAFF)


@pytest.mark.parametrize(
    ("give", "words"),
    [
        ({"coins": 5}, "needs an artifact, a piece or a captive"),
        ({"items": ["club"]}, "name the piece"),
        ({"items": ["bandages"]}, "only artifacts"),
        ({"items": [BOOTS]}, "is not held by"),
        ({"items": [STAFF, STAFF]}, "only one"),
        ({"items": [STAFF], "coins": 190}, "can pay 189 coins, not 190"),
        ({"pieces": ["nothing"]}, "unknown piece"),
        ({"captives": ["bones-2"]}, "unknown captive"),
    ],
)
def test_what_cannot_be_given_is_refused(saga, give, words):
    saga.refuses("yeomen", words, trade={"to": "bones", "give": give})


def test_h1_a_piece_is_named_once(saga):
    twice = [saga.pieces()[0].id] * 2
    saga.refuses("yeomen", "once", trade={"to": "bones", "give": {"pieces": twice}})


def test_k6_nobody_trades_with_himself(saga):
    saga.refuses("yeomen", "other warband", trade={"to": "yeomen", "give": {"items": [STAFF]}})

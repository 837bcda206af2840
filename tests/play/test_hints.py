"""A hint is a legal order with its reason, and asking for one changes nothing."""

import pytest

from skirmish import play
from skirmish.kernel import Refusal


def follow_hints(game, seat):
    """Play one battle by hints alone. Gives the kinds of question that were met."""
    kinds, most = set(), game.orders + 3000
    while not game.settled and game.play_computers(battles=1) == "person":
        before = game.kind.rules.dump(game.view(seat)), game.number(seat), game.sequence
        hint = game.hint(seat)
        assert before == (game.kind.rules.dump(game.view(seat)), game.number(seat), game.sequence)
        assert len(hint.words) > 4 and len(hint.reason) > 10
        assert game.orders < most, hint
        kinds.add(game.question(seat).kind)
        game.answer(seat, hint.order)
    return kinds


@pytest.mark.slow
def test_hints_alone_take_a_person_through_the_auction_the_camp_and_a_battle():
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "easy")]
    with play.start_campaign(None, entrants, seed=1) as game:
        assert follow_hints(game, "humans") >= {"auction", "camp", "deploy", "turn"}
        assert game.settled == 1


def test_a_computers_seat_gives_no_hint():
    with play.start_battle(
        play.BattleRequest("pitched-battle"), players={"south": "human"}
    ) as game:
        with pytest.raises(Refusal, match="the computer plays north"):
            game.hint("north")
        assert game.hint("south") == game.hint("south")

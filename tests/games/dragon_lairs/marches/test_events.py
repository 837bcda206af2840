"""Events (Y6)."""

import pytest

from tests.games.dragon_lairs.campaign.long_saga import PIPER
from tests.games.dragon_lairs.marches.valley import Valley

LEAVE = {"leave": {"text": "Leave."}}
WAGER = {
    "text": "{figure} is offered a wager at {site}.",
    "when": {"figure": {"tags": ["musician"]}},
    "choices": {
        "bet": {
            "text": "Bet.",
            "costs": 10,
            "chance": 60,
            "experience": 3,
            "renown": 2,
            "fails": {"injury": "wound"},
        },
        "dear": {"text": "Buy the inn.", "costs": 9000},
        **LEAVE,
    },
}
SEQUEL = {
    "when": {"chose": {"wager": ["bet"]}},
    "choices": {"hire": {"text": "Hire.", "joins": "levy"}, **LEAVE},
}


def valley():
    return Valley(events={"wager": WAGER, "sequel": SEQUEL})


def test_y6_an_event_comes_to_whom_it_suits_names_a_figure_and_offers_what_is_open():
    game = valley()
    (question,) = game.game.questions()
    assert (question.seat, question.choices) == ("yeomen", ("bet", "leave"))
    assert question.text == f"{game.member(PIPER).name} is offered a wager at West."
    game.refuses("yeomen", "not open", answer="dear")
    game.refuses("yeomen", "event comes first", ready=True)


@pytest.mark.parametrize(("roll", "after"), [(60, (3, 2, 0)), (61, (0, 0, 1))])
def test_y6_a_choice_has_its_cost_and_its_odds(roll, after):
    game = valley()
    game.dice.append(roll)
    piper = game.order("yeomen", answer="bet").member(PIPER)
    assert (piper.xp, game["yeomen"].renown, len(piper.injuries)) == after
    assert game.lines("yeomen", "event") == [(-10, None)]


@pytest.mark.parametrize(("choice", "then"), [("bet", [("event", "sequel")]), ("leave", [])])
def test_y6_none_comes_twice_and_an_earlier_choice_leads_on(choice, then):
    game = valley().order("yeomen", answer=choice).go()
    assert [(it.kind, it.subject) for it in game.game.questions() if it.kind == "event"] == then
    told = game.standing()["story"][0]
    assert [told[it] for it in ("season", "warband", "event", "choice")] == [
        1,
        "yeomen",
        "wager",
        choice,
    ]


def test_y6_a_choice_cannot_be_undone_though_it_rolls_nothing():
    assert valley().game.answer("yeomen", {"answer": "leave"}).final


def test_y6_a_rumour_tells_one_warband_of_one_lair():
    gossip = {"choices": {"listen": {"text": "Listen.", "rumour": True}, **LEAVE}}
    game = Valley(events={"gossip": gossip}).order("yeomen", answer="listen")
    (heard,) = [it for it in game.events if it.get("what") == "rumour"]
    assert heard["seen_by"] == ["yeomen"]
    assert heard["lair"] in game.land.scouted["yeomen"]

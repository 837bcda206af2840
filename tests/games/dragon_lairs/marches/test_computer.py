"""The computer on a map (Y9)."""

from collections import defaultdict

import pytest

from skirmish.ai import computer, hint
from skirmish.kernel import play_out
from tests.games.dragon_lairs.marches.valley import Valley

GIFT = {
    "choices": {
        "take": {"text": "Take it.", "do": [{"coins": 300}]},
        "refuse": {"text": "Refuse.", "injury": "lasting"},
    }
}


def advice(valley, seat="yeomen"):
    return hint(valley.game.prompt(valley.game.question_for(seat)))


def test_y9_it_takes_an_empty_holding_and_leaves_a_deadly_lair_alone():
    told = advice(Valley().put({"farm": "yeomen"}, yeomen="ford").strike_camp())
    assert told.order["march"]["to"] == "mill"


def test_y9_it_answers_an_event_by_what_each_choice_brings():
    assert advice(Valley(events={"gift": GIFT})).order == {"answer": "take"}


def test_y9_it_garrisons_a_holding_that_a_rival_can_reach():
    valley = Valley().put({"ford": "yeomen"}, bones="mill").go()
    assert advice(valley).order == {"fortify": {"site": "ford", "build": "garrison"}}


def test_y9_its_march_does_not_depend_on_a_rivals_secret_one():
    marches = []
    for theirs in ("mill", "ford", "pit"):
        valley = (
            Valley().put(yeomen="farm", bones="mill").strike_camp().order("bones", march=theirs)
        )
        marches.append(advice(valley).order)
    assert marches == marches[:1] * 3


@pytest.mark.slow
def test_y9_computers_play_a_map_to_its_end_with_no_order_refused():
    valley = Valley({"seasons": 5})
    position = valley.game.position
    playout = play_out(valley.rules, position, defaultdict(lambda: computer("normal")))
    assert (position.state.phase, playout.fumbles) == ("over", [])
    assert len(position.state.battles) > 1

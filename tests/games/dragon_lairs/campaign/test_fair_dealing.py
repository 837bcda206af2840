"""Coins that must not come from nowhere, and armies that must always take the field."""

import pytest

from skirmish.ai import computer
from skirmish.games.dragon_lairs.campaign import export_warband
from skirmish.kernel import Game, Position
from tests.games.dragon_lairs.campaign.saga import BLADES, PIPE, Saga


def carried_over(saga, **fields):
    file = export_warband(saga.rules.content, saga.state, "yeomen")
    return Saga(start={"warbands": [file, "bones"]}, **fields)


def test_k7_e1_a_battle_pays_once_however_often_its_warband_is_exported():
    saga = carried_over(carried_over(Saga()))
    assert saga["yeomen"].coins == 200
    spent = carried_over(saga.camp().order("yeomen", buy=BLADES).march())
    assert (spent["yeomen"].coins, spent["yeomen"].gear) == (100, (BLADES,))
    assert spent.fight()["yeomen"].coins == 300


def test_k7_a_cap_on_imported_coins_leaves_the_income():
    saga = carried_over(Saga().fight(), import_caps={"coins": 30})
    assert saga.lines("yeomen", "import") == [(30, None)]
    assert saga.lines("yeomen", "income") == [(200, None)]


@pytest.mark.parametrize("slayer", [None, "bones"])
def test_k1_a_bounty_goes_to_the_slayers_alone(slayer):
    saga = Saga(chapter={"rewards": [{"to": "slayers", "coins": 100}]})
    saga.fight("yeomen", lairs=[{"id": "red", "slain": bool(slayer), "slain_by": slayer}])
    assert saga.lines("yeomen", "reward") == []
    assert saga.lines("bones", "reward") == [(100, None)] * bool(slayer)


@pytest.mark.parametrize(("coins", "answer"), [(120, "decline"), (499, "decline"), (900, "accept")])
def test_k6_the_computer_sells_nothing_under_the_shops_price(coins, answer):
    saga = Saga(max_battles=1).camp().grant("yeomen", PIPE)
    saga["bones"].coins = 900
    saga.order("bones", trade={"to": "yeomen", "give": {"coins": coins}, "take": {"items": [PIPE]}})
    reply = computer("normal").answer(saga.game.prompt(saga.game.questions()[0]))
    assert reply == {"answer": answer}


LEDGE = {
    "table": [10.5, 20],
    "terrain": [{"kind": "water", "outline": [[0, 2.2], [10.5, 2.2], [10.5, 12], [0, 12]]}],
    "sides": {
        "south": {"faction": "yeomen", "zone": [[0, 0], [10.5, 2.1]]},
        "north": {"faction": "bones", "zone": [[0, 12.1], [10.5, 20]]},
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("saved_stuck", [False, True])
@pytest.mark.parametrize("formation", ["line", "loose", "block", "wings"])
def test_k1_figures_with_no_room_in_the_zone_follow_the_rest(formation, saved_stuck):
    saga = Saga("ledge", entries={"scenarios": {"ledge": LEDGE}}).camp()
    for _ in range(3):
        saga.order("yeomen", recruit="spear")
    saga.march()
    if saved_stuck:
        saved = saga.rules.dump(saga.state)
        for figure in saved["fixtures"][0]["battle"]["figures"].values():
            figure["presence"] = "waiting"
        saga.game = Game(saga.rules, Position(saga.rules.load(saved), 1))
    assert any(it.presence == "reserve" for it in saga.figures("yeomen"))
    saga.order("yeomen", deploy={"formation": formation}).order("bones", deploy={})
    if saga.state.battle.turn == "bones":
        saga.order("bones", end_turn="bones")
    assert [it.presence for it in saga.figures("yeomen")] == ["standing"] * 8
    assert saga.state.battle.sides["yeomen"].fielded == 210

"""Before the first turn: the armies, the toss, deployment and the guns' charges."""

from collections import Counter

import pytest

from skirmish.battle import BattleRequest
from skirmish.kernel import Game, Position, Refusal
from tests.properties.games import rules_of

RULES = rules_of("northern-war")


def opened(scenario="meeting", seed=1, **options):
    game = Game(RULES, Position(RULES.start(BattleRequest(scenario, options=options)), seed))
    game.settle()
    return game


def deploy_both(game):
    for _ in range(2):
        game.answer(game.questions()[0].seat, {"deploy": {}})
    game.settle()
    return game


def placed(game, seat):
    """Whose units, pieces and fortifications a seat can see on the board."""
    scene = RULES.scene(game.view(seat))
    things = [*scene["units"].values(), *scene["pieces"].values()]
    holders = {it["holder"] for it in scene["works"].values()}
    return {it["side"] for it in things if it["at"]} | holders


def test_n1_n4_n7_the_usual_game():
    state = opened().state
    assert state.grid == (16, 12)
    for side in state.sides:
        arms = Counter(it.arm for it in state.units.values() if it.side == side)
        pieces = Counter(it.kind for it in state.pieces.values() if it.side == side)
        assert arms == {"foot": 6, "horse": 2, "gun": 2}
        assert pieces == {"courier": 2, "ladder": 1, "limber": 2, "caisson": 2}


def test_n1_the_halves_and_the_first_turn_are_two_tosses():
    states = [opened(seed=seed).state for seed in range(24)]
    halves = {(it.first, *(str(side.zone) for side in it.sides.values())) for it in states}
    south, north = "a1 to p3", "a10 to p12"
    ways = ((south, north), (north, south))
    assert halves == {(first, *way) for first in ("russia", "sweden") for way in ways}


def test_n1_without_a_toss_for_halves_the_first_side_has_the_south():
    states = [opened(seed=seed, toss_for_halves=False).state for seed in range(12)]
    assert {it.sides["russia"].facing for it in states} == {"north"}
    assert {it.first for it in states} == {"russia", "sweden"}


def test_n1_secret_deployment_hides_troops_markers_pieces_and_fortifications():
    game = opened("redoubt")
    before = RULES.scene(game.view("sweden"))["units"]
    assert [it.seat for it in game.questions()] == ["russia", "sweden"]
    game.answer("russia", {"deploy": {}})
    assert [placed(game, it) for it in ("russia", "sweden", None)] == [{"russia"}, set(), set()]
    assert RULES.scene(game.view("sweden"))["units"] == before
    game.answer("sweden", {"deploy": {}})
    game.settle()
    assert placed(game, None) == {"russia", "sweden"}
    assert sorted(it.kind for it in game.state.works.values()) == ["gabions", "gabions", "redoubt"]


@pytest.mark.parametrize("seed", range(4))
def test_n1_open_deployment_is_in_turn_from_the_first_side(seed):
    game = opened(seed=seed, secret_deployment=False)
    first, second = game.state.order_from(game.state.first)
    assert [it.seat for it in game.questions()] == [first]
    game.answer(first, {"deploy": {}})
    assert placed(game, second) == {first}
    assert [it.seat for it in game.questions()] == [second]
    game.answer(second, {"deploy": {}})
    game.settle()
    assert game.state.turn == first


def line(*cells):
    return {"cells": [{"at": at, "units": [f"russia-{it}" for it in ids]} for at, *ids in cells]}


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (line(("a5", 1)), "outside your zone.*N1"),
        (line(("a1", 1)), "once, not 0 times.*N1"),
        (line(("a1", 1), ("b1", 1)), "once, not 2 times.*N1"),
        (line(("a1", 1), ("a1", 2)), "given twice.*N1"),
        (line(("a1", 1, 3)), "differ in arm or in status.*N1"),
        (line(("a1", 3, 4, 5, 6)), "three companies.*N4"),
        ({"pieces": {"russia-courier-1": "a9"}}, "outside your zone.*N1"),
        ({"fortifications": []}, "place exactly.*N1"),
    ],
)
def test_n1_a_bad_deployment_is_refused(order, why):
    with pytest.raises(Refusal, match=why):
        opened("redoubt", toss_for_halves=False).answer("russia", {"deploy": order})


def test_n1_n3_a_deployment_gives_lines_facing_and_an_order_marker():
    game, order = opened("redoubt", toss_for_halves=False), line(("a1", 2, 1), ("b1", 3, 4, 5))
    order["cells"] += line(("c1", 6), ("d2", 7))["cells"]
    order["cells"][0] |= {"facing": "east", "order": "hold"}
    game.answer("russia", {"deploy": order})
    lines = [(it.id, it.facing, it.order) for it in game.state.lines((0, 0))]
    assert lines == [("russia-2", "east", "hold"), ("russia-1", "east", "hold")]
    assert game.state.pieces["russia-caisson-1"].at == (3, 1)


def test_n2_each_gun_has_as_many_charges_as_its_die_shows():
    faces = [1, 6, 3, 4]
    game = deploy_both(Game(RULES, Position(opened().state, 1), lambda *_: faces.pop(0)))
    assert [it.charges for it in game.state.units.values() if it.arm == "gun"] == [1, 6, 3, 4]

"""G21 in whole games: the options together, setting up, previews, determinism and the computer."""

import json
import os
import subprocess
import sys
from collections import Counter
from math import dist

import pytest

from skirmish.battle import BattleRequest
from skirmish.games.strategists.ai.skittles import describe_order, player
from skirmish.kernel import Game, Position, RandomPlayer, Refusal, narrate, play_out
from tests.properties.games import play_one, rules_of

RULES = rules_of("strategists")
VARIANTS = [
    {"players": 6, "figures": 4},
    {"players": 3, "mixed": True, "commander": True, "fallen": "lying"},
    {"mixed": True, "waves": True, "drop": True, "victory": "felled"},
    {"waves": True, "commander": True, "shots_die": True},
    {"players": 3, "advance": True, "waves": True, "fallen": "lying"},
    {"together": True, "advance": True, "commander": True, "handicap": 3},
    {"together": True, "victory": "felled", "figures": 1},
    {"victory": "standing", "figures": 30, "rounds": 1, "shots": 2},
]


def position(seed=1, **options):
    return Position(RULES.start(BattleRequest("skittles", options=options)), seed)


def begun(**options):
    game = Game(RULES, position(**options))
    while game.state.phase != "turn":
        play_one(game)
    return game


def played(levels, seed=1, **options):
    """The seats take the levels in rotation."""
    start = position(seed, **options)
    players = {
        side: RandomPlayer() if level == "random" else player(level)
        for side, level in zip(start.state.sides, levels * 6, strict=False)
    }
    playout = play_out(RULES, start, players)
    assert not playout.fumbles
    return start.state, playout.events


@pytest.mark.slow
@pytest.mark.parametrize("options", VARIANTS, ids=lambda it: "-".join(it))
@pytest.mark.parametrize("levels", [["random", "easy"], ["hard", "normal"]], ids="-".join)
def test_g21_every_variant_ends_is_told_and_can_be_saved(options, levels):
    state, events = played(levels, **options)
    assert all(narrate(RULES, state, it) for it in events)
    assert events == json.loads(json.dumps(events))
    assert RULES.load(json.loads(json.dumps(RULES.dump(state)))) == state
    assert RULES.scene(state)["tally"]["rows"]
    for moved in (each for it in events for each in it.get("moved", ())):
        if options.get("fallen") != "lying":
            assert moved["fell"] == (round(dist(moved["path"][0], moved["path"][-1]), 3) > 0.5)


@pytest.mark.slow
def test_g21_another_process_plays_the_same_game():
    script = (
        "import json; from tests.games.strategists.rules.test_skittles import VARIANTS, played;"
        "print(json.dumps(played(['random'], **VARIANTS[1])[1]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    told = subprocess.check_output([sys.executable, "-c", script], env=environment)
    assert json.loads(told) == played(["random"], **VARIANTS[1])[1]


def test_g21_a_handicap_shrinks_one_army():
    state = begun(players=3, handicap=4, handicapped=2).state
    assert [len(state.army(it)) for it in state.sides] == [10, 6, 10]


def test_g21_the_first_wave_is_five_and_the_commander_comes_last():
    army = begun(waves=True, commander=True, figures=7).state.army("red")
    assert [it.status for it in army] == ["standing"] * 5 + ["waiting"] * 2
    assert [it.number for it in army if it.commander] == [7]


def test_g21_the_largest_mixed_armies_all_find_room():
    figures = begun(mixed=True, players=6, figures=30).state.on_floor()
    assert len({it.at for it in figures}) == 180
    assert len({it.side for it in figures if dist(it.at, (20, 20)) < 4}) > 2


def test_g21_those_who_fell_the_army_together_all_win():
    state, _ = played(["normal"], together=True, players=3, figures=3)
    assert state.result.winners == ("red", "blue", "green")


@pytest.mark.parametrize(
    ("options", "conceding", "winners"),
    [
        ({"advance": True}, ["red"], ("blue",)),
        ({"advance": True, "players": 3}, ["green"], ("red", "blue")),
        ({"together": True}, ["red", "blue"], ()),
    ],
)
def test_g21_conceding_ends_a_game_with_one_army(options, conceding, winners):
    game = begun(**options)
    for side in conceding:
        game.answer(side, {"concede": side})
        game.settle()
    assert game.state.result.winners == winners


@pytest.mark.parametrize(
    "options",
    [{"figures": 31}, {"handicap": 10}, {"handicapped": 3}, {"mixed": True, "together": True}],
)
def test_g21_options_that_cannot_work_are_refused(options):
    with pytest.raises(Refusal, match="G21"):
        position(**options)


@pytest.mark.parametrize(
    ("places", "why"),
    [([[20, 7]], "2 places"), ([[20, 7], [20, 12]], "outside"), ([[20, 7], [20.9, 7]], "overlap")],
)
def test_g21_a_bad_set_up_is_refused_and_the_preview_says_why(places, why):
    game, order = Game(RULES, position(figures=2)), {"deploy": {"places": places}}
    assert why in RULES.preview(game.view("red"), "red", order)["why"]
    with pytest.raises(Refusal, match=why):
        game.answer("red", order)


def test_g21_the_preview_of_a_shot_names_the_first_figure_in_the_way():
    game = Game(RULES, position(figures=2))
    game.answer("red", {"deploy": {}})
    game.answer("blue", {"deploy": {"places": [[20, 34], [20, 32]]}})
    game.settle()
    seen = RULES.preview(game.view("red"), "red", {"bowl": {"direction": 90, "force": 50}})
    assert (seen["to"], seen["spread"], seen["first"]) == ([20, 45], 6, "blue-2")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse", "options"),
    [("normal", "easy", {}), ("hard", "easy", {"mixed": True}), ("hard", "random", {"figures": 6})],
)
def test_g21_a_better_computer_wins_most_games(better, worse, options):
    winners = Counter(played([better, worse], it, **options)[0].result.winner for it in range(6))
    assert winners["red"] > 3


def test_a_hint_gives_the_direction_and_the_force():
    game = begun()
    prompt = game.prompt(game.questions()[0])
    order = {"bowl": {"direction": 92.5, "force": 60}}
    assert describe_order(prompt, order) == "Bowl at 92.5° with force 60"

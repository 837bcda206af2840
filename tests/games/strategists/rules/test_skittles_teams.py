"""Skittles in teams (G21). Of three players in two teams, red and green stand together."""

import pytest

from skirmish.ai import computer
from skirmish.battle import BattleRequest
from skirmish.games.strategists.rules.cases import Case
from skirmish.kernel import Game, Position, Refusal, play_out
from tests.properties.games import rules_of

RULES = rules_of("strategists")
SOUTH = {"bowl": {"direction": 270, "force": 40}}
MISS = {"bowl": {"direction": 0, "force": 1}}
IN_REDS_WAY = [20, 8]


def staged(figures, **options):
    """Each army has a figure in the far corner, unless it has one in red's way."""
    skittles = [{"side": side, "at": at} for side, at in figures]
    case = {"name": "it", "game": "skittles", "skittles": skittles, "steps": []}
    case["options"] = {"players": 3, "teams": 2} | options
    steady = lambda _seed, rolled, _sides: 3 + rolled % 2  # noqa: E731
    return Game(RULES, Position(RULES.stage(Case.model_validate(case)), 1), steady)


def bowl(game, *shots):
    for shot in shots:
        game.answer(game.state.turn, shot)
        game.settle()
    return game.state


def test_g21_the_last_team_in_wins_together():
    state = bowl(staged([("red", [2, 38]), ("green", [5, 38]), ("blue", IN_REDS_WAY)]), SOUTH)
    assert list(state.result.winners) == ["red", "green"]


def test_g21_a_team_mate_is_not_counted_as_felled_and_wins_though_beaten():
    game = staged([("red", [2, 38]), ("blue", [5, 38]), ("green", IN_REDS_WAY)])
    state = bowl(game, SOUTH)
    assert (state.sides["red"].felled, state.sides["green"].out) == (0, "beaten")
    game.answer("blue", {"concede": "blue"})
    assert list(game.state.result.winners) == ["red", "green"]


def test_g21_a_team_mate_who_concedes_does_not_win():
    game = staged([("red", [2, 38]), ("green", [5, 38]), ("blue", IN_REDS_WAY)])
    game.answer("green", {"concede": "green"})
    assert list(bowl(game, SOUTH).result.winners) == ["red"]


def test_g21_a_team_adds_up_its_figures():
    sides = ["red"] * 2 + ["green"] * 2 + ["blue"] * 3
    figures = [(side, [2 + 2 * at, 38]) for at, side in enumerate(sides)]
    state = bowl(staged(figures, victory="standing", rounds=1), MISS, MISS, MISS)
    assert list(state.result.winners) == ["red", "green"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_g21_the_computer_aims_at_the_other_team(level):
    game = staged([("red", [2, 38]), ("green", IN_REDS_WAY), ("blue", [20, 32])])
    order = computer(level).answer(game.prompt(game.question_for("red")))
    assert 70 < order["bowl"]["direction"] < 110


def test_g21_computers_play_two_against_two_to_the_end():
    state = RULES.start(BattleRequest("skittles", options={"players": 4, "teams": 2, "figures": 3}))
    position = Position(state, 1)
    playout = play_out(RULES, position, {it: computer("normal") for it in state.sides})
    assert not playout.fumbles
    assert list(position.state.result.winners) in (["red", "green"], ["blue", "yellow"])


@pytest.mark.parametrize(
    "options",
    [{"teams": 2}, {"teams": 1, "players": 4}, {"teams": 2, "players": 4, "advance": True}],
)
def test_g21_teams_that_make_no_game_are_refused(options):
    with pytest.raises(Refusal, match="teams"):
        RULES.start(BattleRequest("skittles", options=options))

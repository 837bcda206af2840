"""The computer's victims and allies in the counting games."""

import pytest

from skirmish.games.strategists.ai.counting import describe_order, player
from skirmish.games.strategists.ai.counting_forecast import Forecast
from skirmish.games.strategists.rules.cases import Case
from skirmish.kernel import Game, Position, play_out
from tests.properties.games import rules_of

RULES = rules_of("strategists")


def staged(game, figures, dice=(), **options):
    """A game with Blue to play, who has rolled if there are dice."""
    headcount = dict(zip(("blue", "red", "yellow", "purple"), figures, strict=False))
    options["players"] = len(figures)
    case = Case(name="", game=game, options=options, headcount=headcount, steps=())
    played = Game(RULES, Position(RULES.stage(case), 1))
    if dice:
        played.dice = lambda seed, counter, sides: dice[counter]
        played.answer("blue", {"roll": "blue"})
    return played


def prompt(game):
    return game.prompt(game.questions()[0])


def test_g20_normal_levels_the_strongest_and_says_so():
    asked = prompt(staged("colours", [9, 8, 10, 3], [4, 6]))
    order = player("normal").answer(asked)
    assert describe_order(asked, order) == "Remove 3 from Yellow and 1 from Red"


def test_g19_hard_fells_the_army_that_would_fell_it():
    # Red rolls next and would strike Blue, as the strongest.
    game = staged("count-out", [5, 1, 2], [1])
    assert player("normal").answer(prompt(game)) == {"count_out": {"yellow": 1}}
    assert player("hard").answer(prompt(game)) == {"count_out": {"red": 1}}


def test_g19_normal_gives_the_leader_no_truce_and_does_not_pester():
    game = staged("count-out", [20, 9, 8], alliances="temporary")
    game.consult(player("normal"), game.questions()[0])
    assert player("normal").answer(prompt(game)) == {"answer": "decline"}
    game.answer("red", {"answer": "decline"})
    game.state.has_offered = False
    assert player("normal").answer(prompt(game)) == {"ally": "yellow"}


@pytest.mark.parametrize("alliances", ["lasting", "temporary"])
@pytest.mark.parametrize("game", ["count-out", "colours"])
def test_every_level_plays_legally_to_the_end(game, alliances):
    played = staged(game, [6, 6, 6, 6], alliances=alliances)
    levels = dict(zip(played.state.sides, ("hard", "normal", "easy", "normal"), strict=True))
    while not played.is_over:
        (question,) = played.questions()
        assert played.consult(player(levels[question.seat]), question).fumble is None


@pytest.mark.parametrize("game", ["count-out", "colours"])
def test_the_forecast_agrees_with_the_rules(game):
    state, games = staged(game, [9, 7, 4]).state, 600
    players, wins = dict.fromkeys(state.sides, player("normal")), 0
    for seed in range(games):
        position = Position(state.copy(), seed)
        play_out(RULES, position, players)
        wins += position.state.result.winner == "blue"
    foreseen = sum(Forecast(state).wins("blue", seed) for seed in range(games))
    assert foreseen / games == pytest.approx(wins / games, abs=0.07)

"""Computers that think in another process play as they do in the session itself."""

import os
from functools import partial

import pytest

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.play.thinkers import Puzzle, Thinkers

pytestmark = pytest.mark.slow

SOME_ORDERS = partial(play.Session.play_computers, orders=20, battles=1)


@pytest.fixture(scope="module")
def thinkers():
    yield (made := Thinkers(1))
    made.close()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))


def battle(name, **players):
    request = play.BattleRequest("pitched-battle")
    return play.start_battle(request, players=players, seed=3, name=name, shop=True)


def crash(_):
    os._exit(1)


def test_a_whole_battle_is_the_same_event_for_event(thinkers):
    with battle("here") as here, battle("there") as there:
        here.play_computers()
        while not there.is_over:
            puzzle = Puzzle.of(there)
            assert there.adopt(puzzle.start, thinkers.think(puzzle, SOME_ORDERS).changes)
    with play.open_game("here") as here, play.open_game("there") as there:
        assert there.orders > 40
        assert there.snapshot == here.snapshot
        assert there.news("south") == here.news("south")


def test_a_thought_is_dropped_if_the_game_has_moved(thinkers):
    with battle("moved") as game:
        puzzle = Puzzle.of(game)
        thought = thinkers.think(puzzle, SOME_ORDERS)
        game.hand_over("south", play.HUMAN)
        assert thought.changes
        assert not game.adopt(puzzle.start, thought.changes)
        assert game.orders == 0


def test_a_process_that_dies_is_replaced(thinkers):
    with battle("crashed") as game:
        with pytest.raises(Refusal, match="has ended"):
            thinkers.think(Puzzle.of(game), crash)
        assert thinkers.think(Puzzle.of(game), SOME_ORDERS).changes

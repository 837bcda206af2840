import pytest

from skirmish.terminal.faces import face_of
from skirmish.terminal.log import _without_marching


@pytest.mark.parametrize(
    ("game", "met", "texts"),
    [
        ("dragon-lairs", [], ["Goes. 2 more follow suit."]),
        ("shield-wall", [], ["Goes. 2 more follow suit."]),
        ("shield-wall", ["thegns"], ["Goes."] * 3),
        ("northern-war", [], ["Goes."] * 3),
        ("strategists", [], ["Goes."] * 3),
    ],
)
def test_a_games_face_says_which_moves_are_only_counted(game, met, texts):
    moves = [{"type": "move", "met": met, "text": "Goes."}] * 3
    assert [it["text"] for it in _without_marching(moves, face_of(game).follows_suit)] == texts

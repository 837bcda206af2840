"""A3: the computer gives up only what is past saving, and never for a person."""

import pytest

from skirmish.ai import computer, hint
from skirmish.play.computers import StandIn
from tests.games.dragon_lairs.rules.battles import LAIR, figure, staged


def prompt_for(enemies, **case):
    game = staged(
        [figure("a", 10, 10)], [figure(f"e{n}", 30, 10 + 3 * n) for n in range(enemies)], **case
    )
    game.state.round, game.state.sides["east"].felled = 5, 200
    return game.prompt(game.question_for("west"))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a3_every_level_concedes_when_outmatched_and_behind(level):
    assert computer(level).answer(prompt_for(3)) == {"concede": "west"}


def test_a3_it_fights_on_with_a_chance_or_a_monster_about():
    assert "concede" not in computer("normal").answer(prompt_for(1))
    assert "concede" not in computer("normal").answer(prompt_for(3, lairs=[LAIR]))


def test_a3_neither_a_hint_nor_a_stand_in_concedes():
    assert "concede" not in hint(prompt_for(3)).order
    assert "concede" not in StandIn(computer("normal")).answer(prompt_for(3))

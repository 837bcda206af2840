"""Every rule case is a test, and every rule and board game has a case."""

import pytest

from skirmish.games.strategists.rules.switches import BoardOptions
from tests.battle.case_files import cases_of, check_case, example_failures, rulebook_of
from tests.games.strategists.rules.boards import GAMES

CASES = cases_of("strategists")
RULEBOOK = rulebook_of("strategists")


@pytest.mark.parametrize(("path", "index", "name"), CASES)
def test_case(path, index, name):
    check_case(path, index, name)


def test_every_rule_and_board_game_names_a_case():
    wanted = [*(f"G{number}" for number in range(1, 22)), *GAMES]
    named = {it.id.split()[0] for it in CASES}
    assert [each for each in wanted if each not in named] == []


def test_the_rulebooks_example_passes(tmp_path):
    assert example_failures(RULEBOOK, tmp_path) == [()]


def test_the_rulebook_has_every_rule_and_every_board_game_and_option():
    wanted = [f"**G{number}**" for number in range(1, 22)]
    wanted += [f"`{name}`" for name in (*GAMES, *BoardOptions.model_fields)]
    assert [each for each in wanted if each not in RULEBOOK] == []

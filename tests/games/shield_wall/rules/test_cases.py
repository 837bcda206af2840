"""Every rule case is a test, and every rule and card has a case."""

import pytest

from tests.battle.case_files import cases_of, check_case, example_failures, rulebook_of
from tests.properties.games import rules_of

CASES = cases_of("shield-wall")
RULEBOOK = rulebook_of("shield-wall")


@pytest.mark.parametrize(("path", "index", "name"), CASES)
def test_case(path, index, name):
    check_case(path, index, name)


def test_every_rule_and_card_names_a_case():
    wanted = [*(f"W{number}" for number in range(1, 16)), *rules_of("shield-wall").codex.cards]
    named = {word for it in CASES for word in it.id.split()}
    assert [each for each in wanted if each not in named] == []


def test_the_rulebooks_example_passes(tmp_path):
    assert example_failures(RULEBOOK, tmp_path) == [()]

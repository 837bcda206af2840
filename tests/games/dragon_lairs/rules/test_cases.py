"""Every rule case is a test, and every rule of a battle has a case."""

import pytest

from tests.battle.case_files import cases_of, check_case

CASES = cases_of("dragon-lairs")
CHAPTERS = {"T": 5, "M": 8, "C": 6, "F": 6, "B": 7, "L": 10}
RULES = [
    *(f"{letter}{number}" for letter, last in CHAPTERS.items() for number in range(1, last + 1)),
    *(f"E{number}" for number in range(3, 14)),
    *("A3", "A4", "K3", "K5", "V2", "V3", "V6"),
]


@pytest.mark.parametrize(("path", "index", "name"), CASES)
def test_case(path, index, name):
    check_case(path, index, name)


def test_every_rule_of_a_battle_names_a_case():
    named = {word for it in CASES for word in it.id.split()}
    assert [rule for rule in RULES if rule not in named] == []

"""Every rule case is a test, and every rule has a case or a test."""

import re
from pathlib import Path

import pytest

from skirmish.games.northern_war.rules.content import Options
from tests.battle.case_files import cases_of, check_case, example_failures, rulebook_of
from tests.properties.games import rules_of

HERE = Path(__file__).parent
IDS = [f"N{number}" for number in range(1, 29)]
CASES = cases_of("northern-war")
RULEBOOK = rulebook_of("northern-war")


@pytest.mark.parametrize(("path", "index", "name"), CASES)
def test_case(path, index, name):
    check_case(path, index, name)


def test_every_rule_is_named_by_a_case_or_a_test():
    sources = "".join(it.read_text(encoding="utf-8") for it in HERE.glob("test_*.py"))
    tested = "".join(re.findall(r"def test_((?:n\d+_)+)", sources)).upper().split("_")
    named = {word for it in CASES for word in it.id.split()}
    assert [each for each in IDS if each not in {*named, *tested}] == []


def test_the_rulebooks_example_passes(tmp_path):
    assert example_failures(RULEBOOK, tmp_path) == [()]


def test_the_rulebook_has_every_rule_option_and_scenario():
    scenarios = rules_of("northern-war").codex.scenarios
    wanted = [f"**{it}**" for it in IDS] + [f"`{it}`" for it in (*Options.model_fields, *scenarios)]
    assert [each for each in wanted if each not in RULEBOOK] == []

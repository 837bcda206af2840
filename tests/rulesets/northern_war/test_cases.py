"""Every rule case is a test, and every rule has a case or a test."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from skirmish.app.cases import run_case_file
from skirmish.rulesets.northern_war.content import Options
from tests.properties.games import rules_of

HERE = Path(__file__).parent
RULEBOOK = HERE.parents[2] / "docs/rules/northern-war.md"
IDS = [f"N{number}" for number in range(1, 29)]
NAMES = [
    pytest.param(path, case["name"], id=case["name"])
    for path in sorted((HERE.parents[1] / "cases" / "northern-war").glob("*.yaml"))
    for case in yaml.safe_load(path.read_text(encoding="utf-8"))["cases"]
]

results_of = cache(run_case_file)


@pytest.mark.parametrize(("path", "name"), NAMES)
def test_case(path, name):
    results = results_of(path)
    named = [it for it in results if it.name == name] or results  # Or the file is unreadable.
    assert [str(failure) for it in named for failure in it.failures] == []


def test_every_rule_is_named_by_a_case_or_a_test():
    sources = "".join(it.read_text(encoding="utf-8") for it in HERE.glob("test_*.py"))
    tested = "".join(re.findall(r"def test_((?:n\d+_)+)", sources)).upper().split("_")
    named = {word for it in NAMES for word in it.id.split()}
    assert [each for each in IDS if each not in {*named, *tested}] == []


def test_the_rulebooks_example_passes(tmp_path):
    example = RULEBOOK.read_text(encoding="utf-8").split("```yaml")[1].split("```")[0]
    path = tmp_path / "example.yaml"
    path.write_text(example, encoding="utf-8")
    assert [it.failures for it in run_case_file(path)] == [()]


def test_the_rulebook_has_every_rule_option_and_scenario():
    text, scenarios = RULEBOOK.read_text(encoding="utf-8"), rules_of("northern-war").codex.scenarios
    wanted = [f"**{it}**" for it in IDS] + [f"`{it}`" for it in (*Options.model_fields, *scenarios)]
    assert [each for each in wanted if each not in text] == []

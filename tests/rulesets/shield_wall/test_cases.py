"""Every rule case is a test, and every rule and card has a case."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from skirmish.app.cases import run_case_file
from tests.properties.games import rules_of

FOLDER = Path(__file__).parents[2] / "cases" / "shield-wall"
NAMES = {
    case["name"]: path
    for path in sorted(FOLDER.glob("*.yaml"))
    for case in yaml.safe_load(path.read_text(encoding="utf-8"))["cases"]
}

results_of = cache(run_case_file)


@pytest.mark.parametrize("name", NAMES)
def test_case(name):
    results = results_of(NAMES[name])
    named = [it for it in results if it.name == name] or results  # Or the file is unreadable.
    assert [str(failure) for it in named for failure in it.failures] == []


def test_every_rule_and_card_names_a_case():
    wanted = [*(f"W{number}" for number in range(1, 16)), *rules_of("shield-wall").codex.cards]
    named = {word for name in NAMES for word in name.split()}
    assert [each for each in wanted if each not in named] == []


def test_the_rulebooks_example_passes(tmp_path):
    page = (Path(__file__).parents[3] / "docs/rules/shield-wall.md").read_text(encoding="utf-8")
    path = tmp_path / "example.yaml"
    path.write_text(page.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert [it.failures for it in run_case_file(path)] == [()]

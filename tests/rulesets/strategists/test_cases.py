"""Every rule case is a test, and every rule and board game has a case."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from skirmish.app.cases import run_case_file
from skirmish.rulesets.strategists.switches import BoardOptions
from tests.rulesets.strategists.boards import GAMES

FOLDER = Path(__file__).parents[2] / "cases" / "strategists"
RULEBOOK = (Path(__file__).parents[3] / "docs/rules/strategists.md").read_text(encoding="utf-8")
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


def test_every_rule_and_board_game_names_a_case():
    wanted = [*(f"G{number}" for number in range(1, 22)), *GAMES]
    named = {name.split()[0] for name in NAMES}
    assert [each for each in wanted if each not in named] == []


def test_the_rulebooks_example_passes(tmp_path):
    path = tmp_path / "example.yaml"
    path.write_text(RULEBOOK.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert [it.failures for it in run_case_file(path)] == [()]


def test_the_rulebook_has_every_rule_and_every_board_game_and_option():
    wanted = [f"**G{number}**" for number in range(1, 22)]
    wanted += [f"`{name}`" for name in (*GAMES, *BoardOptions.model_fields)]
    assert [each for each in wanted if each not in RULEBOOK] == []

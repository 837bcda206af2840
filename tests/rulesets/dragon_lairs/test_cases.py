"""Every rule case is a test, and every rule of a battle has a case."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from skirmish.app.cases import run_case_file

FOLDER = Path(__file__).parents[2] / "cases" / "dragon-lairs"
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
CASES = [
    (path, index, case["name"])
    for path in sorted(FOLDER.glob("*.yaml"))
    for index, case in enumerate(yaml.load(path.read_text(encoding="utf-8"), LOADER)["cases"])
]
CHAPTERS = {"T": 5, "M": 8, "C": 6, "F": 6, "B": 7, "L": 10}
RULES = [
    *(f"{letter}{number}" for letter, last in CHAPTERS.items() for number in range(1, last + 1)),
    *(f"E{number}" for number in range(3, 14)),
    *("A3", "A4", "K3", "K5"),
]

results_of = cache(run_case_file)


@pytest.mark.parametrize(("path", "index", "name"), CASES, ids=[case[2] for case in CASES])
def test_case(path, index, name):
    results = results_of(path)
    result = results[min(index, len(results) - 1)]  # An unreadable file has one result.
    assert result.passed, "\n".join(map(str, result.failures))
    assert result.name == name


def test_every_rule_of_a_battle_names_a_case():
    named = {word for _, _, name in CASES for word in name.split()}
    assert [rule for rule in RULES if rule not in named] == []

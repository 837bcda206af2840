"""Running a ruleset's files of rule cases as tests, one for each case."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from skirmish.mods.cases import run_case_file

ROOT = Path(__file__).parents[2]
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_results_of = cache(run_case_file)


def cases_of(ruleset_id):
    """Parameters `(path, index, name)`, each with the case's name as its id."""
    return [
        pytest.param(path, index, case["name"], id=case["name"])
        for path in sorted((ROOT / "tests" / "cases" / ruleset_id).glob("*.yaml"))
        for index, case in enumerate(yaml.load(path.read_text(encoding="utf-8"), LOADER)["cases"])
    ]


def check_case(path, index, name):
    results = _results_of(path)
    result = results[min(index, len(results) - 1)]  # An unreadable file has one result.
    assert result.passed, "\n".join(map(str, result.failures))
    assert result.name == name, f"'{result.name}' ran in place of '{name}'"


def rulebook_of(ruleset_id):
    return (ROOT / "docs" / "rules" / f"{ruleset_id}.md").read_text(encoding="utf-8")


def example_failures(rulebook, folder):
    """For each case in a rulebook's first YAML example, its failures."""
    path = folder / "example.yaml"
    path.write_text(rulebook.split("```yaml")[1].split("```")[0], encoding="utf-8")
    return [it.failures for it in run_case_file(path)]

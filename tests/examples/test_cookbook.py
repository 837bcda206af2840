"""The cookbook: every recipe has a passing case, is in the manual, and can be played."""

from functools import cache
from typing import get_args

import pytest

from skirmish.effects import Condition, TriggerEvent
from skirmish.effects.vocabulary import VERBS
from skirmish.mods import run_cases
from tools import write_reference

BOOK = write_reference.COOKBOOK
RECIPES = sorted(each.name for each in BOOK.glob("[0-9]*.yaml"))


@cache
def manual():
    return write_reference.EFFECTS.read_text(encoding="utf-8")


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_has_a_case_that_passes(recipe):
    results = run_cases([BOOK / "cases" / recipe])
    assert results
    assert [str(failure) for each in results for failure in each.failures] == []


def test_the_manual_is_drawn_from_it():
    assert manual() == write_reference.effects(), "run python tools/write_reference.py"


def test_every_verb_event_and_test_is_in_the_manual():
    written = manual().partition(write_reference.RECIPES)[0]
    assert [verb for verb in VERBS if f"{{{verb}:" not in written] == []
    assert [event for event in get_args(TriggerEvent) if f"`{event}`" not in written] == []
    reference = write_reference.PAGE.read_text(encoding="utf-8")
    keys = [field.alias or name for name, field in Condition.model_fields.items()]
    assert [key for key in keys if f"| `{key}` |" not in reference] == []

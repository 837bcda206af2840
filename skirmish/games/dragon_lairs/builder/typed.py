"""A plan as it is typed on the command line, where figures go by unit or by name."""

from collections.abc import Sequence
from typing import Any

from skirmish.games.dragon_lairs.builder.plan import Plan, completed
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Refusal, unknown
from skirmish.packs import validate
from skirmish.text.words import folded


def plan_from(
    codex: Codex,
    faction: str,
    name: str,
    budget: int | None,
    units: Sequence[str],
    kit: Sequence[tuple[str, str]],
    names: Sequence[tuple[str, str]],
) -> Plan:
    """`kit` is pairs of an item and who gets it, and `names` of a figure and its name."""
    figures: list[dict[str, Any]] = [{"unit": it, "name": "", "kit": []} for it in units]
    given = {"faction": faction, "name": name, "budget": budget, "figures": figures}
    completed(codex, validate(Plan, given, "the warband"))  # An unknown unit is the first fault.
    for who, called in names:
        figure, *others = _meant(figures, who)
        if others:
            raise Refusal(f"there is more than one {who}; write {who}:1={called} for the first")
        figure["name"] = called
    for item, who in kit:
        for figure in _meant(figures, who):
            figure["kit"].append(item)
    return validate(Plan, given, "the warband")


def _meant(figures: list[dict[str, Any]], who: str) -> list[dict[str, Any]]:
    known: dict[str, list[dict[str, Any]]] = {}
    for figure in figures:
        alike = known.setdefault(figure["unit"], [])
        alike.append(figure)
        known[f"{figure['unit']}:{len(alike)}"] = [figure]
    named = [it for it in figures if folded(it["name"]) == folded(who)]
    if found := known.get(who, named):
        return found
    raise unknown("figure", who, known)

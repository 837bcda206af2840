"""All that a new game can be made from, as JSON for menus."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from skirmish.ai import LEVELS
from skirmish.app import catalogue
from skirmish.app.games import player_names
from skirmish.kernel import Json
from skirmish.packs import Content, Entry, Model, pack_ruleset
from skirmish.rulesets import RULESET_IDS, ruleset


def menus(mods: Sequence[Path] = ()) -> Json:
    return {
        "players": player_names(),
        "levels": list(LEVELS),
        "rulesets": [
            _ruleset(catalogue.load(each, [it for it in mods if pack_ruleset(it) == each]))
            for each in RULESET_IDS
        ],
    }


def _ruleset(content: Content) -> Json:
    system = ruleset(content.ruleset)
    return {
        "id": system.id,
        "name": system.name,
        "factions": [told for told, _ in _entries(content, "factions")],
        "gear": [told for told, _ in _entries(content, "items")],
        "temperaments": [told for told, _ in _entries(content, "temperaments")],
        "options": _options(system.options),
        "campaigns": [
            told | {"suits": list(it.suits), "warbands": list(it.warbands)}
            for told, it in _entries(content, "campaigns")
        ],
        "scenarios": [
            told
            | {
                "guided": bool(getattr(it, "lessons", ())),
                "sides": _sides(it),
                "offered": system.offered(content, told["id"]) if system.offered else None,
            }
            for told, it in _entries(content, "scenarios")
        ],
    }


def _entries(content: Content, kind: str) -> list[tuple[Json, Any]]:
    entries = content.entries(kind, Entry) if kind in content.schema.kinds else {}
    return [({"id": key, "name": it.name, "text": it.text}, it) for key, it in entries.items()]


def _sides(scenario: Any) -> list[Json]:
    return [
        {"id": key, "name": side.name, "faction": getattr(side, "faction", None)}
        for key, side in scenario.sides.items()
    ]


def _options(options: type[Model]) -> list[Json]:
    """Each switch, with its set `values` (the default first), its `bounds`, or neither if text."""
    schemas = options.model_json_schema()["properties"]
    found = []
    for name, field in options.model_fields.items():
        told: Json = {"name": name, "text": " ".join((field.description or "").split())}
        values = (False, True) if field.annotation is bool else get_args(field.annotation)
        if values and all(isinstance(each, str | int) for each in values):
            ordered = sorted(values, key=lambda each: each != field.default)
            told["values"] = [str(each).lower() for each in ordered]
        elif field.annotation is int:
            told["bounds"] = [schemas[name].get("minimum"), schemas[name].get("maximum")]
        elif field.annotation is not str:
            continue
        found.append(told)
    return found

"""The switches of a ruleset or a scenario, each with its meaning and the values that it takes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skirmish.app import catalogue
from skirmish.kernel import Json
from skirmish.packs import Entry, Model
from skirmish.rulesets import ruleset


@dataclass(frozen=True)
class Switch:
    name: str
    value: Any
    """What the scenario gives it."""
    takes: str
    text: str


def described(options: type[Model]) -> list[Json]:
    """Each switch, with its set `values` (the default first), its `bounds`, or neither if text."""
    found = []
    for name, field in options.model_json_schema()["properties"].items():
        told: Json = {"name": name, "text": " ".join(field.get("description", "").split())}
        values = (True, False) if field.get("type") == "boolean" else field.get("enum")
        if values := values or field.get("examples"):
            usual = as_typed(field.get("default"))
            told["values"] = sorted(map(as_typed, values), key=lambda it: it != usual)
        elif field.get("type") == "integer":
            told["bounds"] = [field.get("minimum"), field.get("maximum")]
        found.append(told)
    return found


def as_typed(value: object) -> str:
    """A value as it is written after `--option NAME=`."""
    if isinstance(value, list | tuple):
        return ",".join(map(as_typed, value))
    return value if isinstance(value, str) else json.dumps(value)


def switches_of(id_or_file: str, mods: Sequence[Path] = ()) -> tuple[Entry, list[Switch]]:
    """A scenario, and the switches that change it."""
    content, id = catalogue.find("scenarios", id_or_file, mods)
    system, scenario = ruleset(content.ruleset), content.get("scenarios", id, Entry)
    told = {it["name"]: it for it in described(system.options)}
    if system.offered:
        values = system.offered(content, id)
    else:
        given = scenario.model_dump(mode="json").get("options") or {}
        values = system.options().model_dump(mode="json") | given
    return scenario, [
        Switch(name, value, _takes(told[name]), told[name]["text"])
        for name, value in values.items()
    ]


def _takes(told: Json) -> str:
    if values := told.get("values"):
        return (" or " if any("," in it for it in values) else ", ").join(values)
    if bounds := told.get("bounds"):
        return "a whole number" if None in bounds else f"{bounds[0]} to {bounds[1]}"
    return "text"

"""The switches of a ruleset or a scenario, each with its meaning and the values that it takes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skirmish.battle import ruleset
from skirmish.kernel import Json
from skirmish.packs import Entry, Model
from skirmish.play import catalogue


@dataclass(frozen=True)
class Switch:
    name: str
    value: Any
    """What the scenario gives it."""
    takes: str
    text: str


def described(options: type[Model]) -> list[Json]:
    """Each switch, with its `name`, its `text` and what it takes."""
    return [
        {"name": name, "text": " ".join(field.get("description", "").split())} | _range(field)
        for name, field in options.model_json_schema()["properties"].items()
    ]


def _range(field: Json) -> Json:
    """What it `takes` in words, and any set `values` (the default first) or `bounds`."""
    listed = (True, False) if field.get("type") == "boolean" else field.get("enum")
    if values := [as_typed(it) for it in listed or field.get("examples", ())]:
        takes = (" or " if any("," in it for it in values) else ", ").join(values)
        usual = as_typed(field.get("default"))
        return {"takes": takes, "values": sorted(values, key=lambda it: it != usual)}
    if field.get("type") == "integer":
        least, most = bounds = [field.get("minimum"), field.get("maximum")]
        takes = "a whole number" if None in bounds else f"{least} to {most}"
        return {"takes": takes, "bounds": bounds}
    return {"takes": "text"}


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
        values = {name: it.default for name, it in system.options.model_fields.items()} | given
    return scenario, [
        Switch(name, value, told[name]["takes"], told[name]["text"])
        for name, value in values.items()
    ]

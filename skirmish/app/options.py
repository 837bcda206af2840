"""The switches that change one scenario, each with its meaning and the values that it takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skirmish.app import catalogue
from skirmish.kernel import Json
from skirmish.packs import Entry
from skirmish.rulesets import ruleset


@dataclass(frozen=True)
class Switch:
    name: str
    value: Any
    """What the scenario gives it."""
    takes: str
    text: str


def switches_of(id_or_file: str, mods: Sequence[Path] = ()) -> tuple[Entry, list[Switch]]:
    """A scenario, and the switches that change it."""
    content, id = catalogue.find("scenarios", id_or_file, mods)
    system, scenario = ruleset(content.ruleset), content.get("scenarios", id, Entry)
    fields = system.options.model_json_schema()["properties"]
    if system.offered:
        values = system.offered(content, id)
    else:
        given = scenario.model_dump(mode="json").get("options") or {}
        values = {name: given.get(name, it.get("default")) for name, it in fields.items()}
    return scenario, [
        Switch(name, value, _takes(fields[name]), fields[name].get("description", ""))
        for name, value in values.items()
    ]


def _takes(field: Json) -> str:
    if "anyOf" in field:
        return ", ".join(_takes(it) for it in field["anyOf"] if it.get("type") != "null")
    if "enum" in field:
        return ", ".join(map(str, field["enum"]))
    if "minimum" in field and "maximum" in field:
        return f"{field['minimum']} to {field['maximum']}"
    words = {"boolean": "true, false", "integer": "a whole number", "number": "a number"}
    return words.get(str(field.get("type")), "text")

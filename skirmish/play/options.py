"""The switches of a ruleset or a scenario, each with its meaning and the values that it takes."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NotRequired

from typing_extensions import TypedDict

from skirmish.battle import ruleset
from skirmish.kernel import Json, Refusal
from skirmish.packs import Entry, Model
from skirmish.play import catalogue

_RULE = re.compile(r"\b[A-Z]\d+\b")
_CITED = re.compile(r"([A-Z]\d+): (.*?)\.?")
_MOST_TRIED = 30


class OptionEntry(TypedDict):
    name: str
    text: str
    help: str
    """The text as a form shows it."""
    rule: str | None
    takes: str
    values: NotRequired[list[str]]
    """The default first."""
    bounds: NotRequired[list[int | None]]
    needs: NotRequired[str]
    """What a battle must have for it to matter: a key of the set-up script's `NEEDS`."""


class OptionsRefused(Refusal):
    """A refusal that knows which of the chosen `options` brought it about."""

    def __init__(self, refusal: Refusal, options: list[str]) -> None:
        super().__init__(refusal.message, refusal.rule)
        self.options = options


@dataclass(frozen=True)
class Switch:
    name: str
    value: Any
    """What the scenario gives it."""
    takes: str
    text: str


def described(options: type[Model]) -> list[OptionEntry]:
    found = []
    for name, field in options.model_json_schema()["properties"].items():
        text = " ".join(field.get("description", "").split())
        cited = _CITED.fullmatch(text)
        entry = OptionEntry(
            name=name,
            text=text,
            help=f"{cited[2]} (rule {cited[1]})." if cited else text,
            rule=next(iter(_RULE.findall(text)), None),
            takes="text",
        )
        if field.get("needs"):
            entry["needs"] = field["needs"]
        found.append(_with_range(entry, field))
    return found


def _with_range(entry: OptionEntry, field: Json) -> OptionEntry:
    listed = (True, False) if field.get("type") == "boolean" else field.get("enum")
    if values := [as_typed(it) for it in listed or field.get("examples", ())]:
        usual = as_typed(field.get("default"))
        entry["takes"] = (" or " if any("," in it for it in values) else ", ").join(values)
        entry["values"] = sorted(values, key=lambda it: it != usual)
    elif field.get("type") == "integer":
        least, most = entry["bounds"] = [field.get("minimum"), field.get("maximum")]
        entry["takes"] = "a whole number" if None in (least, most) else f"{least} to {most}"
    return entry


def to_blame(refusal: Refusal, chosen: Json, attempt: Callable[[Json], object]) -> list[str]:
    """The chosen options without which an attempt would not meet this refusal."""

    def matters(name: str) -> bool:
        try:
            attempt({key: it for key, it in chosen.items() if key != name})
        except Refusal as other:
            return str(other) != str(refusal)
        return True

    return [name for name in list(chosen)[:_MOST_TRIED] if matters(name)]


def as_typed(value: object) -> str:
    """A value as it is written after `--option NAME=`."""
    if isinstance(value, list | tuple):
        return ",".join(map(as_typed, value))
    return value if isinstance(value, str) else json.dumps(value)


def switches_of(id_or_file: str, mods: Sequence[Path] = ()) -> tuple[Entry, list[Switch]]:
    """A scenario, and the switches that change it."""
    content, id = catalogue.find("scenarios", id_or_file, mods)
    system, scenario = ruleset(content.ruleset), content.get("scenarios", id, Entry)
    options = system.options_of(content)
    told = {it["name"]: it for it in described(options)}
    if system.offered:
        values = system.offered(content, id)
    else:
        given = scenario.model_dump(mode="json").get("options") or {}
        values = {name: it.default for name, it in options.model_fields.items()} | given
    return scenario, [
        Switch(name, value, told[name]["takes"], told[name]["text"])
        for name, value in values.items()
    ]

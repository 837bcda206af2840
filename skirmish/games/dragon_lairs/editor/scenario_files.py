"""Writing a Dragon Lairs scenario as YAML that reads like the shipped files."""

import textwrap
from collections.abc import Sequence
from typing import Any

import yaml

from skirmish.games.dragon_lairs.rules.content import Options, Scenario
from skirmish.kernel import Json

_ORDER = ("name", "text", "table", "rounds", "options", "prize_ground", "fallback", "lairs")
_SIDE_ORDER = ("name", "faction", "army", "zone", "facing", "alliance", "reinforcements", "gear")
_WIDTH = 100


def as_yaml(id: str, scenario: Scenario) -> str:
    """A pack's file for one scenario, laid out like the shipped ones."""
    lines = ["scenarios:", f"  {flow(id)}:"]
    for key, value in essentials(scenario).items():
        if key == "sides":
            lines.append("    sides:")
            for side, fields in value.items():
                lines += [f"      {flow(side)}:", *block(fields, 8)]
        elif key == "lairs":
            lines += ["    lairs:", *block(value, 6)]
        elif key in ("terrain", "lessons", "modifiers", "script"):
            lines.append(f"    {key}:")
            for first, *rest in (block(each, 8) for each in value):
                lines += [f"      - {first.lstrip()}", *rest]
        else:
            lines += block({key: value}, 4)
    return "\n".join(lines) + "\n"


def block(fields: Json, depth: int) -> list[str]:
    lines, margin = [], " " * depth
    for key, value in fields.items():
        line = f"{margin}{flow(key)}: {flow(value)}"
        prose = isinstance(value, str) and value.isprintable() and all(value.split(" "))
        if prose and len(line) > _WIDTH:
            room = _WIDTH - depth - 2
            folded = textwrap.wrap(value, room, break_long_words=False, break_on_hyphens=False)
            lines += [f"{margin}{flow(key)}: >-", *(f"{margin}  {each}" for each in folded)]
        else:
            lines.append(line)
    return lines


def flow(value: object) -> str:
    style = '"' if isinstance(value, str) and not value.isprintable() else None
    text = yaml.safe_dump(
        [value],
        default_flow_style=True,
        default_style=style,
        allow_unicode=True,
        sort_keys=False,
        width=float("inf"),
    )
    return text.strip()[1:-1]


def essentials(scenario: Scenario) -> Json:
    """What differs from the defaults, in the order of the shipped files."""
    data = scenario.model_dump(mode="json", exclude_defaults=True, by_alias=True)
    data.pop("options", None)
    if options := {key: it for key, it in scenario.options if it != getattr(Options(), key, None)}:
        data["options"] = options
    sides = {key: _ordered(it, _SIDE_ORDER) for key, it in data["sides"].items()}
    exact = {key: data[key] for key in ("modifiers", "script") if key in data}  # Shares, not steps.
    return _ordered(rounded(data | {"sides": sides}) | exact, (*_ORDER, "sides"))


def _ordered(fields: Json, first: Sequence[str]) -> Json:
    return {key: fields[key] for key in (*first, *fields) if key in fields}


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rounded(it) for key, it in value.items()}
    if isinstance(value, list):
        return [rounded(it) for it in value]
    if isinstance(value, float):
        return int(near) if (near := round(value, 2)).is_integer() else near
    return value

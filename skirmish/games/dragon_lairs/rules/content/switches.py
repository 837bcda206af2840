"""Content: the options that packs declare, beside the rulebook's own."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints

from skirmish.kernel import Format, Json
from skirmish.packs import Entry, authoring_check

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Switch(Entry):
    """An option that belongs to content. Conditions ask for it under `when.options`."""

    text: str = ""
    """What it decides, as menus tell it."""
    values: tuple[Annotated[str, StringConstraints(to_lower=True, min_length=1)], ...] = Field(
        ("false", "true"), min_length=2
    )
    """What it may be set to. The first is the default."""
    needs: Literal["shop", "gear"] | None = None
    """The set-up form hides it in a battle with no shop, or with neither shop nor gear."""

    @authoring_check
    def _values_differ(self) -> Self:
        if len({self.read(it) for it in self.values}) < len(self.values):
            raise ValueError("give each of a switch's `values` once")
        return self

    @property
    def is_flag(self) -> bool:
        return {_FLAGS.get(it) for it in self.values} == {True, False}

    @property
    def default(self) -> str | bool:
        return self.read(self.values[0])

    def read(self, value: object) -> str | bool:
        """A value as it was written, as the flag or the text that it means."""
        text = str(value).lower()
        return _FLAGS.get(text, text) if self.is_flag else text

    def as_field(self) -> tuple[Any, Any]:
        """Its type and default, for a model of options."""
        told = Field(self.default, description=self.text, json_schema_extra={"needs": self.needs})
        return bool if self.is_flag else Literal[self.values], told


def _first_switches() -> Json:
    return dict(json.loads(Path(__file__).with_name("first_switches.json").read_bytes()))


def _add_switches(dump: Json) -> None:
    if isinstance(entries := dump.get("entries"), dict):
        entries.setdefault("switches", _first_switches())


FIRST_SWITCHES: Mapping[str, Switch] = {
    key: Switch.model_validate(it) for key, it in _first_switches().items()
}
"""Those that content of the first format has without declaring them. The file never changes."""

CONTENT_FORMAT = Format("this content", (_add_switches,))

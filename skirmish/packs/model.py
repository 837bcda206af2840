"""The base models and field types from which rulesets build their schemas."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticSerializationUnexpectedValue

from skirmish.kernel.dice import Dice, parse_dice

LONGEST_ID = 100

_ID = re.compile(rf"[^\s/\\\x00-\x1f\x7f-\x9f]{{1,{LONGEST_ID}}}")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


class Model(BaseModel):
    """Checked, unchanging data that came from outside."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_default=True,
        use_attribute_docstrings=True,
        validate_by_name=True,
        validate_by_alias=True,
        serialize_by_alias=True,
    )


M = TypeVar("M", bound=Model)

STORED = {"stored": True}
"""The validation context of content that Skirmish itself once wrote."""


def authoring_check(check: Callable[[M], M]) -> Any:
    """A model's validator that helps an author, and never runs on stored content.

    So it may grow stricter, or lean on a default that changes, and old saves still open.
    """

    def unless_stored(self: M, info: ValidationInfo) -> M:
        return self if info.context == STORED else check(self)

    return model_validator(mode="after")(unless_stored)


class Entry(Model):
    """One thing in a pack. Its id is the key that it stands under."""

    name: str = ""
    """What players see. By default, the id in title case."""
    text: str = ""
    """Flavour text, with no effect on play."""

    def in_a_list(self) -> dict[str, object]:
        """What `skirmish list --json` tells of it, beyond its name and text."""
        return {}


@dataclass(frozen=True)
class Ref:
    """Marks text as the id of an entry of `kind`: `Annotated[str, Ref("units")]`."""

    kind: str


def check_id(text: str) -> str:
    """Raises ValueError unless `text` can be an id."""
    if hidden := _INVISIBLE.search(text):
        raise ValueError(f"this id holds the invisible character U+{ord(hidden[0]):04X}; retype it")
    if not _ID.fullmatch(text):
        raise ValueError(
            f"'{text[:40]}' cannot be an id; write 1 to {LONGEST_ID} characters "
            "with no spaces or slashes, like 7th-legion"
        )
    return text


def title(id: str) -> str:
    """The name of an entry that gives none: `7th-legion` is `7th Legion`."""
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[-_]+", id)).strip() or id


def _read_dice(value: object) -> Dice:
    if isinstance(value, Dice):
        return value
    if not isinstance(value, str | int):
        raise ValueError("write dice like d8, 2d6, 2d6+1 or 4")
    return parse_dice(str(value))


def _write_dice(value: object) -> str:
    # In a union, pydantic offers each member's serialiser every value.
    if not isinstance(value, Dice):
        raise PydanticSerializationUnexpectedValue("expected dice")
    return str(value)


Id = Annotated[str, AfterValidator(check_id)]

DiceField = Annotated[
    Dice,
    PlainValidator(_read_dice),
    PlainSerializer(_write_dice, return_type=str),
    WithJsonSchema({"type": ["string", "integer"], "examples": ["d8", "2d6+1", 4]}),
]


class Manifest(Model):
    """A pack's pack.yaml."""

    id: Id
    """The name by which other packs require this one."""
    name: str
    """What players see."""
    version: str
    """Any text, such as 1.0."""
    ruleset: Id
    """The id of the ruleset that the pack is for."""
    text: str = ""
    """What the pack brings."""
    requires: tuple[Id, ...] = ()
    """The ids of packs that must be loaded before this one."""
    renames: dict[str, dict[Id, Id]] = Field(default_factory=dict)
    """By kind, ids of earlier versions and what they are now, for `campaign upgrade` to follow."""
    dispensable: tuple[Annotated[str, Field(pattern=r"^[\w*-][\w*./-]*$")], ...] = ()
    """Files, such as `kit/*.yaml`, whose entries go when a later pack removes what they name."""

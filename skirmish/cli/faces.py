"""What a ruleset brings to the terminal, and how it is found."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from skirmish.kernel import Event, Json, Question

if TYPE_CHECKING:
    from skirmish.cli.desk import Desk


@dataclass(frozen=True)
class Face:
    ask: Callable[["Desk", Question], None]
    """Draw the board, and let the person do one thing."""
    draw: Callable[["Desk"], None]
    """Draw the board alone, before a reaction."""
    labels: Callable[[Json, str], Mapping[str, str]]
    """From a scene and a seat, what the board calls each piece, by the piece's name."""
    weight: Callable[[Event], int]
    """How much an event matters: one of the log's `DETAIL`, `HIGHLIGHT` and `STORY`."""


def face_of(ruleset: str) -> Face:
    """Each ruleset has a package here, under its own name, with a `FACE`."""
    face: Face = import_module(f"skirmish.cli.{ruleset.replace('-', '_')}").FACE
    return face

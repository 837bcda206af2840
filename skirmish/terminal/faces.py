"""What a ruleset brings to the terminal, and how it is found."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from skirmish import registry
from skirmish.kernel import Event, Json, Question
from skirmish.play import Session
from skirmish.terminal.screen import Screen
from skirmish.terminal.seat_menu import SeatMenu


@dataclass(frozen=True)
class Face:
    ask: Callable[[SeatMenu, Question], None]
    """Draw the board, and let the person do one thing."""
    draw: Callable[[SeatMenu], None]
    """Draw the board alone, before a reaction."""
    weight: Callable[[Event], int]
    """How much an event matters: one of the log's `DETAIL`, `HIGHLIGHT` and `STORY`."""
    labels: Callable[[Json, str], Mapping[str, str]] = lambda scene, seat: {}
    """From a scene and a seat, what the board calls each piece, by the piece's name.

    A game whose log names pieces by their places needs none.
    """
    show_campaign: Callable[[Screen, Session], None] = lambda screen, game: None
    """Only for a game with campaigns, whose `ask` also gets the questions between battles."""
    piece: str | None = None
    """The fact by which an event is known to be about a piece, and so to need `labels`."""
    follows_suit: Callable[[Event], bool] = lambda event: False
    """Whether a brisk log may only count an event that comes after another of its type."""
    chapter: Callable[[Event], tuple[str, str] | None] = lambda event: None
    """The heading and the story, if an event opens a chapter."""
    show_story: Callable[[Screen, Session, int], None] = lambda screen, game, battle: None
    """Tell how the battle of this number went."""


def face_of(ruleset: str) -> Face:
    face: Face = registry.game(ruleset).load("terminal")
    return face


def by_name(labels: Mapping[str, str], pieces: Mapping[str, Json]) -> dict[str, str]:
    """Labels by id, turned into a face's. A name that two pieces share could mean either."""
    names = Counter(it["name"] for it in pieces.values())
    return {it["name"]: labels[key] for key, it in pieces.items() if names[it["name"]] == 1}

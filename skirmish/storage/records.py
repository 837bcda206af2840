"""What passes in and out of a store. It is all plain JSON, so a store knows no rules."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from skirmish.kernel import Answer, Event, Format, Json, Refusal

# The two types of event that a store treats apart.
FRAME = "frame"
LEDGER = "ledger"

EVENTS = Format("this log")
"""Events are upgraded as they are read, so opening a save reads none."""


class Conflict(Refusal):
    """Another process has played on in this save. Open it again."""


@dataclass(frozen=True)
class Header:
    """What a game is. `kind` is `campaign` or `battle`, and `players` go by seat."""

    kind: str
    ruleset: str
    title: str
    players: dict[str, str]


@dataclass(frozen=True)
class Snapshot:
    """Where a game stands."""

    position: Json
    scene: Json | None
    """What the frames so far add up to, which the next frame is measured against."""
    sequence: int
    """The number of the last event."""
    orders: int
    """How many answers stand."""


@dataclass(frozen=True)
class Mark:
    """Where a game stood before an answer that its seat may take back."""

    seat: str
    snapshot: Snapshot


@dataclass(frozen=True)
class Checkpoint:
    """Where a campaign stood at the start of a battle, before its camp."""

    chapter: int
    snapshot: Snapshot
    content: Json | None
    """The content of that time, or None if it has never been replaced since."""


@dataclass(frozen=True)
class Holdings:
    """A campaign's warbands, figures and artifacts, as the rows of their tables."""

    warbands: list[Json]
    figures: list[Json]
    artifacts: list[Json]


@dataclass
class Change:
    """All that one transaction writes."""

    snapshot: Snapshot
    chapter: int = 1
    finished: bool = False
    winner: str | None = None
    answers: list[Answer] = field(default_factory=list)
    """The last of them is number `snapshot.orders`."""
    events: list[Event] = field(default_factory=list)
    """Each has its `sequence` and `chapter`."""
    holdings: Holdings | None = None
    """None if they are as they were."""
    held_before: Holdings | None = None
    """What they were, if that is known, so that only the differences need be written."""
    content: Json | None = None
    """New content, in place of what the game has had."""
    players: dict[str, str] | None = None
    """Who plays each seat from now on."""
    undone: Mark | None = None
    """The latest mark, to be removed with all that came after it."""
    clears_marks: bool = False
    mark: Mark | None = None
    """A new mark, added after any clearing."""
    opens_chapter: bool = False
    """Whether to keep the snapshot as the chapter's checkpoint."""
    rolled_back: Checkpoint | None = None
    """A checkpoint, after which everything is to be removed first."""


@dataclass(frozen=True)
class Listing:
    """One save in the data folder. One that cannot be read has only a name and a `problem`."""

    name: str
    kind: str | None = None
    ruleset: str | None = None
    title: str | None = None
    players: dict[str, str] = field(default_factory=dict)
    chapter: int = 0
    finished: bool = False
    winner: str | None = None
    played_at: datetime | None = None
    problem: str | None = None
    winner_names: tuple[str, ...] = ()
    """The winner and its allies, as players know them."""


@dataclass(frozen=True)
class Backup:
    """A copy of a save. A game's backups are numbered in the order in which they were made."""

    number: int
    reason: str
    """`after-battle-N`, `by-hand`, `before-migration`, `before-upgrade` or `before-restore`."""
    size: int
    holds: Listing


class Store(Protocol):
    """The history of one game. One thread at a time may use it."""

    name: str | None

    def write(self, change: Change) -> None:
        """Keep all of a change, or refuse and keep none of it."""

    def events(
        self, since: int = 0, chapter: int | None = None, *, frames: bool = False
    ) -> list[Event]:
        """The events numbered above `since`, in order, with secrets still in."""

    def secrets(self, since: int) -> list[Event]:
        """At least the secret events and the undos above `since`, without reading the rest."""

    def ledger(self) -> list[Event]:
        """The events of type `ledger`, in order, with secrets still in."""

    def orders_given(self) -> dict[str, int]:
        """How many answers stand, by seat."""

    def last_mark(self) -> Mark | None: ...

    def close(self) -> None: ...

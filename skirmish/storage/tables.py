"""The tables of a save. A change here needs a migration.

The core tables know no ruleset. A campaign also fills the last four, in the same transaction as
its position, so that any SQLite tool can read who owns what.
"""

from typing import Any

from sqlalchemy import JSON, Index, Table, text
from sqlmodel import Field, SQLModel


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


class GameRow(SQLModel, table=True):
    """The one row that says what this save is."""

    __tablename__ = "game"

    id: int = Field(default=1, primary_key=True)
    kind: str
    ruleset: str
    title: str
    players: dict[str, str] = Field(sa_type=JSON)
    format: int
    """The version of the JSON in the other tables."""
    made_by: str
    """The version of Skirmish that last wrote."""
    revision: int
    """How many transactions have been written. A writer must know it."""
    chapter: int
    finished: bool
    winner: str | None
    played_at: str
    follows: str | None = None
    """The `played_at` of the write before."""


class ContentRow(SQLModel, table=True):
    """The content that the game was started with."""

    __tablename__ = "content"

    id: int = Field(default=1, primary_key=True)
    data: dict[str, Any] = Field(sa_type=JSON)


class _SnapshotRow(SQLModel):
    position: dict[str, Any] = Field(sa_type=JSON)
    scene: dict[str, Any] | None = Field(sa_type=JSON)
    sequence: int
    orders: int


class SnapshotRow(_SnapshotRow, table=True):
    """Where the game stands."""

    __tablename__ = "snapshot"

    id: int = Field(default=1, primary_key=True)


class UndoRow(_SnapshotRow, table=True):
    """Where it stood before each answer that can still be taken back."""

    __tablename__ = "undo"

    id: int | None = Field(default=None, primary_key=True)
    seat: str


class CheckpointRow(_SnapshotRow, table=True):
    """Where a campaign stood at the start of each battle, for rolling back to."""

    __tablename__ = "checkpoint"

    chapter: int = Field(primary_key=True)
    content: dict[str, Any] | None = Field(default=None, sa_type=JSON)
    """The content of that time, once the game has moved to other content."""


class AnswerRow(SQLModel, table=True):
    __tablename__ = "answer"

    number: int = Field(primary_key=True)
    seat: str
    kind: str
    subject: str
    reply: dict[str, Any] = Field(sa_type=JSON)


SECRET_OR_UNDO = "instr(data, '\"seen_by\"') OR type = 'undo'"


class EventRow(SQLModel, table=True):
    __tablename__ = "event"
    __table_args__ = (Index("ix_event_secret", "sequence", sqlite_where=text(SECRET_OR_UNDO)),)

    sequence: int = Field(primary_key=True)
    chapter: int = Field(index=True)
    type: str
    data: dict[str, Any] = Field(sa_type=JSON)


class WarbandRow(SQLModel, table=True):
    __tablename__ = "warband"

    id: str = Field(primary_key=True)
    name: str
    faction: str
    coins: int
    level: int
    victories: int
    gear: list[str] = Field(sa_type=JSON)


class FigureRow(SQLModel, table=True):
    __tablename__ = "figure"

    warband: str = Field(primary_key=True, foreign_key="warband.id")
    id: str = Field(primary_key=True)
    unit: str
    name: str
    condition: str
    kills: int
    battles: int


class ArtifactRow(SQLModel, table=True):
    __tablename__ = "artifact"

    item: str = Field(primary_key=True)
    place: str
    holder: str | None
    history: list[dict[str, Any]] = Field(sa_type=JSON)


class LedgerRow(SQLModel, table=True):
    __tablename__ = "ledger"

    sequence: int = Field(primary_key=True, foreign_key="event.sequence")
    warband: str
    coins: int
    item: str | None
    reason: str
    battle: int
    note: str

"""The first tables."""

from typing import Any

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, String

revision = "0001"
down_revision = None


def _required(**columns: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in columns.items()]


def _snapshot() -> list[Column[Any]]:
    return [*_required(position=JSON, sequence=Integer, orders=Integer), Column("scene", JSON)]


def upgrade() -> None:
    op.create_table(
        "game",
        Column("id", Integer, primary_key=True),
        *_required(kind=String, ruleset=String, title=String, players=JSON),
        *_required(format=Integer, made_by=String, revision=Integer),
        *_required(chapter=Integer, finished=Boolean, played_at=String),
        Column("winner", String),
    )
    op.create_table("content", Column("id", Integer, primary_key=True), *_required(data=JSON))
    op.create_table("snapshot", Column("id", Integer, primary_key=True), *_snapshot())
    op.create_table(
        "undo", Column("id", Integer, primary_key=True), *_required(seat=String), *_snapshot()
    )
    op.create_table(
        "answer",
        Column("number", Integer, primary_key=True),
        *_required(seat=String, kind=String, subject=String, reply=JSON),
    )
    op.create_table(
        "event",
        Column("sequence", Integer, primary_key=True),
        *_required(chapter=Integer, type=String, data=JSON),
    )
    op.create_index("ix_event_chapter", "event", ["chapter"])
    op.create_table(
        "warband",
        Column("id", String, primary_key=True),
        *_required(name=String, faction=String, gear=JSON),
        *_required(coins=Integer, level=Integer, victories=Integer),
    )
    op.create_table(
        "figure",
        Column("warband", String, ForeignKey("warband.id"), primary_key=True),
        Column("id", String, primary_key=True),
        *_required(unit=String, name=String, condition=String, kills=Integer, battles=Integer),
    )
    op.create_table(
        "artifact",
        Column("item", String, primary_key=True),
        *_required(place=String, history=JSON),
        Column("holder", String),
    )
    op.create_table(
        "ledger",
        Column("sequence", Integer, ForeignKey("event.sequence"), primary_key=True),
        *_required(warband=String, coins=Integer, reason=String, battle=Integer, note=String),
        Column("item", String),
    )

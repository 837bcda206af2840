"""Each write names the one before it, so that a log can be matched with its own file.

Secret events get an index, so that they can be counted without reading the others.
"""

from alembic import op
from sqlalchemy import Column, text
from sqlmodel import AutoString

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("game", Column("follows", AutoString))
    secret = text("instr(data, '\"seen_by\"') OR type = 'undo'")
    op.create_index("ix_event_secret", "event", ["sequence"], sqlite_where=secret)

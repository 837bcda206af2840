"""Each write names the one before it, so that a log can be matched with its own file."""

from alembic import op
from sqlalchemy import Column
from sqlmodel import AutoString

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("game", Column("follows", AutoString))

"""A checkpoint for each battle. An older save has none for the battles that it has begun."""

from alembic import op
from sqlalchemy import JSON, Column, Integer

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "checkpoint",
        Column("chapter", Integer, primary_key=True),
        Column("position", JSON, nullable=False),
        Column("scene", JSON),
        Column("sequence", Integer, nullable=False),
        Column("orders", Integer, nullable=False),
        Column("content", JSON),
    )

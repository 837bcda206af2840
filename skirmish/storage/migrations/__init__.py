"""Bringing a save's tables up to date.

To change a table: edit tables.py, add a script under versions/, and add its revision to
`REVISIONS`. A test proves that the scripts build exactly what the models describe. Saves are
listed without being migrated, so `inspection` must still read every older `game` table.
"""

from pathlib import Path
from threading import Lock

from sqlalchemy import Column, Connection, MetaData, String, Table, select

REVISIONS = ("0001", "0002", "0003")
"""Oldest first. Listed here because importing Alembic to ask would slow every command."""

_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
_ALEMBIC = Lock()
"""Alembic keeps the migration at hand in module globals."""


def revision_of(connection: Connection) -> str:
    return str(connection.execute(select(_VERSION)).scalar_one())


def stamp(connection: Connection) -> None:
    """Mark tables that were just made from the models as up to date."""
    _VERSION.create(connection)
    connection.execute(_VERSION.insert().values(version_num=REVISIONS[-1]))


def upgrade(connection: Connection) -> None:
    with _ALEMBIC:
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
        command.upgrade(config, "head")

"""Judging, describing and copying a save without changing a byte of it."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from skirmish.kernel import Refusal
from skirmish.storage import migrations, tables
from skirmish.storage.database import Database, check_file
from skirmish.storage.records import Listing

FORMAT = 1
"""The version of the JSON in positions and events."""

_GAME = tables.table_of(tables.GameRow)


class Inspected(NamedTuple):
    listing: Listing
    is_older: bool
    """Whether its tables need a migration."""


def inspected(path: Path, name: str) -> Inspected:
    """What a save is. Refuses a file that is foreign, cut short or from a newer Skirmish."""
    check_file(path, name)
    newer = Refusal(f"'{name}' was saved by a newer Skirmish; upgrade to open it")
    with (
        closing(Database(path, name, read_only=True)) as database,
        database.transaction() as connection,
    ):
        if (revision := migrations.revision_of(connection)) not in migrations.REVISIONS:
            raise newer
        game = connection.execute(select(_GAME)).one()
        if isinstance(game.format, int) and game.format > FORMAT:
            raise newer
        players = game.players.values() if isinstance(game.players, dict) else [None]
        texts = (game.kind, game.ruleset, game.title, game.played_at, game.winner or "", *players)
        numbers = (game.format, game.revision, game.chapter)
        if {type(it) for it in texts} != {str} or {type(it) for it in numbers} != {int}:
            raise ValueError("it does not say what game it is")
        what = (game.kind, game.ruleset, game.title, game.players)
        played_at = datetime.fromisoformat(game.played_at)
        found = Listing(name, *what, game.chapter, game.finished, game.winner, played_at)
    return Inspected(found, revision != migrations.REVISIONS[-1])


def listing(path: Path, name: str) -> Listing:
    try:
        return inspected(path, name).listing
    except Refusal as refusal:
        return Listing(name, problem=str(refusal))


def copy_into(empty: Path, source: Path, name: str, *, live: bool = True) -> None:
    """Copy a save for use as another game. One that is `live` may be in play meanwhile."""
    inspected(source, name)
    try:
        moment = Database(source, name, read_only=not live).moment()
    except Refusal:  # A full disk has no room for a lock, and then nobody can be writing.
        moment = Database(source, name, read_only=True).moment()
    with closing(moment):
        moment.copy_into(empty)
    unshare(empty, name)


def unshare(path: Path, name: str) -> None:
    """Clear the mark that ties a save to its sharing links."""
    with closing(Database(path, name)) as database, database.transaction("copy") as connection:
        connection.exec_driver_sql("PRAGMA user_version=0")

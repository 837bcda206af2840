"""Judging, describing and copying a save without changing a byte of it."""

from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, select

from skirmish.kernel import Refusal
from skirmish.storage import migrations, tables
from skirmish.storage.database import Database
from skirmish.storage.records import Listing

FORMAT = 1
"""The version of what the tables mean. States, content and events each have their own."""

_IN_EVERY_REVISION = [it for it in tables.table_of(tables.GameRow).c if it.name != "follows"]


class Inspected(NamedTuple):
    listing: Listing
    is_older: bool
    """Whether its tables need a migration."""


def inspected(path: Path, name: str) -> Inspected:
    """What a save is. Refuses a file that is foreign, cut short or from a newer Skirmish."""
    database = Database(path, name, read_only=True)
    database.check()
    newer = Refusal(f"'{name}' was saved by a newer Skirmish; upgrade to open it")
    with database.transaction() as connection:
        if (revision := migrations.revision_of(connection)) not in migrations.REVISIONS:
            raise newer
        game = connection.execute(select(*_IN_EVERY_REVISION)).one()
        if isinstance(game.format, int) and game.format > FORMAT:
            raise newer
        players = game.players.values() if isinstance(game.players, dict) else [None]
        texts = (game.kind, game.ruleset, game.title, game.played_at, game.winner or "", *players)
        numbers = (game.format, game.revision, game.chapter)
        if {type(it) for it in texts} != {str} or {type(it) for it in numbers} != {int}:
            raise ValueError("it does not say what game it is")
        what = (game.kind, game.ruleset, game.title, game.players)
        played_at = datetime.fromisoformat(game.played_at).replace(microsecond=0)
        found = Listing(name, *what, game.chapter, game.finished, game.winner, played_at)
        if game.winner:
            found = replace(found, winner_names=_winner_names(connection, game.winner))
    return Inspected(found, revision != migrations.REVISIONS[-1])


def _winner_names(connection: Connection, winner: str) -> tuple[str, ...]:
    """A campaign's winner is among its warbands. A battle's last scene has its result."""
    warbands = tables.table_of(tables.WarbandRow).c
    if name := connection.scalar(select(warbands.name).where(warbands.id == winner)):
        return (str(name),)
    with suppress(LookupError, TypeError):
        scene = connection.execute(select(tables.table_of(tables.SnapshotRow).c.scene)).scalar_one()
        return tuple(str(scene["sides"][side]["name"]) for side in scene["result"]["winners"])
    return (winner,)


def listing(path: Path, name: str) -> Listing:
    try:
        return inspected(path, name).listing
    except Refusal as refusal:
        return Listing(name, problem=str(refusal))


def copy_into(empty: Path, source: Path, name: str) -> None:
    """Copy a save for use as another game. It may be in play meanwhile."""
    inspected(source, name)
    with closing(Database(source, name, read_only=True).moment()) as moment:
        moment.copy_into(empty)
    unshare(empty, name)


def unshare(path: Path, name: str) -> None:
    """Clear the mark that ties a save to its sharing links."""
    with Database(path, name).transaction("copy") as connection:
        connection.exec_driver_sql("PRAGMA user_version=0")

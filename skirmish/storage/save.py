"""A saved game: one SQLite file, to which each change is one transaction.

Every transaction begins by moving the revision counter on from the value that this process last
saw. If another process has written since, that finds no row, and nothing is written.
"""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Connection, Row, Table, bindparam, select
from sqlmodel import SQLModel

from skirmish import __version__
from skirmish.kernel import Event, Json, Refusal
from skirmish.storage import folder, migrations, tables
from skirmish.storage.database import Database, check_file
from skirmish.storage.records import (
    FRAME,
    LEDGER,
    Change,
    Checkpoint,
    Conflict,
    Header,
    Holdings,
    Listing,
    Mark,
    Snapshot,
)

FORMAT = 1
"""The version of the JSON in positions and events."""


def _table(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


_GAME = _table(tables.GameRow)
_CONTENT = _table(tables.ContentRow)
_SNAPSHOT = _table(tables.SnapshotRow)
_UNDO = _table(tables.UndoRow)
_CHECKPOINT = _table(tables.CheckpointRow)
_ANSWER = _table(tables.AnswerRow)
_EVENT = _table(tables.EventRow)
_WARBAND = _table(tables.WarbandRow)
_FIGURE = _table(tables.FigureRow)
_ARTIFACT = _table(tables.ArtifactRow)
_LEDGER = _table(tables.LedgerRow)
_CLAIM = _GAME.update().where(_GAME.c.revision == bindparam("known"))


class Save:
    """The store of a saved game."""

    def __init__(self, database: Database, revision: int) -> None:
        self.name: str | None = database.name
        self._database = database
        self._revision = revision

    @classmethod
    def create(cls, name: str, header: Header, content: Json, first: Change) -> Self:
        """A new save, which appears whole or not at all. Refuses a name in use."""
        path = folder.free_path(name)
        name = folder.name_of(path)
        with (
            folder.appearing_whole(path) as draft,
            closing(Database(draft, name)) as database,
        ):
            with database.transaction("save") as connection:
                SQLModel.metadata.create_all(connection, checkfirst=False)
                migrations.stamp(connection)
                connection.execute(_GAME.insert(), vars(header) | _standing(first, 0))
                connection.execute(_CONTENT.insert(), {"data": content})
                connection.execute(_SNAPSHOT.insert(), vars(first.snapshot))
                _write(connection, first)
            database.seal()
        return cls(Database(path, name), 0)

    @classmethod
    def open(cls, name: str) -> tuple[Self, Header, Json, Snapshot]:
        """A save, what it is, its content and where it stands. No event is read."""
        database = _checked(folder.path_of(name))
        try:
            with database.transaction() as connection:
                game = _game(connection, database.name)
                content = connection.execute(select(_CONTENT.c.data)).scalar_one()
                snapshot = _snapshot(connection.execute(select(_SNAPSHOT)).one())
        except Refusal:
            database.close()
            raise
        header = Header(game.kind, game.ruleset, game.title, game.players)
        return cls(database, game.revision), header, content, snapshot

    def write(self, change: Change) -> None:
        if not self._database.path.exists():
            raise Conflict(f"the saved game '{self.name}' has been deleted or moved")
        with self._database.transaction("save") as connection:
            claim = _standing(change, self._revision + 1) | {"known": self._revision}
            if not connection.execute(_CLAIM, claim).rowcount:
                raise Conflict(
                    f"'{self.name}' has been played on in another window, so this order was "
                    "not taken; open the game again"
                )
            connection.execute(_SNAPSHOT.update(), vars(change.snapshot))
            _write(connection, change)
        self._revision += 1

    def events(
        self, since: int = 0, chapter: int | None = None, *, frames: bool = False
    ) -> list[Event]:
        query = select(_EVENT.c.data).where(_EVENT.c.sequence > since)
        if chapter is not None:
            query = query.where(_EVENT.c.chapter == chapter)
        if not frames:
            query = query.where(_EVENT.c.type != FRAME)
        with self._database.transaction() as connection:
            return list(connection.execute(query.order_by(_EVENT.c.sequence)).scalars())

    def ledger(self) -> list[Event]:
        query = select(_EVENT.c.data).where(_EVENT.c.sequence.in_(select(_LEDGER.c.sequence)))
        with self._database.transaction() as connection:
            return list(connection.execute(query.order_by(_EVENT.c.sequence)).scalars())

    def last_mark(self) -> Mark | None:
        with self._database.transaction() as connection:
            row = connection.execute(select(_UNDO).order_by(_UNDO.c.id.desc()).limit(1)).first()
        return Mark(row.seat, _snapshot(row)) if row else None

    def checkpoints(self) -> list[int]:
        """The chapters that have one, in order."""
        query = select(_CHECKPOINT.c.chapter).order_by(_CHECKPOINT.c.chapter)
        with self._database.transaction() as connection:
            return list(connection.execute(query).scalars())

    def checkpoint(self, chapter: int) -> Checkpoint | None:
        query = select(_CHECKPOINT).where(_CHECKPOINT.c.chapter == chapter)
        with self._database.transaction() as connection:
            row = connection.execute(query).first()
        return Checkpoint(chapter, _snapshot(row), row.content) if row else None

    def write_keeping(self, change: Change, copy: str) -> None:
        """Write a change, and keep what it replaces as a new save. Both happen, or neither.

        The copy comes first, so a crash between the two loses nothing.
        """
        copy_save(self._database.path, folder.free_path(copy))
        try:
            self.write(change)
        except Refusal:
            folder.delete_save(copy)
            raise

    def close(self) -> None:
        self._database.close()


def copy_save(source: Path, target: Path) -> None:
    """Copy a save, even while it is played, to a new file that appears whole or not at all."""
    with closing(_checked(source)) as database, folder.appearing_whole(target) as draft:
        database.copy_into(draft)


def list_saves() -> list[Listing]:
    """Every save in the data folder, by name, the unreadable ones among them."""
    return [_listing(path) for path in folder.save_paths()]


def _listing(path: Path) -> Listing:
    name = folder.name_of(path)
    try:
        with closing(_checked(path)) as database, database.transaction() as connection:
            game = _game(connection, name)
            what = (game.kind, game.ruleset, game.title, game.players)
            played_at = datetime.fromisoformat(game.played_at)
            return Listing(name, *what, game.chapter, game.finished, game.winner, played_at)
    except Refusal as refusal:
        return Listing(name, problem=str(refusal))


def _checked(path: Path) -> Database:
    name = folder.name_of(path)
    check_file(path, name)
    return Database(path, name)


def _game(connection: Connection, name: str) -> Row[Any]:
    """The game's row, once the tables are up to date."""
    newer = Refusal(f"'{name}' was saved by a newer Skirmish; upgrade to open it")
    revision = migrations.revision_of(connection)
    if revision not in migrations.REVISIONS:
        raise newer
    if revision != migrations.REVISIONS[-1]:
        migrations.upgrade(connection)
    game = connection.execute(select(_GAME)).one()
    if game.format > FORMAT:
        raise newer
    return game


def _snapshot(row: Row[Any]) -> Snapshot:
    return Snapshot(row.position, row.scene, row.sequence, row.orders)


def _standing(change: Change, revision: int) -> Json:
    return {
        "format": FORMAT,
        "made_by": __version__,
        "revision": revision,
        "chapter": change.chapter,
        "finished": change.finished,
        "winner": change.winner,
        "played_at": datetime.now(UTC).isoformat(timespec="seconds"),
    }


def _write(connection: Connection, change: Change) -> None:
    if change.undone:
        _rewind(connection, change.undone.snapshot)
    if back := change.rolled_back:
        _rewind(connection, back.snapshot)
        connection.execute(_CHECKPOINT.delete().where(_CHECKPOINT.c.chapter > back.chapter))
    if change.clears_marks:
        connection.execute(_UNDO.delete())
    if change.mark:
        connection.execute(_UNDO.insert(), vars(change.mark.snapshot) | {"seat": change.mark.seat})
    first = change.snapshot.orders - len(change.answers) + 1
    answers = [
        {"number": at, "seat": it.seat, "kind": it.kind, "subject": it.subject, "reply": it.reply}
        for at, it in enumerate(change.answers, first)
    ]
    events = [
        {"sequence": it["sequence"], "chapter": it["chapter"], "type": it["type"], "data": it}
        for it in change.events
    ]
    lines = [
        {column.name: it[column.name] for column in _LEDGER.c}
        for it in change.events
        if it["type"] == LEDGER
    ]
    _insert(connection, _ANSWER, answers)
    _insert(connection, _EVENT, events)
    _insert(connection, _LEDGER, lines)
    if change.content:
        replaced = select(_CONTENT.c.data).scalar_subquery()
        lacking = _CHECKPOINT.c.content.is_(None)
        connection.execute(_CHECKPOINT.update().where(lacking).values(content=replaced))
        connection.execute(_CONTENT.update(), {"data": change.content})
    if change.opens_chapter:
        _insert(connection, _CHECKPOINT, [vars(change.snapshot) | {"chapter": change.chapter}])
    if change.players:
        connection.execute(_GAME.update().values(players=change.players))
    if change.holdings:
        _replace(connection, change.holdings)


def _rewind(connection: Connection, to: Snapshot) -> None:
    connection.execute(_UNDO.delete().where(_UNDO.c.orders >= to.orders))
    connection.execute(_ANSWER.delete().where(_ANSWER.c.number > to.orders))
    for table in (_LEDGER, _EVENT):
        connection.execute(table.delete().where(table.c.sequence > to.sequence))


def _replace(connection: Connection, holdings: Holdings) -> None:
    for table in (_FIGURE, _ARTIFACT, _WARBAND):
        connection.execute(table.delete())
    _insert(connection, _WARBAND, holdings.warbands)
    _insert(connection, _FIGURE, holdings.figures)
    _insert(connection, _ARTIFACT, holdings.artifacts)


def _insert(connection: Connection, table: Table, rows: list[Json]) -> None:
    if rows:
        connection.execute(table.insert(), rows)

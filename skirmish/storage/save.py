"""A saved game: one SQLite file, to which each change is one transaction.

Every write begins by moving the revision counter on from the value and time that this process last
saw. If the file has been written or replaced since, that finds no row, and nothing is written.
"""

from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Connection, Row, Select, Table, bindparam, func, select, text
from sqlmodel import SQLModel

from skirmish.kernel import Event, Json, Refusal
from skirmish.storage import backups, folder, migrations, tables
from skirmish.storage.database import Database
from skirmish.storage.inspection import FORMAT, copy_into, inspected, listing
from skirmish.storage.recent_events import RecentEvents
from skirmish.storage.records import (
    EVENTS,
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
from skirmish.storage.tables import table_of
from skirmish.storage.write_ahead_log import is_logged
from skirmish.version import __version__

_GAME = table_of(tables.GameRow)
_CONTENT = table_of(tables.ContentRow)
_SNAPSHOT = table_of(tables.SnapshotRow)
_UNDO = table_of(tables.UndoRow)
_CHECKPOINT = table_of(tables.CheckpointRow)
_ANSWER = table_of(tables.AnswerRow)
_EVENT = table_of(tables.EventRow)
_WARBAND = table_of(tables.WarbandRow)
_FIGURE = table_of(tables.FigureRow)
_ARTIFACT = table_of(tables.ArtifactRow)
_LEDGER = table_of(tables.LedgerRow)
_CLAIM = _GAME.update().where(
    _GAME.c.revision == bindparam("known"), _GAME.c.played_at == bindparam("known_at")
)
_KEEP_SNAPSHOT = _UNDO.insert().from_select(
    ["seat", "position", "scene", "sequence", "orders"],
    select(bindparam("seat"), *_SNAPSHOT.c["position", "scene", "sequence", "orders"]).where(
        _SNAPSHOT.c.sequence == bindparam("at"), _SNAPSHOT.c.orders == bindparam("after")
    ),
)


class Save:
    """The store of a saved game."""

    def __init__(self, database: Database, game: Row[Any], *, backed_up: bool = True) -> None:
        self.name: str | None = database.name
        self._database = database
        self._revision: int = game.revision
        self._played_at: str = game.played_at
        self._file = _identity(database.path)
        self._recent = RecentEvents()
        self._settled = _settled(game.chapter, game.finished)
        is_long = game.kind in ("campaign", "league") and not folder.is_fixture(database.path)
        self._backups = backups.BackupWorker(database) if backed_up and is_long else None

    @classmethod
    def create(cls, name: str, header: Header, content: Json, first: Change) -> Self:
        """A new save, which appears whole or not at all. Refuses a name in use."""
        return cls.create_at(folder.free_path(name), header, content, first)

    @classmethod
    def create_at(cls, path: Path, header: Header, content: Json, first: Change) -> Self:
        name = folder.name_of(path)
        with folder.new_save(path) as draft:
            database = Database(draft, name)
            with database.transaction("save") as connection:
                SQLModel.metadata.create_all(connection, checkfirst=False)
                migrations.stamp(connection)
                connection.execute(_GAME.insert(), vars(header) | _standing(first, 0))
                connection.execute(_CONTENT.insert(), {"data": content})
                connection.execute(_SNAPSHOT.insert(), vars(first.snapshot))
                _write(connection, first)
                game = connection.execute(select(_GAME)).one()
            database.seal()
        return cls(Database(path, name), game)

    @classmethod
    def open(cls, name: str) -> tuple[Self, Header, Json, Snapshot]:
        """A save, what it is, its content and where it stands. No event is read."""
        path = folder.path_of(name)
        return cls.at(path, folder.name_of(path))

    @classmethod
    def at(
        cls, path: Path, name: str, *, backed_up: bool = True
    ) -> tuple[Self, Header, Json, Snapshot]:
        """As `open`, for a file anywhere. An older save is backed up, then brought up to date."""
        is_older = inspected(path, name).is_older
        database = Database(path, name)
        database.drop_foreign_log()
        if is_older and backed_up:
            backups.back_up(database, backups.BEFORE_MIGRATION)
        with database.transaction("migrate" if is_older else "read") as connection:
            if is_older:
                migrations.upgrade(connection)
            game = connection.execute(select(_GAME)).one()
            content = connection.execute(select(_CONTENT.c.data)).scalar_one()
            snapshot = _snapshot(connection.execute(select(_SNAPSHOT)).one())
        header = Header(game.kind, game.ruleset, game.title, game.players)
        return cls(database, game, backed_up=backed_up), header, content, snapshot

    def write(self, change: Change) -> None:
        transaction = self._transaction("save")
        if self._backups and change.content and not change.rolled_back:
            self._backups.before_upgrade()
        standing = _standing(change, self._revision + 1) | {"follows": self._played_at}
        known = {"known": self._revision, "known_at": self._played_at}
        with transaction as connection:
            if not connection.execute(_CLAIM, standing | known).rowcount:
                raise Conflict(
                    f"'{self.name}' has been played on in another window, or deleted and "
                    "replaced, so this order was not taken; open the game again"
                )
            _write(connection, change)
            connection.execute(_SNAPSHOT.update(), vars(change.snapshot))
        self._revision, self._played_at = self._revision + 1, standing["played_at"]
        self._recent.add(change, _stamp(self._database.path))
        before, self._settled = self._settled, _settled(change.chapter, change.finished)
        if self._backups and self._settled > before:
            self._backups.after_battle(self._settled)

    def events(
        self, since: int = 0, chapter: int | None = None, *, frames: bool = False
    ) -> list[Event]:
        if chapter is None and frames:
            recent = self._recent.after(since, _stamp(self._database.path))
            if recent is not None:
                return recent
        query = select(_EVENT.c.data).where(_EVENT.c.sequence > since)
        if chapter is not None:
            query = query.where(_EVENT.c.chapter == chapter)
        if not frames:
            query = query.where(_EVENT.c.type != FRAME)
        with self._transaction() as connection:
            return _events(connection, query)

    def secrets(self, since: int) -> list[Event]:
        # SQLite would rather walk the whole log by its key.
        rows = f"event INDEXED BY ix_event_secret WHERE ({tables.SECRET_OR_UNDO})"
        query = text(f"SELECT data FROM {rows} AND sequence > :since ORDER BY sequence")
        with self._transaction() as connection:
            found = connection.execute(query.columns(_EVENT.c.data), {"since": since})
            return [EVENTS.read(each) for each in found.scalars()]

    def ledger(self) -> list[Event]:
        query = select(_EVENT.c.data).where(_EVENT.c.sequence.in_(select(_LEDGER.c.sequence)))
        with self._transaction() as connection:
            return _events(connection, query)

    def orders_given(self) -> dict[str, int]:
        query = select(_ANSWER.c.seat, func.count().label("given")).group_by(_ANSWER.c.seat)
        with self._transaction() as connection:
            return {it.seat: it.given for it in connection.execute(query)}

    def last_mark(self) -> Mark | None:
        with self._transaction() as connection:
            row = connection.execute(select(_UNDO).order_by(_UNDO.c.id.desc()).limit(1)).first()
        return Mark(row.seat, _snapshot(row)) if row else None

    def checkpoints(self) -> list[int]:
        """The chapters that have one, in order."""
        query = select(_CHECKPOINT.c.chapter).order_by(_CHECKPOINT.c.chapter)
        with self._transaction() as connection:
            return list(connection.execute(query).scalars())

    def checkpoint(self, chapter: int) -> Checkpoint | None:
        query = select(_CHECKPOINT).where(_CHECKPOINT.c.chapter == chapter)
        with self._transaction() as connection:
            row = connection.execute(query).first()
        return Checkpoint(chapter, _snapshot(row), row.content) if row else None

    def write_keeping(self, change: Change, copy: str) -> None:
        """Write a change, and keep what it replaces as a new save. Both happen, or neither.

        The copy comes first, so a crash between the two loses nothing.
        """
        with folder.new_save(folder.free_path(copy)) as draft:
            copy_into(draft, self._database.path, self._database.name)
        try:
            self.write(change)
        except Refusal:
            folder.delete_save(copy)
            raise

    def close(self) -> None:
        """Waits for any backup that is still being written."""
        if self._backups:
            self._backups.close()
        self._database.fold_log()

    def _transaction(self, verb: str = "read") -> AbstractContextManager[Connection]:
        if _identity(self._database.path) != self._file:
            raise Conflict(
                f"the saved game '{self.name}' has been deleted, moved or restored"
                f"{', so this order was not taken' * (verb == 'save')}; open the game again"
            )
        return self._database.transaction(verb)


def list_saves() -> list[Listing]:
    """Every save in the data folder, by name, the unreadable ones among them. Writes nothing."""
    return [listing(path, folder.name_of(path)) for path in folder.save_paths()]


def _identity(path: Path) -> tuple[int, int] | None:
    """What tells a file from a later one of its name. A replaced file would take orders unseen."""
    with suppress(OSError):
        found = path.stat()
        return found.st_dev, found.st_ino
    return None


def _stamp(path: Path) -> object:
    """Equal for a file that nobody has written. While it has a log, it is equal to nothing."""
    with suppress(OSError):
        if not is_logged(path):
            found = path.stat()
            return found.st_ino, found.st_size, found.st_mtime_ns
    return object()


def _events(connection: Connection, query: Select[Any]) -> list[Event]:
    stored = connection.execute(query.order_by(_EVENT.c.sequence)).scalars()
    return [EVENTS.read(each) for each in stored]


def _settled(chapter: int, finished: bool) -> int:
    return chapter if finished else chapter - 1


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
        "played_at": datetime.now(UTC).isoformat(timespec="microseconds"),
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
        _mark(connection, change.mark)
    first = change.snapshot.orders - len(change.answers) + 1
    answers = [
        {"number": at, "seat": it.seat, "kind": it.kind, "subject": it.subject, "reply": it.reply}
        for at, it in enumerate(change.answers, first)
    ]
    events = [
        {key: it[key] for key in ("sequence", "chapter", "type")} | {"data": EVENTS.stamped(it)}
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
        _hold(connection, change.holdings, change.held_before)


def _mark(connection: Connection, mark: Mark) -> None:
    """The snapshot about to be replaced is usually the mark's, and SQLite can copy it as it is."""
    known = {"seat": mark.seat, "at": mark.snapshot.sequence, "after": mark.snapshot.orders}
    if not connection.execute(_KEEP_SNAPSHOT, known).rowcount:
        connection.execute(_UNDO.insert(), vars(mark.snapshot) | {"seat": mark.seat})


def _rewind(connection: Connection, to: Snapshot) -> None:
    connection.execute(_UNDO.delete().where(_UNDO.c.orders >= to.orders))
    connection.execute(_ANSWER.delete().where(_ANSWER.c.number > to.orders))
    for table in (_LEDGER, _EVENT):
        connection.execute(table.delete().where(table.c.sequence > to.sequence))


def _hold(connection: Connection, holdings: Holdings, before: Holdings | None) -> None:
    """The rolls of the dead grow long, so rows are changed in place while none comes or goes."""
    changed = _changed_rows(before, holdings) if before else None
    if changed is None:
        _replace(connection, holdings)
    for table, row in changed or ():
        its = (column == row[column.name] for column in table.primary_key)
        connection.execute(table.update().where(*its).values(row))


def _changed_rows(before: Holdings, now: Holdings) -> list[tuple[Table, Json]] | None:
    changed = []
    for name, table in (("warbands", _WARBAND), ("figures", _FIGURE), ("artifacts", _ARTIFACT)):
        if len(getattr(before, name)) != len(getattr(now, name)):
            return None
        for old, row in zip(getattr(before, name), getattr(now, name), strict=True):
            if old != row:
                if any(old[it.name] != row[it.name] for it in table.primary_key):
                    return None
                changed.append((table, row))
    return changed


def _replace(connection: Connection, holdings: Holdings) -> None:
    for table in (_FIGURE, _ARTIFACT, _WARBAND):
        connection.execute(table.delete())
    _insert(connection, _WARBAND, holdings.warbands)
    _insert(connection, _FIGURE, holdings.figures)
    _insert(connection, _ARTIFACT, holdings.artifacts)


def _insert(connection: Connection, table: Table, rows: list[Json]) -> None:
    if rows:
        connection.execute(table.insert(), rows)

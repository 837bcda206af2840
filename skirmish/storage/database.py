"""One SQLite file, whose every failure is a refusal.

Each transaction has a connection of its own. Closing it folds the log into the file, so between
orders a save is one file that nobody holds: it can be copied, replaced or deleted, on Windows too.

A file is first judged through a connection that cannot write, so that one that is not ours, or not
all there, is left exactly as it was found. Never `open()` a save: closing it would drop the locks
of every connection to it in this process.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlmodel import create_engine

from skirmish.kernel import Refusal
from skirmish.storage import write_ahead_log as wal
from skirmish.text.quick_json import decoded, encoded

APPLICATION_ID = int.from_bytes(b"Skrm")
PATIENCE = 5.0
"""Seconds to wait for another process's transaction."""

_FILE_ALONE = "mode=ro&immutable=1"
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is using it; close that, and try again",
    sqlite3.SQLITE_FULL: "the disk is full; free some space, and try again",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is out of reach or read-only",
    sqlite3.SQLITE_IOERR: "the disk reported an error, and may be full",
}

_connecting: ContextVar[Callable[[], sqlite3.Connection]] = ContextVar("connecting")
_ENGINE = create_engine(
    "sqlite://",
    creator=lambda: _connecting.get()(),
    poolclass=NullPool,
    json_serializer=lambda value: encoded(value).decode(),
    json_deserializer=decoded,
)
"""One for every save, since each engine compiles each statement for itself."""


def address_of(path: Path) -> str:
    """A file's URI. SQLite takes no host in one, so a Windows share's goes into the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def _refusal(verb: str, name: str, error: BaseException | None) -> Refusal:
    no_room_for_lock = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHMSIZE
    code = sqlite3.SQLITE_FULL if no_room_for_lock else _code(error)
    reason = _CAUSES.get(code, f"the file is damaged ({error})")
    return Refusal(f"cannot {verb} '{name}': {reason}")


def _code(error: BaseException | None) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


class Moment:
    """A save as it stood when this was made. Any thread may copy it while play goes on."""

    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self._connection = connection
        self._name = name
        try:
            # A backup would wait for ever for a lock. A read gives up, or else holds it.
            connection.execute("BEGIN")
            pages = connection.execute("PRAGMA page_count").fetchone()[0]
            self.size: int = pages * connection.execute("PRAGMA page_size").fetchone()[0]
        except sqlite3.Error:
            connection.close()
            raise

    def copy_into(self, empty: Path) -> None:
        """Fill an empty file, the log included, and refuse a copy that is not sound."""
        try:
            with closing(sqlite3.connect(empty)) as target:
                self._connection.backup(target)
                if target.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise sqlite3.DatabaseError("its pages do not fit together")
        except sqlite3.Error as error:
            raise _refusal("copy", self._name, error) from error

    def close(self) -> None:
        self._connection.close()


class Database:
    def __init__(self, path: Path, name: str, *, read_only: bool = False) -> None:
        self._read_only = read_only
        self.path = path
        self.name = name

    def check(self) -> None:
        """Refuse a file that is not a whole save."""
        try:
            if self.path.is_file() and self._application() == APPLICATION_ID:
                return
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_NOTADB:
                raise _refusal("read", self.name, error) from error
        except OSError as error:
            raise Refusal(f"cannot read '{self.name}': {error.strerror}") from error
        raise Refusal(f"'{self.name}' is not a Skirmish save")

    def drop_foreign_log(self) -> None:
        """Call it before a save is played. Every connection makes a quicker test of its own."""
        file = self._file
        with suppress(OSError):  # The first write says what is in the way.
            if wal.is_foreign(file, address_of(file), thorough=True):
                wal.set_aside(file)

    @contextmanager
    def transaction(self, verb: str = "read") -> Iterator[Connection]:
        """All of the block or none of it. `verb` says in a refusal what could not be done."""
        _connecting.set(partial(self._connect, writing=verb != "read"))
        try:
            with _ENGINE.begin() as connection:
                connection.exec_driver_sql("BEGIN")
                yield connection
        except (SQLAlchemyError, sqlite3.Error, ValueError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise _refusal(verb, self.name, cause) from error

    def seal(self) -> None:
        """Mark a new file as a save."""
        try:
            with closing(self._connect(writing=True)) as connection:
                connection.execute(f"PRAGMA application_id={APPLICATION_ID}")
                connection.execute("PRAGMA journal_mode=WAL")
        except sqlite3.Error as error:
            raise _refusal("save", self.name, error) from error

    def fold_log(self) -> None:
        """A read-only visitor that was the last to leave could not fold the log into the file."""
        if wal.is_logged(self._file):
            with suppress(Refusal), self.transaction():
                pass

    def moment(self) -> Moment:
        """All that is committed now. It costs the same for a save of any size."""
        try:
            return Moment(self._connect(writing=False), self.name)
        except sqlite3.Error as error:
            raise _refusal("copy", self.name, error) from error

    @property
    def _file(self) -> Path:
        """SQLite keeps the log beside a link's target."""
        return Path(os.path.realpath(self.path))

    def _application(self) -> int:
        with closing(self._connect(writing=False)) as connection:
            application = int(connection.execute("PRAGMA application_id").fetchone()[0])
            page = connection.execute("PRAGMA page_size").fetchone()[0]
            is_whole = wal.is_logged(self._file) or not self.path.stat().st_size % page
        if application == APPLICATION_ID and not is_whole:
            raise sqlite3.DatabaseError("it has been cut short")
        return application

    def _connect(self, writing: bool) -> sqlite3.Connection:
        file = self._file
        address, logged = address_of(file), wal.is_logged(file)
        # Beside a read-only file SQLite would leave a read-only log, which outlasts the mending.
        writable = os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)
        if logged and wal.is_foreign(file, address, thorough=self._read_only):
            if self._read_only or not writable:
                return _opened(address, _FILE_ALONE)
            wal.set_aside(file)
        if not writable or (logged and self._read_only):
            return _opened(address, "mode=ro" if logged else _FILE_ALONE)
        try:
            # Even to read, since only such a connection tidies its empty log away as it closes.
            return _opened(address, "mode=rw")
        except sqlite3.Error as error:
            if writing or logged or _code(error) not in _NO_ROOM:
                raise
            return _opened(address, _FILE_ALONE)  # With no room for a lock, nobody is writing.


def _opened(address: str, how: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{address}?{how}",
        uri=True,
        timeout=PATIENCE,
        isolation_level=None,  # The driver's own transactions leave out reads and migrations.
        check_same_thread=False,
    )
    try:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # On macOS a plain fsync stops at the cache.
    except sqlite3.Error:
        connection.close()
        raise
    return connection

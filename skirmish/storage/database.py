"""One connection to one SQLite file, whose every failure is a refusal.

A file is first judged through a connection that cannot write, so that one that is not ours, or not
all there, is left exactly as it was found. Never `open()` a save: closing it would drop the locks
of every connection to it in this process.
"""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic_core import PydanticSerializationError, to_json
from sqlalchemy import Connection, StaticPool
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlmodel import create_engine

from skirmish.kernel import Refusal

APPLICATION_ID = int.from_bytes(b"Skrm")
PATIENCE = 5.0
"""Seconds to wait for another process's transaction."""

_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is using it; close that, and try again",
    sqlite3.SQLITE_FULL: "the disk is full; free some space, and try again",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is out of reach or read-only",
    sqlite3.SQLITE_IOERR: "the disk reported an error, and may be full",
}


def check_file(path: Path, name: str) -> None:
    """Refuse a file that is not a whole save."""
    try:
        if path.is_file() and _application_of(path) == APPLICATION_ID:
            return
    except sqlite3.Error as error:
        if _code(error) != sqlite3.SQLITE_NOTADB:
            raise _refusal("read", name, error) from error
    except OSError as error:
        raise Refusal(f"cannot read '{name}': {error.strerror}") from error
    raise Refusal(f"'{name}' is not a Skirmish save")


def _is_logged(path: Path) -> bool:
    """An empty log counts as none: a full disk leaves one, and has no room to read it."""
    try:
        return Path(f"{path}-wal").stat().st_size > 0
    except OSError:
        return False


def _read_only(path: Path) -> str:
    # While there is a log, the file alone may lack pages. Without one, `immutable` makes none.
    return f"{address_of(path.absolute())}?mode=ro&immutable={int(not _is_logged(path))}"


def address_of(path: Path) -> str:
    """A file's URI. SQLite takes no host in one, so a Windows share's goes into the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def _application_of(path: Path) -> int:
    logged = _is_logged(path)
    with closing(sqlite3.connect(_read_only(path), uri=True, timeout=PATIENCE)) as connection:
        application = int(connection.execute("PRAGMA application_id").fetchone()[0])
        page = connection.execute("PRAGMA page_size").fetchone()[0]
    if application == APPLICATION_ID and not logged and path.stat().st_size % page:
        raise sqlite3.DatabaseError("it has been cut short")
    return application


def _refusal(verb: str, name: str, error: BaseException | None) -> Refusal:
    reason = _CAUSES.get(_code(error), f"the file is damaged ({error})")
    return Refusal(f"cannot {verb} '{name}': {reason}")


def _code(error: BaseException | None) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _encoded(value: object) -> str:
    """Several times quicker than `json`, which is left only the text that is not valid Unicode."""
    try:
        return to_json(value).decode()
    except PydanticSerializationError:
        return json.dumps(value, separators=(",", ":"))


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
        self._engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=StaticPool,
            json_serializer=_encoded,
        )

    @contextmanager
    def transaction(self, verb: str = "read") -> Iterator[Connection]:
        """All of the block or none of it. `verb` says in a refusal what could not be done."""
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN")
                yield connection
        except (SQLAlchemyError, sqlite3.Error, ValueError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            if _code(cause) == sqlite3.SQLITE_READONLY:
                self.close()  # The next connection can write, if that has been mended.
            raise _refusal(verb, self.name, cause) from error

    def seal(self) -> None:
        """Mark a new file as a save. Its log comes last, so the one file holds all so far."""
        try:
            with closing(self._connect()) as connection:
                connection.execute(f"PRAGMA application_id={APPLICATION_ID}")
                connection.execute("PRAGMA journal_mode=WAL")
        except sqlite3.Error as error:
            raise _refusal("save", self.name, error) from error

    def moment(self) -> Moment:
        """All that is committed now. It costs the same for a save of any size."""
        try:
            return Moment(self._connect(), self.name)
        except sqlite3.Error as error:
            raise _refusal("copy", self.name, error) from error

    def close(self) -> None:
        self._engine.dispose()

    def _connect(self) -> sqlite3.Connection:
        # Beside a read-only file SQLite would leave a read-only log, which outlasts the mending.
        writes = not self._read_only and all(
            os.access(each, os.W_OK) for each in (self.path, self.path.parent)
        )
        connection = sqlite3.connect(
            f"{address_of(self.path.absolute())}?mode=rw" if writes else _read_only(self.path),
            uri=True,
            timeout=PATIENCE,
            isolation_level=None,  # The driver's own transactions leave out reads and migrations.
            check_same_thread=False,
        )
        try:
            connection.execute("PRAGMA synchronous=FULL")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

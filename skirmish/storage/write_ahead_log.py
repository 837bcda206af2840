"""Telling whether the `-wal` file beside a save was written for that save.

SQLite applies any log that it finds. If a crash left one, and a sync client has since put another
copy of the save in place, that would mix the pages of two files.

Each write moves the `game` row's revision on by one, and stamps it with its own time and that of
the write before. So a log is the file's own only if one of its rows has the file's stamp. A log
of release 1.0 does not name the write before it: that one must begin at the file's revision.
"""

import logging
import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path

FOREIGN = "-foreign-log"
"""The ending under which a log that is not the save's is kept."""

_HEADER = struct.Struct(">8xI4x8s8x")
_FRAME = struct.Struct(">II8s8x")
_log = logging.getLogger(__name__)


def log_of(save: Path) -> Path:
    return Path(f"{save}-wal")


def is_logged(save: Path) -> bool:
    """An empty log counts as none: a full disk leaves one, and has no room to read it."""
    try:
        return log_of(save).stat().st_size > 0
    except OSError:
        return False


def is_foreign(save: Path, address: str, *, thorough: bool = False) -> bool:
    """`address` is the save's URI. To be `thorough` it reads the whole file, if it is in doubt."""
    try:
        log = log_of(save).read_bytes()
        if not log:
            return False
        with closing(sqlite3.connect(f"{address}?mode=ro&immutable=1", uri=True)) as alone:
            alone.execute("PRAGMA writable_schema=ON")  # Or a half-finished checkpoint is refused.
            revision, stamp = alone.execute("SELECT revision, played_at FROM game").fetchone()
            (page,) = alone.execute(
                "SELECT rootpage FROM sqlite_master WHERE name='game'"
            ).fetchone()
    except (OSError, sqlite3.Error, TypeError):
        return False  # A file that says nothing alone may yet be whole with its log.
    rows = _versions(log, page)
    try:
        with closing(sqlite3.connect(f"{address}?mode=ro", uri=True)) as logged:
            logged.row_factory = sqlite3.Row
            last = dict(logged.execute("SELECT * FROM game").fetchone())
            behind = last["revision"] - revision
            if behind == len(rows) and not (rows and "follows" in last):
                fits = not (thorough and _is_torn(logged))
            else:
                fits = 0 <= behind <= len(rows) and any(str(stamp).encode() in it for it in rows)
    except sqlite3.OperationalError:
        return False  # A lock or the disk is in the way, which says nothing of the log.
    except (sqlite3.Error, LookupError, TypeError):
        fits = False
    with suppress(OSError):
        return not fits and log_of(save).read_bytes() == log  # One that moves is being written.
    return False


def set_aside(save: Path) -> None:
    """Move a foreign log out of SQLite's sight."""
    with suppress(FileNotFoundError):
        kept = log_of(save).replace(f"{save}{FOREIGN}")
        Path(f"{save}-shm").unlink(missing_ok=True)
        _log.warning("warning: a log from another copy of this save was set aside as %s", kept)


def _is_torn(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")


def _versions(log: bytes, page: int) -> list[bytes]:
    """What each committed transaction made of a page. See sqlite.org/fileformat2.html, part 4."""
    if len(log) < _HEADER.size:
        return []
    size, salt = _HEADER.unpack_from(log)
    versions, written = [], None
    for at in range(_HEADER.size, len(log) - _FRAME.size - size + 1, _FRAME.size + size):
        number, commits, its_salt = _FRAME.unpack_from(log, at)
        if its_salt != salt:
            break
        if number == page:
            written = log[at + _FRAME.size : at + _FRAME.size + size]
        if commits and written:
            versions.append(written)
            written = None
    return versions

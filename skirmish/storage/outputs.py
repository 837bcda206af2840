"""Writing a file that a user asked for: whole, or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from skirmish.kernel import Refusal
from skirmish.storage.folder import SUFFIX, draft_beside

_DATABASE = b"SQLite format 3\0"


@contextmanager
def writing(path: Path, *, overwrite: bool = True, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the path's place if the block ends well. It never replaces a saved game."""
    with _refusing(path):
        if _is_stream(path):
            with path.open("wb") as out:
                yield out
            return
        target = _target(path, overwrite)
        with draft_beside(target, private=private) as draft:
            with draft.open("wb") as out:
                yield out
                out.flush()
                os.fsync(out.fileno())
            if target.exists() and not private:
                shutil.copymode(target, draft)
            draft.replace(target)


def write_text(path: Path, text: str, *, overwrite: bool = True, private: bool = False) -> None:
    with writing(path, overwrite=overwrite, private=private) as out:
        out.write(text.encode())


def check_writable(path: Path) -> None:
    """Refuse now, before long work, and leave the disk as it was."""
    with _refusing(path):
        if not _is_stream(path):
            with draft_beside(_target(path, overwrite=True)):
                pass


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout, which holds nothing to lose and cannot be replaced."""
    return path.is_char_device() or path.is_fifo()


def _target(path: Path, overwrite: bool) -> Path:
    if os.path.lexists(path) and not overwrite:
        raise Refusal(f"there is already a file '{path}'; choose another name")
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise Refusal(f"cannot write '{path}': it is not a file; name one")
    if _belongs_to_a_save(target):
        raise Refusal(f"'{path}' is a saved game's file or name; choose another name")
    if target.exists():
        target.open("ab").close()  # A rename would replace even a read-only file.
    return target


def _belongs_to_a_save(path: Path) -> bool:
    if path.suffix.lower() in (f"{SUFFIX}-wal", f"{SUFFIX}-shm"):
        return True
    if not path.exists():
        return False
    with path.open("rb") as file:
        return file.read(len(_DATABASE)) == _DATABASE


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:  # Before Python 3.13 a loop of links is the latter.
        raise Refusal(f"cannot write '{path}': {getattr(error, 'strerror', error)}") from None

"""The data folder, and the file that each name stands for.

A name is any line of text. Characters that some system forbids in a file's name are written as
%XX, so no name can lead out of the folder, and a save can be copied to any system. Names that
differ only in case are the same name, because on some systems their files would be the same file.
"""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import unquote
from uuid import uuid4

from platformdirs import user_data_path

from skirmish.kernel import Refusal, unknown
from skirmish.storage.write_ahead_log import FOREIGN

SUFFIX = ".skirmish"
LONGEST_NAME = 60
DRAFT = ".new"

_BACKUPS = "backups"
_BACKUPS_SUFFIX = ".backups"
_FIXTURES_SUFFIX = ".fixtures"
_FIXTURE_KEY = re.compile(r"[0-9a-z-]{1,40}")
_MOST_BYTES = 230
_DEVICE = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]", re.IGNORECASE | re.ASCII)
_UNSAFE = re.compile(rf'[/\\:*?"<>|%.]|^(?=({_DEVICE.pattern})$).', _DEVICE.flags)
_SIDECARS = ("-wal", "-shm", "-journal", "-links", FOREIGN)


def home() -> Path:
    """The folder that holds the saves."""
    chosen = os.environ.get("SKIRMISH_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("skirmish", appauthor=False)


def save_names() -> list[str]:
    return [name_of(path) for path in save_paths()]


def save_paths() -> list[Path]:
    with refusing("read"):
        found = home().iterdir() if home().exists() else ()
        return sorted(
            (path for path in found if path.suffix == SUFFIX and not path.name.startswith(".")),
            key=lambda path: _key(name_of(path)),
        )


def name_of(path: Path) -> str:
    """The name that a save's file, or the folder of its backups, stands for."""
    if is_fixture(path):
        return f"{name_of(path.parent)}/{path.stem}"
    return unquote(os.fsencode(path.stem).decode(errors="replace"))  # A stray may not be UTF-8.


def path_of(name: str) -> Path:
    """The file of an existing save. Refuses an unknown name with the nearest spelling."""
    if found := named(name, save_paths()):
        return found
    league, _, key = name.rpartition("/")
    if _FIXTURE_KEY.fullmatch(key) and (save := named(league, save_paths())):
        with refusing("read"):
            if (fixture := fixture_path(save, key)).exists():
                return fixture
    raise unknown("saved game", name, save_names())


def fixture_path(league: Path, key: str) -> Path:
    """Each of a league's battles is a save of its own, called `LEAGUE/KEY`, that no list shows."""
    if not _FIXTURE_KEY.fullmatch(key):
        raise Refusal(f"cannot read '{name_of(league)}': it misnames one of its fixtures")
    return fixture_folder(league) / (key + SUFFIX)


def fixture_folder(league: Path) -> Path:
    return league.with_suffix(_FIXTURES_SUFFIX)


def fixture_paths(league: Path) -> list[Path]:
    with refusing("read"):
        return sorted(fixture_folder(league).glob(f"[!.]*{SUFFIX}"))


def is_fixture(path: Path) -> bool:
    return path.parent.suffix == _FIXTURES_SUFFIX and path.parent != home()


def free_path(name: str) -> Path:
    """The file that a new save would have. Refuses a name that is unfit or in use."""
    name = unicodedata.normalize("NFC", name.strip())
    if not name:
        raise Refusal("a saved game needs a name")
    if any(unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") for each in name):
        raise Refusal(f"{name!r} cannot be a name; write one line of ordinary text")
    if _is_too_long(name):
        raise Refusal(f"that name is too long; keep it under {LONGEST_NAME} characters")
    if taken := named(name, save_paths()):
        raise _in_use(taken)
    # In UTF-8 whatever the locale, whose own encoding may lack these letters.
    return home() / (os.fsdecode(_stem(name).encode()) + SUFFIX)


def spare_name(name: str, ending: str) -> str:
    """An unused name for a copy: the name, cut short if need be, the ending and maybe a number."""

    def numbered(number: int) -> str:
        start, tail = name, f" {ending}" + f" {number}" * (number > 1)
        while start and _is_too_long(start + tail):
            start = start[:-1].rstrip()
        return start + tail

    taken = save_paths() + backup_folders()
    return next(each for each in map(numbered, count(1)) if not named(each, taken))


def backup_folders() -> list[Path]:
    """One for each game that has backups, whether or not its save is still there."""
    with refusing("read"):
        found = (home() / _BACKUPS).glob(f"[!.]*{_BACKUPS_SUFFIX}")
        return sorted(found, key=lambda path: _key(name_of(path)))


def backup_folder(save: Path) -> Path:
    return save.parent / _BACKUPS / (save.stem + _BACKUPS_SUFFIX)


@contextmanager
def new_save(path: Path) -> Iterator[Path]:
    """As `appearing_whole`. A deleted namesake's backups move to a name of their own."""
    with appearing_whole(path) as draft:
        yield draft
        name = name_of(path)
        if not (os.path.lexists(path) or is_fixture(path)) and (
            earlier := named(name, backup_folders())
        ):
            earlier.rename(backup_folder(free_path(spare_name(name, "deleted"))))


@contextmanager
def appearing_whole(path: Path, aside: Path | None = None) -> Iterator[Path]:
    """A hidden file to build in, which becomes `path` only if the block ends well.

    A file that is there already is refused, unless it may be moved to `aside`.
    """
    with refusing("write to"):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft_beside(path) as draft:
            yield draft
            with _moving(path, aside):
                _publish(draft, path)


@contextmanager
def draft_beside(path: Path, *, private: bool = False) -> Iterator[Path]:
    """An empty hidden file in the same folder, which is gone when the block ends."""
    draft = path.with_name(f".{uuid4().hex}{DRAFT}")
    draft.touch(0o600 if private else 0o666, exist_ok=False)
    try:
        yield draft
    finally:
        remove(draft)


def delete_save(name: str) -> None:
    """Its backups stay, and so do the fixtures that a league's backups name."""
    path = path_of(name)
    with refusing("delete from"):
        remove(path)


@contextmanager
def _moving(path: Path, aside: Path | None) -> Iterator[None]:
    """Move a file and its log, unread, and move them back if the block fails."""
    moved = []
    try:
        for ending in ("", "-wal") if aside and os.path.lexists(path) else ():
            if os.path.lexists(old := Path(f"{path}{ending}")):
                moved.append((old.rename(f"{aside}{ending}"), old))
        yield
    except BaseException:
        if not os.path.lexists(path):
            for new, old in reversed(moved):
                with suppress(OSError):
                    new.rename(old)
        raise


def is_device(name: str) -> bool:
    """Whether Windows keeps this file name for a device, as it does `con` and `aux.yaml`."""
    return bool(_DEVICE.fullmatch(name.partition(".")[0].rstrip()))


def _stem(name: str) -> str:
    return _UNSAFE.sub(lambda match: f"%{ord(match[0]):02X}", name)


def _is_too_long(name: str) -> bool:
    return len(name) > LONGEST_NAME or len(_stem(name).encode()) > _MOST_BYTES


def _publish(draft: Path, path: Path) -> None:
    if os.path.lexists(path):
        raise _in_use(path)
    # The log of a save that was deleted by other means would be played into this one.
    _remove_sidecars(path)
    try:
        path.hardlink_to(draft)  # Unlike a rename, this never replaces a rival's new save.
    except FileExistsError:
        raise _in_use(path) from None
    except OSError:
        draft.rename(path)  # Memory sticks have no hard links.
    with suppress(OSError):  # Windows and some network folders cannot, and the file is sound.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    _remove_sidecars(path)


def _remove_sidecars(path: Path) -> None:
    for ending in _SIDECARS:
        path.with_name(path.name + ending).unlink(missing_ok=True)


def named(name: str, paths: Iterable[Path]) -> Path | None:
    matches = [path for path in paths if _key(name_of(path)) == _key(name)]
    return min(matches, key=lambda path: name_of(path) != name, default=None)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())


def _in_use(path: Path) -> Refusal:
    return Refusal(f"there is already a saved game called '{name_of(path)}'; choose another name")


@contextmanager
def refusing(verb: str) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refusal(
            f"cannot {verb} the data folder {home()}: {cause}; SKIRMISH_HOME can name another"
        ) from error

"""A game as one file to carry elsewhere: a zip of its save and a label.

A zip is small and has checksums. It is also no save, so it can come in only through `importing`.
"""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import JSON, func, select
from sqlmodel import SQLModel

from skirmish.kernel import Refusal
from skirmish.storage import folder, zips
from skirmish.storage.database import Database
from skirmish.storage.inspection import copy_into, inspected, unshare
from skirmish.storage.outputs import writing
from skirmish.storage.save import Save

FORMAT = 1
LARGEST = 2**30
"""Bytes that a save may unpack to."""

_LABEL = "export.json"
_SAVE = f"game{folder.SUFFIX}"
_FIXTURES = "fixtures/"


def export_save(name: str, target: Path, *, overwrite: bool = False) -> None:
    """Write the file, whole or not at all, even while the game is played."""
    save = folder.path_of(name)
    name = folder.name_of(save)
    if os.path.lexists(target):
        if not overwrite:
            raise Refusal(f"there is already a file '{target}'; choose another name")
        if target.parent.resolve().is_relative_to(folder.home().resolve()):
            raise Refusal(f"'{target}' is in the data folder, and is never written over")
    with writing(target) as out, TemporaryDirectory(prefix=".", dir=target.parent) as scratch:
        copy_into(copy := Path(scratch, _SAVE), save, name)
        with ZipFile(out, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(_LABEL, json.dumps({"format": FORMAT, "name": name}))
            archive.write(copy, _SAVE)
            for fixture in folder.fixture_paths(save):
                copy_into(copy := Path(scratch, fixture.name), fixture, folder.name_of(fixture))
                archive.write(copy, _FIXTURES + fixture.name)


@contextmanager
def importing(
    source: Path, name: str | None = None, check_fixture: Callable[[Path], None] | None = None
) -> Iterator[tuple[Path, str]]:
    """A checked draft of an export or a bare save, and its name. It appears if the block ends well.

    The source is only read. A league's fixtures come too, if there is a check for their drafts.
    """
    is_packed = _is_packed(source)
    own_name = _name_in(source) if is_packed else folder.name_of(source)
    path = folder.free_path(own_name if name is None else name)
    with folder.new_save(path) as draft:
        if is_packed:
            _unpack(source, draft)
        else:
            copy_into(draft, source, str(source))
        _vet(draft, str(source))
        yield draft, folder.name_of(path)
        if is_packed and check_fixture:
            _bring_fixtures(source, path, check_fixture)


def _bring_fixtures(source: Path, league: Path, check: Callable[[Path], None]) -> None:
    with _opened(source) as archive:
        members = [it for it in archive.namelist() if it.startswith(_FIXTURES)]
    for member in members:
        path = folder.fixture_path(
            league, member.removeprefix(_FIXTURES).removesuffix(folder.SUFFIX)
        )
        folder.remove(path)  # An earlier import may have left it.
        with folder.appearing_whole(path) as draft:
            _unpack(source, draft, member)
            _vet(draft, str(source))
            check(draft)


def _is_packed(source: Path) -> bool:
    try:
        if source.exists() and not source.is_file():
            raise Refusal(f"'{source}' is not a file")
        with source.open("rb") as file:
            return file.read(2) == b"PK"
    except OSError as error:
        raise Refusal(f"cannot read '{source}': {error.strerror}") from error


@contextmanager
def _opened(source: Path) -> Iterator[ZipFile]:
    damaged = f"cannot read '{source}': the file is damaged or cut short"
    with zips.reading(source, damaged) as archive:
        if not {_LABEL, _SAVE} <= set(archive.namelist()):
            raise Refusal(f"'{source}' is not an exported Skirmish game")
        yield archive


def _name_in(source: Path) -> str:
    with _opened(source) as archive, archive.open(_LABEL) as file:
        match json.loads(file.read(4096)):
            case {"format": int(version)} if version > FORMAT:
                raise Refusal(f"'{source}' was exported by a newer Skirmish; upgrade to import it")
            case {"format": int(), "name": str(name)}:
                return name
    raise Refusal(f"'{source}' is not an exported Skirmish game")


def _unpack(source: Path, draft: Path, member: str = _SAVE) -> None:
    with _opened(source) as archive:
        if archive.getinfo(member).file_size > LARGEST:
            raise Refusal(f"'{source}' unpacks to more than any game could need")
        with archive.open(member) as file, draft.open("wb") as out:
            shutil.copyfileobj(file, out)
            out.flush()
            os.fsync(out.fileno())


def _vet(draft: Path, name: str) -> None:
    """Read all of a stranger's save, so that no fault is found months later."""
    inspected(draft, name)
    database = Database(draft, name)
    with database.transaction() as connection:
        ask = connection.exec_driver_sql
        # A trigger could put a bot back in its seat.
        if ask("SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index')").first():
            raise Refusal(f"'{name}' has been altered by another program")
        if ask("PRAGMA integrity_check(1)").scalar() != "ok":
            raise ValueError("its pages do not fit together")
    Save.at(draft, name, backed_up=False)[0].close()
    with database.transaction() as connection:
        for table in SQLModel.metadata.sorted_tables:
            connection.execute(select(table).limit(1)).all()
            for column in (it for it in table.c if isinstance(it.type, JSON)):
                unread = column.is_not(None), func.json_valid(column) == 0
                if connection.scalar(select(func.count()).select_from(table).where(*unread)):
                    raise ValueError(f"its table '{table.name}' cannot be read")
    unshare(draft, name)
    database.seal()

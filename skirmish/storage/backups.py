"""A game's backups: making them, thinning them out, and putting one back.

Each is a whole save, `backups/NAME.backups/NUMBER-REASON.skirmish`. The file names are the only
index, so there is nothing else to be damaged or to fall out of step.
"""

import logging
import re
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from skirmish.kernel import Refusal, unknown
from skirmish.storage import folder
from skirmish.storage.database import Database, Moment
from skirmish.storage.inspection import copy_into, listing
from skirmish.storage.records import Backup

AFTER_BATTLE = "after-battle"
BEFORE_MIGRATION = "before-migration"
BEFORE_UPGRADE = "before-upgrade"
BEFORE_RESTORE = "before-restore"
BY_HAND = "by-hand"

KEPT = 5
"""How many of each kind stay. Every tenth battle is a kind of its own too."""
RESERVE = 8 * 2**20
"""Bytes that a backup leaves free, so that it never takes the room that orders need."""

_ABANDONED = 3600
"""Seconds after which a draft must be a killed process's."""
_FILE = re.compile(rf"([0-9]+)-(([a-z-]+?)(?:-([0-9]+))?){re.escape(folder.SUFFIX)}")
_log = logging.getLogger(__name__)


class _File(NamedTuple):
    number: int
    reason: str
    kind: str
    battle: int
    path: Path


class BackupWorker:
    """Backs up one open campaign. A copy grows with the campaign, so orders never wait for one."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._worker: ThreadPoolExecutor | None = None

    def after_battle(self, battle: int) -> None:
        """Hold the save as it stands, and copy that in the background. A failure is a warning."""
        try:
            moment = self._database.moment()
            self._worker = self._worker or ThreadPoolExecutor(1, "backup")
            self._worker.submit(self._write, moment, battle)
        except (Refusal, RuntimeError) as error:  # No thread can start while Python exits.
            self._warn(battle, error)

    def before_upgrade(self) -> None:
        self.close()
        back_up(self._database, BEFORE_UPGRADE)

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown()
            self._worker = None

    def _write(self, moment: Moment, battle: int) -> None:
        try:
            _write(moment, self._database.path, f"{AFTER_BATTLE}-{battle}")
        except Refusal as refusal:
            self._warn(battle, refusal)

    def _warn(self, battle: int, error: Exception) -> None:
        words = "warning: battle %d of %r is saved, but has no backup: %s"
        _log.warning(words, battle, self._database.name, error)


def back_up(database: Database, reason: str) -> None:
    """Make a backup now, or refuse the change that it was to come before."""
    try:
        _write(database.moment(), database.path, reason)
    except Refusal as refusal:
        raise Refusal(
            f"'{database.name}' needs a backup before it is brought up to date, "
            f"and is left as it was: {refusal}"
        ) from refusal


def make_backup(name: str) -> None:
    """One that a person asks for. It is never thinned out."""
    save = folder.path_of(name)
    _write(Database(save, folder.name_of(save)).moment(), save, BY_HAND)


def backed_up_names() -> list[str]:
    return [folder.name_of(each) for each in folder.backup_folders() if _files(each)]


def list_backups(name: str) -> list[Backup]:
    """Oldest first. One that cannot be read is listed with its `problem`."""
    return [_described(each) for each in _files(folder.backup_folder(_save_of(name)))]


def delete_backups(name: str) -> int:
    """Returns how many there were."""
    files = _files(place := folder.backup_folder(save := _save_of(name)))
    with folder.refusing("delete from"):
        if not save.exists():
            shutil.rmtree(folder.fixture_folder(save), ignore_errors=True)
        for each in files:
            folder.remove(each.path)
    with suppress(OSError):
        place.rmdir()
    return len(files)


def restore(name: str, number: int | None = None) -> tuple[Backup, Backup | None]:
    """Put a backup in the save's place. Returns it, and the new backup of what it replaced.

    With no number it is the newest sound one, leaving out what earlier restores replaced.
    """
    save = _save_of(name)
    name, place = folder.name_of(save), folder.backup_folder(save)
    if not (files := _files(place)):
        raise Refusal(f"'{name}' has no backups; a campaign gets one after each battle")
    wanted = [
        each
        for each in reversed(files)
        if (each.kind != BEFORE_RESTORE if number is None else each.number == number)
    ]
    if not wanted:
        choices = ", ".join(str(each.number) for each in files)
        raise Refusal(f"'{name}' has no such backup; choose from {choices}")
    aside = _next_path(place, BEFORE_RESTORE)
    with folder.appearing_whole(save, aside) as draft:
        chosen = _copy_first_sound(draft, wanted)
    kept = next((each for each in _files(place) if each.path == aside), None)
    return _described(chosen), _described(kept) if kept else None


def _copy_first_sound(draft: Path, files: list[_File]) -> _File:
    problems = []
    for each in files:
        try:
            copy_into(draft, each.path, f"backup {each.number}")
            return each
        except Refusal as refusal:
            problems.append(refusal)
            folder.remove(draft)
            draft.touch()
    raise problems[0]


def _save_of(name: str) -> Path:
    """Where the save is, or was."""
    if save := folder.named(name, folder.save_paths()):
        return save
    if place := folder.named(name, folder.backup_folders()):
        return folder.home() / (place.stem + folder.SUFFIX)
    raise unknown("saved game", name, sorted({*folder.save_names(), *backed_up_names()}))


def _write(moment: Moment, save: Path, reason: str) -> None:
    place = folder.backup_folder(save)
    with closing(moment), folder.appearing_whole(_next_path(place, reason)) as draft:
        if shutil.disk_usage(place).free < moment.size + RESERVE:
            raise Refusal("the disk is nearly full; free some space")
        moment.copy_into(draft)
    with suppress(OSError):  # What cannot go now goes next time.
        _thin_out(place)


def _thin_out(place: Path) -> None:
    files = _files(place)
    kinds = (AFTER_BATTLE, BEFORE_MIGRATION, BEFORE_UPGRADE)
    groups = [[each for each in files if each.kind == kind] for kind in kinds]
    groups.append([each for each in groups[0] if each.battle % 10 == 0])
    kept = {each for group in groups for each in group[-KEPT:]}
    for each in files:
        if each.kind in kinds and each not in kept:
            folder.remove(each.path)
    for draft in place.glob(f".*{folder.DRAFT}*"):
        if time.time() - draft.stat().st_mtime > _ABANDONED:
            draft.unlink()


def _files(place: Path) -> list[_File]:
    with folder.refusing("read"):
        paths = list(place.iterdir()) if place.is_dir() else []
    return sorted(
        _File(int(found[1]), found[2], found[3], int(found[4] or 0), path)
        for path in paths
        if (found := _FILE.fullmatch(path.name))
    )


def _next_path(place: Path, reason: str) -> Path:
    number = max((each.number for each in _files(place)), default=0) + 1
    return place / f"{number:04}-{reason}{folder.SUFFIX}"


def _described(file: _File) -> Backup:
    size = 0
    with suppress(OSError):  # A campaign in play may have just thinned it out.
        size = file.path.stat().st_size
    return Backup(file.number, file.reason, size, listing(file.path, f"backup {file.number}"))

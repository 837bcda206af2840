"""Installing, removing and zipping packs. Only a pack that checks clean is installed or zipped."""

import hashlib
import os
import re
import shutil
from pathlib import Path

from skirmish.kernel import Refusal, unknown
from skirmish.mods.archives import pack_files, workbench, write_zip
from skirmish.mods.checking import check
from skirmish.mods.library import Mod, folder_of, installed, mods_folder
from skirmish.packs import ContentError
from skirmish.storage.folder import is_device


def install(source: Path, *, replace: bool = False) -> Mod:
    """Copy a folder or a zip among the installed mods, wholly or not at all."""
    mod = _checked(source)
    old = installed().get(mod.id)
    target = old.path if old else mods_folder() / _file_name(mod.id)
    if os.path.lexists(target) and not replace:
        raise Refusal(f"'{mod.id}' is already installed at {target}; add --replace to replace it")
    with workbench() as bench:
        for file in pack_files(mod.path):
            (copy := bench / "new" / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(mod.path / file, copy)
        target.parent.mkdir(exist_ok=True)
        try:
            if os.path.lexists(target):
                target.rename(bench / "old")
            (bench / "new").rename(target)
        finally:
            if os.path.lexists(bench / "old") and not os.path.lexists(target):
                (bench / "old").rename(target)
    return Mod.at(target)


def remove(id: str) -> Mod:
    """Delete an installed mod. Saved games keep their own copy of its content."""
    mods = installed()
    if id not in mods:
        raise unknown("installed mod", id, mods)
    if users := [each.id for each in mods.values() if id in each.requires]:
        raise Refusal(f"'{id}' is required by {', '.join(users)}; remove that first")
    with workbench() as bench:
        mods[id].path.rename(bench / "old")
    return mods[id]


def pack(source: Path, out: Path | None = None) -> Path:
    """Zip a pack, by default as ID.zip in the current folder."""
    mod = _checked(source)
    out = out or Path(f"{_file_name(mod.id)}.zip")
    if out.suffix.lower() != ".zip" or out.is_dir() or not out.parent.is_dir():
        raise Refusal(f"{out}: name a file that ends in .zip, in a folder that exists")
    write_zip(mod.path, out)
    return out


def _checked(source: Path) -> Mod:
    if problems := check([source]).problems:
        raise ContentError(problems)
    return Mod.at(folder_of(source))


def _file_name(id: str) -> str:
    """A name that is this id's alone, on systems that ignore case or forbid punctuation too."""
    plain = re.sub(r"[^\w-]", "_", id.lower())[:50]
    plain += "_" * is_device(plain)
    return id if plain == id else f"{plain}-{hashlib.sha256(id.encode()).hexdigest()[:8]}"

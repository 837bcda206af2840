"""The mods that a user can switch on, and the folders that a mod's path, zip or id stands for."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from skirmish.kernel import Refusal, advice
from skirmish.mods.archives import unpacked
from skirmish.packs import read_manifest, shipped_root
from skirmish.packs.folders import find_manifest
from skirmish.storage import home


@dataclass(frozen=True)
class Mod:
    id: str
    name: str
    version: str
    ruleset: str
    text: str
    path: Path
    requires: tuple[str, ...] = ()

    @classmethod
    def at(cls, path: Path) -> "Mod":
        it = read_manifest(path)
        return cls(it.id, it.name, it.version, it.ruleset, it.text, path, it.requires)


def mods_folder() -> Path:
    return home() / "mods"


def installed() -> dict[str, Mod]:
    return _readable(sorted(mods_folder().glob("*/")))


def available(extra: Sequence[Path] = ()) -> dict[str, Mod]:
    """Example packs, installed ones and `extra` ones, by id. A later one hides an earlier."""
    examples = _readable(sorted((shipped_root() / "content" / "examples").glob("*/")))
    return examples | installed() | {mod.id: mod for mod in map(Mod.at, extra)}


def resolve(names: Sequence[str | Path]) -> list[Path]:
    """The folders of these packs, each a path, a zip or an id, and of all that they require."""
    return with_required([folder_of(name) for name in names])


def folder_of(name: str | Path) -> Path:
    path = Path(name)
    if find_manifest(path):
        return path
    if os.path.isfile(path):  # noqa: PTH113 - Path's method raises at a name that is too long
        return path.parent if find_manifest(path.parent) == path else unpacked(path)
    offered = available()
    if str(name) in offered:
        return offered[str(name)].path
    if os.path.lexists(path) or path.name != str(name):
        return path  # The loader says what it lacks.
    hint = advice(str(name), offered)
    raise Refusal(f"{str(name)!r}: no such folder, zip or installed mod; {hint}")


def with_required(folders: Sequence[Path], extra: Sequence[Path] = ()) -> list[Path]:
    """These packs, then the available ones that they require. The loader reports any missing."""
    chosen = _readable(folders)
    wanted = [id for mod in chosen.values() for id in mod.requires]
    offered = available(extra) if wanted else {}
    found = list(folders)
    for id in wanted:
        if id not in chosen and id in offered:
            chosen[id] = offered[id]
            found.append(offered[id].path)
            wanted += offered[id].requires
    return found


def _readable(folders: Iterable[Path]) -> dict[str, Mod]:
    found = {}
    for folder in folders:
        try:
            mod = Mod.at(folder)
        except Refusal:
            continue
        found[mod.id] = mod
    return found

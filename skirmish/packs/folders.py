"""Finding packs and their files. A pack reads nothing outside its own folder."""

import os
from pathlib import Path

from skirmish.packs.problems import ContentError, Place, Problem

MOST_FILES = 2_000
MOST_PACK_BYTES = 32 * 2**20

_MANIFESTS = ("pack.yaml", "pack.yml")
_BACKUPS = (".bak", ".orig", ".backup", "~")


def shipped_root() -> Path:
    """The folder that holds content/ and campaigns/: in a wheel's package, or beside it."""
    package = Path(__file__).resolve().parent.parent
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def find_manifest(folder: Path) -> Path | None:
    try:
        names = sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return None
    return next((folder / name for name in names if name.lower() in _MANIFESTS), None)


def manifest_of(path: Path) -> Path:
    """The manifest of the pack at `path`, which is its folder or the manifest itself."""
    folder = path.parent if path.name.lower() in _MANIFESTS else path
    manifest = find_manifest(folder)
    if manifest is None:
        cause = "there is no pack.yaml here" if os.path.lexists(folder) else "no such folder"
        if os.path.lexists(folder / "pack.yaml.txt"):
            cause = "an editor has added .txt to the name of pack.yaml"
        message = f"{cause}; a pack is a folder with a pack.yaml (id, name, version, ruleset)"
        raise ContentError([Problem(Place(str(path)), message)])
    if leaves_pack(manifest, folder):
        raise ContentError([escape(manifest)])
    return manifest


def content_files(manifest: Path, problems: list[Problem]) -> list[Path]:
    """A pack's other YAML files, in an order that is the same on every system."""
    folder = manifest.parent
    files: list[Path] = []
    size = 0

    def unreadable(error: OSError) -> None:
        problems.append(Problem(Place(error.filename), f"cannot read this: {error.strerror}"))

    for parent, folders, names in os.walk(folder, onerror=unreadable):
        here = Path(parent)
        # A folder with a manifest of its own is another pack.
        folders[:] = [
            name
            for name in folders
            if not _ignored(name) and ((here / name).is_symlink() or not find_manifest(here / name))
        ]
        problems += [
            Problem(Place(str(here / name)), "an editor has added .txt to this name; take it off")
            for name in names
            if name.lower().endswith(".txt") and _is_content(name[:-4])
        ]
        wanted = [name for name in names if _is_content(name)]
        for path in (here / name for name in folders + wanted):
            if leaves_pack(path, folder):
                problems.append(escape(path))
            elif path.name in wanted and path != manifest:
                files.append(path)
                size += path.stat().st_size if os.access(path, os.R_OK) else 0
        if len(files) > MOST_FILES or size > MOST_PACK_BYTES:
            most = f"{MOST_FILES:,} YAML files or {MOST_PACK_BYTES // 2**20} MB of them"
            raise ContentError(
                [Problem(Place(str(manifest)), f"the pack has over {most}; split it")]
            )
    return sorted(files, key=lambda path: path.parts)


def _ignored(name: str) -> bool:
    return name.startswith((".", "#", "~", "__MACOSX"))


def is_clutter(name: str) -> bool:
    """Whether an editor or the system left this file lying about."""
    return _ignored(name) or Path(name.lower()).stem.endswith(_BACKUPS)


def _is_content(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) and not is_clutter(name)


def leaves_pack(path: Path, folder: Path) -> bool:
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def escape(path: Path) -> Problem:
    return Problem(Place(str(path)), "this link leads out of the pack; put a copy here instead")

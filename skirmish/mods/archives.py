"""Packs as zip files.

A zip comes from a stranger, so its whole list of entries is judged before anything is written. It
is unpacked once, into a folder named by its digest, and from then on is a pack like any other.
"""

import hashlib
import os
import re
import shutil
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from skirmish.kernel import Refusal
from skirmish.packs.folders import find_manifest
from skirmish.storage import home, zips
from skirmish.storage.folder import is_device
from skirmish.storage.outputs import writing

MOST_ENTRIES = 10_000
MOST_BYTES = 128 * 2**20
MOST_DEPTH = 20

_LITTER = re.compile(
    r"[.#~].*|__MACOSX|__pycache__|thumbs\.db|desktop\.ini|.*(~|\.zip|\.swp|\.tmp)"
    r"|.*(~|\.bak|\.orig|\.backup)(\.\w+)?",
    re.IGNORECASE,
)


@contextmanager
def workbench() -> Iterator[Path]:
    """A scratch folder from which a finished one can be moved into place in one step."""
    (cache := home() / "cache").mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as folder:
        yield Path(folder)


def pack_files(folder: Path) -> list[PurePosixPath]:
    """The files that belong to a pack, without hidden ones and editors' backups."""
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _LITTER.fullmatch(name)]
        for path in (Path(parent, name) for name in folders + names):
            if _LITTER.fullmatch(path.name):
                continue
            if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
                raise Refusal(f"{path}: this link leads out of the pack; put a copy here instead")
            if path.is_file():
                files.append(PurePosixPath(*path.relative_to(folder).parts))
    _check_size(folder, [(folder / file).stat().st_size for file in files])
    return sorted(files)


def write_zip(folder: Path, out: Path) -> None:
    """The same files give the same bytes, whatever their dates and owners."""
    files = pack_files(folder)
    with writing(out) as draft, ZipFile(draft, "w") as archive:
        for file in files:
            entry = ZipInfo(str(file))
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, (folder / file).read_bytes(), ZIP_DEFLATED)


def unpacked(path: Path) -> Path:
    """A folder that holds the pack in this zip."""
    _check_size(path, [path.stat().st_size])
    with path.open("rb") as file:
        target = home() / "cache" / hashlib.file_digest(file, "sha256").hexdigest()[:24]
    if find_manifest(target):
        return target
    with workbench() as bench:
        _extract(path, bench / "pack")
        top = _top_folder(path, bench / "pack")
        shutil.rmtree(target, ignore_errors=True)
        top.replace(target)
    return target


def _extract(path: Path, folder: Path) -> None:
    folder.mkdir()
    with zips.reading(path, f"{path}: this is neither a pack nor a sound zip") as archive:
        # Reading an entry stops at its stated size, so the stated sizes can be trusted.
        _check_size(path, [entry.file_size for entry in archive.infolist()])
        for entry, parts in [(it, _safe_parts(path, it)) for it in archive.infolist()]:
            if not parts or entry.filename[-1] in "/\\" or any(map(_LITTER.fullmatch, parts)):
                continue
            file = folder.joinpath(*parts)
            file.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(entry) as source, file.open("xb") as copy:
                shutil.copyfileobj(source, copy)


def _safe_parts(path: Path, entry: ZipInfo) -> tuple[str, ...]:
    name = PurePosixPath(entry.filename.replace("\\", "/"))
    if name.is_absolute() or any(not it.strip(". ") or ":" in it for it in name.parts):
        fault = "leads out of the pack"
    elif stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        fault = "is a link or a device"
    elif os.name == "nt" and any(map(is_device, name.parts)):
        fault = "has a name that Windows keeps for a device"
    elif len(name.parts) > MOST_DEPTH:
        fault = f"lies over {MOST_DEPTH} folders deep"
    elif entry.flag_bits & 1:
        fault = "needs a password"
    elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        fault = "is compressed in an unusual way"
    else:
        return name.parts
    raise Refusal(f"{path}: the entry {entry.filename!r} {fault}; zip it with `skirmish mod pack`")


def _top_folder(path: Path, folder: Path) -> Path:
    if find_manifest(folder):
        return folder
    packs = [each for each in folder.iterdir() if find_manifest(each)]
    if len(packs) != 1:
        raise Refusal(f"{path}: a zip holds one pack, with pack.yaml at its top or in one folder")
    return packs[0]


def _check_size(path: Path, sizes: Sequence[int]) -> None:
    if len(sizes) > MOST_ENTRIES or sum(sizes) > MOST_BYTES:
        most = f"{MOST_ENTRIES:,} files or {MOST_BYTES // 2**20} MB"
        raise Refusal(f"{path}: the pack has over {most}; split it")

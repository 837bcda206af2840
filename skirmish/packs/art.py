"""A pack's art: `art/<kind>/<id>.svg` or `.png`, read into data URIs that content can keep."""

import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from skirmish.kernel.refusal import advice
from skirmish.packs.decoding import read_bytes
from skirmish.packs.folders import escape, is_clutter, leaves_pack
from skirmish.packs.pictures import MEDIA_TYPES, MOST_PICTURE_BYTES, BadPicture, data_uri
from skirmish.packs.problems import ContentError, Place, Problem, singular
from skirmish.packs.wording import quote

ART_KINDS = (
    "units",
    "factions",
    "items",
    "spells",
    "statuses",
    "monsters",
    "skills",
    "injuries",
    "slots",
)
MOST_PICTURES = 1_000
MOST_ART_BYTES = 8 * 2**20

# These were meant to be shown. Any other file, such as a licence or a layered original, was not.
_PICTURES = (*MEDIA_TYPES, ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".svgz")


class Drawing(NamedTuple):
    place: Place
    uri: str


def read_art(
    pack: Path, kinds: Collection[str], problems: list[Problem]
) -> dict[tuple[str, str], Drawing]:
    """The sound pictures of a pack, by kind and id. Whether each id exists is not known yet."""
    drawn = [kind for kind in ART_KINDS if kind in kinds]
    art: dict[tuple[str, str], Drawing] = {}
    try:
        files = _within_limits(pack, problems)
    except ContentError as error:
        problems += error.problems
        return art
    for path, raw in files.items():
        place = Place(str(path))
        folders = path.relative_to(pack).parts[1:-1]
        # macOS may store an accented letter as two characters, where editors type one.
        key = ("".join(folders[:1]).lower(), unicodedata.normalize("NFC", path.stem))
        if len(folders) != 1:
            message = "a picture belongs at art/<kind>/<id>, like art/units/thane.svg; move it"
        elif key[0] not in drawn:
            message = f"there is no art for {quote(folders[0])}; {advice(key[0], drawn)}"
        elif path.suffix.lower() not in MEDIA_TYPES:
            message = "a picture must be an SVG or a PNG; export it as one"
        elif key in art:
            message = f"this {singular(key[0])} is already drawn in {art[key].place.file}; keep one"
        else:
            try:
                art[key] = Drawing(place, data_uri(raw, MEDIA_TYPES[path.suffix.lower()]))
                continue
            except BadPicture as fault:
                place, message = Place(place.file, fault.line, fault.column), str(fault)
        problems.append(Problem(place, message))
    return art


def _within_limits(pack: Path, problems: list[Problem]) -> dict[Path, bytes]:
    files: dict[Path, bytes] = {}
    size = 0
    for count, path in enumerate(_picture_files(pack, pack, problems), 1):
        try:
            files[path] = read_bytes(path, MOST_PICTURE_BYTES + 1)
            size += len(files[path])
        except ContentError as error:
            problems += error.problems
        if count > MOST_PICTURES or size > MOST_ART_BYTES:
            most = f"{MOST_PICTURES:,} pictures or {MOST_ART_BYTES // 2**20} MB of them"
            raise ContentError([Problem(Place(str(path)), f"the pack has over {most}; split it")])
    return files


def _picture_files(pack: Path, folder: Path, problems: list[Problem]) -> Iterator[Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.name)
    except OSError as error:
        problems.append(Problem(Place(str(folder)), f"cannot read this: {error.strerror}"))
        return
    for path in paths:
        if is_clutter(path.name) or (folder == pack and path.name.lower() != "art"):
            continue
        if leaves_pack(path, pack):
            problems.append(escape(path))
        elif path.suffix.lower() in _PICTURES:
            yield path
        elif path.is_symlink():
            problems.append(Problem(Place(str(path)), "art is not read through this link; copy it"))
        elif path.is_dir() and len(path.relative_to(pack).parts) <= 3:
            yield from _picture_files(pack, path, problems)

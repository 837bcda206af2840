"""The mods that a user can switch on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from skirmish.kernel import Refusal
from skirmish.packs import read_manifest, shipped_root
from skirmish.storage import home


@dataclass(frozen=True)
class Mod:
    id: str
    name: str
    version: str
    ruleset: str
    text: str
    path: Path


def available(extra: Sequence[Path] = ()) -> dict[str, Mod]:
    """Example packs, installed ones and `extra` ones, by id. A later one hides an earlier."""
    found = {}
    shelves = (shipped_root() / "content" / "examples", home() / "mods")
    for path in (*(it for shelf in shelves for it in sorted(shelf.glob("*/"))), *extra):
        try:
            pack = read_manifest(path)
        except Refusal:
            if path in extra:
                raise
            continue
        found[pack.id] = Mod(pack.id, pack.name, pack.version, pack.ruleset, pack.text, path)
    return found

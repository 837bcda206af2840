"""Which style sheets a page gets. They are sent as one, and cascade in order of file name.

Every page has the shared sheets. A game's pages add those in its `static/css/`, except that a page
whose script has sheets beside it adds those instead, with any that they `@import`.
"""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from skirmish import registry

SHARED = "css/shared.css"
_SHARED_FOLDER = Path(__file__).parent / "static" / "css"
_IMPORT = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)


def _games_folders() -> dict[str, Path]:
    """Each folder of a game's that has sheets, by the address of its pages' styles."""
    return {
        f"games/{game.id}/{sheet.parent.name}/all.css": sheet.parent
        for game in registry.games()
        for sheet in game.folder.glob("static/*/*.css")
    }


class Styles:
    """Addresses are under `/static/`."""

    def __init__(self) -> None:
        own = _games_folders()
        self._folders = {
            SHARED: [],
            "css/all.css": list(own.values()),
            **{f"games/{game.id}/css/all.css": [] for game in registry.games()},
            **{address: [folder] for address, folder in own.items()},
        }

    def at(self, address: str) -> bytes | None:
        if address not in self._folders:
            return None
        return _joined([_SHARED_FOLDER, *self._folders[address]])


def address_for(script: str) -> str:
    """The styles of the page that a script fills."""
    match PurePosixPath(script).parts:
        case "games", game, folder, *_:
            beside = f"games/{game}/{folder}/all.css"
            return beside if beside in _games_folders() else f"games/{game}/css/all.css"
    return SHARED


def _joined(folders: Iterable[Path]) -> bytes:
    texts = {it.resolve(): it.read_bytes() for folder in folders for it in folder.glob("*.css")}
    for sheet, text in list(texts.items()):
        for name in _IMPORT.findall(text):
            imported = (sheet.parent / name.decode()).resolve()
            texts[imported] = imported.read_bytes()
    in_order = sorted(texts, key=lambda it: it.name)
    return b"\n".join(_IMPORT.sub(b"", texts[it]) for it in in_order)

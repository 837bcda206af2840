"""The game's emblems. A page carries those that it uses, once each."""

import re
from functools import cache

from markupsafe import Markup

from skirmish.packs import Content
from skirmish.web import sprites

_SHEETS = ("faction", "figure", "icon", "item", "site")
_ENTRIES = {"faction": "factions", "figure": "units", "item": "items"}
_SYMBOL = re.compile(r'<symbol id="([^"]+)".*?</symbol>', re.DOTALL)
_BORROWED = re.compile(r'href="#([^"]+)"')
_EMBLEM = Markup('<svg class="art" aria-hidden="true"><use href="#{}"/></svg>')
_PICTURE = Markup(
    '<symbol id="{}" viewBox="0 0 100 100"><image href="{}" width="100" height="100"/></symbol>'
)


@cache
def _symbols() -> dict[str, Markup]:
    return {found[1]: Markup(found[0]) for found in _SYMBOL.finditer(sprites.sheets(*_SHEETS))}


class Emblems:
    def __init__(self, content: Content) -> None:
        self._art = content.art
        self._pictures: dict[str, str] = {}
        self._used: dict[str, Markup] = {}

    def __call__(self, kind: str, *ids: str) -> Markup:
        return _EMBLEM.format(self.symbol(kind, *ids))

    def symbol(self, kind: str, *ids: str) -> str:
        """A pack's picture for the first id, else the first id's that has one, else a default."""
        if picture := self._art.get(_ENTRIES.get(kind, ""), {}).get(ids[0]):
            key = self._pictures.setdefault(picture, f"picture-{len(self._pictures)}")
            self._used[key] = _PICTURE.format(key, picture)
        else:
            key = next(it for id in (*ids, "default") if (it := f"art-{kind}-{id}") in _symbols())
            self._carry(key)
        return key

    def symbols(self) -> Markup:
        """All that were asked for so far, so it belongs at the end of a page."""
        return Markup("").join(self._used.values())

    def _carry(self, key: str) -> None:
        self._used[key] = _symbols()[key]
        for other in _BORROWED.findall(self._used[key]):
            self._carry(other)

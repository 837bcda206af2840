"""The game's own emblems, as sheets of SVG symbols, for the browser and for printed pages."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

FOLDER = Path(__file__).parent


@cache
def sheets(*names: str) -> Markup:
    """The sheets of these names one after another, or with no names all of them."""
    files = [FOLDER / f"{it}.svg" for it in names] or sorted(FOLDER.glob("*.svg"))
    return Markup("".join(it.read_text(encoding="utf-8") for it in files))

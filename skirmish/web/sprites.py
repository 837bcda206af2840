"""The game's own emblems, as sheets of SVG symbols, for the browser and for printed pages."""

from functools import cache

from markupsafe import Markup

from skirmish.web.assets import files_in


@cache
def sheets(*names: str) -> Markup:
    """The sheets of these names one after another, or with no names all of them."""
    files = [it for it in files_in("sprites", "*.svg") if it.stem in names or not names]
    return Markup("".join(it.read_text(encoding="utf-8") for it in files))

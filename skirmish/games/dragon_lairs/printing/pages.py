"""Turning facts into one HTML file that needs no other, and writing it whole."""

from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeAlias

from jinja2 import Environment

from skirmish.games.dragon_lairs.printing.emblems import Emblems
from skirmish.kernel import Refusal
from skirmish.packs import Content
from skirmish.storage.folder import SUFFIX
from skirmish.storage.outputs import write_text
from skirmish.text.templating import templates_of
from skirmish.text.words import counted, listed

Page: TypeAlias = Literal["sheets", "chronicle", "round"]

_STYLES = {
    "sheets": ("sheets", "map", "reference", "cards"),
    "chronicle": ("chronicle",),
    "round": ("sheets", "round"),
}


def number(value: float) -> str:
    """To one decimal, and without it if it is whole."""
    return f"{round(value, 1) + 0:.1f}".removesuffix(".0")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


@cache
def _templates() -> Environment:
    return templates_of(
        "skirmish.games.dragon_lairs.printing",
        number=number,
        signed=signed,
        listed=listed,
        counted=counted,
    )


def stylesheet(page: Page) -> str:
    return "\n".join(_templates().get_template(f"{it}.css").render() for it in _STYLES[page])


def render(page: Page, content: Content, style_at: str | None, **facts: Any) -> str:
    """With `style_at` the page links to its styles, for a server that forbids inline ones."""
    template = _templates().get_template(f"{page}.html")
    return template.render(
        facts, styles=stylesheet(page), style_at=style_at, emblems=Emblems(content)
    )


def write_page(text: str, path: Path) -> None:
    """Write all of it or nothing. An earlier file is replaced, but never a saved game."""
    if path.suffix.lower() == SUFFIX:
        raise Refusal(f"'{path}' is a saved game's file or name; choose one like out.html")
    write_text(path, text)

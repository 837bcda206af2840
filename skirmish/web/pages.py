"""The pages: shells that a script fills, and the rulebooks."""

import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from skirmish import registry
from skirmish.battle import ruleset
from skirmish.kernel import Refusal
from skirmish.packs import shipped_root
from skirmish.play import LEAGUE
from skirmish.web import sprites, styles
from skirmish.web.open_games import Segment, TheOpenGames

_TEMPLATES = Path(__file__).parent / "templates"

router = APIRouter(default_response_class=HTMLResponse)
_jinja = Environment(loader=FileSystemLoader(_TEMPLATES), autoescape=True)


def render(template: str, script: str = "", **values: object) -> str:
    return _jinja.get_template(template).render(
        sprites=sprites.sheets(),
        script=script,
        styles=styles.address_for(script),
        **values,
    )


@router.get("/")
def home() -> str:
    return render("page.html", title="Skirmish", script="js/home/main.js")


@router.get("/play/{name}")
def play(name: Segment, open_games: TheOpenGames) -> Response:
    with suppress(Refusal), open_games.game(name) as session:  # The page tells of a refusal.
        if session.header.kind == LEAGUE:
            return RedirectResponse(f"/leagues/{quote(name, safe='')}", 303)
    page = render("page.html", title=f"{name} · Skirmish", script="js/game/main.js", game=name)
    return HTMLResponse(page)


@router.get("/rules/{ruleset_id}")
def rulebook(ruleset_id: Segment) -> str:
    return rulebook_page(ruleset_id, "/")


def rulebook_page(ruleset_id: str, home: str) -> str:
    system = ruleset(ruleset_id)
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    usual = shipped_root() / "docs" / "rules" / f"{system.id}.md"
    source = registry.game(system.id).rulebook or usual
    tokens = markdown.parse(_with_chapters(source))
    contents = []
    for token, following in pairwise(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            anchor = re.sub(r"\W+", "-", following.content.lower())
            token.attrSet("id", anchor)
            contents.append((anchor, following.content))
        if token.type == "table_open":
            token.attrSet("tabindex", 0)  # A wide one scrolls, and keys must reach it.
        _drop_file_links(following.children or [])
    body = Markup(markdown.renderer.render(tokens, markdown.options, {}))
    return render(
        "rulebook.html", title=f"{system.name} · Skirmish", contents=contents, body=body, home=home
    )


def _with_chapters(book: Path) -> str:
    """A rulebook, then each page beside it that it links to and that is no other game's book."""
    text = book.read_text(encoding="utf-8")
    linked = dict.fromkeys(re.findall(r"\]\(([\w-]+)\.md", text))
    pages = [book.with_stem(it) for it in linked if it not in {book.stem, *registry.game_ids()}]
    chapters = [it.read_text(encoding="utf-8") for it in pages if it.is_file()]
    return "\n\n".join([text, *(re.sub(r"^#(?=#* )", "##", it, flags=re.M) for it in chapters)])


def _drop_file_links(inline: list[Token]) -> None:
    """The manual's other pages are not served, so a link to one is left as its words."""
    dropping = False
    for token in inline:
        if token.type == "link_open":
            dropping = not str(token.attrGet("href")).startswith("#")
        token.hidden = dropping and token.type in ("link_open", "link_close")

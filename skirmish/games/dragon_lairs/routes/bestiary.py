"""Routes for the bestiary."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from skirmish.games.dragon_lairs.builder.files import codex_with
from skirmish.games.dragon_lairs.views.bestiary import BestiaryPage, pages
from skirmish.kernel import Refusal
from skirmish.web.open_games import TheOpenGames
from skirmish.web.pages import render

router = APIRouter()


@router.get("/bestiary", response_class=HTMLResponse)
def page() -> str:
    script = "games/dragon-lairs/bestiary/main.js"
    return render("page.html", title="Bestiary · Skirmish", script=script)


@router.get("/api/bestiary")
def bestiary(
    open_games: TheOpenGames, met: Annotated[list[str], Query(default_factory=list)]
) -> list[BestiaryPage]:
    """The game's own monsters, and those of mods that the reader has `met`."""
    shipped = codex_with()
    found = {it["id"]: it for it in pages(shipped)}
    for key, mod in open_games.mods().items():
        if mod.ruleset == shipped.content.ruleset and not found.keys() >= set(met):
            with suppress(Refusal):  # A broken mod is reported where it is chosen for a game.
                own = pages(codex_with(open_games.mod_paths([key])))
                found |= {it["id"]: it for it in own if it["id"] in set(met) - found.keys()}
    return list(found.values())

"""Routes for the warband builder. The page keeps the plan, and sends it whole each time."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from skirmish.games.dragon_lairs.builder import files, reports
from skirmish.games.dragon_lairs.builder.plan import Plan
from skirmish.games.dragon_lairs.builder.wire import Offer, Review
from skirmish.games.dragon_lairs.campaign.export import parse_warband
from skirmish.packs import Model
from skirmish.web.open_games import TheOpenGames
from skirmish.web.pages import render

router = APIRouter()


class Planned(Model):
    plan: Plan
    mods: tuple[str, ...] = ()


class Opened(Model):
    name: str
    text: str
    mods: tuple[str, ...] = ()


@router.get("/builder", response_class=HTMLResponse)
def page() -> str:
    script = "games/dragon-lairs/builder/main.js"
    return render("page.html", title="Warband builder · Skirmish", script=script)


@router.get("/api/builder/offer")
def offer(
    open_games: TheOpenGames, mod: Annotated[list[str], Query(default_factory=list)]
) -> Offer:
    codex = files.codex_with(open_games.mod_paths(mod))
    installed = open_games.mods().items()
    return {
        "factions": reports.offered_factions(codex),
        "slots": {key: it.name for key, it in codex.slots.items()},
        "mods": {key: it.name for key, it in installed if it.ruleset == codex.content.ruleset},
    }


@router.post("/api/builder/review")
def review(wish: Planned, open_games: TheOpenGames) -> Review:
    return reports.review(files.codex_with(open_games.mod_paths(wish.mods)), wish.plan)


@router.post("/api/builder/open")
def open_file(wish: Opened, open_games: TheOpenGames) -> Plan:
    codex = files.codex_with(open_games.mod_paths(wish.mods))
    return files.plan_of(codex, parse_warband(wish.text, wish.name))

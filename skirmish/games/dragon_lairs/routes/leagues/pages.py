"""The shells of a league's pages. A guest's first page is served with every other link's."""

from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from skirmish.games.dragon_lairs.routes.leagues.callers import league_visit
from skirmish.games.dragon_lairs.routes.leagues.reading import Number
from skirmish.games.dragon_lairs.routes.leagues.served import ServedClub
from skirmish.web.leagues import TheLeagues
from skirmish.web.open_games import Segment
from skirmish.web.pages import render

_BUILDER = "games/dragon-lairs/builder/main.js"

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/new-league")
def set_up() -> str:
    return _shell("New league", "games/dragon-lairs/league/set-up.js")


@router.get("/leagues/{name}")
def organisers_page(name: Segment) -> str:
    return _shell(name, ServedClub.script, game=name)


@router.get("/leagues/{name}/builder")
def organisers_builder(name: Segment) -> str:
    return _shell("Warband builder", _BUILDER, game=name)


@router.get("/leagues/{name}/fixtures/{number}")
def organisers_fixture(name: Segment, number: Number, leagues: TheLeagues) -> RedirectResponse:
    game = leagues.named(name).game_of(number)
    return RedirectResponse(f"/play/{quote(game, safe='')}", 303)


@router.get("/join/{key}/builder")
def guests_builder(request: Request, key: Segment) -> str:
    return _shell("Warband builder", _BUILDER, link=league_visit(request).key)


def _shell(title: str, script: str, **address: str) -> str:
    return render("page.html", script, title=f"{title} · Skirmish", **address)

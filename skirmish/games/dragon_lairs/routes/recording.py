"""Routes for recording a battle that was fought off screen."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.campaign.record_sheet import RecordSheet
from skirmish.games.dragon_lairs.play import recording
from skirmish.kernel import Json
from skirmish.packs import Model
from skirmish.web.open_games import Segment, TheOpenGames
from skirmish.web.pages import render

router = APIRouter()


class Muster(Model):
    seat: str | None = None


class Mustered(TypedDict):
    """There is nothing to tell."""


class Recorded(TypedDict):
    settled: int


@router.get("/record/{name}", response_class=HTMLResponse)
def record_page(name: Segment) -> str:
    """The form by itself, for when the camp has been left."""
    title = f"Record a battle · {name} · Skirmish"
    return render(
        "page.html", title=title, script="games/dragon-lairs/camp/record-page.js", game=name
    )


@router.post("/api/games/{name}/record/muster")
def muster(name: Segment, wish: Muster, open_games: TheOpenGames) -> Mustered:
    with open_games.game(name) as session:
        recording.muster(session, wish.seat)
        return {}


@router.post("/api/games/{name}/record/sheet")
def sheet(name: Segment, open_games: TheOpenGames, battle: int | None = None) -> RecordSheet:
    """It changes nothing, but is no GET, since a bot may be run to do its shopping."""
    with open_games.game(name) as session:
        return recording.battle_sheet(session, battle)


@router.post("/api/games/{name}/record")
def record(name: Segment, account: Json, open_games: TheOpenGames) -> Recorded:
    with open_games.game(name) as session:
        recording.record_battle(session, account)
        return {"settled": session.settled}

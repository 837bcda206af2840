"""What everybody can read of a league, and the papers of a fixture."""

import asyncio
from contextlib import nullcontext
from time import monotonic
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from skirmish.games.dragon_lairs.campaign.record_sheet import RecordSheet
from skirmish.games.dragon_lairs.play import league_fixtures, league_reports, recording
from skirmish.games.dragon_lairs.play.league import open_matches
from skirmish.games.dragon_lairs.printing import Page, sheets_page, stylesheet
from skirmish.games.dragon_lairs.printing.leagues import league_chronicle_page, round_page
from skirmish.games.dragon_lairs.routes.leagues.callers import Caller, TheCaller
from skirmish.games.dragon_lairs.routes.leagues.served import ServedClub
from skirmish.games.dragon_lairs.routes.printing import sent
from skirmish.kernel import Refusal
from skirmish.web import art
from skirmish.web.seat_routes import Count
from skirmish.web.seat_state import as_json
from skirmish.web.sharing import limits

_PAUSE = 0.2
_REST_FOR_A_FIXTURE = 0.15
"""Every battle's turns show on every page, so the more battles, the less often they are sent."""

Number = Annotated[Count, Path()]

router = APIRouter()


@router.get("")
async def state(caller: TheCaller) -> Response:
    return await caller.change(lambda _: None)


@router.get("/wait")
async def wait(request: Request, caller: TheCaller, version: str = "") -> Response:
    """The state once it is no longer `version`, or after a while no content.

    A change that the caller cannot see, such as a rival's bid, does not end its wait.
    """
    visit, until = caller.visit, monotonic() + limits.LONGEST_WAIT
    with visit.sharing.limits.waiting(visit.key, visit.address) if visit else nullcontext():
        league = await caller.attend(lambda it: it)
        pulse, moves = object(), 0
        rested = monotonic() + _REST_FOR_A_FIXTURE * len(open_matches(league.club))
        while True:
            if visit:
                visit.check()
            if league.pulse != pulse or (league.moves != moves and monotonic() > rested):
                pulse, moves = league.pulse, league.moves
                told = await caller.attend(caller.state)
                if told["version"] != version:
                    return as_json(told)
            is_over = monotonic() > until or caller.leagues.stopping.is_set()
            if is_over or await request.is_disconnected():
                return Response(status_code=204)
            await asyncio.sleep(_PAUSE)


@router.get("/log")
async def log(caller: TheCaller) -> Response:
    return await caller.attend(lambda it: as_json({"log": it.reading.log}))


@router.get("/story")
async def story(caller: TheCaller) -> Response:
    """Rosters, battles and the artifacts' journeys, as settled battles have left them."""
    return await caller.attend(lambda it: as_json(it.story()))


@router.get("/art")
async def pictures(caller: TheCaller) -> Response:
    return await caller.attend(lambda it: as_json(art.pictures_of(it.reading.session)))


@router.get("/standings.csv")
async def standings(caller: TheCaller) -> Response:
    text = await caller.attend(lambda it: league_reports.standings_csv(it.board().report))
    saved = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    # Without the mark, Excel reads a name in the machine's own encoding.
    return Response(text.encode("utf-8-sig"), media_type="text/csv", headers=saved)


@router.get("/print/{page}.css")
async def styles(page: Page) -> Response:
    return Response(stylesheet(page), media_type="text/css")


@router.get("/chronicle")
async def chronicle(caller: TheCaller, download: bool = False) -> Response:
    def page(league: ServedClub) -> str:
        style_at = _style_at(caller, "chronicle", download)
        return league_chronicle_page(league.club, league.story(), style_at=style_at)

    return sent("chronicle", await caller.attend(page), download)


@router.get("/rounds/{number}/sheets")
async def round_sheets(caller: TheCaller, number: Number, download: bool = False) -> Response:
    def page(league: ServedClub) -> str:
        board, style_at = league.board(), _style_at(caller, "round", download)
        return round_page(board.reading.club, board.report, number, style_at=style_at)

    return sent("round", await caller.attend(page), download)


@router.get("/fixtures/{number}/sheets")
async def table_sheets(caller: TheCaller, number: Number, download: bool = False) -> Response:
    """A player's own have its secret choices in them."""

    def page(league: ServedClub) -> str:
        fighting, warband = league.club.unsettled(number).warbands, caller.warband(league)
        with league.opened(league.game_of(number)) as game:
            seat = warband if warband in fighting else None
            style_at = _style_at(caller, "sheets", download)
            return sheets_page(game, seat, style_at=style_at, heading=game.header.title)

    return sent("sheets", await caller.attend(page), download)


@router.post("/fixtures/{number}/sheet")
async def record_sheet(caller: TheCaller, number: Number) -> RecordSheet:
    """It shows every purchase (E2), so the organiser's look at an open camp is logged."""

    def sheet(league: ServedClub) -> RecordSheet:
        fighting = league.club.unsettled(number).warbands
        is_player = caller.visit is not None or caller.seat is not None
        if is_player and caller.player(league) not in fighting:
            raise Refusal(f"fixture {number} is between other warbands", "U6")
        with league.opened(league.game_of(number)) as game:
            in_camp = league_fixtures.progress(game)["stage"] == "camp"
            if in_camp and is_player:
                raise Refusal("both warbands must march before a result is entered", "E2")
            found = recording.battle_sheet(game)
        for warband in fighting if in_camp else ():
            league.note_stand_in(warband)
        return found

    return await caller.attend(sheet)


def _style_at(caller: Caller, page: Page, download: bool) -> str | None:
    return None if download else f"{caller.base}/print/{page}.css"

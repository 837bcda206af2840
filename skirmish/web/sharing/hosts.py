"""The host's routes: sharing a game, replacing its links, and following it live."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.packs import Model
from skirmish.play.starting import checked_player
from skirmish.web import seat_routes
from skirmish.web.lobby import refuse_bots
from skirmish.web.open_games import Segment, TheOpenGames
from skirmish.web.seat_routes import Count, SeatId
from skirmish.web.seat_state import hosts_state
from skirmish.web.sharing.games import SharedGame, Sharing, TheSharing
from skirmish.web.sharing.links import links_to
from skirmish.web.sharing.waiting import next_state
from skirmish.web.wire import SeatState, SharingReport

router = APIRouter(prefix="/api/games/{name}")


class Replacing(Model):
    seat: str | None
    """None for the spectators."""


class HandingOver(Model):
    seat: str
    player: str


@router.get("/sharing")
def links(request: Request, name: Segment, open_games: TheOpenGames) -> SharingReport:
    with open_games.game(name) as session:
        return _report(request.app.state.sharing, session)


@router.post("/sharing")
def start(name: Segment, sharing: TheSharing) -> SharingReport:
    with sharing.open_games.game(name, afresh=True) as session:
        sharing.start(session)
        return _report(sharing, session)


@router.delete("/sharing")
def stop(name: Segment, sharing: TheSharing) -> SharingReport:
    with sharing.open_games.game(name) as session:
        if game := sharing.of(session):
            sharing.stop(game)
        return _report(sharing, session)


@router.post("/sharing/replace")
def replace(name: Segment, body: Replacing, sharing: TheSharing) -> SharingReport:
    with sharing.open_games.game(name) as session:
        sharing.replace(_shared(sharing, session), body.seat)
        return _report(sharing, session)


@router.post("/sharing/hand-over")
def hand_over(name: Segment, body: HandingOver, sharing: TheSharing) -> SharingReport:
    refuse_bots([body.player])
    with sharing.open_games.game(name) as session:
        _shared(sharing, session)
        player = checked_player(body.player, session.content)
        if session.seats().get(body.seat) != player:
            session.hand_over(body.seat, player)
        return _report(sharing, session)


@router.get("/seats/{seat}/wait")
async def wait(
    request: Request,
    name: Segment,
    seat: SeatId,
    sharing: TheSharing,
    since: Annotated[Count, Query()],
    version: str = "",
) -> Response:
    open_games = sharing.open_games

    def shared_name() -> str:
        with open_games.game(name) as session:
            return _shared(sharing, session).name

    def state() -> SeatState:
        with open_games.game(name) as session:
            return hosts_state(open_games, session, seat_routes.checked(session, seat), since)

    name = await run_in_threadpool(shared_name)
    return await next_state(
        request, sharing, version, lambda: open_games.pulse(name), lambda: run_in_threadpool(state)
    )


def _shared(sharing: Sharing, session: play.Session) -> SharedGame:
    if game := sharing.of(session):
        return game
    raise Refusal(f"'{session.name}' is not shared")


def _report(sharing: Sharing | None, session: play.Session) -> SharingReport:
    game = sharing.of(session) if sharing else None
    found = links_to(game, session, sharing.origin) if sharing and game else []
    return {
        "available": sharing is not None,
        "shared": game is not None,
        "links": [each.as_sent() for each in found],
    }

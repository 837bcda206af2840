"""The host's routes: sharing a game, replacing its links, and handing its seats over."""

from fastapi import APIRouter, Request

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.packs import Model
from skirmish.play.starting import checked_player
from skirmish.web.lobby import refuse_bots
from skirmish.web.open_games import Segment, TheOpenGames
from skirmish.web.sharing.games import Sharing, TheSharing
from skirmish.web.sharing.links import links_to
from skirmish.web.wire import SharingReport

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
        return report_of(request.app.state.sharing, session)


@router.post("/sharing")
def start(name: Segment, sharing: TheSharing) -> SharingReport:
    with sharing.open_games.game(name, afresh=True) as session:
        sharing.start(session)
        return report_of(sharing, session)


@router.delete("/sharing")
def stop(name: Segment, sharing: TheSharing) -> SharingReport:
    with sharing.open_games.game(name) as session:
        if game := sharing.of(session):
            sharing.stop(game)
        return report_of(sharing, session)


@router.post("/sharing/replace")
def replace(name: Segment, body: Replacing, sharing: TheSharing) -> SharingReport:
    with sharing.open_games.game(name) as session:
        if (game := sharing.required(session)).keys.of_league:
            raise Refusal("replace a link on its league's page, where that is logged")
        sharing.replace(game, body.seat)
        return report_of(sharing, session)


@router.post("/sharing/hand-over")
def hand_over(name: Segment, body: HandingOver, sharing: TheSharing) -> SharingReport:
    refuse_bots([body.player])
    with sharing.open_games.game(name) as session:
        if sharing.required(session).keys.of_league:
            raise Refusal("hand a warband over on its league's page, where that is logged")
        player = checked_player(body.player, session.content)
        if session.seats().get(body.seat) != player:
            session.hand_over(body.seat, player)
        return report_of(sharing, session)


def report_of(sharing: Sharing | None, session: play.Session) -> SharingReport:
    game = sharing.of(session) if sharing else None
    found = links_to(game, session, sharing.origin) if sharing and game else []
    return {
        "available": sharing is not None,
        "shared": game is not None,
        "links": [each.as_sent() for each in found],
    }

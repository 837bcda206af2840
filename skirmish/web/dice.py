"""The route by which a seat takes up real dice, or puts them down."""

from fastapi import APIRouter, Response

from skirmish.web.open_games import Segment, TheOpenGames
from skirmish.web.seat_routes import Numbered, SeatId, asked, respond

router = APIRouter(prefix="/api/games/{name}/seats/{seat}")


class Switching(Numbered):
    on: bool


@router.post("/real-dice")
def real_dice(name: Segment, seat: SeatId, body: Switching, open_games: TheOpenGames) -> Response:
    with open_games.game(name) as session:
        session.use_real_dice(asked(session, seat, body), body.on)
        return respond(open_games, session, seat, body.since)

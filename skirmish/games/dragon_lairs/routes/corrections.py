"""Routes for a referee: correcting a campaign, and rolling it back."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from skirmish import play
from skirmish.games.dragon_lairs.play.corrections import (
    CorrectionChoices,
    correct,
    correction_choices,
)
from skirmish.kernel import Json, StaleQuestion
from skirmish.packs import Model
from skirmish.play.rollback import Rollback
from skirmish.web.open_games import Segment, TheOpenGames
from skirmish.web.seat_routes import SPECTATOR, Count, checked

router = APIRouter(prefix="/api/games/{name}")


class Ruling(Model):
    sequence: Count
    """The last event that the page has, so that nothing is done twice or unseen."""
    seat: str | None = None
    """Whose numbers those are, with `~` for a spectator's. Left out, they may be anyone's."""


class Correcting(Ruling):
    correction: Json


class RollingBack(Ruling):
    battle: Count
    note: str = ""


class Corrected(TypedDict):
    corrected: str
    """What was done, as a sentence."""


@router.get("/corrections")
def choices(name: Segment, open_games: TheOpenGames) -> CorrectionChoices:
    with open_games.game(name) as session:
        return correction_choices(session)


@router.post("/corrections")
def make_correction(name: Segment, body: Correcting, open_games: TheOpenGames) -> Corrected:
    with open_games.game(name) as session:
        return {"corrected": correct(_as_seen(session, body), body.correction)}


@router.post("/rollback")
def roll_back(name: Segment, body: RollingBack, open_games: TheOpenGames) -> Rollback:
    with open_games.game(name) as session:
        return _as_seen(session, body).roll_back(body.battle, body.note)


def _as_seen(session: play.Session, body: Ruling) -> play.Session:
    named = None if body.seat == SPECTATOR else body.seat
    seats = [None, *session.people] if body.seat is None else [checked(session, named)]
    if all(body.sequence != session.numbering(it).shown(session.sequence) for it in seats):
        raise StaleQuestion("the campaign has moved on since this page was drawn; look again")
    return session

"""Routes for playing. Each names its seat, and answers with only what that seat may know."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response
from pydantic import AfterValidator, Field

from skirmish import play
from skirmish.kernel import Event, Json, Refusal, StaleQuestion
from skirmish.packs import Model
from skirmish.play.campaigns import fill_basket, warband_text
from skirmish.web.open_games import OpenGames, Segment, TheOpenGames
from skirmish.web.seat_state import as_json, hosts_state

SPECTATOR = "~"
_ORDERS_AT_ONCE = 60

router = APIRouter(prefix="/api/games/{name}/seats/{seat}")

Count = Annotated[int, Field(ge=0, lt=2**53)]
SeatId = Annotated[Segment, AfterValidator(lambda seat: None if seat == SPECTATOR else seat)]


class Following(Model):
    since: Count = 0
    """The last event that the page has."""


class Numbered(Following):
    number: Count
    """The number of the question that the page shows, so that nothing is played twice."""


class Answering(Numbered):
    reply: Json


class Finishing(Numbered):
    span: Literal[play.Span, "basket"]
    """`basket` is the camp without its last order, to march."""


@router.get("")
def state(
    name: Segment,
    seat: SeatId,
    open_games: TheOpenGames,
    since: Annotated[Count | None, Query()] = None,
) -> Response:
    """With no `since`, the events are the whole of the present chapter, without frames."""
    with open_games.game(name, afresh=since is None) as session:
        return respond(open_games, session, checked(session, seat), since)


@router.post("/answer")
def answer(name: Segment, seat: SeatId, body: Answering, open_games: TheOpenGames) -> Response:
    with open_games.game(name) as session:
        session.answer(asked(session, seat, body), body.reply, body.number)
        return respond(open_games, session, seat, body.since)


@router.post("/undo")
def undo(name: Segment, seat: SeatId, body: Numbered, open_games: TheOpenGames) -> Response:
    with open_games.game(name) as session:
        session.undo(asked(session, seat, body))
        return respond(open_games, session, seat, body.since)


@router.post("/finish")
def finish(name: Segment, seat: SeatId, body: Finishing, open_games: TheOpenGames) -> Response:
    with open_games.game(name) as session:
        stand_in(session, asked(session, seat, body), body)
        return respond(open_games, session, seat, body.since)


@router.post("/advance")
def advance(name: Segment, seat: SeatId, body: Following, open_games: TheOpenGames) -> Response:
    """Let the computers play for a while, but not past the end of a battle."""
    with open_games.game(name) as session:
        checked(session, seat)
        session.play_computers(orders=_ORDERS_AT_ONCE, battles=1)
        return respond(open_games, session, seat, body.since)


@router.post("/preview")
def preview(name: Segment, seat: SeatId, query: Json, open_games: TheOpenGames) -> Response:
    with open_games.game(name) as session:
        return as_json(session.preview(checked(session, seat), query))


@router.get("/hint")
def hint(name: Segment, seat: SeatId, open_games: TheOpenGames) -> Response:
    with open_games.game(name) as session:
        return hint_for(session, seat)


@router.get("/replay/{battle}")
def replay(
    name: Segment, seat: SeatId, battle: Annotated[Count, Path()], open_games: TheOpenGames
) -> Response:
    with open_games.game(name) as session:
        return as_json({"events": replayed(session, seat, battle)})


@router.get("/warband")
def warband(name: Segment, seat: SeatId, open_games: TheOpenGames) -> Response:
    with open_games.game(name) as session:
        return warband_of(session, seat)


def checked(session: play.Session, seat: str | None) -> str | None:
    """A person's seat or a spectator's. A computer's secrets are nobody's to read."""
    session.view(seat)
    if seat is not None and seat not in session.people:
        raise Refusal(f"the computer plays {seat}")
    return seat


def _person(session: play.Session, seat: str | None) -> str:
    if checked(session, seat) is None or seat is None:
        raise Refusal("a spectator only watches")
    return seat


def asked(session: play.Session, seat: str | None, body: Numbered) -> str:
    person = _person(session, seat)
    if body.number != session.number(person):
        raise StaleQuestion("that question has been answered already, perhaps in another tab")
    return person


def stand_in(
    session: play.Session, seat: str, body: Finishing, saved: Callable[[], None] | None = None
) -> None:
    if body.span == "basket":
        fill_basket(session, seat)
    else:
        session.finish(seat, body.span, saved)


def respond(
    open_games: OpenGames, session: play.Session, seat: str | None, since: int | None
) -> Response:
    return as_json(hosts_state(open_games, session, seat, since))


def hint_for(session: play.Session, seat: str | None) -> Response:
    """Its `number` is that of the question that it answers."""
    person = _person(session, seat)
    return as_json(session.hint(person)._asdict() | {"number": session.number(person)})


def replayed(session: play.Session, seat: str | None, battle: int) -> list[Event]:
    if not 1 <= battle <= session.chapter:
        raise Refusal(f"there is no battle {battle}; choose 1 to {session.chapter}")
    events = session.events(checked(session, seat), chapter=battle, frames=True)
    return session.numbering(seat).renumbered(events)


def warband_of(session: play.Session, seat: str | None) -> Response:
    text = warband_text(session, _person(session, seat))
    download = {"Content-Disposition": 'attachment; filename="warband.json"'}
    return Response(text, media_type="application/json", headers=download)

"""Routes for playing. Each names its seat, and answers with only what that seat may know."""

import json
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import AfterValidator, Field

from skirmish import app
from skirmish.app.campaigns import warband_text
from skirmish.kernel import Json, Refusal, StaleQuestion
from skirmish.packs import Model
from skirmish.web.shelf import Segment, TheShelf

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
    span: app.Span


@router.get("")
def state(
    name: Segment, seat: SeatId, shelf: TheShelf, since: Annotated[Count | None, Query()] = None
) -> Response:
    """With no `since`, the events are the whole of the present chapter, without frames."""
    with shelf.game(name, afresh=since is None) as session:
        return _state(session, _checked(session, seat), since)


@router.post("/answer")
def answer(name: Segment, seat: SeatId, body: Answering, shelf: TheShelf) -> Response:
    with shelf.game(name) as session:
        session.answer(_asked(session, seat, body), body.reply, body.number)
        return _state(session, seat, body.since)


@router.post("/undo")
def undo(name: Segment, seat: SeatId, body: Numbered, shelf: TheShelf) -> Response:
    with shelf.game(name) as session:
        session.undo(_asked(session, seat, body))
        return _state(session, seat, body.since)


@router.post("/finish")
def finish(name: Segment, seat: SeatId, body: Finishing, shelf: TheShelf) -> Response:
    with shelf.game(name) as session:
        session.finish(_asked(session, seat, body), body.span)
        return _state(session, seat, body.since)


@router.post("/advance")
def advance(name: Segment, seat: SeatId, body: Following, shelf: TheShelf) -> Response:
    """Let the computers play for a while, but not past the end of a battle."""
    with shelf.game(name) as session:
        _checked(session, seat)
        session.play_computers(orders=_ORDERS_AT_ONCE, battles=1)
        return _state(session, seat, body.since)


@router.post("/preview")
def preview(name: Segment, seat: SeatId, query: Json, shelf: TheShelf) -> Response:
    with shelf.game(name) as session:
        return _json(session.preview(_checked(session, seat), query))


@router.get("/hint")
def hint(name: Segment, seat: SeatId, shelf: TheShelf) -> Response:
    """Its `number` is that of the question that it answers."""
    with shelf.game(name) as session:
        person = _person(session, seat)
        return _json(session.hint(person)._asdict() | {"number": session.number(person)})


@router.get("/replay/{battle}")
def replay(
    name: Segment, seat: SeatId, battle: Annotated[Count, Path()], shelf: TheShelf
) -> Response:
    with shelf.game(name) as session:
        if not 1 <= battle <= session.chapter:
            raise Refusal(f"there is no battle {battle}; choose 1 to {session.chapter}")
        events = session.events(_checked(session, seat), chapter=battle, frames=True)
        return _json({"events": events})


@router.get("/warband")
def warband(name: Segment, seat: SeatId, shelf: TheShelf) -> Response:
    with shelf.game(name) as session:
        text = warband_text(session, _person(session, seat))
    download = {"Content-Disposition": 'attachment; filename="warband.json"'}
    return Response(text, media_type="application/json", headers=download)


def _checked(session: app.Session, seat: str | None) -> str | None:
    """A person's seat or a spectator's. A computer's secrets are nobody's to read."""
    session.view(seat)
    if seat is not None and seat not in session.people:
        raise Refusal(f"the computer plays {seat}")
    return seat


def _person(session: app.Session, seat: str | None) -> str:
    if _checked(session, seat) is None or seat is None:
        raise Refusal("a spectator only watches")
    return seat


def _asked(session: app.Session, seat: str | None, body: Numbered) -> str:
    person = _person(session, seat)
    if body.number != session.number(person):
        raise StaleQuestion("that question has been answered already, perhaps in another tab")
    return person


def _state(session: app.Session, seat: str | None, since: int | None) -> Response:
    """See `SeatState` in static/js/lib/types.js."""
    header, over = session.header, session.is_over
    question = session.question(seat) if seat else None
    scene, public = session.scene(seat), session.scene(None)
    in_camp = header.kind == app.CAMPAIGN and scene is None
    if since is None:
        events = session.events(seat, chapter=session.chapter)
    else:
        events = session.events(seat, since, frames=True)
    return _json(
        {
            "name": session.name,
            "title": header.title,
            "kind": header.kind,
            "ruleset": header.ruleset,
            "seat": seat,
            "players": session.seats(),
            "bots": session.bots,
            "waiting_for": session.waiting_for(),
            "computer_next": not over and not session.questions(),
            "question": question and asdict(question),
            "number": session.number(seat) if seat else 0,
            "can_undo": bool(seat and session.can_undo(seat)),
            "over": over,
            "chapter": session.chapter,
            "settled": session.settled,
            "sequence": session.sequence,
            "events": events,
            "scene": scene,
            "public_scene": None if public == scene else public,
            "campaign": app.campaign_report(session, seat) if in_camp else None,
            "camp": app.shop_offers(session, seat) if in_camp and seat else None,
        }
    )


def _json(value: Json) -> Response:
    """The value is plain JSON already, and FastAPI's own encoder would walk all of it again."""
    return Response(json.dumps(value, separators=(",", ":")), media_type="application/json")

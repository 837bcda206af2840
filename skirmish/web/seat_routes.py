"""Routes for playing. Each answers with only what its seat may know.

They are mounted twice: for the host, who names a game and a seat, and for a guest, whose link
stands for both. All that differs is in the `Caller` that each mount's dependency admits.
"""

from collections.abc import Callable
from typing import Annotated, Literal, Protocol, TypeVar

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import Field

from skirmish import play
from skirmish.kernel import Event, Json, Refusal, StaleQuestion
from skirmish.packs import Model
from skirmish.play.campaigns import fill_basket, warband_text
from skirmish.play.reports import battle_story
from skirmish.web.seat_state import as_json
from skirmish.web.wire import Hint, Replay, SeatState, Story

SPECTATOR = "~"

router = APIRouter()

T = TypeVar("T")
Count = Annotated[int, Field(ge=0, lt=2**53)]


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


class Switching(Numbered):
    on: bool


class Caller(Protocol):
    """Whoever asks on behalf of a seat. A mount's dependency puts one in `request.state.caller`."""

    @property
    def seat(self) -> str | None: ...

    def require_seat(self) -> None:
        """Turn away, before the game is opened, one who may only watch."""

    async def attend(self, work: Callable[[play.Session], T], afresh: bool = False) -> T:
        """Do something with the game. `afresh` says that a page has just opened."""

    def viewer(self, session: play.Session) -> str | None:
        """The seat whose view it gets."""

    def state(self, session: play.Session, since: int | None) -> SeatState: ...

    async def wait(self, request: Request, since: int, version: str) -> Response: ...

    def shown(self, events: list[Event]) -> list[Event]: ...

    def finish(self, session: play.Session, seat: str, body: Finishing) -> None: ...


async def _caller(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


Anyone = Annotated[Caller, Depends(_caller)]


async def _seated(caller: Anyone) -> Caller:
    caller.require_seat()
    return caller


Seated = Annotated[Caller, Depends(_seated)]


@router.get("")
async def state(caller: Anyone, since: Annotated[Count | None, Query()] = None) -> Response:
    """With no `since`, the events are the whole of the present chapter, without frames."""
    return await caller.attend(lambda it: as_json(caller.state(it, since)), afresh=since is None)


@router.get("/wait")
async def wait(
    request: Request, caller: Anyone, since: Annotated[Count, Query()], version: str = ""
) -> Response:
    """The state once it is no longer `version`, or after a while no content."""
    return await caller.wait(request, since, version)


@router.post("/answer")
async def answer(caller: Seated, body: Answering) -> Response:
    return await _order(caller, body, lambda it, seat: it.answer(seat, body.reply, body.number))


@router.post("/undo")
async def undo(caller: Seated, body: Numbered) -> Response:
    return await _order(caller, body, lambda session, seat: session.undo(seat))


@router.post("/real-dice")
async def real_dice(caller: Seated, body: Switching) -> Response:
    return await _order(caller, body, lambda session, seat: session.use_real_dice(seat, body.on))


@router.post("/finish")
async def finish(caller: Seated, body: Finishing) -> Response:
    return await _order(caller, body, lambda session, seat: caller.finish(session, seat, body))


@router.post("/preview")
async def preview(caller: Seated, query: Json) -> Response:
    return await caller.attend(lambda it: as_json(it.preview(caller.viewer(it), query)))


@router.get("/hint")
async def hint(caller: Seated) -> Response:
    def hinted(session: play.Session) -> Hint:
        person = _person(session, caller.seat)
        order, words, reason = session.hint(person)
        return {"order": order, "words": words, "reason": reason, "number": session.number(person)}

    return as_json(await caller.attend(hinted))


@router.get("/replay/{battle}")
async def replay(caller: Anyone, battle: Annotated[Count, Path()]) -> Response:
    def replayed(session: play.Session) -> Response:
        if not 1 <= battle <= session.last_chapter:
            raise Refusal(f"there is no battle {battle}; choose 1 to {session.last_chapter}")
        seat = caller.viewer(session)
        events = session.events(seat, chapter=battle, frames=True)
        reply: Replay = {"events": caller.shown(session.numbering(seat).renumbered(events))}
        return as_json(reply)

    return await caller.attend(replayed)


@router.get("/story/{battle}")
async def story(caller: Anyone, battle: Annotated[Count, Path()]) -> Response:
    def told(session: play.Session) -> Story:
        return {"story": battle_story(session, caller.viewer(session), battle)}

    return as_json(await caller.attend(told))


@router.get("/warband")
async def warband(caller: Seated) -> Response:
    text = await caller.attend(lambda it: warband_text(it, _person(it, caller.seat)))
    download = {"Content-Disposition": 'attachment; filename="warband.json"'}
    return Response(text, media_type="application/json", headers=download)


def checked(session: play.Session, seat: str | None) -> str | None:
    """A person's seat or a spectator's. A computer's secrets are nobody's to read."""
    session.view(seat)
    if seat is not None and seat not in session.people:
        raise Refusal(f"the computer plays {seat}")
    return seat


def stand_in(session: play.Session, seat: str, body: Finishing) -> None:
    if body.span == "basket":
        fill_basket(session, seat)
    else:
        session.finish(seat, body.span)


def _person(session: play.Session, seat: str | None) -> str:
    if checked(session, seat) is None or seat is None:
        raise Refusal("a spectator only watches")
    return seat


async def _order(
    caller: Caller, body: Numbered, give: Callable[[play.Session, str], None]
) -> Response:
    def given(session: play.Session) -> Response:
        person = _person(session, caller.seat)
        if body.number != session.number(person):
            raise StaleQuestion("that question has been answered already, perhaps in another tab")
        give(session, person)
        return as_json(caller.state(session, body.since))

    return await caller.attend(given)

"""All that a guest can reach. The game and the seat come from the link, and from nothing else."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic, thread_time
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from skirmish import play
from skirmish.kernel import Json, Refusal, StaleQuestion
from skirmish.web import art, pages, seat_routes
from skirmish.web.dice import Switching
from skirmish.web.open_games import Segment
from skirmish.web.seat_routes import Answering, Count, Finishing, Numbered
from skirmish.web.seat_state import as_json
from skirmish.web.sharing import limits
from skirmish.web.sharing.games import Gone
from skirmish.web.sharing.gate import NO_LINK, Visit
from skirmish.web.sharing.guest_state import unnumbered
from skirmish.web.sharing.waiting import next_state
from skirmish.web.wire import SeatState

router = APIRouter()

_API = "/api/links/{key}"
T = TypeVar("T")


async def _visit(request: Request) -> Visit:
    visit: Visit | None = getattr(request.state, "visit", None)
    if visit is None:
        raise HTTPException(403, NO_LINK)
    return visit


async def _seated(request: Request) -> Visit:
    visit = await _visit(request)
    if visit.seat is None:
        raise HTTPException(403, "a spectator only watches")
    return visit


Guest = Annotated[Visit, Depends(_visit)]
Seated = Annotated[Visit, Depends(_seated)]


@router.get("/join/{key}", response_class=HTMLResponse)
async def page(visit: Guest) -> str:
    def shell(session: play.Session) -> str:
        title = f"{session.header.title} · Skirmish"
        return pages.render("page.html", title=title, script="js/game/main.js", link=visit.key)

    return await _attend(visit, shell)


@router.get("/join/{key}/rules/{ruleset_id}", response_class=HTMLResponse)
async def rulebook(visit: Guest, ruleset_id: Segment) -> str:
    return await _attend(visit, lambda _: pages.rulebook_page(ruleset_id, visit.home))


@router.get(_API)
async def state(visit: Guest, since: Annotated[Count | None, Query()] = None) -> Response:
    return as_json(await _attend(visit, lambda session: _state(visit, session, since)))


@router.get(_API + "/wait")
async def wait(
    request: Request, visit: Guest, since: Annotated[Count, Query()], version: str = ""
) -> Response:
    sharing = visit.sharing

    def pulse() -> object:
        visit.check()
        return sharing.open_games.pulse(visit.game.name)

    async def look() -> SeatState:
        return await _attend(visit, lambda session: _state(visit, session, since))

    with sharing.limits.waiting(visit.key, visit.address):
        return await next_state(request, sharing, version, pulse, look)


@router.get(_API + "/art")
async def pictures(visit: Guest) -> Response:
    return await _attend(visit, lambda session: as_json(art.pictures_of(session)))


@router.get(_API + "/replay/{battle}")
async def replay(visit: Guest, battle: Annotated[Count, Path()]) -> Response:
    def events(session: play.Session) -> Response:
        return as_json(
            {"events": unnumbered(seat_routes.replayed(session, _seat(visit, session), battle))}
        )

    return await _attend(visit, events)


@router.post(_API + "/answer")
async def answer(visit: Seated, body: Answering) -> Response:
    return await _order(visit, body, lambda it, seat: it.answer(seat, body.reply, body.number))


@router.post(_API + "/undo")
async def undo(visit: Seated, body: Numbered) -> Response:
    return await _order(visit, body, lambda session, seat: session.undo(seat))


@router.post(_API + "/real-dice")
async def real_dice(visit: Seated, body: Switching) -> Response:
    return await _order(visit, body, lambda session, seat: session.use_real_dice(seat, body.on))


@router.post(_API + "/finish")
async def finish(visit: Seated, body: Finishing) -> Response:
    return await _order(visit, body, lambda session, seat: _finish(session, seat, body))


@router.post(_API + "/preview")
async def preview(visit: Seated, query: Json) -> Response:
    return as_json(await _attend(visit, lambda it: it.preview(_seat(visit, it), query)))


@router.get(_API + "/hint")
async def hint(visit: Seated) -> Response:
    return await _attend(visit, lambda session: seat_routes.hint_for(session, visit.seat))


@router.get(_API + "/warband")
async def warband(visit: Seated) -> Response:
    return await _attend(visit, lambda session: seat_routes.warband_of(session, visit.seat))


def _seat(visit: Visit, session: play.Session) -> str | None:
    """While the computer has a link's seat, the link only watches."""
    return visit.seat if visit.seat in session.people else None


def _state(visit: Visit, session: play.Session, since: int | None) -> SeatState:
    return visit.game.bookmarks[visit.seat].state(session, _seat(visit, session), since)


async def _order(
    visit: Visit, body: Numbered, give: Callable[[play.Session, str], None]
) -> Response:
    def given(session: play.Session) -> SeatState:
        give(session, seat_routes.asked(session, visit.seat, body))
        return _state(visit, session, body.since)

    return as_json(await _attend(visit, given))


def _finish(session: play.Session, seat: str, body: Finishing) -> None:
    until = monotonic() + limits.LONGEST_FINISH

    def saved() -> None:
        if monotonic() > until:
            raise TimeoutError

    try:
        with suppress(TimeoutError):
            seat_routes.stand_in(session, seat, body, saved)
    except Refusal as refusal:
        if session.bots and not isinstance(refusal, StaleQuestion | play.Conflict):
            # A bot's failure names its file, and may quote what it knew.
            raise Refusal("the computer cannot play that for you now") from None
        raise


async def _attend(visit: Visit, work: Callable[[play.Session], T]) -> T:
    """Do something with the visit's game, and charge the guest for the processor's time."""
    allowance, spent = visit.sharing.limits.work, 0.0

    def timed() -> T:
        nonlocal spent
        started, opened = thread_time(), False
        try:
            with visit.sharing.session(visit.game) as session:
                opened = True
                visit.check()
                return work(session)
        except Gone:
            raise HTTPException(403, NO_LINK) from None
        except Refusal:
            if opened:
                raise
            # Its own words may name the host's folder and other games.
            raise HTTPException(503, "the host's computer cannot open this game now") from None
        finally:
            spent = thread_time() - started

    async with visit.game.queue:
        allowance.require(visit.visitor)
        try:
            return await run_in_threadpool(timed)
        finally:
            allowance.charge(visit.visitor, spent)

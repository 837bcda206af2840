"""All that a guest can reach. The game and the seat come from the link, and from nothing else."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import thread_time
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from skirmish import play, registry
from skirmish.kernel import Event, Refusal, StaleQuestion
from skirmish.web import art, pages, seat_routes
from skirmish.web.leagues import TheLeagues
from skirmish.web.open_games import Segment
from skirmish.web.seat_routes import Finishing, stand_in
from skirmish.web.seat_state import as_json
from skirmish.web.sharing import limits
from skirmish.web.sharing.games import Gone
from skirmish.web.sharing.gate import NO_LINK, Visit
from skirmish.web.sharing.guest_state import unnumbered
from skirmish.web.sharing.league_guests import at_fixture
from skirmish.web.sharing.waiting import next_state
from skirmish.web.wire import SeatState

T = TypeVar("T")


@dataclass(frozen=True)
class Guest:
    """A `seat_routes.Caller`."""

    visit: Visit
    _thought_for: list[float] = field(default_factory=list)
    """Seconds that other processes have spent on this request."""

    @property
    def seat(self) -> str | None:
        return self.visit.seat

    def require_seat(self) -> None:
        if self.seat is None:
            raise HTTPException(403, "a spectator only watches")

    async def attend(self, work: Callable[[play.Session], T], afresh: bool = False) -> T:
        """The guest is charged for the processor's time. A shared game is always fresh."""
        visit = self.visit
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
                visit.check()
                raise HTTPException(403, NO_LINK) from None
            except Refusal:
                if opened:
                    raise
                # Its own words may name the host's folder and other games.
                raise HTTPException(503, "the host's computer cannot open this game now") from None
            finally:
                spent = thread_time() - started + sum(self._thought_for)

        async with visit.game.queue, visit.sharing.limits.turnstile.turn():
            allowance.require(visit.visitor)
            try:
                return await run_in_threadpool(timed)
            finally:
                allowance.charge(visit.visitor, spent)

    def viewer(self, session: play.Session) -> str | None:
        """While the computer has a link's seat, the link only watches."""
        return self.seat if self.seat in session.people else None

    def state(self, session: play.Session, since: int | None) -> SeatState:
        return self.visit.game.bookmarks[self.seat].state(session, self.viewer(session), since)

    async def wait(self, request: Request, since: int, version: str) -> Response:
        visit, sharing = self.visit, self.visit.sharing
        bookmarks = visit.game.bookmarks[self.seat]

        def pulse() -> object:
            visit.check()
            return sharing.open_games.pulse(visit.game.name)

        async def look() -> SeatState:
            before = pulse()
            state = await self.attend(lambda session: self.state(session, since))
            bookmarks.told = state["sequence"], state["version"], before
            return state

        seen = bookmarks.told[2] if bookmarks.told[:2] == (since, version) else None
        with sharing.limits.waiting(visit.key, visit.address):
            return await next_state(request, sharing, version, pulse, look, [visit.game.name], seen)

    def shown(self, events: list[Event]) -> list[Event]:
        return unnumbered(events)

    def finish(self, session: play.Session, seat: str, body: Finishing) -> None:
        try:
            if body.span == "basket":
                stand_in(session, seat, body)
                return
            thinkers = self.visit.sharing.open_games.thinkers
            thought = thinkers.finish(session, seat, body.span, limits.LONGEST_FINISH)
            self._thought_for.append(thought.seconds)
            if thought.refusal:
                raise Refusal(thought.refusal)
        except Refusal as refusal:
            if session.bots and not isinstance(refusal, StaleQuestion | play.Conflict):
                # A bot's failure names its file, and may quote what it knew.
                raise Refusal("the computer cannot play that for you now") from None
            raise


def visit_of(request: Request) -> Visit:
    visit: Visit | None = getattr(request.state, "visit", None)
    if visit is None:
        raise HTTPException(403, NO_LINK)
    return visit


async def _admit(request: Request, leagues: TheLeagues) -> Guest:
    visit = visit_of(request)
    if visit.fixture is not None:
        visit = await at_fixture(leagues, visit, visit.fixture)
    guest = request.state.caller = Guest(visit)
    return guest


TheGuest = Annotated[Guest, Depends(_admit)]


async def _at_a_table(guest: TheGuest) -> None:
    if guest.visit.game.keys.of_league and not guest.visit.game.league:
        raise HTTPException(404, "this is a league's link; choose one of its fixtures")


router = APIRouter()
_API = "/api/links/{key}"
router.include_router(seat_routes.router, prefix=_API, dependencies=[Depends(_at_a_table)])


@router.get("/join/{key}", response_class=HTMLResponse)
async def page(guest: TheGuest, key: Segment) -> str:
    def shell(session: play.Session) -> str:
        title, script = f"{session.header.title} · Skirmish", "js/game/main.js"
        if session.header.kind == play.LEAGUE:
            script = registry.game(session.header.ruleset).load("served_league").script
        return pages.render("page.html", title=title, script=script, link=key)

    return await guest.attend(shell)


@router.get("/join/{key}/rules/{ruleset_id}", response_class=HTMLResponse)
async def rulebook(guest: TheGuest, ruleset_id: Segment) -> str:
    return await guest.attend(lambda _: pages.rulebook_page(ruleset_id, guest.visit.home))


@router.get(_API + "/art")
async def pictures(guest: TheGuest) -> Response:
    return await guest.attend(lambda session: as_json(art.pictures_of(session)))

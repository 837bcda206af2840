"""From a league's link to the league, and to a seat at one of its fixtures."""

from collections.abc import Callable
from dataclasses import replace
from time import thread_time
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from skirmish.web.leagues import Leagues
from skirmish.web.served_league import ServedLeague, Unopened
from skirmish.web.sharing.gate import CALLED_OFF, NO_LINK, Visit

T = TypeVar("T")


async def at_league(leagues: Leagues, visit: Visit, work: Callable[[ServedLeague], T]) -> T:
    """Do something for a guest, who is charged for the processor's time."""
    allowance, spent = visit.sharing.limits.work, 0.0

    def timed() -> T:
        nonlocal spent
        started = thread_time()
        try:
            if not visit.game.save.exists():
                raise HTTPException(403, NO_LINK)
            league = leagues.named(visit.game.name)
            visit.check()
            if visit.seat is not None and visit.seat not in league.seats:
                raise HTTPException(403, NO_LINK)  # A restore has taken back its joining.
            return work(league)
        except Unopened:
            # Its own words may name the host's folder and other games.
            raise HTTPException(503, "the host's computer cannot open this league now") from None
        finally:
            spent = thread_time() - started

    async with visit.game.queue:
        allowance.require(visit.visitor)
        try:
            return await run_in_threadpool(timed)
        finally:
            allowance.charge(visit.visitor, spent)


async def at_fixture(leagues: Leagues, visit: Visit, number: int) -> Visit:
    """Whoever does not fight in it watches. An order waits for the league only if that changed."""

    def entered(league: ServedLeague) -> Visit | None:
        fixture = league.fixtures.get(number)
        game = fixture and visit.sharing.named(fixture.name)
        if fixture is None or game is None or game.league is not visit.game:
            return None
        return replace(visit, game=game, seat=visit.seat if visit.seat in fixture.seats else None)

    def made(league: ServedLeague) -> Visit | None:
        if number in league.fixtures:
            league.game_of(number)
        return entered(league)

    league = leagues.current(visit.game.name)
    is_known = league and (visit.seat is None or visit.seat in league.seats)
    if found := (league and is_known and entered(league)) or await at_league(leagues, visit, made):
        return found
    raise HTTPException(410, CALLED_OFF)

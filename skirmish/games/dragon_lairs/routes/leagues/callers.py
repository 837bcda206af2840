"""Who asks of a league: its organiser, perhaps in a player's place, or a guest with a link."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar
from urllib.parse import quote

from fastapi import Depends, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from skirmish import play
from skirmish.games.dragon_lairs.play.league import SavedLeague
from skirmish.games.dragon_lairs.routes.leagues.served import ServedClub
from skirmish.games.dragon_lairs.routes.leagues.wire import LeagueState, Role
from skirmish.kernel import Refusal, unknown
from skirmish.web.leagues import Leagues, TheLeagues
from skirmish.web.open_games import Segment
from skirmish.web.seat_state import as_json
from skirmish.web.served_league import ServedLeague
from skirmish.web.sharing.gate import NO_LINK, Visit
from skirmish.web.sharing.guests import visit_of
from skirmish.web.sharing.league_guests import at_league

T = TypeVar("T")


def as_club(league: ServedLeague) -> ServedClub:
    if not isinstance(league, ServedClub):
        raise Refusal("this is a league of another game")
    return league


@dataclass(frozen=True)
class Caller:
    leagues: Leagues
    name: str
    seat: str | None = None
    visit: Visit | None = None
    """None for the organiser."""

    @property
    def role(self) -> Role:
        return "organiser" if self.visit is None else "public" if self.seat is None else "player"

    @property
    def base(self) -> str:
        """Where its routes for reading are."""
        if self.visit:
            return f"/api/links/{self.visit.key}/league"
        return f"/api/leagues/{quote(self.name, safe='')}"

    async def attend(self, work: Callable[[ServedClub], T]) -> T:
        if self.visit:
            return await at_league(self.leagues, self.visit, lambda it: work(as_club(it)))
        return await run_in_threadpool(lambda: work(as_club(self.leagues.named(self.name))))

    def warband(self, league: ServedClub, acts: bool = False) -> str | None:
        """Whose secrets it may see. The organiser sees none without that being logged."""
        if self.seat is None:
            return None
        if self.seat not in league.seats:
            raise unknown("warband", self.seat, league.seats)
        if league.seats[self.seat].player != play.HUMAN:
            return None
        if self.visit is None:
            league.note_stand_in(self.seat, acts)
        return self.seat

    def player(self, league: ServedClub, acts: bool = False) -> str:
        if self.seat is None:
            raise HTTPException(403, "a spectator only watches")
        if (warband := self.warband(league, acts)) is None:
            raise Refusal(f"the computer plays {league.seats[self.seat].name}")
        return warband

    def state(self, league: ServedClub) -> LeagueState:
        return league.state(self.role, self.warband(league))

    async def change(self, make: Callable[[ServedClub], object]) -> Response:
        """Do something, and answer with the league as that leaves it."""

        def changed(league: ServedClub) -> Response:
            make(league)
            league.catch_up()
            return as_json(self.state(league))

        return await self.attend(changed)

    async def act(self, make: Callable[[SavedLeague, str], object]) -> Response:
        """Do something as its warband."""
        return await self.change(lambda it: make(it.saved, self.player(it, acts=True)))


async def admit_organiser(request: Request, name: Segment, leagues: TheLeagues) -> None:
    request.state.league_caller = Caller(leagues, name)


async def admit_stand_in(
    request: Request, name: Segment, warband: Segment, leagues: TheLeagues
) -> None:
    request.state.league_caller = Caller(leagues, name, warband)


def league_visit(request: Request) -> Visit:
    if not (visit := visit_of(request)).game.keys.of_league:
        raise HTTPException(403, NO_LINK)
    return visit


async def admit_guest(request: Request, key: Segment, leagues: TheLeagues) -> None:
    visit = league_visit(request)
    request.state.league_caller = Caller(leagues, visit.game.name, visit.seat, visit)


async def _caller(request: Request) -> Caller:
    caller: Caller = request.state.league_caller
    return caller


TheCaller = Annotated[Caller, Depends(_caller)]

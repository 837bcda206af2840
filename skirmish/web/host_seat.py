"""The seat routes as the host has them: any game and any person's seat, by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from skirmish import play
from skirmish.kernel import Event, Refusal
from skirmish.web import seat_routes
from skirmish.web.open_games import OpenGames, Segment, TheOpenGames
from skirmish.web.seat_routes import SPECTATOR, Finishing, Following, checked, stand_in
from skirmish.web.seat_state import as_json, hosts_state
from skirmish.web.sharing.games import required_sharing
from skirmish.web.sharing.waiting import next_state
from skirmish.web.wire import SeatState

_ORDERS_AT_ONCE = 60

T = TypeVar("T")


@dataclass(frozen=True)
class Host:
    """A `seat_routes.Caller`."""

    open_games: OpenGames
    name: str
    seat: str | None

    def require_seat(self) -> None:
        """The host may preview as a spectator. Orders refuse one themselves."""

    async def attend(self, work: Callable[[play.Session], T], afresh: bool = False) -> T:
        def opened() -> T:
            with self.open_games.game(self.name, afresh) as session:
                if session.header.kind == play.LEAGUE:
                    raise Refusal(f"'{self.name}' is a league; choose one of its fixtures")
                return work(session)

        return await run_in_threadpool(opened)

    def viewer(self, session: play.Session) -> str | None:
        return checked(session, self.seat)

    def state(self, session: play.Session, since: int | None) -> SeatState:
        return hosts_state(self.open_games, session, self.viewer(session), since)

    async def wait(self, request: Request, since: int, version: str) -> Response:
        host, server = self, request.app.state.leagues
        if self.name not in self.open_games.fixtures:
            server = await required_sharing(request)
            host = replace(self, name=await self.attend(lambda it: server.required(it).name))
        return await next_state(
            request,
            server,
            version,
            pulse=lambda: self.open_games.pulse(host.name),
            look=lambda: host.attend(lambda session: host.state(session, since)),
            games=[host.name],
        )

    def shown(self, events: list[Event]) -> list[Event]:
        return events

    def finish(self, session: play.Session, seat: str, body: Finishing) -> None:
        if body.span == "basket" or session.name not in self.open_games.shared:
            stand_in(session, seat, body)
        elif refusal := self.open_games.thinkers.finish(session, seat, body.span, inf).refusal:
            raise Refusal(refusal)


async def _admit(request: Request, name: Segment, seat: Segment, open_games: TheOpenGames) -> Host:
    host = Host(open_games, name, None if seat == SPECTATOR else seat)
    request.state.caller = host
    return host


router = APIRouter()
_SEAT = "/api/games/{name}/seats/{seat}"
router.include_router(seat_routes.router, prefix=_SEAT, dependencies=[Depends(_admit)])


@router.post(_SEAT + "/advance")
async def advance(host: Annotated[Host, Depends(_admit)], body: Following) -> Response:
    """Let the computers play for a while, but not past the end of a battle."""

    def played(session: play.Session) -> Response:
        host.viewer(session)
        session.play_computers(orders=_ORDERS_AT_ONCE, battles=1)
        return as_json(host.state(session, body.since))

    return await host.attend(played)

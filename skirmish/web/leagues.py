"""The leagues that a server runs, and the thread that keeps them going while nobody looks."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Lock, Thread
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from skirmish import play, registry
from skirmish.kernel import Refusal
from skirmish.play import link_keys
from skirmish.web.open_games import OpenGames
from skirmish.web.served_league import ServedLeague, Unopened
from skirmish.web.sharing.games import Sharing

_PAUSE = 0.25
_BREATH = 0.01

_log = logging.getLogger(__name__)


class Leagues:
    def __init__(self, open_games: OpenGames, sharing: Sharing | None) -> None:
        self.open_games, self.sharing = open_games, sharing
        self.stopping = sharing.stopping if sharing else Event()
        """The whole server's."""
        self._lock = Lock()
        self._served: dict[str, ServedLeague] = {}

    def current(self, name: str) -> ServedLeague | None:
        """The league, if it has not changed since it was last read. It takes no lock."""
        league = self._served.get(name)
        return league if league and league.is_current else None

    def named(self, name: str) -> ServedLeague:
        """The league as it now is. From now on it is kept going."""
        league = self._served.get(name) or self._take_up(name)
        league.refresh()
        return league

    @contextmanager
    def running(self) -> Iterator[None]:
        steward = Thread(target=self._run, name="steward", daemon=True)
        steward.start()
        try:
            yield
        finally:
            self.stopping.set()
            steward.join(5)

    def admit_host(self, name: str, seat: str | None, acts: bool) -> None:
        """The host has a fixture by its name, but as the organiser, whose acts are logged."""
        name = link_keys.name_of(link_keys.save_of(name))
        if name in play.save_names():
            return
        league = self.named(name.rpartition("/")[0])
        for number, fixture in league.fixtures.items():
            if fixture.name == name:
                league.game_of(number)
                for each in () if fixture.is_settled else fixture.seats:
                    if each == seat or (acts and seat is None):
                        league.note_stand_in(each)
                return
        raise Refusal("this fixture has been forfeited or paired afresh; go back to the league")

    def _take_up(self, name: str) -> ServedLeague:
        try:
            save = link_keys.save_of(name)
            name = link_keys.name_of(save)
            with self.open_games.game(name) as session:
                header = session.header
        except Refusal as refusal:
            raise Unopened(str(refusal)) from refusal
        if header.kind != play.LEAGUE:
            raise Unopened(f"'{name}' is not a league")
        served = registry.game(header.ruleset).load("served_league")
        with self._lock:
            if name not in self._served:
                self._served = self._served | {name: served(save, self.open_games, self.sharing)}
            return self._served[name]

    def _run(self) -> None:
        if not self.stopping.wait(_PAUSE):
            self._resume()
        is_busy = True
        while not self.stopping.wait(_BREATH if is_busy else _PAUSE):
            living = [it for it in self._served.values() if it.save.exists() and not it.is_gone]
            is_busy = sum(it.tend(self.stopping.is_set) for it in living) > 0
        self.open_games.bell.ring()  # Open waits end.

    def _resume(self) -> None:
        with suppress(Refusal):  # The home page tells of a folder that cannot be read.
            for it in play.saved_games() if play.save_names() else ():
                if it.kind == play.LEAGUE and not it.finished:
                    try:
                        self._take_up(it.name)
                    except Refusal as refusal:
                        _log.warning("'%s' cannot go on by itself: %s", it.name, refusal)


async def _leagues(request: Request) -> Leagues:
    leagues: Leagues = request.app.state.leagues
    return leagues


TheLeagues = Annotated[Leagues, Depends(_leagues)]


async def guard_fixtures(request: Request) -> None:
    """It stands before every route, so that none can reach a fixture behind its league's back."""
    name = unquote(request.path_params.get("name", ""))
    if "/" in name and request.scope["path"].startswith("/api/games/"):
        seat = request.path_params.get("seat") or request.query_params.get("warband")
        admit = request.app.state.leagues.admit_host
        await run_in_threadpool(admit, name, seat and unquote(seat), request.method != "GET")

"""A league as a server holds it: which games its links open, and keeping it going unattended."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from math import inf
from pathlib import Path
from time import monotonic
from typing import ClassVar, NamedTuple

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.play import link_keys
from skirmish.web.open_games import OpenGames
from skirmish.web.sharing.games import Holder, SharedGame, Sharing

_ORDERS_AT_ONCE = 20
_REST = 60.0
"""Seconds before what failed is tried again, since a full disk may have been cleared."""

_log = logging.getLogger(__name__)


class Unopened(Refusal):
    """A save cannot be opened or made. The reason is for the host alone."""


class Fixture(NamedTuple):
    """One that can be played or replayed. Its save is made when it is first wanted."""

    name: str
    save: Path
    seats: tuple[str, ...]
    is_settled: bool


class ServedLeague(ABC):
    """A game that has leagues extends it. Its facts are replaced whole, so readers need no lock."""

    script: ClassVar[str]
    """The script of its page."""

    def __init__(self, save: Path, open_games: OpenGames, sharing: Sharing | None) -> None:
        self.save, self.name = save, link_keys.name_of(save)
        self.open_games, self.sharing = open_games, sharing
        self.seats: dict[str, Holder] = {}
        self.fixtures: dict[int, Fixture] = {}
        self.is_gone = False
        """Whether it was deleted, and another kind of game has taken its name."""
        self._read_at: object = None
        self._tended_at: dict[str, object] = {}
        self._try_again_at: dict[str, float] = {}
        open_games.watched[self.name] = save

    @staticmethod
    @abstractmethod
    def holders(session: play.Session) -> dict[str, Holder]:
        """Everyone who has joined, by seat."""

    @abstractmethod
    def read(self, session: play.Session) -> dict[int, Fixture]:
        """Take note of the league as it now is, and list its fixtures by number."""

    @abstractmethod
    def make_game(self, number: int) -> None: ...

    @abstractmethod
    def look_at(self, fixture: Fixture, game: play.Session) -> None:
        """Take note of how far a fixture has come."""

    @abstractmethod
    def settle(self, number: int) -> None: ...

    @abstractmethod
    def go_on(self) -> None:
        """Open the next round, if that is due."""

    @abstractmethod
    def note_stand_in(self, seat: str) -> None:
        """Log that the organiser is in a player's seat."""

    @property
    def shared(self) -> SharedGame | None:
        return self.sharing.named(self.name) if self.sharing else None

    @property
    def pulse(self) -> object:
        return self.open_games.pulse(self.name), self.shared

    @property
    def is_current(self) -> bool:
        return self._read_at == self.pulse

    @contextmanager
    def opened(self, name: str) -> Iterator[play.Session]:
        """The league or one of its fixtures."""
        with ExitStack() as held:
            try:
                session = held.enter_context(self.open_games.game(name))
            except Refusal as refusal:
                raise Unopened(str(refusal)) from refusal
            yield session

    def refresh(self) -> None:
        if (pulse := self.pulse) == self._read_at:
            return
        with self.opened(self.name) as session:
            shared = self.sharing.of(session) if self.sharing else None
            self.is_gone = session.header.kind != play.LEAGUE
            if self.is_gone:
                raise Unopened(f"'{self.name}' is not a league")
            self.seats, self.fixtures = self.holders(session), self.read(session)
            self.open_games.watched.update({it.name: it.save for it in self.fixtures.values()})
            self.open_games.fixtures.update(it.name for it in self.fixtures.values())
            if self.sharing and shared:
                self.sharing.issue(shared, [it for it in self.seats if it not in shared.keys.seats])
            self._share_fixtures()
            self._read_at = pulse

    def game_of(self, number: int) -> str:
        """The name of a fixture's save, which is made if need be."""
        if (fixture := self.fixtures.get(number)) is None:
            raise Refusal(f"fixture {number} has no battle; it may be forfeited or paired afresh")
        if not fixture.save.exists():
            try:
                self.make_game(number)
            except Refusal as refusal:
                raise Unopened(str(refusal)) from refusal
        if self.sharing and self.shared and not self.sharing.named(fixture.name):
            with self.opened(self.name):
                self._share_fixtures()
        return fixture.name

    def tend(self, is_stopping: Callable[[], bool]) -> bool:
        """Do what needs nobody, and say whether there may be more."""
        did = self._once(self.name, self.refresh, self.go_on)
        for number, fixture in self.fixtures.items():
            if not (fixture.is_settled or is_stopping()):
                did |= self._once(fixture.name, partial(self._tend_fixture, number, fixture))
        return did

    def _once(self, name: str, *jobs: Callable[[], None]) -> bool:
        """Once for each change. What fails is not tried in a loop, and stops nothing else."""
        pulse = self.open_games.pulse(name), self._read_at, self.shared
        if self._tended_at.get(name) == pulse and monotonic() < self._try_again_at[name]:
            return False
        self._tended_at[name], self._try_again_at[name] = pulse, monotonic() + _REST
        try:
            for job in jobs:
                job()
            self._try_again_at[name] = inf
        except Refusal as refusal:
            _log.warning("'%s' cannot go on by itself: %s", name, refusal)
        except Exception:
            _log.exception("'%s' cannot go on by itself", name)
        return not self.shared

    def _tend_fixture(self, number: int, fixture: Fixture) -> None:
        """Sharing plays a shared league's computers, and this thread any other's."""
        unattended = all(self.seats[it].player != play.HUMAN for it in fixture.seats)
        if self.fixtures.get(number) != fixture or not (unattended or fixture.save.exists()):
            return
        with self.opened(self.game_of(number)) as game:
            if game.computer_next and not self.shared:
                game.play_computers(orders=_ORDERS_AT_ONCE)
            self.look_at(fixture, game)
            is_over = game.is_over
        if is_over:
            self.settle(number)

    def _share_fixtures(self) -> None:
        """Hold the league, so that a fixture that was just called off is not shared again."""
        if self.sharing and (shared := self.shared):
            made = {it.save: it.is_settled for it in self.fixtures.values() if it.save.exists()}
            self.sharing.set_fixtures(shared, made)

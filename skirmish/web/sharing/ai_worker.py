"""The threads that have the computers of shared games play, whoever has a page open."""

import logging
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Event, Semaphore, Thread
from time import monotonic

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.play.thinkers import MOST_THINKERS, Puzzle, Thought
from skirmish.web.open_games import MOST_OPEN
from skirmish.web.sharing.games import Gone, Sharing

_SWEEP = 0.25
"""Seconds between looks at the disk, for what other programs have played."""
_ORDERS_AT_ONCE = 20
_MOST_WASTED = 2

_log = logging.getLogger(__name__)


@contextmanager
def playing_computers(sharing: Sharing) -> Iterator[None]:
    keeper = _Keeper(sharing)
    thread = Thread(target=keeper.keep, name="keeper", daemon=True)
    thread.start()
    try:
        yield
    finally:
        sharing.stopping.set()
        thread.join()


class _Keeper:
    """A game is tended only when it has changed, so one that fails is not tried in a loop."""

    def __init__(self, sharing: Sharing) -> None:
        self._sharing, self._games = sharing, sharing.open_games
        self._thinkers = self._games.thinkers
        self._unwatched = Semaphore(MOST_THINKERS // 2)
        """Games of computers alone leave thinkers free for those in which a person waits."""
        self._woken = Event()
        self._pulses: dict[str, object] = {}
        self._writes: dict[str, int] = {}
        self._due: set[str] = set()
        self._tending: dict[str, Future[None]] = {}
        self._wasted: Counter[str] = Counter()

    def keep(self) -> None:
        bell, swept = self._games.bell, 0.0
        with ThreadPoolExecutor(MOST_OPEN, "tender") as pool, bell.calling(self._woken.set):
            while not self._sharing.stopping.is_set():
                self._woken.clear()
                if sweeping := monotonic() - swept >= _SWEEP:
                    swept = monotonic()
                self._notice(sweeping)
                self._tending = {name: it for name, it in self._tending.items() if not it.done()}
                for name in self._due - self._tending.keys():
                    self._due.remove(name)
                    self._tending[name] = pool.submit(self._tend, name)
                    self._tending[name].add_done_callback(self._tended)
                self._woken.wait(_SWEEP)
            bell.ring()  # Open waits end.
            self._thinkers.close()

    def _tended(self, _: object) -> None:
        if self._due:
            self._woken.set()

    def _notice(self, sweeping: bool) -> None:
        shared = [it.name for it in self._sharing.games()]
        before, self._writes = self._writes, {name: self._games.writes(name) for name in shared}
        self._pulses = {name: self._pulses.get(name) for name in shared}
        for name in shared:
            is_known = before.get(name) != self._writes[name]
            if (is_known or sweeping) and (pulse := self._games.pulse(name)) != self._pulses[name]:
                self._pulses[name] = pulse
                if not (is_known and name in before and self._games.waits_for_people(name)):
                    self._due.add(name)
                if not is_known:
                    self._games.bell.ring(name)

    def _tend(self, name: str) -> None:
        try:
            if not self._sharing.stopping.is_set():
                self._play(name)
        except Gone:
            pass
        except Refusal as refusal:
            if not self._sharing.stopping.is_set():
                _log.warning("The computer cannot play on in '%s': %s", name, refusal)
        except Exception:
            _log.exception("The computer cannot play on in '%s'", name)

    def _play(self, name: str) -> None:
        with self._opened(name) as session:
            if session.header.kind == play.LEAGUE or not session.computer_next:
                return
            puzzle = Puzzle.of(session)
            if self._wasted[name] >= _MOST_WASTED:  # People at its other tables wait this once.
                self._keep(name, session, puzzle, self._thinkers.think(puzzle, _some_orders))
                return
        with nullcontext() if play.HUMAN in puzzle.header.players.values() else self._unwatched:
            thought = self._thinkers.think(puzzle, _some_orders)
        with self._opened(name) as session:
            self._keep(name, session, puzzle, thought)

    def _keep(self, name: str, session: play.Session, puzzle: Puzzle, thought: Thought) -> None:
        if not session.adopt(puzzle.start, thought.changes):
            self._wasted[name] += 1
            self._due.add(name)
            return
        del self._wasted[name]
        if thought.refusal:
            raise Refusal(thought.refusal)

    def _opened(self, name: str) -> AbstractContextManager[play.Session]:
        """A game's own links are checked, since a later game of its name is not shared."""
        if game := self._sharing.named(name):
            return self._sharing.session(game)
        raise Gone("this game is no longer shared")


def _some_orders(twin: play.Session) -> None:
    twin.play_computers(orders=_ORDERS_AT_ONCE, battles=1)

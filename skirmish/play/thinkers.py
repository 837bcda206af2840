"""Processes in which computers think, so that they hold neither a game's lock nor Python's.

A thinker plays on a twin of the game and opens no save. It sends back what the twin would have
written, which `Session.adopt` keeps. A resumed game goes on exactly as it would have, so the
computers play just as they do in the session itself.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from queue import LifoQueue
from threading import Thread
from time import monotonic, process_time
from traceback import format_exc

from skirmish.kernel import Json, Player, Refusal
from skirmish.packs import Content
from skirmish.play import catalogue
from skirmish.play.computers import computer
from skirmish.play.game_types import GameType, game_type_of
from skirmish.play.session import Session
from skirmish.play.stand_in import Span
from skirmish.play.transaction import Head
from skirmish.storage import Change, Header, MemoryStore, Snapshot

MOST_THINKERS = min(8, max(3, os.cpu_count() or 1))
_MOST_CONTENTS = 16


@dataclass(frozen=True)
class Puzzle:
    """A game as it stood. It can be thought about while the session plays on."""

    name: str | None
    header: Header
    content: Content
    start: Snapshot

    @classmethod
    def of(cls, session: Session) -> "Puzzle":
        with session.lock:
            return cls(session.name, session.header, session.content, session.snapshot)


@dataclass
class Thought:
    changes: list[Change] = field(default_factory=list)
    refusal: str | None = None
    """Why play stopped after those changes, if it could not go on."""
    seconds: float = 0
    """Of the processor's time."""


Play = Callable[[Session], object]
"""What to do with the twin. It is pickled, so it is a module's function or a `partial` of one."""


class Thinkers:
    """Any thread may call it. A process is started when it is first needed."""

    def __init__(self, most: int = MOST_THINKERS) -> None:
        self._all = [_Thinker() for _ in range(most)]
        self._idle: LifoQueue[_Thinker] = LifoQueue()
        for each in self._all:
            self._idle.put(each)

    def think(self, puzzle: Puzzle, play: Play) -> Thought:
        thinker = self._idle.get()
        try:
            return thinker.think(puzzle, play)
        finally:
            self._idle.put(thinker)

    def finish(self, session: Session, seat: str, span: Span, seconds: float) -> Thought:
        """As `Session.finish`, but it stops at the first save after so many seconds.

        The game waits for it. The caller raises any refusal, once it has noted the cost.
        """
        with session.lock:
            puzzle = Puzzle.of(session)
            thought = self.think(puzzle, partial(_finish, seat, span, seconds))
            session.adopt(puzzle.start, thought.changes)
            return thought

    def close(self) -> None:
        """Thoughts under way are lost, and would be had again exactly."""
        for each in self._all:
            each.closed = True
            each.end()


class _Thinker:
    def __init__(self) -> None:
        self.closed = False
        self._running: tuple[multiprocessing.process.BaseProcess, Connection] | None = None
        self._taught: dict[int, Content] = {}
        """The contents that the process has, by `id`. Holding them keeps their ids their own."""

    def think(self, puzzle: Puzzle, play: Play) -> Thought:
        if self.closed:
            raise Refusal("the server is stopping")
        if len(self._taught) > _MOST_CONTENTS:
            self.end()
        _, pipe = self._running or self._start()
        key = id(puzzle.content)
        content = None if key in self._taught else puzzle.content.dump()
        self._taught[key] = puzzle.content
        try:
            pipe.send((puzzle.name, puzzle.header, key, content, puzzle.start, play))
            reply: Thought | str = pipe.recv()
        except (EOFError, OSError) as error:
            self.end()
            raise Refusal("the process in which the computer thinks has ended") from error
        if isinstance(reply, str):
            raise RuntimeError(reply)
        return reply

    def end(self) -> None:
        running, self._running, self._taught = self._running, None, {}
        if running:
            running[0].kill()
            running[0].join()

    def _start(self) -> tuple[multiprocessing.process.BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")  # A fork would copy other threads' locks.
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=[theirs], name="thinker", daemon=True)
        with theirs:
            process.start()
        self._running = running = process, ours
        return running


class _Notes(MemoryStore):
    def __init__(self, name: str | None, changes: list[Change]) -> None:
        super().__init__()
        self.name, self._changes = name, changes

    def write(self, change: Change) -> None:
        super().write(change)
        self._changes.append(change)


def _finish(seat: str, span: Span, seconds: float, twin: Session) -> None:
    until = monotonic() + seconds

    def saved() -> None:
        if monotonic() > until:
            raise TimeoutError

    with suppress(TimeoutError):
        twin.finish(seat, span, saved)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends this.
    if sys.platform != "win32":
        os.nice(10)  # People's orders come first.
    Thread(target=_end_with_parent, daemon=True).start()
    contents: dict[int, Json] = {}

    @lru_cache(_MOST_CONTENTS)
    def rules(key: int, ruleset: str, kind: str) -> GameType:
        return game_type_of(kind, Content.load(catalogue.schema_of(ruleset), contents[key]))

    with suppress(EOFError, OSError):
        while True:
            name, header, key, content, start, play = pipe.recv()
            contents.setdefault(key, content)
            thought = Thought()
            try:
                with _noted(thought):
                    kind = rules(key, header.ruleset, header.kind)
                    store, head = _Notes(name, thought.changes), Head.resumed(kind, start)
                    players = partial(_player, name)
                    play(Session(header, kind.battle_rules.content, kind, store, head, players))
                pipe.send(thought)
            except Exception:
                pipe.send(format_exc())


@contextmanager
def _noted(thought: Thought) -> Iterator[None]:
    started = process_time()
    try:
        yield
    except Refusal as refusal:
        thought.refusal = str(refusal)
    thought.seconds = process_time() - started


@lru_cache(256)
def _player(game: str | None, name: str) -> Player:
    """A bot's file is run once for a game, and not for every turn."""
    return computer(name)


def _end_with_parent() -> None:
    """Even in the middle of a bot's endless loop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

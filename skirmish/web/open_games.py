"""The games that the server has open, and the mods that it offers."""

import os
from collections import Counter, OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Request
from pydantic import AfterValidator

from skirmish import mods, play
from skirmish.kernel import unknown
from skirmish.play.thinkers import Thinkers
from skirmish.web.bell import Bell

MOST_OPEN = 128

Segment = Annotated[str, AfterValidator(unquote)]
"""A part of a path, which the guard leaves as it was sent."""


class OpenGames:
    """One request at a time has a game. Every order is on disk, so any may be closed at will."""

    def __init__(self, extra_mods: Sequence[Path]) -> None:
        self._extra_mods = extra_mods
        self._lock = Lock()
        self._locks: dict[str, Lock] = {}
        self._open: OrderedDict[str, play.Session] = OrderedDict()
        self._writes: Counter[str] = Counter()
        self._read_at: dict[str, object] = {}
        self._shared: dict[str, Path] = {}
        self.watched: dict[str, Path] = {}
        """The saves of leagues and their fixtures, which are watched as shared games are."""
        self.fixtures: set[str] = set()
        """Which of those are fixtures. The server plays their computers even with no links."""
        self.bell = Bell()
        self.thinkers = Thinkers()
        """For shared games, where a thought in this process would slow everyone else."""
        self._waits_for_people: dict[str, bool] = {}

    @property
    def shared(self) -> dict[str, Path]:
        """The shared games' saves, by name. Such a game is read again whenever its file changes."""
        return self._shared

    @shared.setter
    def shared(self, saves: dict[str, Path]) -> None:
        self._shared = saves
        self.bell.ring()  # A wait's link may have died.

    def mods(self) -> dict[str, mods.Mod]:
        return mods.available(self._extra_mods)

    def mod_paths(self, ids: Sequence[str]) -> list[Path]:
        """Requests name mods by id, so that none can point the server at a file."""
        offered = self.mods()
        for each in ids:
            if each not in offered:
                raise unknown("mod", each, offered)
        return mods.with_required([offered[each].path for each in ids], self._extra_mods)

    @contextmanager
    def game(self, name: str, afresh: bool = False) -> Iterator[play.Session]:
        """`afresh` reads the save again, in case another program has played it."""
        with self._lock_for(name):
            with self._lock:
                session = self._open.pop(name, None)
            files = self._files(session.name) if session else self._files(name)
            afresh |= bool(files) and files != self._read_at.get(name)
            if session and afresh:
                session.close()
            if afresh or not session:
                session = play.open_game(name)
            saved_as, before = session.name or name, session.writes
            try:
                yield session
            except play.Conflict:
                session.close()
                session = None
                raise
            finally:
                if session:
                    if changed := session.writes != before:
                        self._waits_for_people[saved_as] = not session.computer_next
                        self._writes[saved_as] += 1
                        files = self._files(saved_as)
                    self._read_at[name] = files
                    self._keep(name, session)
                    if changed:
                        self.bell.ring(saved_as)

    def pulse(self, name: str) -> object:
        """Something that differs once a shared game has changed, by any program. Takes no lock."""
        return self._writes[name], self._files(name)

    def writes(self, name: str) -> int:
        """How often this server has changed a game. Unlike `pulse`, it does not ask the disk."""
        return self._writes[name]

    def waits_for_people(self, name: str) -> bool:
        """Whether this server's last change to a game left nothing for a computer to play."""
        return self._waits_for_people.get(name, False)

    @contextmanager
    def closed(self, name: str) -> Iterator[None]:
        """Keep everyone out of a game while its file is replaced or removed."""
        with self._lock_for(name):
            with self._lock:
                session = self._open.pop(name, None)
            if session:
                session.close()
            yield

    def delete(self, name: str) -> None:
        with self.closed(name):
            play.delete_game(name)

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()

    def _files(self, name: str | None) -> list[tuple[int, int, int]]:
        """Opening a save makes an empty log, which is no change."""
        found = []
        if save := self.shared.get(name or "") or self.watched.get(name or ""):
            for path in (save, f"{save}-wal"):
                with suppress(OSError):
                    if (it := os.stat(path)).st_size:  # noqa: PTH116 (making a Path costs more)
                        found.append((it.st_ino, it.st_size, it.st_mtime_ns))
        return found

    def _lock_for(self, name: str) -> Lock:
        with self._lock:
            return self._locks.setdefault(name, Lock())

    def _keep(self, name: str, session: play.Session) -> None:
        with self._lock:
            self._open[name] = session
            if len(self._open) > MOST_OPEN:
                self._open.popitem(last=False)[1].close()


async def _open_games(request: Request) -> OpenGames:
    open_games: OpenGames = request.app.state.open_games
    return open_games


TheOpenGames = Annotated[OpenGames, Depends(_open_games)]

"""Waking whoever waits for a game to change."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from threading import Lock


class Bell:
    """Any thread may ring it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._listeners: dict[Callable[[], object], Collection[str]] = {}

    def ring(self, name: str | None = None) -> None:
        """For one game, or for all."""
        with self._lock:
            for wake, names in self._listeners.items():
                if name is None or not names or name in names:
                    wake()

    @contextmanager
    def calling(self, wake: Callable[[], object], names: Collection[str] = ()) -> Iterator[None]:
        """`wake` must return at once. With no names it is called for every game."""
        with self._lock:
            self._listeners[wake] = names
        try:
            yield
        finally:
            with self._lock:
                del self._listeners[wake]

    @contextmanager
    def listening(self, names: Collection[str] = ()) -> Iterator[asyncio.Event]:
        """An event that each ring sets. Clear it, look at the game, and then wait for it."""
        loop, rung = asyncio.get_running_loop(), asyncio.Event()
        with self.calling(lambda: loop.call_soon_threadsafe(rung.set), names):
            yield rung

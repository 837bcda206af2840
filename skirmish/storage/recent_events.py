"""The end of a save's log, kept in memory, since every page that follows a game asks for it."""

from collections import deque

from skirmish.kernel import Event
from skirmish.storage.records import Change
from skirmish.text.quick_json import decoded, encoded

_MOST = 200


class RecentEvents:
    """It holds what this process wrote, as JSON, so that it reads back just as the file would."""

    def __init__(self) -> None:
        self._events: deque[tuple[int, bytes]] = deque(maxlen=_MOST)
        self._file: object = None

    def add(self, change: Change, file: object) -> None:
        """`file` is something that differs once anybody has written to the save again."""
        if change.undone or change.rolled_back:
            self._events.clear()
        self._events.extend((it["sequence"], encoded(it)) for it in change.events)
        self._file = file

    def after(self, since: int, file: object) -> list[Event] | None:
        """None unless it has them all."""
        if file != self._file or not self._events or since < self._events[0][0] - 1:
            return None
        return [decoded(event) for number, event in self._events if number > since]

"""The store of a game that is not saved."""

from bisect import bisect_right
from collections import Counter
from operator import itemgetter

from skirmish.kernel import Event
from skirmish.storage.records import FRAME, LEDGER, Change, Mark


class MemoryStore:
    name: str | None = None

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._marks: list[Mark] = []
        self._answered_by: list[str] = []

    def write(self, change: Change) -> None:
        if change.undone:
            del self._events[self._after(change.undone.snapshot.sequence) :]
            del self._answered_by[change.undone.snapshot.orders :]
            self._marks.pop()
        if change.clears_marks:
            self._marks.clear()
        if change.mark:
            self._marks.append(change.mark)
        self._events += change.events
        self._answered_by += [it.seat for it in change.answers]

    def events(
        self, since: int = 0, chapter: int | None = None, *, frames: bool = False
    ) -> list[Event]:
        return [
            event
            for event in self._events[self._after(since) :]
            if chapter in (None, event["chapter"]) and (frames or event["type"] != FRAME)
        ]

    def secrets(self, since: int) -> list[Event]:
        return [it for it in self.events(since) if "seen_by" in it or it["type"] == "undo"]

    def ledger(self) -> list[Event]:
        return [event for event in self._events if event["type"] == LEDGER]

    def orders_given(self) -> dict[str, int]:
        return Counter(self._answered_by)

    def last_mark(self) -> Mark | None:
        return self._marks[-1] if self._marks else None

    def close(self) -> None:
        """There is nothing to let go of."""

    def _after(self, sequence: int) -> int:
        return bisect_right(self._events, sequence, key=itemgetter("sequence"))

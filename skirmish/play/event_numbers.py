"""Event numbers as one seat is shown them.

A save numbers its events in one series, in which a gap would count a rival's secret orders. A
seat's own series leaves out the numbers that those took.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from skirmish.kernel import Event, sees

_NUMBERS = ("sequence", "back_to")


class Numbering:
    """One seat's series."""

    def __init__(self, seat: str | None, secrets: Iterable[Event]) -> None:
        hidden = [each for each in secrets if not sees(seat, each)]
        self._ends: list[int] = [each["sequence"] for each in hidden]
        # A secret undo stands for the events that it removed as well.
        sizes = (it["sequence"] - it["back_to"] if it["type"] == "undo" else 1 for it in hidden)
        self._skipped: list[int] = [0, *accumulate(sizes)]

    def shown(self, stored: int) -> int:
        return stored - self._skipped[bisect_right(self._ends, stored)]

    def stored(self, shown: int) -> int:
        passed = bisect_right(self._ends, shown, key=self.shown)
        return shown + self._skipped[passed]

    def renumbered(self, events: Iterable[Event]) -> list[Event]:
        return [it | {key: self.shown(it[key]) for key in _NUMBERS if key in it} for it in events]


class Secrets:
    """The log's secret events, kept up as it grows and is undone."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.read_to = 0

    def read(self, news: Iterable[Event], last: int) -> None:
        for event in news:
            while event["type"] == "undo" and self._last() > event["back_to"]:
                self.events.pop()
            if "seen_by" in event:
                self.events.append(event)
        self.read_to = last

    def _last(self) -> int:
        return self.events[-1]["sequence"] if self.events else 0

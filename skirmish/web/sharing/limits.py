"""How much a guest, or a stranger, may ask of the server. docs/sharing.md states each figure."""

import math
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from time import monotonic

from starlette.exceptions import HTTPException

from skirmish.web.sharing.turnstile import Turnstile

MOST_GUEST_BODY = 64_000
MOST_CONNECTIONS = 1000
MOST_SHARED = 50
MOST_WAITS = 8
MOST_WAITS_ON_A_LINK = 64
LONGEST_WAIT = 25.0
LONGEST_FINISH = 3.0

_MOST_REMEMBERED = 4096


def too_many(what: str, seconds: float = 1) -> HTTPException:
    wait = math.ceil(seconds)
    return HTTPException(429, f"{what}; try again in {wait} s", {"Retry-After": str(wait)})


class Allowance:
    """A bucket for each visitor, which fills at a steady rate."""

    def __init__(self, complaint: str, most: float, each_second: float) -> None:
        self._complaint, self._most, self._rate = complaint, most, each_second
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def take(self, who: Hashable) -> None:
        self.require(who, 1)
        self.charge(who, 1)

    def require(self, who: Hashable, least: float = 0) -> None:
        if (left := self._left(who)) < least:
            raise too_many(self._complaint, (least - left) / self._rate)

    def charge(self, who: Hashable, cost: float) -> None:
        """It may leave a debt, since what work costs is known only afterwards."""
        self._buckets[who] = (self._left(who) - cost, monotonic())
        self._buckets.move_to_end(who)
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)

    def _left(self, who: Hashable) -> float:
        now = monotonic()
        left, then = self._buckets.get(who, (self._most, now))
        return min(self._most, left + (now - then) * self._rate)


class Limits:
    """Only the event loop's thread uses it."""

    def __init__(self) -> None:
        self.requests = Allowance("too many requests", 240, 60)
        self.work = Allowance("this link has kept the server too busy", 10, 0.25)
        self.wrong_links = Allowance("too many requests without a valid link", 20, 1)
        self.files = Allowance("too many requests", 2000, 200)
        self.turnstile = Turnstile()
        self._waits: Counter[Hashable] = Counter()

    @contextmanager
    def waiting(self, key: str, address: str) -> Iterator[None]:
        if self._waits[key, address] >= MOST_WAITS or self._waits[key] >= MOST_WAITS_ON_A_LINK:
            raise too_many("this link is open on too many screens")
        mine: Counter[Hashable] = Counter([key, (key, address)])
        self._waits += mine
        try:
            yield
        finally:
            self._waits -= mine

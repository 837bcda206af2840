"""A seat's state as a guest gets it: with no event numbers, and none of the host's paths.

Events are numbered in one series, so a gap would tell how many secret orders a rival gave. In
place of a number a guest gets a random bookmark, which stands for the last event that it saw.
"""

import secrets

from skirmish import play
from skirmish.kernel import Event
from skirmish.play import FRAME
from skirmish.web.seat_state import digest, standing, with_news
from skirmish.web.wire import SeatState, Viewpoint

_MOST_BOOKMARKS = 256
_NUMBERS = ("sequence", "back_to")

Place = tuple[str | None, int, str]
"""Who was looking, and the number and digest of the last event that they saw."""


class Bookmarks:
    """One seat's bookmarks. Hold the game's lock to use it."""

    def __init__(self) -> None:
        self._places: dict[int, Place] = {}
        self._bookmarks: dict[Place, int] = {}
        self.told: tuple[int, str, object] = (0, "", None)
        """The bookmark and version that a wait last saw, and the game's pulse before it looked."""
        self._last: tuple[object, str | None, Viewpoint, str] | None = None

    def state(self, session: play.Session, seat: str | None, since: int | None) -> SeatState:
        seen = self._from(session, seat, since)
        reset = since is not None and seen is None
        if seen is None:
            seen = session.present_log(seat, frames=True)
            events = [each for each in seen if each["type"] != FRAME]
            seen = seen or session.news(seat)
        else:
            events = seen[1:]
        state, version = self._viewpoint(session, seat)
        bookmark = self._bookmark(_place(seat, seen))
        return with_news(state, unnumbered(events), bookmark, reset, version)

    def _viewpoint(self, session: play.Session, seat: str | None) -> tuple[Viewpoint, str]:
        """An order's reply, the wait that it ends and the next wait all ask for the same one."""
        if self._last and self._last[0] is session.snapshot and self._last[1] == seat:
            return self._last[2:]
        state: Viewpoint = {**standing(session, seat), "guest": True, "shared": True, "bots": []}
        state["players"] = {
            each: "bot" if player in session.bots else player
            for each, player in state["players"].items()
        }
        for warband in state["campaign"]["warbands"] if state["campaign"] else ():
            warband["player"] = state["players"][warband["id"]]
        self._last = session.snapshot, seat, state, digest(state)
        return self._last[2:]

    def _from(
        self, session: play.Session, seat: str | None, since: int | None
    ) -> list[Event] | None:
        """The bookmarked event and those after it, unless some of the past has been taken back."""
        place = None if since is None else self._places.get(since)
        if place is None:
            return None
        seen = session.news(seat, place[1] - 1)
        if not place[1]:
            seen.insert(0, {"sequence": 0})
        stands = _place(seat, seen[:1]) == place
        return seen if stands and all(each["type"] != "undo" for each in seen[1:]) else None

    def _bookmark(self, place: Place) -> int:
        if place not in self._bookmarks:
            bookmark = self._bookmarks[place] = secrets.randbits(52)
            self._places[bookmark] = place
            if len(self._places) > _MOST_BOOKMARKS:
                del self._bookmarks[self._places.pop(next(iter(self._places)))]
        return self._bookmarks[place]


def unnumbered(events: list[Event]) -> list[Event]:
    return [{key: it for key, it in each.items() if key not in _NUMBERS} for each in events]


def _place(seat: str | None, seen: list[Event]) -> Place:
    last = seen[-1] if seen else {"sequence": 0}
    return seat, last["sequence"], digest(last)

"""Lines of sight between bases (B3), remembered until a base moves."""

from collections.abc import Container
from math import dist

from skirmish.geometry.index import GROUNDED, OPAQUE, Base, Index, Shape
from skirmish.geometry.measures import GRAIN, SLACK, leg_distance
from skirmish.geometry.sweeps import share_before


class Sight:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._lines: dict[tuple[Base, Base, bool], list[Shape]] = {}
        self._screens: dict[Base, Base] = {}  # What last hid something from each base.

    def forget(self) -> None:
        self._lines.clear()
        self._screens.clear()

    def blocker(self, a: Base, b: Base, see_through: Container[str], bases: bool) -> str | None:
        found = self._blockers(a, b, see_through, bases)
        if len(found) > 1:
            return min((share_before(each, a.at, b.at, SLACK), each.name) for each in found)[1]
        return found[0].name if found else None

    def is_clear(self, a: Base, b: Base, see_through: Container[str], bases: bool) -> bool:
        # In a crowd, what hid the last mark mostly hides the next, and a long ray is dear.
        screen = self._screens.get(a) if bases else None
        if (
            screen is not None
            and screen is not b
            and a.at != b.at
            and leg_distance(a.at, b.at, screen.at) < screen.size - GRAIN
            and screen.name not in see_through
        ):
            return False
        found = self._blockers(a, b, see_through, bases)
        if screens := [it for it in found if type(it) is Base]:
            self._screens[a] = min(screens, key=lambda it: dist(a.at, it.at))
        return not found

    def _blockers(self, a: Base, b: Base, see_through: Container[str], bases: bool) -> list[Shape]:
        if a.at == b.at:
            return []
        if b.at < a.at:  # Always from the same end, so that noise cannot let only one see.
            a, b = b, a
        line = self._lines.get((a, b, bases))
        if line is None:
            crossed = self._index.crossed(a.at, b.at, SLACK, OPAQUE | GROUNDED * bases)
            line = [it.shape for it in crossed if it.shape is not a and it.shape is not b]
            self._lines[a, b, bases] = line
        return [it for it in line if not (type(it) is Base and it.name in see_through)]

"""Lines of sight between bases (B3), remembered until a base moves."""

from collections.abc import Container
from math import dist

from skirmish.geometry.index import FLYING, GROUNDED, OPAQUE, Base, Index, Shape
from skirmish.geometry.measures import GRAIN, SLACK, leg_distance
from skirmish.geometry.sweeps import share_before


def blocker(index: Index, a: Base, b: Base, see_through: Container[str], bases: bool) -> str | None:
    found = _blockers(index, a, b, see_through, bases)
    if len(found) > 1:
        return min((share_before(each, a.at, b.at, SLACK), each.name) for each in found)[1]
    return found[0].name if found else None


def is_clear(index: Index, a: Base, b: Base, see_through: Container[str], bases: bool) -> bool:
    """In a crowd a long ray is dear, and what hid the last mark mostly hides the next."""
    screens: dict[Base, Base] = index.notes(GROUNDED | FLYING, "screens")
    screen = screens.get(a) if bases and a.at != b.at else None
    if (
        screen is not None
        and screen is not b
        and leg_distance(a.at, b.at, screen.at) < screen.size - GRAIN
        and screen.name not in see_through
    ):
        return False
    found = _blockers(index, a, b, see_through, bases)
    if found and (others := [it for it in found if type(it) is Base]):
        screens[a] = min(others, key=lambda it: dist(a.at, it.at))
    return not found


def _blockers(
    index: Index, a: Base, b: Base, see_through: Container[str], bases: bool
) -> list[Shape]:
    if a.at == b.at:
        return []
    if b.at < a.at:  # Always cast from the same end, so that noise cannot let only one see.
        a, b = b, a
    lines: dict[object, list[Shape]] = index.notes(GROUNDED | FLYING, "lines")
    line = lines.get((a, b, bases))
    if line is None:
        crossed = index.crossed(a.at, b.at, SLACK, OPAQUE | GROUNDED * bases)
        line = lines[a, b, bases] = [it.shape for it in crossed if it.shape not in (a, b)]
    return [it for it in line if not (type(it) is Base and it.name in see_through)]

"""The table as the rules see it: a ruler for distance, contact, sight and movement.

The game's state owns the positions. A table is an index kept in step with them, never saved or
copied, and no answer depends on the order in which bases were placed. It is not safe to share
between threads: pymunk aborts the process on a query during a move, so hold one lock a game.
"""

from collections.abc import Collection, Container, Iterator, Sequence
from math import dist, isfinite

from skirmish.geometry import costs, routes, sight, spots, walks
from skirmish.geometry.index import (
    FLYING,
    GROUNDED,
    OPAQUE,
    SOLID,
    TEAMS,
    TERRAIN,
    Base,
    Index,
    Near,
)
from skirmish.geometry.measures import (
    CONTACT,
    GRAIN,
    SLACK,
    Point,
    finite,
    path_gap,
    rounded,
    settled,
)
from skirmish.geometry.outlines import Area
from skirmish.geometry.sweeps import Obstacles, share_before
from skirmish.geometry.walks import Walk
from skirmish.kernel import Refusal


class Table:
    """Terrain and round bases. Gaps run edge to edge and are rounded (T2)."""

    path_gap = staticmethod(path_gap)

    def __init__(self, width: float, height: float, areas: Sequence[Area] = ()) -> None:
        self._index = Index(width, height, areas)
        self._bases: dict[str, Base] = {}
        self._contacts: dict[str, tuple[str, ...]] = {}
        self._gaps: dict[str, dict[str, float]] = {}  # Those measured since either base moved.

    def place(self, id: str, at: Point, radius: float, team: int, grounded: bool = True) -> None:
        """Add or move a base. One that is not grounded touches, blocks and hides nothing."""
        if not 0 <= team < TEAMS:
            raise Refusal(f"{id} is in team {team}, and teams run from 0 to {TEAMS - 1}")
        bits = 1 << team if grounded else FLYING
        base = self._bases.get(id)
        if base is not None and base.at == at and base.bits == bits and base.size == radius:
            return
        at = finite(at)
        if not (isfinite(radius) and radius > 0):
            raise Refusal(f"the base of {id} needs a radius above 0, not {radius}")
        if base is None:
            self._bases[id] = self._index.add(id, at, radius, bits)
        else:
            self._index.change(base, at, radius, bits)
            self._forget_gaps(id)
        self._gaps[id] = {}
        found = self._index.near(at, radius + walks.TOUCH, GROUNDED) if grounded else ()
        self._link(id, tuple(sorted(near.shape.name for near in found if near.shape.name != id)))

    def remove(self, id: str) -> None:
        """Take a base off the table, if it is there."""
        if id in self._bases:
            self._index.remove(self._bases.pop(id))
            self._link(id, ())
            del self._contacts[id]
            self._forget_gaps(id)

    def _forget_gaps(self, id: str) -> None:
        for other in self._gaps.pop(id):
            if other != id:
                del self._gaps[other][id]

    def _link(self, id: str, now: tuple[str, ...]) -> None:
        contacts = self._contacts
        before = contacts.get(id, ())
        contacts[id] = now
        for other in before:
            if other not in now:
                contacts[other] = tuple(each for each in contacts[other] if each != id)
        for other in now:
            if other not in before:
                contacts[other] = tuple(sorted((*contacts[other], id)))

    def ids(self) -> list[str]:
        """Every base, sorted."""
        return sorted(self._bases)

    def gap(self, a_id: str, b_id: str) -> float:
        """The distance between two bases."""
        gap = self._gaps[a_id].get(b_id)
        if gap is None:
            other = self._bases[b_id]
            gap = self.gap_to(a_id, other.at, other.size)
            self._gaps[a_id][b_id] = self._gaps[b_id][a_id] = gap
        return gap

    def gap_to(self, id: str, point: Point, radius: float = 0.0) -> float:
        """The distance from a base to a point or a circle, negative when they overlap."""
        return rounded(self._bases[id].point_query(point).distance - radius)

    def touching(self, id: str) -> Sequence[str]:
        """The bases in contact with one, sorted."""
        return self._contacts[id]

    def within(self, point: Point, reach: float) -> list[str]:
        """Bases, flying ones too, whose edge is within reach of a point: nearest first."""
        found = self._index.near(point, reach + GRAIN, GROUNDED | FLYING)
        gaps = sorted((rounded(near.distance), near.shape.name) for near in found)
        reach = rounded(reach)
        return [id for gap, id in gaps if gap <= reach]

    def is_within(self, id: str, point: Point, reach: float) -> bool:
        """Whether `within` would find a base. Only one near the limit is measured."""
        base = self._bases[id]
        beyond = dist(base.at, point) - base.size - reach
        return beyond < 0 if abs(beyond) > 2 * GRAIN else self.gap_to(id, point) <= rounded(reach)

    def kinds_at(self, point: Point) -> tuple[str, ...]:
        """The kinds of terrain that hold a point, their borders included, sorted."""
        if not self._index.may_meet(point, point, TERRAIN):
            return ()
        found = self._index.near(point, GRAIN / 2, TERRAIN)
        return tuple(sorted({near.shape.name for near in found})) if found else ()

    def _overlaps(self, at: Point, radius: float, ignore: Container[str]) -> list[Near]:
        return [
            near
            for near in self._index.near(at, radius - GRAIN / 2 - 1e-9, GROUNDED | SOLID)
            if not (type(near.shape) is Base and near.shape.name in ignore)
        ]

    def is_free(self, at: Point, radius: float, ignore: Container[str] = ()) -> bool:
        """Whether a base may rest there. Touching is not overlapping."""
        return self._index.holds(finite(at), radius) and not self._overlaps(at, radius, ignore)

    def obstruction(self, at: Point, radius: float, ignore: Container[str] = ()) -> str | None:
        """What keeps a base from resting there: "the table's edge", a terrain kind or a base."""
        if not self._index.holds(finite(at), radius):
            return "the table's edge"
        found = self._overlaps(at, radius, ignore)
        return (
            min((rounded(each.distance), each.shape.name) for each in found)[1] if found else None
        )

    def free_spot(
        self, near: Point, radius: float, ignore: Container[str] = (), reach: float = 20.0
    ) -> Point | None:
        """The nearest free spot within reach of a point."""
        return spots.nearest_clear(
            self._index,
            finite(near),
            radius,
            reach,
            lambda at: self._overlaps(at, radius, ignore),
            lambda _: radius,
        )

    def spots_around(
        self,
        target_id: str,
        radius: float,
        gap: float,
        nearest_to: Point,
        ignore: Container[str] = (),
    ) -> Iterator[Point]:
        """Free spots for a base at a gap from a target, the nearest to a point first."""
        target = self._bases[target_id]
        circle = spots.circle_around(target, target.size + gap + radius, nearest_to)
        return (at for at in map(settled, circle) if self.is_free(at, radius, ignore))

    def sight_blocker(
        self, a_id: str, b_id: str, see_through: Container[str] = (), bases: bool = True
    ) -> str | None:
        """The terrain kind or base nearest to a that the line between two centres touches (B3)."""
        return sight.blocker(self._index, self._bases[a_id], self._bases[b_id], see_through, bases)

    def sees(
        self, a_id: str, b_id: str, see_through: Container[str] = (), bases: bool = True
    ) -> bool:
        """Whether there is no `sight_blocker`, which is quicker to find than its name."""
        return sight.is_clear(self._index, self._bases[a_id], self._bases[b_id], see_through, bases)

    def sight_end(self, eye: Point, towards: Point) -> Point:
        """How far along a line terrain lets one see (B3)."""
        found = self._index.crossed(eye, towards, SLACK, OPAQUE)
        share = min((share_before(it.shape, eye, towards, SLACK) for it in found), default=1.0)
        return eye[0] + (towards[0] - eye[0]) * share, eye[1] + (towards[1] - eye[1]) * share

    def cost(self, path: Sequence[Point]) -> float:
        """A path's length, weighted by the dearest terrain that it is in at each point (T5)."""
        return costs.pay(self._index, path)[1]

    def cut(self, path: Sequence[Point], allowance: float) -> list[Point]:
        """The part of a path that an allowance pays for."""
        return costs.pay(self._index, path, allowance)[0]

    def route(
        self,
        id: str,
        to: Point,
        foes: int,
        passing: Collection[str] = (),
        start: Point | None = None,
    ) -> list[Point]:
        """The shortest way to a point, or the way that gets nearest, whatever it costs to walk.

        `foes` has a bit for each enemy team. The way keeps off blocking terrain and out of contact
        with foes; those in `passing` it only does not overlap. A point in contact with a foe is a
        charge: on that side of the foe, or on any side if a base there would overlap it.
        """
        base = self._bases[id]
        obstacles = Obstacles(self._index, base, foes, passing, routes.BERTH)
        return routes.route(obstacles, base.at if start is None else finite(start), finite(to))

    def walk(
        self,
        id: str,
        path: Sequence[Point],
        allowance: float,
        foes: int,
        passing: Collection[str] = (),
    ) -> Walk:
        """How far a base gets on foot along a path that begins with its start. It is not moved.

        It stops at blocking terrain, the table's edge or contact with a foe (one in `passing` stops
        it only at a gap of 0), and backs up to where it overlaps no base (M2).
        """
        base = self._bases[id]
        obstacles = Obstacles(self._index, base, foes, passing, CONTACT)
        return walks.walk(obstacles, [finite(point) for point in path] or [base.at], allowance)

"""The shortest way for a base to a point, round terrain and foes (M1, M2).

Most routes are straight and cost one sweep. The rest are found by A* over legs that are swept only
when they are the most promising. A blocked leg adds legs to the two nodes that pass the obstacle
it hit, so obstacles that are never in the way are never looked at.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from math import dist

from skirmish.geometry.index import GROUNDED, Base, Shape
from skirmish.geometry.measures import CONTACT, GRAIN, Point, along, between, rounded, towards
from skirmish.geometry.rings import tangents
from skirmish.geometry.spots import circle_around, nearest_clear
from skirmish.geometry.sweeps import Obstacles
from skirmish.geometry.walks import TOUCH

BERTH = CONTACT + GRAIN  # The least gap that is not contact.
MOST_DETOUR = 40  # Steps out of its way to get round bases, which is two turns' forced march.
MOST_SWEEPS = 1500  # A search that needs more settles for the nearest that it has come.


def route(obstacles: Obstacles, start: Point, to: Point) -> list[Point]:
    index, radius = obstacles.index, obstacles.mover.size
    to = index.clamp(to, radius)
    hit = obstacles.first_hit(start, to)
    if hit is None:
        return [start, to]
    if foe := obstacles.nearest_foe(to, TOUCH):
        return _charge(obstacles, start, to, foe, hit[1])
    goal = nearest_clear(
        index,
        to,
        radius,
        dist(start, to),
        obstacles.crowding,
        lambda near: obstacles.clearance(near.shape),
    )
    return _Search(obstacles, start, [goal or to]).way()


def _charge(obstacles: Obstacles, start: Point, to: Point, foe: Base, first: Shape) -> list[Point]:
    """The way into contact with a foe; `first` is what the straight line hits."""
    radius = obstacles.mover.size
    touching = foe.size + radius
    anywhere = rounded(dist(to, foe.at) - touching) < 0
    closing = along(start, to, (foe.at[0] - to[0], foe.at[1] - to[1])) > 0
    if first is foe and (anywhere or closing):
        return [start, to]
    spots: Iterator[Point] = (
        at
        for at in circle_around(foe, touching + BERTH, start if anywhere else to)
        if obstacles.index.holds(at, radius + GRAIN) and not obstacles.crowding(at)
    )
    if anywhere:
        goals = list(spots)
        goals = [at for at in goals if _is_vacant(obstacles, at)] or goals
    else:
        goals = [at] if (at := next(spots, None)) else []
    if not goals:
        return [start, to]
    way = _Search(obstacles, start, goals).way()
    if way[-1] in goals:
        way.append(towards(foe.at, way[-1], touching + CONTACT))
    return way


def _is_vacant(obstacles: Obstacles, at: Point) -> bool:
    mover = obstacles.mover
    return all(near.shape is mover for near in obstacles.index.near(at, mover.size, GROUNDED))


class _Search:
    """One search, from a start to whichever of the goals it reaches first."""

    def __init__(self, obstacles: Obstacles, start: Point, goals: Sequence[Point]) -> None:
        self.obstacles = obstacles
        self.start = start
        self.goals = goals
        self.longest = dist(start, self._goal_for(start)) + MOST_DETOUR
        self.reached: dict[Point, tuple[float, Point | None]] = {}  # How far it is, and from where.
        self.legs: list[tuple[float, Point, Point]] = []
        self.passed: set[tuple[Point, Shape]] = set()
        self.stops: list[tuple[float, float, Point, Point, Shape]] = []  # Short of a goal.

    def way(self) -> list[Point]:
        """The way to a goal, or else the way that gets nearest to one."""
        if way := self._to_goal():
            return way
        _, _, origin, stop, shape = min(self.stops, key=lambda stop: stop[:4])
        nearer = self._slide(stop, shape)
        way = _Search(self.obstacles, self.start, [nearer])._to_goal()
        return way or [*self._way_to(origin), stop]

    def _to_goal(self) -> list[Point] | None:
        self._reach(self.start, None, 0.0)
        sweeps = 0
        while self.legs and sweeps < MOST_SWEEPS:
            _, origin, end = heappop(self.legs)
            is_goal = end in self.goals
            if end in self.reached and not is_goal:
                continue
            sweeps += 1
            hit = self.obstacles.first_hit(origin, end)
            so_far = self.reached[origin][0]
            if hit:
                self._pass(origin, hit[1])
                if is_goal:
                    stop = between(origin, end, hit[0])
                    self.stops.append((rounded(dist(stop, end)), so_far, origin, stop, hit[1]))
            elif is_goal:
                return [*self._way_to(origin), end]
            else:
                self._reach(end, origin, so_far + dist(origin, end))
        return None

    def _goal_for(self, at: Point) -> Point:
        goals = self.goals
        return goals[0] if len(goals) == 1 else min(goals, key=partial(dist, at))

    def _reach(self, node: Point, origin: Point | None, length: float) -> None:
        self.reached[node] = (length, origin)
        goal = self._goal_for(node)
        heappush(self.legs, (length + dist(node, goal), node, goal))

    def _pass(self, origin: Point | None, shape: Shape) -> None:
        """Add the legs that pass an obstacle, from a node and from those on the way to it."""
        while origin is not None and (origin, shape) not in self.passed:
            self.passed.add((origin, shape))
            so_far, before = self.reached[origin]
            for node in self._ways_past(shape, origin):
                if node not in self.reached:
                    estimate = so_far + dist(origin, node) + dist(node, self._goal_for(node))
                    if type(shape) is not Base:
                        self.longest = max(self.longest, estimate + MOST_DETOUR)
                    if estimate <= self.longest:
                        heappush(self.legs, (estimate, origin, node))
            origin = before

    def _ways_past(self, shape: Shape, origin: Point) -> list[Point]:
        obstacles = self.obstacles
        nodes: list[Point] | None = obstacles.notes.get((shape, origin))
        if nodes is None:
            nodes = obstacles.notes[shape, origin] = [
                obstacles.index.clamp(node, obstacles.mover.size)
                for node in tangents(shape, obstacles.clearance(shape), origin)
            ]
        return nodes

    def _way_to(self, node: Point) -> list[Point]:
        way = [node]
        while (before := self.reached[way[-1]][1]) is not None:
            way.append(before)
        return way[::-1]

    def _slide(self, stop: Point, shape: Shape) -> Point:
        """From where an obstacle stopped the base, along its side to the spot facing the goal."""
        obstacles, goal = self.obstacles, self._goal_for(stop)
        x, y = shape.point_query(stop).gradient
        stop = (stop[0] + x * GRAIN / 10, stop[1] + y * GRAIN / 10)
        length = along(stop, goal, (-y, x))
        end = (stop[0] - y * length, stop[1] + x * length)
        end = obstacles.index.clamp(end, obstacles.mover.size)
        hit = obstacles.first_hit(stop, end)
        return towards(stop, end, max(0.0, dist(stop, end) * hit[0] - GRAIN)) if hit else end

"""A ball among discs on a flat floor, simulated by pymunk.

Each shot builds a space of its own, in the order given, so that its result depends on nothing but
its arguments. Friction is applied once a frame, which makes a free ball's reach exact.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, dist, sqrt
from typing import Any, NamedTuple

import pymunk

from skirmish.geometry.measures import Point, ahead, along, bearing, leg_distance, settled

FLOOR = 40.0
"""The side of the square floor."""
FIGURE_RADIUS = 0.5
BALL_RADIUS = 0.8
TOUCH = FIGURE_RADIUS + BALL_RADIUS
FRAME_MS = 40

_FRAME = FRAME_MS / 1000
_MOST_FRAMES = 150
_STRIDE = 0.35  # The most that anything goes between two tests for contact, so nothing tunnels.
_AT_REST = 0.4  # Steps a second.
_VERGE = 2.0  # How far past the floor's edge a thing is followed.
_BOUNCE = 2.0  # How far a dropped ball rolls on.
_SCATTER = 3.0  # How far it throws what it lands on.


class _Stuff(NamedTuple):
    radius: float
    mass: float
    glide: float
    """The share of its speed that it keeps from one frame to the next."""


_BALL = _Stuff(BALL_RADIUS, 1.5, 0.92)
_FIGURE = _Stuff(FIGURE_RADIUS, 1.0, 0.55)


class Track(NamedTuple):
    start: int
    """The frame of its first point."""
    path: list[Point]
    """A point for each frame, to 0.01 step."""


class Flight(NamedTuple):
    ball: list[Point]
    moved: dict[int, Track]
    """By the disc's index, in that order."""


def snapped(point: Point) -> Point:
    return (round(point[0], 2) + 0.0, round(point[1], 2) + 0.0)


def on_floor(point: Point, verge: float = 0.0) -> bool:
    return -verge <= point[0] <= FLOOR + verge and -verge <= point[1] <= FLOOR + verge


def honeycomb(centre: Point, radius: float, gap: float) -> list[Point]:
    """Points that gap apart within a circle, from its middle outwards."""
    span = range(-ceil(1.2 * radius / gap) - 1, ceil(1.2 * radius / gap) + 2)
    points = (
        snapped((centre[0] + (column + row % 2 / 2) * gap, centre[1] + row * gap * sqrt(3) / 2))
        for row, column in product(span, span)
    )
    inside = [it for it in points if dist(it, centre) <= radius]
    return sorted(inside, key=lambda it: round(dist(it, centre), 1))


def in_the_way(start: Point, end: Point, discs: Sequence[Point]) -> list[int]:
    """The discs that a ball would touch if none turned it aside, the nearest first."""
    way = (end[0] - start[0], end[1] - start[1])
    touched = [index for index, at in enumerate(discs) if leg_distance(start, end, at) < TOUCH]
    return sorted(touched, key=lambda index: along(start, discs[index], way))


def roll(discs: Sequence[Point], start: Point, direction: float, reach: float) -> Flight:
    """The ball rolls from `start`, and would go `reach` steps if it met nothing."""
    floor = _Floor(discs, start)
    floor.push(floor.ball, direction, reach)
    return floor.run()


def drop(discs: Sequence[Point], start: Point, direction: float, reach: float) -> Flight:
    """The ball flies over everything for `reach` steps, scatters what it lands on, and rolls on."""
    landing = snapped(ahead(start, direction, reach))
    floor = _Floor(discs, landing)
    floor.push(floor.ball, direction, _BOUNCE)
    for index, at in enumerate(discs):
        if dist(at, landing) < TOUCH:
            floor.push(index, bearing(landing, at), _SCATTER)
    return floor.run()


class _Floor:
    def __init__(self, discs: Sequence[Point], ball_at: Point) -> None:
        self.space = pymunk.Space()
        self.ball = len(discs)
        self.starts = [*discs, ball_at]
        self.stuffs = [_FIGURE] * len(discs) + [_BALL]
        self.bodies = list(map(self._body, self.starts, self.stuffs))
        self.tracks: dict[int, Track] = {}
        """Only what has been touched is watched, which is most of the saving."""
        self.frame = 0

    def push(self, index: int, direction: float, reach: float) -> None:
        speed = reach * (1 - self.stuffs[index].glide) / _FRAME
        self.bodies[index].velocity = settled(ahead((0.0, 0.0), direction, speed))
        self._watch(index)

    def run(self) -> Flight:
        indices = {body: index for index, body in enumerate(self.bodies)}

        def touch(arbiter: pymunk.Arbiter, *_: Any) -> None:
            for body in arbiter.bodies:
                self._watch(indices[body])

        self.space.on_collision(begin=touch)
        fastest = max(self.bodies[index].velocity.length for index in self.tracks)
        while fastest and self.frame < _MOST_FRAMES:
            parts = ceil(fastest * _FRAME / _STRIDE)
            for _ in range(parts):
                self.space.step(_FRAME / parts)
            self.frame += 1
            fastest = max(self._slow_down())
        moved = {index: _trimmed(self.tracks[index]) for index in sorted(self.tracks)}
        ball = moved.pop(self.ball).path
        return Flight(ball, {index: it for index, it in moved.items() if len(it.path) > 1})

    def _body(self, at: Point, stuff: _Stuff) -> pymunk.Body:
        body = pymunk.Body(stuff.mass, float("inf"))
        body.position = at
        shape = pymunk.Circle(body, stuff.radius)
        shape.elasticity = 0.8
        self.space.add(body, shape)
        return body

    def _watch(self, index: int) -> None:
        self.tracks.setdefault(index, Track(self.frame, [self.starts[index]]))

    def _slow_down(self) -> Iterator[float]:
        """Note where each watched thing is, apply friction, and give its speed."""
        for index, track in self.tracks.items():
            body = self.bodies[index]
            at = snapped(body.position)
            track.path.append(at)
            velocity = body.velocity * self.stuffs[index].glide
            goes_on = velocity.length > _AT_REST and on_floor(at, _VERGE)
            body.velocity = velocity if goes_on else (0, 0)
            yield velocity.length * goes_on


def _trimmed(track: Track) -> Track:
    path = track.path
    while len(path) > 1 and path[-1] == path[-2]:
        path.pop()
    return track

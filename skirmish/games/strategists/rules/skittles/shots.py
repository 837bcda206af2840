"""A shot: the hand's wobble, the ball's flight, and who falls (G21)."""

from math import dist
from typing import NamedTuple

from skirmish.games.strategists.rules.skittles.events import SkittlePushed, SkittlesShotEvent
from skirmish.games.strategists.rules.skittles.orders import FULL_FORCE, Bowl
from skirmish.games.strategists.rules.skittles.state import Skittle, SkittlesGame
from skirmish.geometry import Point, bearing, rounded
from skirmish.geometry import skittles as physics
from skirmish.kernel import Dice, Step

REACH_PER_FORCE = 0.6
SPREAD = 12.0
"""The most degrees that a shot at full force strays. A gentler one strays less, in proportion."""
MOST_PIPS = 5
"""The farthest that the wobble's dice fall from their mean."""

_WOBBLE, _STEADY = Dice(2, 6), 7
_FORCE_PER_PIP = 0.02
_FOLLOW_THROUGH = 10.0
_FOLLOW_THROUGH_IN_A_CROWD = 3.0


class Throw(NamedTuple):
    """A shot as it leaves the hand."""

    direction: float
    force: float


class Pushed(NamedTuple):
    figure: Skittle
    track: physics.Track

    @property
    def to(self) -> Point:
        return self.track.path[-1]

    @property
    def falls(self) -> bool:
        is_far = rounded(dist(self.figure.at, self.to)) > physics.FIGURE_RADIUS
        return not self.figure.fallen and (is_far or not physics.on_floor(self.to))


def spread(force: float) -> float:
    return SPREAD * force / FULL_FORCE


def wobbled(order: Bowl, aside: int, harder: int) -> Throw:
    """`aside` and `harder` are pips above or below the dice's mean."""
    direction = order.direction + spread(order.force) * aside / MOST_PIPS
    return Throw(round(direction, 2) % 360, round(order.force * (1 + _FORCE_PER_PIP * harder), 2))


def mark_of(state: SkittlesGame, side: str) -> Point:
    mark = state.sides[side].mark
    assert mark, "only a side with a mark is asked to shoot"
    return mark


def simulate(state: SkittlesGame, side: str, throw: Throw) -> tuple[list[Point], list[Pushed]]:
    """The ball's path, and all that it moves. It changes nothing."""
    figures = state.on_floor()
    flight = (physics.drop if state.options.drop else physics.roll)(
        [it.at for it in figures],
        mark_of(state, side),
        throw.direction,
        throw.force * REACH_PER_FORCE,
    )
    return flight.ball, [Pushed(figures[index], track) for index, track in flight.moved.items()]


def bowl(state: SkittlesGame, side: str, order: Bowl, step: Step) -> None:
    aside = sum(step.roll(_WOBBLE, None, "the wobble in direction")) - _STEADY
    harder = sum(step.roll(_WOBBLE, None, "the wobble in force")) - _STEADY
    throw = wobbled(order, aside, harder)
    ball, pushed = simulate(state, side, throw)
    for each in pushed:
        _come_to_rest(state, each)
    felled = [it.figure for it in pushed if it.falls]
    state.sides[side].felled += sum(it.side not in state.team_of(side) for it in felled)
    state.sides[side].shots += 1
    state.shots_left -= 1
    event: SkittlesShotEvent = {
        "type": "shot",
        "side": side,
        "direction": order.direction % 360,
        "force": order.force,
        "actual": {"direction": throw.direction, "force": throw.force},
        "from": list(mark_of(state, side)),
        "dropped": state.options.drop,
        "frame_ms": physics.FRAME_MS,
        "ball": [list(at) for at in ball],
        "moved": [_told(it) for it in pushed],
        "felled": [{"figure": it.id, "side": it.side, "commander": it.commander} for it in felled],
        "cleared": [it.figure.id for it in pushed if not state.figures[it.figure.id].on_floor],
    }
    step.emit(event)


def _come_to_rest(state: SkittlesGame, pushed: Pushed) -> None:
    figure, to = pushed.figure, pushed.to
    if pushed.falls or figure.fallen:
        stays = state.options.fallen == "lying" and physics.on_floor(to)
        way = figure.lying if figure.fallen else float(round(bearing(figure.at, to)))
        state.change(figure, at=to, status="lying" if stays else "cleared", lying=way)
    else:
        state.change(figure, at=to)


def _told(pushed: Pushed) -> SkittlePushed:
    return {
        "figure": pushed.figure.id,
        "side": pushed.figure.side,
        "start": pushed.track.start,
        "path": [list(at) for at in pushed.track.path],
        "fell": pushed.falls,
    }


def aimed_at(state: SkittlesGame, side: str, at: Point) -> Bowl:
    """A dropped ball lands on that spot, and a rolled one has force to spare there."""
    mark = mark_of(state, side)
    spare = _FOLLOW_THROUGH_IN_A_CROWD if state.options.mixed else _FOLLOW_THROUGH
    reach = dist(mark, at) + (0 if state.options.drop else spare)
    force = min(FULL_FORCE, max(1, round(reach / REACH_PER_FORCE)))
    return Bowl(direction=round(bearing(mark, at), 1), force=force)

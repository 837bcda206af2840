"""Seating the players, standing the figures up, and bringing them on and forward (G21)."""

from collections.abc import Sequence
from itertools import combinations
from math import dist, sqrt
from random import Random

from skirmish.games.strategists.rules.content import Scenario
from skirmish.games.strategists.rules.skittles.events import AdvancedEvent, WaveEvent
from skirmish.games.strategists.rules.skittles.options import SkittlesOptions
from skirmish.games.strategists.rules.skittles.state import Bowler, Skittle, SkittlesGame, Zone
from skirmish.geometry import Point, ahead, rounded
from skirmish.geometry.skittles import FIGURE_RADIUS, FLOOR, honeycomb, snapped
from skirmish.kernel import Refusal, Step
from skirmish.text.words import counted

USUAL_ARMY = 10
LARGEST_ARMY = 30
WAVE = 5
PACE = 1.5
"""The steps that an army advances after a round."""
MIDDLE = (FLOOR / 2, FLOOR / 2)

_APART = 2 * FIGURE_RADIUS
_RANKS = 1.5  # The gap between centres in the ready formation.
_WIDEST_ZONE = 6.0
_CROWD = Zone(MIDDLE, 12.0)
_ZONE_RING, _MARK_RING, _CROWD_MARK_RING = 13.0, 5.0, 17.0  # Steps from the middle.
_FAR_END = (FLOOR / 2, 32.0)
_FIRING_LINE, _ELBOW_ROOM = 12.0, 3.0


def seat(key: str, scenario: Scenario, options: SkittlesOptions) -> SkittlesGame:
    own = SkittlesOptions(**options.model_dump(include=set(SkittlesOptions.model_fields)))
    _check(scenario, own)
    sides = {
        name: _bowler(name, side.name or name.title(), index, own)
        for index, (name, side) in enumerate(list(scenario.sides.items())[: own.players])
    }
    return SkittlesGame(
        scenario=key, name=scenario.name, text=scenario.text, sides=sides, options=own
    )


def _check(scenario: Scenario, options: SkittlesOptions) -> None:
    if options.players > len(scenario.sides):
        raise Refusal(f"this game seats at most {len(scenario.sides)} players", "G21")
    if options.figures > LARGEST_ARMY:
        raise Refusal(f"a skittles army has at most {LARGEST_ARMY} figures", "G21")
    if options.handicap >= (options.figures or USUAL_ARMY):
        raise Refusal("that handicap would leave an army with no figures", "G21")
    if options.handicapped > options.players:
        raise Refusal(f"there is no seat {options.handicapped} to handicap", "G21")
    if options.teams and not 1 < options.teams < options.players:
        raise Refusal("there must be at least two `teams`, and more players than teams", "G21")
    if options.teams and (options.advance or options.together):
        raise Refusal("`advance` and `together` have one army, so there are no `teams`", "G21")
    if options.mixed and (options.advance or options.together):
        raise Refusal("`advance` and `together` have one army, so it cannot stand `mixed`", "G21")


def _bowler(key: str, name: str, index: int, options: SkittlesOptions) -> Bowler:
    size, way = options.figures or USUAL_ARMY, 270 - 360 * index / options.players
    mark: Point | None
    zone: Zone | None
    if options.advance or options.together:
        shooters = options.players - (not options.together)
        if index < shooters:
            across = (index - (shooters - 1) / 2) * _ELBOW_ROOM
            mark, zone, size = (MIDDLE[0] + across, _FIRING_LINE), None, 0
        else:
            mark, zone, size = None, _zone(_FAR_END, options), size - options.handicap
    else:
        size -= options.handicap * (index + 1 == options.handicapped)
        mark = snapped(ahead(MIDDLE, way, _CROWD_MARK_RING if options.mixed else _MARK_RING))
        zone = _CROWD if options.mixed else _zone(ahead(MIDDLE, way, _ZONE_RING), options)
    deployed = options.mixed or zone is None
    return Bowler(id=key, name=name, mark=mark, zone=zone, size=size, deployed=deployed)


def _zone(at: Point, options: SkittlesOptions) -> Zone:
    """It grows with the army, so that figures can be spread but never all alone."""
    radius = min(_WIDEST_ZONE, 1 + sqrt(options.figures or USUAL_ARMY))
    return Zone(snapped(at), round(radius, 1))


def front_first(places: Sequence[Point]) -> list[Point]:
    """So the first wave is in front, and the commander at the back."""
    return sorted(places, key=lambda it: rounded(dist(it, MIDDLE)))


def ready_formation(zone: Zone, size: int) -> list[Point]:
    return front_first(honeycomb(zone.at, zone.radius, _RANKS)[:size])


def free_spots(zone: Zone) -> list[Point]:
    """Any choice of these is a legal set-up."""
    return honeycomb(zone.at, zone.radius, _APART + 0.05)


def random_formation(zone: Zone, size: int, rng: Random) -> list[Point]:
    return front_first(rng.sample(free_spots(zone), size))


def checked_places(side: Bowler, given: Sequence[Point] | None) -> list[Point]:
    if side.deployed or not side.zone:
        raise Refusal(f"{side.name} has no figures to set up", "G21")
    if given is None:
        return ready_formation(side.zone, side.size)
    places = [snapped(it) for it in given]
    if len(places) != side.size:
        raise Refusal(f"give {counted(side.size, 'place')}, one for each figure", "G21")
    for number, at in enumerate(places, 1):
        if round(dist(at, side.zone.at), 2) > side.zone.radius:
            raise Refusal(f"figure {number} would stand outside its zone", "G21")
    for (one, here), (other, there) in combinations(enumerate(places, 1), 2):
        if _overlap(here, there):
            raise Refusal(f"figures {one} and {other} would overlap", "G21")
    return places


def _overlap(here: Point, there: Point) -> bool:
    return round(dist(here, there), 2) < _APART


def stand_up(state: SkittlesGame, side: str | None, places: Sequence[Point]) -> None:
    options = state.options
    for number, at in enumerate(places, 1):
        key = f"{side or 'army'}-{number}"
        state.figures[key] = Skittle(
            id=key,
            side=side,
            number=number,
            at=at,
            commander=options.commander and number == len(places),
            status="waiting" if options.waves and number > WAVE else "standing",
        )


def stand_up_the_rest(state: SkittlesGame, step: Step) -> None:
    """The figures that no player sets up."""
    options = state.options
    if options.together:
        size = (options.figures or USUAL_ARMY) - options.handicap
        stand_up(state, None, ready_formation(_zone(_FAR_END, options), size))
    if options.mixed:
        sizes = {key: state.sides[key].size for key in state.playing()}
        crowd = honeycomb(_CROWD.at, _CROWD.radius, _RANKS)[: sum(sizes.values())]
        spots = step.shuffled(crowd, "the places in the crowd")
        for key, size in sizes.items():
            stand_up(state, key, [spots.pop() for _ in range(size)])
    # The order in which players happened to set up must not reach the simulation.
    in_order = sorted(state.figures.values(), key=lambda it: (it.side or "", it.number))
    state.figures = {it.id: it for it in in_order}


def bring_on_waves(state: SkittlesGame, step: Step) -> None:
    for side in (*state.playing(), None):
        army = state.army(side)
        if army and all(it.status == "waiting" for it in army):
            for figure in army[:WAVE]:
                _set_down(state, figure, _room_near(state, figure.at))
            step.emit(WaveEvent(type="wave", side=side, figures=[it.id for it in army[:WAVE]]))


def advance(state: SkittlesGame, step: Step) -> None:
    """The one army walks south in formation, and halts short of the marks."""
    army = state.army(state.target)
    room = min(it.at[1] for it in army) - _FIRING_LINE - _ELBOW_ROOM
    if (steps := round(min(PACE, room), 2)) <= 0:
        return
    for figure in army:
        to = snapped((figure.at[0], figure.at[1] - steps))
        if figure.on_floor:
            _set_down(state, figure, to)
        else:
            state.change(figure, at=to)
    step.emit(AdvancedEvent(type="advanced", side=state.target, steps=steps))


def _room_near(state: SkittlesGame, at: Point) -> Point:
    standing = [it.at for it in state.figures.values() if it.status == "standing"]
    spots = honeycomb(at, _WIDEST_ZONE, _APART)
    return next((it for it in spots if not any(_overlap(it, each) for each in standing)), at)


def _set_down(state: SkittlesGame, figure: Skittle, at: Point) -> None:
    """Any of the fallen who lie there are cleared."""
    for other in state.on_floor():
        if other.fallen and _overlap(other.at, at):
            state.change(other, status="cleared")
    state.change(figure, at=at, status="standing")

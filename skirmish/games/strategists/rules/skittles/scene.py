"""What a board draws, and what it may ask before an order."""

from math import dist
from random import Random

from skirmish.battle.previews import nothing_to_preview, read_query
from skirmish.battle.scenes import (
    Outline,
    Tally,
)
from skirmish.games.strategists.rules.skittles import armies, narration, shots
from skirmish.games.strategists.rules.skittles.orders import Bowl, SetUp
from skirmish.games.strategists.rules.skittles.payloads import (
    AimPreview,
    SceneSkittle,
    SetUpPreview,
    SkittlesPreview,
    SkittlesScene,
    SkittlesSide,
)
from skirmish.games.strategists.rules.skittles.state import Bowler, Skittle, SkittlesGame
from skirmish.geometry import ahead
from skirmish.geometry import skittles as physics
from skirmish.kernel import Json, Refusal
from skirmish.packs import Model


def scene(view: SkittlesGame, outline: Outline) -> SkittlesScene:
    # A player who is setting up sees the later waves too, as places.
    shown = view.on_floor() if view.round else [it for it in view.figures.values() if not it.fallen]
    return {
        **outline,
        "play": view.play,
        "first": view.first,
        "floor": [physics.FLOOR, physics.FLOOR],
        "figure_radius": physics.FIGURE_RADIUS,
        "ball_radius": physics.BALL_RADIUS,
        "reach_per_force": shots.REACH_PER_FORCE,
        "spread": shots.SPREAD,
        "shots_left": view.shots_left,
        "rounds": view.last_round,
        "options": view.options.model_dump(),
        "rules": narration.summary(view),
        "sides": {it.id: _side(view, it, seat) for seat, it in enumerate(view.sides.values())},
        "figures": {it.id: _figure(it) for it in shown},
        "tally": _tally(view) if view.result else None,
    }


def _side(view: SkittlesGame, side: Bowler, seat: int) -> SkittlesSide:
    army = view.army(side.id)
    waiting = sum(it.status == "waiting" for it in army)
    return {
        "id": side.id,
        "name": side.name,
        "seat": seat,
        "team": seat % view.options.teams + 1 if view.options.teams else None,
        "out": side.out,
        "deployed": side.deployed,
        "mark": list(side.mark) if side.mark else None,
        "zone": {"at": list(side.zone.at), "radius": side.zone.radius} if side.zone else None,
        "figures": side.size,
        "standing": len(army) - waiting if view.round or side.out else side.size,
        "waiting": waiting if view.round else 0,
        "felled": side.felled,
        "shots": side.shots,
    }


def _figure(figure: Skittle) -> SceneSkittle:
    return {
        "id": figure.id,
        "side": figure.side,
        "number": figure.number,
        "at": list(figure.at),
        "commander": figure.commander,
        "fallen": figure.fallen,
        "lying": figure.lying,
    }


def _tally(view: SkittlesGame) -> Tally:
    rows = [
        [it.name, str(len(view.army(it.id))) if it.zone else "", str(it.felled), str(it.shots)]
        for it in view.sides.values()
    ]
    if view.options.together:
        rows.append(["The army", str(len(view.army(None))), "", ""])
    return {"columns": ["Side", "Standing", "Felled", "Shots"], "rows": rows}


class SkittlesQuery(Model):
    """Exactly one of these."""

    deploy: SetUp | None = None
    shuffle: int | None = None
    """The seed of a random set-up."""
    bowl: Bowl | None = None


def preview(view: SkittlesGame, seat: str | None, query: Json) -> SkittlesPreview:
    asked = read_query(SkittlesQuery, query)
    side = view.sides.get(seat or "")
    if side and side.mark and asked.bowl:
        return _aim(view, side.id, asked.bowl)
    if side and side.zone and asked.shuffle is not None:
        places = armies.random_formation(side.zone, side.size, Random(asked.shuffle))
        return _set_up(side, SetUp(places=tuple(places)))
    if side and asked.deploy:
        return _set_up(side, asked.deploy)
    raise nothing_to_preview()


def _set_up(side: Bowler, order: SetUp) -> SetUpPreview:
    try:
        places = armies.checked_places(side, order.places)
    except Refusal as refusal:
        return {"why": str(refusal), "places": [list(it) for it in order.places or ()]}
    return {"why": None, "places": [list(it) for it in places]}


def _aim(view: SkittlesGame, side: str, order: Bowl) -> AimPreview:
    mark, reach = shots.mark_of(view, side), order.force * shots.REACH_PER_FORCE
    to, figures = physics.snapped(ahead(mark, order.direction, reach)), view.on_floor()
    met = physics.in_the_way(to if view.options.drop else mark, to, [it.at for it in figures])
    if view.options.drop:
        met.sort(key=lambda index: dist(figures[index].at, to))
    return {
        "why": None,
        "from": list(mark),
        "to": list(to),
        "reach": round(reach, 2),
        "spread": round(shots.spread(order.force), 2),
        "first": figures[met[0]].id if met else None,
    }

"""A squad's advance: its formations' moves, one after another (T7)."""

from skirmish.games.dragon_lairs.rules import movement
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.orders import Advance, Move
from skirmish.games.dragon_lairs.rules.squads import standing_orders
from skirmish.games.dragon_lairs.rules.squads.all_attack import strike_with
from skirmish.games.dragon_lairs.rules.squads.members import (
    ids,
    on_one_roll,
    squad_of,
    still_serving,
)
from skirmish.games.dragon_lairs.rules.state import Figure, Pace
from skirmish.geometry import CONTACT, Point
from skirmish.kernel import Json, Refusal, Step

_SNAP = 1.0
"""A lone figure sent within this gap of an enemy is meant to strike it from there."""


def pace_in(order: Advance, figure: Figure) -> Pace:
    return movement.usual_pace(figure) if figure.roll or figure.airborne else order.pace


def why_not_advance(field: Battlefield, figure: Figure, order: Advance) -> Refusal | None:
    if figure.roll and not order.to:
        return Refusal(f"{figure.name} has rolled, and needs a destination", "M1")
    return movement.why_not_move(field, figure, pace_in(order, figure))


def moves_of(field: Battlefield, movers: list[Figure], order: Advance) -> list[Move]:
    """A move for each group that shares a roll, the foremost first so that none is blocked."""
    groups = on_one_roll(field, movers, lambda it: pace_in(order, it))
    where: Json = {}
    if order.to and len(movers) == 1:
        flies = pace_in(order, movers[0]) == "fly"
        where = {"to": order.to if flies else _snapped(field, movers[0], order.to)}
    elif order.to:
        east, north = standing_orders.offset(movers, order.to)
        where = {"by": (east, north)}
        groups.sort(key=lambda group: -max(it.at[0] * east + it.at[1] * north for it in group))
    return [
        Move(figures=ids(it), pace=pace_in(order, it[0]), face=order.face, **where) for it in groups
    ]


def advance(field: Battlefield, step: Step, side: str, order: Advance) -> None:
    moves = list(order.moves) or _planned(field, side, order)
    groups = [squad_of(field, side, it.movers) for it in moves]
    squad = [figure for group in groups for figure in group]
    if len(set(ids(squad))) < len(squad):
        raise Refusal("give each figure one move", "T7")
    places: dict[str, Point] = {}
    for move, group in zip(moves, groups, strict=True):
        places |= movement.destinations(field, group, move)
        insist(movement.why_not_obey(field, group, move))
    standing_orders.release(field.state.sides[side], ids(squad))
    for move, group in zip(moves, groups, strict=True):
        _obey(field, step, side, move, group)
    if order.attack:
        strike_with(field, step, side, squad, shoot=False)
    if order.keep_going:
        standing_orders.keep_going(field, step, side, places, order.face)


def _planned(field: Battlefield, side: str, order: Advance) -> list[Move]:
    squad = squad_of(field, side, order.figures)
    if order.to:
        movement.check_on_table(field, order.to)
    movers = [it for it in squad if not why_not_advance(field, it, order)]
    if not movers:
        insist(why_not_advance(field, squad[0], order))
    return moves_of(field, movers, order)


def _obey(field: Battlefield, step: Step, side: str, move: Move, group: list[Figure]) -> None:
    """An earlier move may have roused a monster that has come between, or broken a formation."""
    able = still_serving(field, side, group)
    if able == group and not movement.why_not_obey(field, group, move):
        movement.move(field, step, side, move)
        return
    pace = move.pace or movement.usual_pace(group[0])
    able = [it for it in able if not movement.why_not_move(field, it, pace)]
    for part in on_one_roll(field, able, lambda _: pace) if len(group) > 1 else ():
        places = move.places and {it.id: move.places[it.id] for it in part}
        _obey_if_able(field, step, side, move, part, places)


def _obey_if_able(
    field: Battlefield,
    step: Step,
    side: str,
    move: Move,
    part: list[Figure],
    places: dict[str, Point] | None,
) -> None:
    rest = move.model_copy(update={"figures": ids(part), "places": places})
    if still_serving(field, side, part) == part and not movement.why_not_obey(field, part, rest):
        movement.move(field, step, side, rest)


def _snapped(field: Battlefield, figure: Figure, goal: Point) -> Point:
    radius = field.profile(figure).radius
    for key in field.table.within(goal, radius + _SNAP):
        other = field.figures[key]
        if field.are_enemies(figure, other) and not other.airborne and not figure.acted:
            return next(field.table.spots_around(key, radius, CONTACT, goal, (figure.id,)), goal)
    return goal

"""Standing orders: go there, hold, or shoot the nearest (T8).

They are carried out as a turn ends, so any can be overruled first, and they lapse as a turn
begins, so their player sees why.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import dist

from skirmish.games.dragon_lairs.rules import lairs, movement
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.events import Lapse, OrderLapsedEvent, StandingOrderEvent
from skirmish.games.dragon_lairs.rules.minds import state_table
from skirmish.games.dragon_lairs.rules.orders import Move, Standing
from skirmish.games.dragon_lairs.rules.reach import missile
from skirmish.games.dragon_lairs.rules.squads.all_attack import loose_at, marks_by_nearness
from skirmish.games.dragon_lairs.rules.squads.members import (
    ids,
    on_one_roll,
    squad_of,
    still_serving,
)
from skirmish.games.dragon_lairs.rules.state import Figure, Side, StandingOrder, Task, Watch
from skirmish.games.dragon_lairs.rules.travel import allowance, move_dice, on_table
from skirmish.geometry import Point
from skirmish.kernel import Refusal, Step

_NEAR = 20
"""Two of the longest usual moves: ours, and then the enemy's charge."""
_ARRIVED = 1.0


def offset(squad: list[Figure], to: Point) -> Point:
    """From the squad's middle to a point."""
    count = len(squad)
    return (
        to[0] - sum(it.at[0] for it in squad) / count,
        to[1] - sum(it.at[1] for it in squad) / count,
    )


def give(field: Battlefield, step: Step, side: str, order: Standing) -> None:
    squad = squad_of(field, side, order.figures)
    places: dict[str, Point] = {}
    if order.to:
        movement.check_on_table(field, order.to)
        east, north = offset(squad, order.to)
        places = {it.id: (it.at[0] + east, it.at[1] + north) for it in squad}
    if order.task == "shoot":
        squad = [it for it in squad if missile(field, it)]
        if not squad:
            raise Refusal("none of them has anything to shoot with", "B1")
    _set(field, step, side, order.task, squad, places, order.face)


def keep_going(
    field: Battlefield, step: Step, side: str, places: Mapping[str, Point], face: float | None
) -> None:
    """After an advance, for those that fell short and met nobody."""
    squad = still_serving(field, side, [field.figures[key] for key in places])
    squad = [it for it in squad if not field.enemies_touching(it)]
    if any(dist(it.at, on_table(field, it, places[it.id])) > _ARRIVED for it in squad):
        _set(field, step, side, "go", squad, places, face)


def _set(
    field: Battlefield,
    step: Step,
    side: str,
    task: Task | None,
    squad: list[Figure],
    places: Mapping[str, Point],
    face: float | None,
) -> None:
    army = field.state.sides[side]
    release(army, ids(squad))
    if task:
        goals = tuple((it.id, on_table(field, it, places[it.id])) for it in squad if places)
        army.standing_orders += (
            StandingOrder(task, ids(squad), _watch(field, squad), goals, face),
        )
    step.emit(
        StandingOrderEvent(
            type="standing-order",
            figure=squad[0].id,
            figures=list(ids(squad)),
            task=task,
            seen_by=[side],
        )
    )


def release(side: Side, figures: Collection[str]) -> None:
    """A figure that is sent elsewhere has no standing order any more."""
    if side.standing_orders:
        left = (
            replace(it, figures=tuple(key for key in it.figures if key not in figures))
            for it in side.standing_orders
        )
        side.standing_orders = tuple(it for it in left if it.figures)


def carry_out(field: Battlefield, step: Step, side: str) -> None:
    """Moves come before shots, as in any turn."""
    army = field.state.sides[side]
    for order in army.standing_orders:
        if order.task == "go":
            _go(field, step, side, order)
    for order in army.standing_orders:
        squad = _members(field, side, order) if order.task == "shoot" else []
        for figure in squad:
            able = still_serving(field, side, [figure]) and not why_not_act(field, figure)
            if able and (mark := next(marks_by_nearness(field, figure), None)):
                loose_at(field, step, figure, mark, squad)


def _go(field: Battlefield, step: Step, side: str, order: StandingOrder) -> None:
    places, squad = dict(order.places), _members(field, side, order)
    before, waiting, tried = [it.at for it in squad], squad, False
    while waiting := [
        it
        for it in still_serving(field, side, waiting)
        if not movement.why_not_move(field, it, movement.usual_pace(it))
    ]:
        foremost = movement.leaders_first(waiting, places)[0]
        groups = on_one_roll(field, waiting, movement.usual_pace)
        group = next(it for it in groups if foremost in it)
        waiting, tried = [it for it in waiting if it not in group], True
        goals = {it.id: places[it.id] for it in group}
        movement.move(field, step, side, Move(figures=ids(group), places=goals, face=order.face))
    if tried and before == [it.at for it in squad]:
        _lapse(field, step, side, order, "blocked")


def review(field: Battlefield, step: Step, side: str) -> None:
    """End each order that is done, or whose player should look again."""
    for order in field.state.sides[side].standing_orders:
        if cause := _cause_to_lapse(field, side, order):
            _lapse(field, step, side, order, cause)


def _cause_to_lapse(field: Battlefield, side: str, order: StandingOrder) -> Lapse | None:
    squad, places = _members(field, side, order), dict(order.places)
    then, now = order.watch, _watch(field, squad)
    health = dict(now.health)
    if any(health.get(key, 0) < had for key, had in then.health if key in order.figures):
        return "hurt"
    if order.task == "go" and all(dist(it.at, places[it.id]) <= _ARRIVED for it in squad):
        return "arrived"
    if any(field.enemies_touching(it) for it in squad):
        return "engaged"
    if now.monsters != then.monsters:
        return "monster"
    if order.task != "go":
        return None
    if any(key not in then.near for key in now.near):
        return "enemy-near"
    return "monster" if any(_would_rouse(field, it, places[it.id]) for it in squad) else None


def _would_rouse(field: Battlefield, figure: Figure, goal: Point) -> bool:
    wild = [it for it in field.state.lairs.values() if lairs.is_wild(field, it)]
    if not wild:
        return False
    most = allowance(field, figure, move_dice(field, figure, movement.usual_pace(figure)).most)
    route = movement.plan_routes(field, [figure], {figure.id: goal})[figure.id]
    path = field.table.cut(route, most)
    return any(
        state_table.foresee(
            field, it, "approached", lairs.lair_gap(field, it, figure, path), it.state
        )
        != it.state
        for it in wild
    )


def _lapse(field: Battlefield, step: Step, side: str, order: StandingOrder, cause: Lapse) -> None:
    release(field.state.sides[side], order.figures)
    step.emit(
        OrderLapsedEvent(
            type="order-lapsed",
            figure=order.figures[0],
            figures=list(order.figures),
            task=order.task,
            cause=cause,
            seen_by=[side],
        )
    )


def _members(field: Battlefield, side: str, order: StandingOrder) -> list[Figure]:
    return still_serving(field, side, [field.figures[key] for key in order.figures])


def _watch(field: Battlefield, squad: list[Figure]) -> Watch:
    enemies = field.enemies(squad[0]) if squad else []
    return Watch(
        health=tuple((it.id, it.health) for it in squad),
        near=ids(it for it in enemies if any(dist(it.at, own.at) <= _NEAR for own in squad)),
        monsters=tuple(it.state for it in field.state.lairs.values()),
    )

"""Previews of moves and charges: the path, the chance to get there, and whom it would wake."""

from math import dist, inf

from skirmish.geometry import CONTACT, Point
from skirmish.kernel import Json, spread
from skirmish.rulesets.dragon_lairs import charge, lairs, movement
from skirmish.rulesets.dragon_lairs.combat import why_not_act
from skirmish.rulesets.dragon_lairs.field import Field
from skirmish.rulesets.dragon_lairs.orders import Charge, Move
from skirmish.rulesets.dragon_lairs.paces import allowance, flight, move_dice
from skirmish.rulesets.dragon_lairs.reckoning import explain, measure
from skirmish.rulesets.dragon_lairs.state import Figure, MoveRoll, Pace

_SLACK = 0.0005


def pip_allowances(field: Field, figure: Figure, pace: Pace) -> list[list[float]]:
    """Each allowance that the figure could have, with its chance. One, if it has rolled."""
    if figure.roll:
        return [[figure.roll.allowance, 1.0]]
    return [
        [allowance(field, figure, pips), p] for pips, p in spread(move_dice(field, figure, pace))
    ]


def forecast_move(field: Field, order: Move) -> Json:
    figures = [field.on_table(key) for key in order.movers]
    pace = order.pace or movement.usual_pace(figures[0])
    if objection := movement.why_not_together(field, figures, pace):
        return {"why": str(objection), "paths": {}}
    goals = movement.destinations(field, figures, order)
    allowances = {figure.id: pip_allowances(field, figure, pace) for figure in figures}
    if order.by and order.keep_shape and len(figures) > 1:
        _keep_shape(field, figures, goals, allowances)
    paths = {
        it.id: _forecast(field, it, pace, allowances[it.id], goals[it.id], order.via)
        for it in (movement.leaders_first(figures, goals) if goals else [])
    }
    return {"why": None, "paths": paths}


def _keep_shape(
    field: Field,
    figures: list[Figure],
    goals: dict[str, Point],
    allowances: dict[str, list[list[float]]],
) -> None:
    """Cut what each roll would allow to the pace of the slowest member (M3)."""
    routes = movement.plan_routes(field, figures, goals)
    rolls = [figure.roll for figure in figures]
    for outcomes in zip(*allowances.values(), strict=True):
        for figure, outcome in zip(figures, outcomes, strict=True):
            figure.roll = MoveRoll("walk", outcome[0])
        movement.slow_to_slowest(field, figures, routes)
        for figure, outcome in zip(figures, outcomes, strict=True):
            assert figure.roll
            outcome[0] = figure.roll.allowance
    for figure, roll in zip(figures, rolls, strict=True):
        figure.roll = roll


def forecast_charge(field: Field, order: Charge) -> Json:
    figures = [field.on_table(key) for key in order.movers]
    target = field.on_table(order.target)
    if objection := charge.why_not_charge(field, figures, target):
        return {"why": str(objection), "paths": {}}
    pace = movement.usual_pace(figures[0])
    paths = {
        it.id: _forecast(field, it, pace, pip_allowances(field, it, pace), spot, (), target)
        for it, spot in charge.charge_spots(field, figures, target)
    }
    return {"why": None, "paths": paths}


def _forecast(
    field: Field,
    figure: Figure,
    pace: Pace,
    allowances: list[list[float]],
    goal: Point,
    via: tuple[Point, ...],
    target: Figure | None = None,
) -> Json:
    """One figure's way. It is left at the end of it, so that the next can be planned round it."""
    most = allowances[-1][0]
    if pace == "fly":
        end, _ = flight(field, figure, goal, inf)
        path, cost = [figure.at, end], dist(figure.at, end) + field.unit(figure).stride
        farthest = [figure.at, flight(field, figure, goal, most)[0]]
    else:
        route = movement.plan_routes(field, [figure], {figure.id: goal}, via)[figure.id]
        whole = movement.walk_of(field, figure, route, inf)
        path, cost = whole.path, whole.cost
        farthest = movement.walk_of(field, figure, route, most).path
    told: Json = {
        "path": [list(corner) for corner in path],
        "farthest": [list(corner) for corner in farthest],
        "cost": round(cost, 3),
        "chance": sum(chance for steps, chance in allowances if steps + _SLACK >= cost),
        "wakes": _wakes(field, figure, farthest),
        "odds": None,
    }
    figure.moved |= cost > 0
    field.put(figure, path[-1])
    figure.marched |= pace == "march"
    if (touching := field.enemies_touching(figure)) and not why_not_act(field, figure):
        enemy = target if target in touching else touching[0]
        assert enemy
        told["odds"] = explain(field, measure(field, figure, enemy, "melee"))
    return told


def _wakes(field: Field, figure: Figure, path: list[Point]) -> list[Json]:
    """The state that each monster would be put in, where that differs from its present one."""
    found = []
    for lair in [] if field.is_keeper(figure) else field.state.lairs.values():
        nearest = lairs.lair_gap(field, lair, figure, path)
        state = lairs.foresee(field, lair, "approached", nearest, lair.state)
        if nearest <= CONTACT < lairs.lair_gap(field, lair, figure):
            state = lairs.foresee(field, lair, "entered", nearest, state)
        if state != lair.state:
            found.append(
                {"lair": lair.id, "name": lairs.monster_of(field, lair).name, "state": state}
            )
    return found

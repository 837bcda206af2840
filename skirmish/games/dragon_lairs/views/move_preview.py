"""Previews of moves and charges: the path, the chance to get there, and whom it would wake."""

from dataclasses import replace
from math import cos, dist, inf, sin, tau

from skirmish.games.dragon_lairs.rules import abilities, arrival, charge, lairs, movement
from skirmish.games.dragon_lairs.rules.attack_modifiers import explain, measure
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.content.monsters import Noise
from skirmish.games.dragon_lairs.rules.hoards import WON_FROM
from skirmish.games.dragon_lairs.rules.minds import senses, state_table
from skirmish.games.dragon_lairs.rules.orders import Charge, Move
from skirmish.games.dragon_lairs.rules.state import Figure, Lair, MoveRoll, Pace
from skirmish.games.dragon_lairs.rules.travel import allowance, flight, move_dice, on_table
from skirmish.games.dragon_lairs.views.monster_mind import caught_by_mark
from skirmish.games.dragon_lairs.views.preview_types import (
    MovePreview,
    PathForecast,
    ReachArea,
    ReachPreview,
    Waking,
)
from skirmish.geometry import CONTACT, Point
from skirmish.kernel import spread

_SLACK = 0.0005
_BEARINGS = 32


def pip_allowances(field: Battlefield, figure: Figure, pace: Pace) -> list[list[float]]:
    """Each allowance that the figure could have, with its chance. One, if it has rolled."""
    if figure.roll:
        return [[figure.roll.allowance, 1.0]]
    return [
        [allowance(field, figure, pips), p] for pips, p in spread(move_dice(field, figure, pace))
    ]


def forecast_reach(field: Battlefield, figures: list[Figure], pace: Pace) -> ReachPreview:
    """How far the least, the likely and the greatest roll go, as outlines.

    One figure's follow the ground, sampled by bearing. A group's are circles about its middle,
    at the pace of its slowest member.
    """
    paces = {it.id: movement.usual_pace(it) if it.roll or it.airborne else pace for it in figures}
    movers = [it for it in figures if not movement.why_not_move(field, it, paces[it.id])]
    if not movers:
        return {"from": None, "areas": []}
    spreads = [_least_likely_greatest(pip_allowances(field, it, paces[it.id])) for it in movers]
    reaches = sorted({min(each) for each in zip(*spreads, strict=True)})
    x, y = (sum(it.at[axis] for it in movers) / len(movers) for axis in (0, 1))
    rays = []
    for turn in range(_BEARINGS):
        angle = tau * turn / _BEARINGS
        goals = [(x + steps * cos(angle), y + steps * sin(angle)) for steps in reaches]
        if len(movers) == 1 and paces[movers[0].id] != "fly":
            goals = ends_on_foot(field, movers[0], goals[-1], reaches)
        rays.append([on_table(field, movers[0], goal) for goal in goals])
    areas: list[ReachArea] = [
        {"steps": steps, "outline": [[round(x, 2), round(y, 2)] for x, y in outline]}
        for steps, outline in zip(reaches, zip(*rays, strict=True), strict=True)
    ]
    return {"from": [x, y], "areas": areas}


def _least_likely_greatest(allowances: list[list[float]]) -> tuple[float, float, float]:
    """The likely allowance is the greatest that at least half of all rolls reach."""
    likely = max(
        steps
        for steps, _ in allowances
        if sum(chance for other, chance in allowances if other >= steps) + _SLACK >= 0.5
    )
    return allowances[0][0], likely, allowances[-1][0]


def ends_on_foot(
    field: Battlefield, figure: Figure, goal: Point, reaches: list[float]
) -> list[Point]:
    route = movement.plan_routes(field, [figure], {figure.id: on_table(field, figure, goal)})
    path = movement.walk_of(field, figure, route[figure.id], inf).path
    return [field.table.cut(path, steps)[-1] for steps in reaches]


def forecast_move(field: Battlefield, order: Move) -> MovePreview:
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
    field: Battlefield,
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


def forecast_charge(field: Battlefield, order: Charge) -> MovePreview:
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
    field: Battlefield,
    figure: Figure,
    pace: Pace,
    allowances: list[list[float]],
    goal: Point,
    via: tuple[Point, ...],
    target: Figure | None = None,
) -> PathForecast:
    """One figure's way. It is left at the end of it, so that the next can be planned round it."""
    most = allowances[-1][0]
    if pace == "fly":
        end, _ = flight(field, figure, goal, inf)
        path, cost = [figure.at, end], dist(figure.at, end) + field.profile(figure).stride
        farthest = [figure.at, flight(field, figure, goal, most)[0]]
    else:
        route = movement.plan_routes(field, [figure], {figure.id: goal}, via)[figure.id]
        whole = movement.walk_of(field, figure, route, inf)
        path, cost = whole.path, whole.cost
        farthest = movement.walk_of(field, figure, route, most).path
    noises: list[Noise] = ["march"] if pace == "march" else []
    noises += ["melee"] if target and cost <= most + _SLACK else []
    told: PathForecast = {
        "path": [list(corner) for corner in path],
        "farthest": [list(corner) for corner in farthest],
        "cost": round(cost, 3),
        "chance": round(sum(p for steps, p in allowances if steps + _SLACK >= cost), 12),
        "wakes": _wakes(field, figure, farthest, noises),
        "odds": None,
    }
    if perils := _perils(field, figure):
        told["perils"] = perils
    figure.moved |= cost > 0
    field.put(figure, path[-1])
    figure.marched |= pace == "march"
    if (touching := field.enemies_touching(figure)) and not why_not_act(field, figure):
        enemy = target if target in touching else touching[0]
        assert enemy
        told["odds"] = explain(field, measure(field, figure, enemy, "melee"))
    return told


def _wakes(
    field: Battlefield, figure: Figure, path: list[Point], noises: list[Noise]
) -> list[Waking]:
    """The state that each monster would be put in, where that differs from its present one.

    The figure is left at the end of the path.
    """
    states = {it.id: _roused(field, it, figure, path) for it in field.state.lairs.values()}
    field.put(figure, path[-1])
    found = []
    for lair in [] if field.is_keeper(figure) else field.state.lairs.values():
        mind = replace(lair, state=states[lair.id])
        rows = []
        if senses.sees(field, mind, figure):
            senses.notice(mind, figure)
            rows += state_table.imagine(field, mind, "seen")
        for noise in noises:
            if senses.hears(field, mind, figure, noise):
                senses.notice(mind, figure)
                rows += state_table.imagine(field, mind, "heard", kind=noise)
        for change in _change(field, lair, mind.state):
            if rows:
                change["why"] = (
                    f"it would {'see' if rows[-1].event == 'seen' else 'hear'} {figure.name}"
                )
            found.append(change)
    return found


def _roused(field: Battlefield, lair: Lair, figure: Figure, path: list[Point]) -> str:
    """The state that a path would put a monster in by its nearness to the lair."""
    nearest, state = lairs.lair_gap(field, lair, figure, path), lair.state
    has_paid = figure.side in lair.patrons and nearest > CONTACT
    if not (has_paid or arrival.goes_unnoticed(field, figure, nearest)):
        state = state_table.foresee(field, lair, "approached", nearest, state)
    if nearest <= CONTACT < lairs.lair_gap(field, lair, figure):
        state = state_table.foresee(field, lair, "entered", nearest, state)
    if lair.carrier == figure.id and any(
        lairs.lair_gap(field, lair, figure, [corner]) >= WON_FROM for corner in path
    ):
        state = state_table.foresee(field, lair, "plundered", nearest, state)
    return state


def _perils(field: Battlefield, figure: Figure) -> list[str]:
    """V2. A gaze is sight that has an arc, and so can be walked round."""
    told = []
    for lair in field.state.lairs.values():
        monster = lairs.monster_of(field, lair)
        if lair.mark and figure in caught_by_mark(field, lair):
            ability = abilities.abilities_of(field, field.figures[lair.id])[lair.mark.ability]
            name = abilities.ability_name(lair.mark.ability, ability)
            told.append(f"Ends on marked ground: {name} lands here.")
        if monster.sight and monster.sight.arc < 360 and senses.sees(field, lair, figure):
            told.append(f"Ends in the {monster.name}'s gaze.")
    return told


def provokes(field: Battlefield, target: Figure) -> list[Waking]:
    """What an attack on it would do to a lair's monster (L4), in the form of a path's `wakes`."""
    lair = field.state.lairs.get(target.id)
    return (
        _change(field, lair, state_table.foresee(field, lair, "attacked", 0, lair.state))
        if lair
        else []
    )


def _change(field: Battlefield, lair: Lair, state: str) -> list[Waking]:
    if state == lair.state:
        return []
    monster = lairs.monster_of(field, lair)
    behaviour = monster.states[state].behaviour
    return [{"lair": lair.id, "name": monster.name, "state": state, "behaviour": behaviour}]

"""A last look at every level's moves, for what a monster is about to do where they end."""

from collections.abc import Callable, Iterator
from math import dist

from skirmish.games.dragon_lairs.ai import melee
from skirmish.games.dragon_lairs.ai.formation_shape import stays_back
from skirmish.games.dragon_lairs.ai.hazards import toll_at
from skirmish.games.dragon_lairs.ai.peril import perils
from skirmish.games.dragon_lairs.ai.rerouting import ground_move, rerouted
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, nearest, roll
from skirmish.games.dragon_lairs.ai.worth import blow
from skirmish.games.dragon_lairs.rules.disengage import chance_caught, why_not_disengage
from skirmish.games.dragon_lairs.rules.movement import (
    plan_routes,
    walk_of,
)
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point, ahead, bearing, towards
from skirmish.kernel import Json

_A_STEP = 0.5
"""The points for ending one step nearer to where it was going."""
_ROUTES_TRIED = 5
_AT_HAND = 0.6
_LONG_MOVE = 10
_A_FREE_BLOW = 0.8


def heedfully(now: Situation, next_order: Callable[[], Choice]) -> Choice:
    if not (now.state.lairs and perils(now)):
        return next_order()
    memory = now.plan.setdefault("dodging", {})
    if memory.get("round") != now.state.round:
        caught = [it for it in now.soldiers if perils(now).of_ground(it, it.at)]
        bearers = [it.carrier for it in now.state.lairs.values()]  # They are leaving anyway.
        memory["round"] = now.state.round
        memory["moves"] = [{"figure": it.id} for it in caught if it.id not in bearers]
    return rerouted(now, memory, next_order, _checked, _go, _step_out)


def _checked(now: Situation, choice: Choice) -> Choice | None:
    """The order itself if it ends well. Otherwise its moves are noted, and rolled for."""
    if not (move := ground_move(now, choice)):
        return choice
    if not any(_may_end_badly(now, it, move.goals[it.id], move.figures) for it in move.figures):
        return choice
    return move.put_off(now.plan["dodging"], move.goals)


def _may_end_badly(now: Situation, figure: Figure, goal: Point, band: list[Figure]) -> bool:
    if figure.roll and _is_needed_at(now, figure, goal, figure.roll.allowance):
        return False
    peril, way = perils(now), dist(figure.at, goal)
    lengths = [figure.roll.allowance] if figure.roll else range(1, _LONG_MOVE + 1)
    ends = [towards(figure.at, goal, it) if it < way else goal for it in lengths]
    if len(band) > 1:  # They keep each other company.
        return bool(peril.blasts) or any(peril.of_ground(figure, it) for it in ends)
    return any(peril.at(figure, it) for it in ends)


def _is_needed_at(now: Situation, figure: Figure, goal: Point, steps: float) -> bool:
    """Whether it reaches a hoard, or a blow that has been weighed against the peril already."""
    if dist(figure.at, goal) > steps:
        return False
    reach = now.radius(figure) + melee.striking_gap(now, figure) + 0.1
    return any(dist(goal, it.at) - now.radius(it) <= reach for it in now.targets) or any(
        it.dropped_at and dist(goal, it.dropped_at) <= _AT_HAND for it in now.state.lairs.values()
    )


def _go(now: Situation, figure: Figure, entry: Json) -> Choice | None:
    if not (figure.roll and now.can_move(figure)):
        return None
    goal = entry["to"][0], entry["to"][1]
    if not stays_back(now, figure):
        goal = perils(now).flank_for(figure, goal) or goal
    spot = _best_spot(now, figure, goal)
    details = {} if entry["face"] is None else {"face": entry["face"]}
    return now.move(figure, spot, entry["reason"], **details) if spot else None


def _step_out(now: Situation, figure: Figure, entry: Json) -> Choice | None:
    """Before all else, leave the ground: into a blow if it can, and out of a melee if it must."""
    field, zones = now.field, perils(now).zones
    over = [it for it in zones if it.covers(now, figure.at, now.radius(figure))]
    if not over:
        return None
    reason = f"{figure.name} stands where {over[0].monster.name} " + (
        "is about to strike" if over[0].marked else "is looking"
    )
    if not why_not_disengage(field, figure):
        enemies = field.enemies_touching(figure)
        price = max(blow(now, figure, it, "melee") for it in enemies) + sum(
            _A_FREE_BLOW * chance_caught(field, figure, it) * blow(now, it, figure, "melee")
            for it in enemies
        )
        if perils(now).of_ground(figure, figure.at) <= price:
            return None
        now.plan["dodging"]["moves"].insert(0, entry)
        return Choice({"disengage": {"figure": figure.id}}, reason)
    if not now.can_move(figure):
        return None
    if not figure.roll:
        now.plan["dodging"]["moves"].insert(0, entry)
        return roll([figure], "walk", reason)
    goal, enemy = figure.at, nearest(now.targets, figure.at)
    if enemy and not (stays_back(now, figure) or figure.acted):
        if choice := melee.charge(now, figure):
            return choice
        goal = ahead(enemy.at, enemy.facing + 180, now.radius(enemy) + now.radius(figure) + 1)
    spot = _best_spot(now, figure, goal)
    details = {"face": bearing(spot, enemy.at)} if enemy and spot else {}
    return now.move(figure, spot, reason, **details) if spot else None


def _best_spot(now: Situation, figure: Figure, goal: Point) -> Point | None:
    """Where to aim its rolled move, or None if it had better stay."""
    assert figure.roll
    field, steps = now.field, figure.roll.allowance

    def cost(at: Point) -> float:
        ground = toll_at(now, figure, at) if now.hazards else 0
        return perils(now).at(figure, at) + ground + _A_STEP * dist(at, goal)

    free = [
        it
        for it in _spots(now, figure, goal, steps)
        if field.table.is_free(it, now.radius(figure), (figure.id,))
    ]
    best, least = None, cost(figure.at)
    for spot in [goal, *sorted(free, key=cost)[:_ROUTES_TRIED]]:
        x, y = now.spot(figure, spot)
        route = plan_routes(field, [figure], {figure.id: (x, y)})[figure.id]
        if (found := cost(walk_of(field, figure, route, steps).path[-1])) < least:
            best, least = spot, found
    return best


def _spots(now: Situation, figure: Figure, goal: Point, steps: float) -> Iterator[Point]:
    heading = bearing(figure.at, goal)
    for share in (1, 0.66, 0.33):
        for turn in range(0, 360, 30):
            x, y = now.spot(figure, ahead(figure.at, heading + turn, share * (steps - 0.01)))
            yield x, y

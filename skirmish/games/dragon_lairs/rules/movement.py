"""Moves on a side's order (M1-M4): checks, the roll, and the path."""

from dataclasses import replace
from itertools import pairwise
from math import dist

from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.arrival import arrive
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.formations import formation
from skirmish.games.dragon_lairs.rules.orders import Move
from skirmish.games.dragon_lairs.rules.state import Figure, Pace
from skirmish.games.dragon_lairs.rules.travel import flight, go, roll_move
from skirmish.geometry import CONTACT, Point, Walk, path_length, point_along, towards
from skirmish.kernel import Refusal, Step

Arrival = tuple[Figure, list[Point]]
_FOLLOW_STRIDE = 0.1


def why_not_stir(field: Battlefield, figure: Figure) -> Refusal | None:
    """What stops any kind of move, disengaging included."""
    if figure.move_spent and not figure.roll:
        if figure.acted and not figure.moved:
            return Refusal(f"{figure.name} has acted, and the move comes first", "T4")
        return Refusal(f"{figure.name} has had its move this turn", "T4")
    if held_by := trait(field, figure, "cannot-move"):
        return Refusal(f"{figure.name} cannot move: {held_by.label}", held_by.rule or None)
    return None


def why_not_move(field: Battlefield, figure: Figure, pace: Pace) -> Refusal | None:
    if objection := why_not_stir(field, figure):
        return objection
    if figure.roll and figure.roll.pace != pace:
        return Refusal(f"{figure.name} has rolled to {figure.roll.pace}, not to {pace}", "M1")
    if pace == "fly":
        return None if field.profile(figure).fly else Refusal(f"{figure.name} cannot fly", "L2")
    if figure.airborne:
        return Refusal(f"{figure.name} is in the air, and must fly to land", "L2")
    passing = figure.roll.passing if figure.roll else ()
    if any(enemy.id not in passing for enemy in field.enemies_touching(figure)):
        return Refusal(f"{figure.name} is in contact with an enemy, and must disengage", "M2")
    if pace == "march" and figure.winded and not trait(field, figure, "march-again"):
        return Refusal(f"{figure.name} forced a march last turn, and cannot again", "M4")
    return None


def why_not_together(field: Battlefield, figures: list[Figure], pace: Pace) -> Refusal | None:
    """What stops one or more figures from moving on one roll (M3)."""
    for figure in figures:
        if objection := why_not_move(field, figure, pace):
            return objection
    if len(figures) == 1 or all(figure.roll for figure in figures):
        return None
    if pace == "fly":
        return Refusal("figures fly one at a time", "L2")
    members = formation(field, figures[0])
    for figure in figures:
        if figure.roll:
            return Refusal(f"{figure.name} has its own roll already", "M3")
        if figure.id not in members:
            return Refusal(f"{figure.name} is not in formation with {figures[0].name}", "M3")
    return None


def usual_pace(figure: Figure) -> Pace:
    return figure.roll.pace if figure.roll else "fly" if figure.airborne else "walk"


def check_on_table(field: Battlefield, point: Point) -> None:
    width, height = field.state.ground.table
    if not (0 <= point[0] <= width and 0 <= point[1] <= height):
        where = f"({point[0]:g}, {point[1]:g})"
        raise Refusal(f"{where} is off the table, which is {width:g} by {height:g}", "T2")


def destinations(field: Battlefield, figures: list[Figure], order: Move) -> dict[str, Point]:
    for point in (order.to, *order.via, *(order.places or {}).values()):
        if point:
            check_on_table(field, point)
    if order.by:
        return {it.id: (it.at[0] + order.by[0], it.at[1] + order.by[1]) for it in figures}
    return {figures[0].id: order.to} if order.to else order.places or {}


def _only_turns(field: Battlefield, figures: list[Figure], order: Move) -> bool:
    if order.face is None or order.pace:
        return False
    goals = destinations(field, figures, order)
    staying = all(goals.get(it.id, it.at) == it.at for it in figures) and not order.via
    return staying and (
        not goals or any(field.enemies_touching(it) and not it.roll for it in figures)
    )


def why_not_obey(field: Battlefield, figures: list[Figure], order: Move) -> Refusal | None:
    """What stops these figures from carrying out a `move`."""
    if _only_turns(field, figures, order):
        done = [it.name for it in figures if it.acted]
        return Refusal(f"{done[0]} has acted, and the move comes first", "T4") if done else None
    if objection := why_not_together(field, figures, order.pace or usual_pace(figures[0])):
        return objection
    if figures[0].roll and not (order.to or order.by or order.places):
        return Refusal(f"{figures[0].name} has rolled, and needs a destination", "M1")
    return None


def move(field: Battlefield, step: Step, side: str, order: Move) -> None:
    figures = [field.commanded(side, key) for key in order.movers]
    goals = destinations(field, figures, order)
    insist(why_not_obey(field, figures, order))
    if _only_turns(field, figures, order):
        for figure in figures:
            go(field, step, figure, [figure.at], "turn", order.face, figure.airborne)
        return
    if not figures[0].roll:
        roll_move(field, step, figures, order.pace or usual_pace(figures[0]))
    if goals:
        routes = plan_routes(field, figures, goals, order.via)
        if order.by and order.keep_shape and len(figures) > 1:
            slow_to_slowest(field, figures, routes)
        arrivals = []
        for figure in leaders_first(figures, goals):
            arrivals += take_route(field, step, figure, routes[figure.id], order.face)
        finish(field, step, arrivals)


def leaders_first(figures: list[Figure], goals: dict[str, Point]) -> list[Figure]:
    """The order of march that leaves each figure's destination clear for it."""
    east = sum(goals[it.id][0] - it.at[0] for it in figures)
    north = sum(goals[it.id][1] - it.at[1] for it in figures)
    return sorted(figures, key=lambda it: -(it.at[0] * east + it.at[1] * north))


def plan_routes(
    field: Battlefield, figures: list[Figure], goals: dict[str, Point], via: tuple[Point, ...] = ()
) -> dict[str, list[Point]]:
    """The shortest way for each figure, however long. A flight is a straight line."""
    routes = {}
    for figure in figures:
        route = [figure.at]
        if usual_pace(figure) == "fly":
            route.append(goals[figure.id])
        else:
            passing = figure.roll.passing if figure.roll else ()
            for stop in (*via, goals[figure.id]):
                route += field.table.route(figure.id, stop, field.foes(figure), passing, route[-1])[
                    1:
                ]
        routes[figure.id] = route
    return routes


def walk_of(field: Battlefield, figure: Figure, route: list[Point], steps: float) -> Walk:
    passing = figure.roll.passing if figure.roll else ()
    return field.table.walk(figure.id, route, steps, field.foes(figure), passing)


def take_route(
    field: Battlefield, step: Step, figure: Figure, route: list[Point], facing: float | None
) -> list[Arrival]:
    """Spend a figure's roll along a route. Returns its path and those of any who follow it."""
    roll = figure.roll
    assert roll
    if roll.pace == "fly":
        end, airborne = flight(field, figure, route[-1], roll.allowance)
        path = [figure.at, end]
        go(field, step, figure, path, "fly", facing, airborne)
        return [(figure, path)]
    walk = walk_of(field, figure, route, roll.allowance)
    met = field.figures[walk.met] if walk.met and facing is None else None
    go(field, step, figure, walk.path, roll.pace, met or facing)
    arrivals = [(figure, walk.path if len(walk.path) > 1 else walk.path * 2)]
    for follower in roll.followers:
        arrivals += _follow(field, step, field.figures[follower], figure, walk.path)
    return arrivals


def finish(field: Battlefield, step: Step, arrivals: list[Arrival]) -> None:
    arrive(field, step, arrivals)
    resolve(field, step)


def slow_to_slowest(
    field: Battlefield, figures: list[Figure], routes: dict[str, list[Point]]
) -> None:
    """M3: the group keeps its shape by going only as far as its slowest member can."""
    lengths = []
    for figure in figures:
        assert figure.roll
        route = routes[figure.id]
        if field.table.cost(route) > figure.roll.allowance:
            lengths.append(path_length(field.table.cut(route, figure.roll.allowance)))
    if lengths:
        for figure in figures:
            assert figure.roll
            cost = field.table.cost(_first_part(routes[figure.id], min(lengths)))
            figure.roll = replace(figure.roll, allowance=min(figure.roll.allowance, cost))


def _first_part(path: list[Point], length: float) -> list[Point]:
    part = path[:1]
    for start, end in pairwise(path):
        if dist(start, end) >= length:
            return [*part, towards(start, end, length)]
        length -= dist(start, end)
        part.append(end)
    return part


def _follow(
    field: Battlefield, step: Step, follower: Figure, leaver: Figure, path: list[Point]
) -> list[Arrival]:
    """M7: put a follower back in contact along the path taken, if there is room."""
    if follower.presence != "standing" or follower.id in field.table.touching(leaver.id):
        return []
    radius = field.profile(follower).radius
    trail = [follower.at, *path]
    along = max(0.0, path_length(trail) - field.profile(leaver).radius - radius - CONTACT)
    while along < path_length(trail):
        spot = point_along(trail, along)
        gap = field.table.gap_to(leaver.id, spot, radius)
        if 0 <= gap <= CONTACT and field.table.is_free(spot, radius, (follower.id,)):
            taken = _first_part(trail, along)
            go(field, step, follower, taken, "follow", leaver)
            return [(follower, taken)]
        along += _FOLLOW_STRIDE
    return []

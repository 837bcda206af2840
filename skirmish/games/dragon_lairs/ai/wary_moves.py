"""A last look at every level's moves, for harmful ground and for bystanders in the way.

A move that would cross harm is broken into a roll and one order for each figure, since only a
single figure can be given corners to go by.
"""

from collections.abc import Callable
from itertools import islice, takewhile
from math import dist

from skirmish.games.dragon_lairs.ai import hazards
from skirmish.games.dragon_lairs.ai.displacement import is_shy
from skirmish.games.dragon_lairs.ai.dodging import heedfully
from skirmish.games.dragon_lairs.ai.rerouting import ground_move, rerouted
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, nearest, roll
from skirmish.games.dragon_lairs.rules.disengage import why_not_disengage
from skirmish.games.dragon_lairs.rules.movement import (
    plan_routes,
    walk_of,
)
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import CONTACT, Point, ahead, bearing, path_length
from skirmish.kernel import Json

_AT_HAND = 0.5
_MOST_CORNERS = 20
_SPOTS_WEIGHED = 40
_A_STEP_BACK = 3


def warily(now: Situation, next_order: Callable[[], Choice]) -> Choice:
    return _off_bad_ground(now, lambda: heedfully(now, next_order))


def _off_bad_ground(now: Situation, next_order: Callable[[], Choice]) -> Choice:
    if not (now.hazards or now.bystanders):
        return next_order()
    memory = now.plan.setdefault("wary", {"crossing": []})
    if memory.get("round") != now.state.round:
        memory["round"] = now.state.round
        memory["moves"] = [{"figure": it.id} for it in now.soldiers]
    return rerouted(now, memory, next_order, _checked, _go, _get_clear)


def _checked(now: Situation, choice: Choice) -> Choice | None:
    """The order itself if it is harmless. Otherwise its moves are noted, and rolled for."""
    if not (now.hazards and (move := ground_move(now, choice))):
        return choice
    figures, goals = move.figures, move.goals
    routes = plan_routes(now.field, figures, goals)
    if not any(hazards.toll_along(now, hazards.harms(now, it), routes[it.id]) for it in figures):
        return choice
    if move.target:
        goals = {it.id: _clear_side(now, it, move.target) for it in figures}
    return move.put_off(now.plan["wary"], goals)


def _clear_side(now: Situation, figure: Figure, target: Figure) -> Point:
    bad, radius = hazards.harms(now, figure), now.radius(figure)
    spots = now.field.table.spots_around(target.id, radius, CONTACT, figure.at, (figure.id,))
    return next((it for it in spots if hazards.is_clear(now, bad, it)), target.at)


def _go(now: Situation, figure: Figure, entry: Json) -> Choice | None:
    if not (figure.roll and now.can_move(figure)):
        return None
    field, bad, goal = now.field, hazards.harms(now, figure), (entry["to"][0], entry["to"][1])
    needed = _is_needed_at(now, figure, goal)
    if not (needed or hazards.is_clear(now, bad, goal)):
        goal = next(hazards.clear_spots(now, bad, figure, goal), goal)
    direct = plan_routes(field, [figure], {figure.id: goal})[figure.id]
    way = hazards.way_round(now, bad, [*direct[:-1], goal])
    corners = way[1:-1][:_MOST_CORNERS]
    via = tuple((x, y) for x, y in (now.spot(figure, it) for it in corners))
    route = plan_routes(field, [figure], {figure.id: goal}, via)[figure.id]
    path = walk_of(field, figure, route, figure.roll.allowance).path
    stays_in_harm = (
        any(bad[it].staying < 0 for it in field.table.kinds_at(path[-1]) if it in bad)
        and dist(path[-1], goal) > _AT_HAND
    )
    if hazards.toll_along(now, bad, path) and not hazards.toll_along(now, bad, way):
        # Only other figures crowd it off a good way, so it waits for them.
        clear = list(takewhile(lambda it: hazards.is_clear(now, bad, it), hazards.strides(path)))
        goal, stays_in_harm = clear[max(0, len(clear) - 2)], False
        via = ()
        if hazards.toll_along(now, bad, plan_routes(field, [figure], {figure.id: goal})[figure.id]):
            return None
    elif stays_in_harm:
        # Wait at the edge, so as to cross with a whole move.
        clear = [it for it in hazards.strides(path) if hazards.is_clear(now, bad, it)]
        if clear and dist(clear[-1], figure.at) > 1:
            goal, stays_in_harm = clear[-1], False
            via = tuple(it for it in via if it in path[:-1])
    crossing = now.plan["wary"]["crossing"]
    crossing[:] = [it for it in crossing if it != figure.id] + [figure.id] * stays_in_harm
    details: Json = {"via": [list(it) for it in via]} if via else {}
    if entry["face"] is not None:
        details["face"] = entry["face"]
    return now.move(figure, goal, entry["reason"], **details)


def _is_needed_at(now: Situation, figure: Figure, goal: Point) -> bool:
    """Whether a blow or a prize is there, which has been weighed against the ground already."""
    prizes = [it.at for it in now.state.dropped]
    prizes += [it.dropped_at or it.at for it in now.state.lairs.values()]
    return any(dist(goal, it) <= _AT_HAND for it in prizes) or any(
        0 <= dist(goal, it.at) - now.radius(it) - now.radius(figure) <= _AT_HAND
        for it in now.targets
    )


def _get_clear(now: Situation, figure: Figure, entry: Json) -> Choice | None:
    """Before all else, leave a bystander's side, and ground that harms those who stay."""
    field, enemy = now.field, nearest(now.targets, figure.at)
    touching = field.enemies_touching(figure)
    if touching and all(it.neutral for it in touching) and not why_not_disengage(field, figure):
        back = ahead(figure.at, bearing(touching[0].at, figure.at) + 60, _A_STEP_BACK)
        order = {"figure": figure.id, "to": now.spot(figure, back)}
        return Choice({"disengage": order}, f"{touching[0].name} is no enemy")
    if not (now.hazards and now.can_move(figure)) or figure.id in now.plan["wary"]["crossing"]:
        return None
    bad = hazards.harms(now, figure)
    if not any(bad[it].staying < 0 for it in field.terrain_under(figure) if it in bad):
        return None
    spots = list(islice(hazards.clear_spots(now, bad, figure, figure.at), _SPOTS_WEIGHED))
    if not spots:
        return None
    reason = f"{figure.name} stands on harmful ground"
    if not figure.roll:
        now.plan["wary"]["moves"].insert(0, entry)
        return roll([figure], "walk", reason)
    if enemy and not is_shy(now, figure):
        for spot in sorted(spots, key=lambda it: dist(it, enemy.at)):
            if dist(spot, figure.at) <= figure.roll.allowance:
                route = plan_routes(field, [figure], {figure.id: spot})[figure.id]
                walked = walk_of(field, figure, route, figure.roll.allowance).path
                if path_length(walked) and hazards.is_clear(now, bad, walked[-1]):
                    return now.move(figure, spot, reason)
    return now.move(figure, spots[0], reason)

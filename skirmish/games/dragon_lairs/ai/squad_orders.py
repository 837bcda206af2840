"""Gathering a run of the agenda's moves into one `advance` (T7).

A rolled move takes no dice, so each is rehearsed on the table before the next is chosen, and the
figures are then put back.
"""

from collections.abc import Callable
from math import dist

from skirmish.games.dragon_lairs.ai.situation import Choice, Situation
from skirmish.games.dragon_lairs.rules.movement import plan_routes, usual_pace, walk_of
from skirmish.games.dragon_lairs.rules.sources import sources_for
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point
from skirmish.kernel import Json

_MOVING = ("close", "hang-back", "dress")
_MOST_CORNERS = 20


def is_quiet(now: Situation) -> bool:
    """Whether no move can rouse or set off anything, so that several can be given unseen."""
    field = now.field
    surprises = now.state.lairs or now.hazards or now.bystanders or field.ground_events
    return not (surprises or ("moved" in field.trigger_events and _has_move_triggers(now)))


def _has_move_triggers(now: Situation) -> bool:
    return any(
        source.effects.answers("moved")
        for figure in now.soldiers
        for source in sources_for(now.field, figure)
    )


def with_next_moves(now: Situation, first: Choice, do: Callable[[Json], Choice | None]) -> Choice:
    """A move, together with those that follow it on the agenda and need no look at a roll."""
    field, agenda = now.field, now.plan["agenda"]
    moves: list[Json] = [first.order["move"]]
    before: list[tuple[Figure, Point, bool]] = []
    rehearsed = 0
    try:
        while agenda and _needs_no_roll(now, agenda[0], moves):
            for move in moves[rehearsed:]:
                before += _rehearse(now, move)
            rehearsed = len(moves)
            if choice := do(agenda.pop(0)):
                moves.append(choice.order["move"])
    finally:
        for figure, at, moved in reversed(before):
            field.put(figure, at)
            figure.moved = moved
        now.forget_places()
    return Choice({"advance": {"moves": moves}}, first.reason) if len(moves) > 1 else first


def _needs_no_roll(now: Situation, entry: Json, moves: list[Json]) -> bool:
    if entry["task"] not in _MOVING:
        return False
    sent = {key for it in moves for key in it.get("figures") or [it["figure"]]}
    if not sent.isdisjoint(entry["who"]):
        return False
    figures = now.present(entry["who"])
    return entry["task"] != "close" or all(it.roll or not now.can_move(it) for it in figures)


def _rehearse(now: Situation, move: Json) -> list[tuple[Figure, Point, bool]]:
    """Put a rolled figure where its move would end, and return how it stood."""
    figure = now.field.figures[move["figure"]] if "to" in move else None
    if figure is None or figure.roll is None or usual_pace(figure) == "fly":
        return []
    field, before = now.field, (figure, figure.at, figure.moved)
    via = tuple((x, y) for x, y in move.get("via", ()))
    route = plan_routes(field, [figure], {figure.id: (move["to"][0], move["to"][1])}, via)[
        figure.id
    ]
    if not via and 2 < len(route) <= _MOST_CORNERS:  # Its corners spare the rules a second search.
        move["to"] = now.spot(figure, route[-1])
        move["via"] = [now.spot(figure, it) for it in route[1:-1]]
    end = walk_of(field, figure, route, figure.roll.allowance).path[-1]
    figure.moved |= dist(end, figure.at) > 0
    field.put(figure, end)
    now.forget_places()
    return [before]

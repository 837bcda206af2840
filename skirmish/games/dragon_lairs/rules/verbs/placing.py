"""Verbs that move figures, bring them on, or change their bases."""

from itertools import count
from math import ceil, dist, inf

from skirmish.effects import Action
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.arrival import arrive
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.armies import MOST_FIGURES
from skirmish.games.dragon_lairs.rules.events import (
    BecameEvent,
    RaisedEvent,
    SummonedEvent,
)
from skirmish.games.dragon_lairs.rules.muster import add_figures, facing_middle, new_figure
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.games.dragon_lairs.rules.travel import go, on_table
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause
from skirmish.games.dragon_lairs.rules.verbs.marks import side_meant
from skirmish.geometry import Point, ahead, bearing, towards
from skirmish.geometry.measures import between
from skirmish.kernel import Step


def push(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    """Straight away from the origin, or for a `pull` straight towards it."""
    origin = action.at or cause.point or cause.user.at
    if figure.airborne or origin == figure.at:
        return
    away = ahead(figure.at, bearing(origin, figure.at), action.push or 0)
    if action.pull:
        away = towards(figure.at, origin, min(action.pull, dist(figure.at, origin)))
    path = field.table.walk(figure.id, [figure.at, away], inf, foes=0).path
    go(field, step, figure, path, "pulled" if action.pull else "pushed", figure.facing)
    _arrive(field, step, figure, path)


def revive(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    """Not a figure whose side has left the table, nor a monster whose lair counts it slain."""
    unit, lair = field.profile(figure), field.state.lairs.get(figure.id)
    side = field.state.sides.get(figure.side or "")
    if (side and side.out) or (lair and lairs.behaviour(field, lair) in ("dead", "gone")):
        return
    if _bring_on(field, figure, figure.at):
        figure.health = ceil(unit.health * (action.revive or 1))
        step.emit(
            RaisedEvent(type="raised", figure=figure.id, source=cause.source, health=figure.health)
        )
        _arrive(field, step, figure, [figure.at])


def summon(field: Battlefield, step: Step, action: Action, cause: Cause) -> None:
    """What a script brings to a side are soldiers like the rest, and count towards its rout."""
    assert action.summon
    side = side_meant(field, action, cause)
    if len(field.figures) + action.count > 4 * MOST_FIGURES or (side and side.out):
        return
    near = action.at or cause.point or cause.focus.at
    if side and not (action.at or cause.focus.id):
        near = between(*side.post.zone, 0.5)
    facing = cause.user.facing if cause.user.id else facing_middle(field.state.ground, near)
    for _ in range(action.count):
        figure = _raise(field, step, action.summon, side, near, facing, cause.source)
        if figure is None:
            continue
        figure.neutral = side is None and action.side == "neutral"
        if side is None and cause.user.kin in field.state.lairs:
            figure.brood_of = cause.user.kin
            _take_its_team(field, figure)
        if side and not cause.user.id:
            figure.summoned = False
            side.fielded += field.profile(figure).cost


def _raise(
    field: Battlefield,
    step: Step,
    unit: str,
    side: Side | None,
    near: Point,
    facing: float,
    source: str,
) -> Figure | None:
    figure = _new_figure(field, side, unit)
    figure.summoned, figure.facing = True, facing
    if not _bring_on(field, figure, near):
        del field.figures[figure.id]
        field.effects_changed()  # Another unit may take its id.
        return None
    step.emit(SummonedEvent(type="summoned", figure=figure.id, source=source))
    _arrive(field, step, figure, [figure.at])
    return figure


def _new_figure(field: Battlefield, side: Side | None, unit: str) -> Figure:
    """One of the side, or with none one of the brood."""
    if side:
        return add_figures(field.codex, field.state, side, {unit: 1})[0]
    number = next(n for n in count(1) if f"brood-{n}" not in field.figures)
    name = f"{field.codex.units[unit].name} {number}"
    setup = FigureSetup(id=f"brood-{number}", unit=unit, name=name)
    field.figures[setup.id] = new_figure(field.codex, setup, None)
    return field.figures[setup.id]


def _arrive(field: Battlefield, step: Step, figure: Figure, path: list[Point]) -> None:
    if figure.side:  # The brood alarms no lair.
        arrive(field, step, [(figure, path)], by_move=False)


def _bring_on(field: Battlefield, figure: Figure, near: Point) -> bool:
    """Stand a figure on the nearest free spot, with nothing left to do this turn."""
    spot = field.table.free_spot(near, field.profile(figure).radius)
    if spot:
        field.put(figure, spot)
        figure.move_spent = figure.moved = figure.acted = field.state.turn == figure.side
        figure.braced = figure.slowed = figure.winded = False
    return spot is not None


def _mark(action: Action, cause: Cause, figure: Figure) -> Point | None:
    """The place that a figure moves by: the one given or aimed at, or the other figure's."""
    other = cause.target if figure is cause.user else cause.user
    return action.at or cause.point or (other.at if other and other.id else None)


def move(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    mark = _mark(action, cause, figure)
    if mark is None or mark == figure.at or figure.airborne or trait(field, figure, "cannot-move"):
        return
    steps = action.move or 0
    goal = (
        mark if action.direction == "towards" else ahead(figure.at, bearing(mark, figure.at), steps)
    )
    foes, passing = field.foes(figure), [each.id for each in field.enemies_touching(figure)]
    route = field.table.route(figure.id, on_table(field, figure, goal), foes, passing)
    path = field.table.walk(figure.id, route, steps, foes, passing).path
    go(field, step, figure, path, "flees" if action.direction == "away" else "driven")
    _arrive(field, step, figure, path)


def teleport(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    near = _mark(action, cause, figure)
    spot = near and field.table.free_spot(
        on_table(field, figure, near), field.profile(figure).radius, (figure.id,)
    )
    if spot:
        _leap(field, step, figure, spot)


def swap(field: Battlefield, step: Step, cause: Cause, figure: Figure) -> None:
    """Only if there is room for each base where the other stood."""
    user = cause.user
    if user is figure or user.presence != "standing":
        return
    both, leaps = (user.id, figure.id), [(user, figure.at), (figure, user.at)]
    if (user.airborne or figure.airborne) and field.table.gap(*both) < 0:
        return  # Both would come down, one on the other.
    if all(field.table.is_free(at, field.profile(it).radius, both) for it, at in leaps):
        for each, at in leaps:
            go(field, step, each, [each.at, at], "teleport", each.facing)
        for each, at in leaps:
            _arrive(field, step, each, [at])


def _leap(field: Battlefield, step: Step, figure: Figure, spot: Point) -> None:
    go(field, step, figure, [figure.at, spot], "teleport", figure.facing)
    _arrive(field, step, figure, [spot])


def become(field: Battlefield, step: Step, unit: str, figure: Figure) -> None:
    """A larger base stands at the nearest spot with room. With none, nothing changes."""
    new, old = field.codex.units[unit], field.profile(figure)
    stays = (
        field.referee
        or (figure.airborne and new.fly)
        or field.table.is_free(figure.at, new.radius, (figure.id,))
    )
    spot = figure.at if stays else field.table.free_spot(figure.at, new.radius, (figure.id,))
    if spot is None or unit == figure.unit:
        return
    figure.born_as, figure.unit, figure.roll = figure.born_as or figure.unit, unit, None
    field.effects_changed()
    figure.health = ceil(field.profile(figure).health * figure.health / old.health)
    figure.mana = min(figure.mana, field.profile(figure).mana)
    field.put(figure, spot, figure.airborne and new.fly is not None)
    step.emit(BecameEvent(type="became", figure=figure.id, unit=unit, health=figure.health))


def bring_on_packs(field: Battlefield, step: Step) -> None:
    for lair in field.state.lairs.values():
        leader, monster = field.figures.get(lair.id), lairs.monster_of(field, lair)
        if leader is None or leader.presence != "standing":
            continue
        for unit, number in monster.pack.items():
            for _ in range(number):
                if figure := _raise(
                    field, step, unit, None, leader.at, leader.facing, monster.name
                ):
                    figure.pack_of = lair.id
                    _take_its_team(field, figure)


def _take_its_team(field: Battlefield, figure: Figure) -> None:
    field.index(figure)
    field.effects_changed()

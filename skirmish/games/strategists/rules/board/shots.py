"""Shooting (G7), the ways that a figure with facing may aim (G9, G17), and piercing (G16)."""

from typing import NamedTuple

from skirmish.games.strategists.rules.board import fronts, paths, quotas
from skirmish.games.strategists.rules.board.events import BoardShotEvent
from skirmish.games.strategists.rules.board.orders import Shot
from skirmish.games.strategists.rules.board.state import BoardGame, Figure, Troop
from skirmish.geometry.grid import Cell, cell_name, offset, relative, shifted
from skirmish.kernel import Refusal, Reply, Step


class Aimed(NamedTuple):
    origin: Cell
    target: Cell
    removed: tuple[str, ...]

    @property
    def order(self) -> Reply:
        return {"shoot": {"figure": cell_name(self.origin), "target": cell_name(self.target)}}


def in_range(troop: Troop, way: Cell) -> bool:
    across, along = abs(way[0]), abs(way[1])
    if troop.shots == "counted" or not across or not along:
        return across + along <= troop.range
    return troop.shots == "straight" and across == along <= troop.diagonal_range


def may_aim(state: BoardGame, figure: Figure, way: Cell) -> bool:
    if not state.fronts or not state.fronts.facing or state.options.rear_shots:
        return True
    right, ahead = relative(way, figure.facing)
    if state.fronts.aim == "ahead":
        return ahead >= abs(right) if state.troop(figure).shots == "counted" else ahead > 0 == right
    return ahead >= 0 or state.fronts.aim == "any"


def _pierced(state: BoardGame, figure: Figure, origin: Cell, way: Cell) -> tuple[str, ...]:
    """Every enemy within range on the row, column or diagonal of a shot. None off those."""
    length = max(abs(way[0]), abs(way[1]))
    if way[0] % length or way[1] % length:
        return ()
    troop, unit = state.troop(figure), (way[0] // length, way[1] // length)
    line = (shifted((0, 0), unit, far) for far in range(1, troop.range + troop.diagonal_range + 1))
    met = (state.occupants.get(shifted(origin, it)) for it in line if in_range(troop, it))
    return tuple(dict.fromkeys(it.id for it in met if it and it.side != figure.side))


def aim(state: BoardGame, figure: Figure, origin: Cell, cell: Cell) -> Aimed | Refusal:
    troop, way, there = state.troop(figure), offset(origin, cell), cell_name(cell)
    target = state.occupants.get(cell)
    if target is None or target.side == figure.side:
        return Refusal(f"no enemy stands on {there}", "G7")
    if not in_range(troop, way):
        reach = f"{troop.shots} shots of {troop.range}"
        return Refusal(f"{there} is out of reach from {cell_name(origin)} for {reach}", "G7")
    if not may_aim(state, figure, way):
        return Refusal(f"a figure that faces {figure.facing} cannot aim at {there}", "G9")
    if not fronts.shot_succeeds(state, troop, target, way):
        victim = state.troop(target)
        message = f"a frontal shot fails against the {victim.name.lower()} on {there}"
        return Refusal(message, fronts.rule_of(state, victim))
    removed = (troop.pierces and _pierced(state, figure, origin, way)) or (target.id,)
    room = state.quota.removals
    if room is not None and len(removed) > room:
        message = f"a shot at {there} would pass the turn's cap, which allows only {room} more"
        return Refusal(message, quotas.cap_rule(state))
    return Aimed(origin, cell, removed)


def shots(state: BoardGame, figure: Figure) -> list[Aimed]:
    """Every shot from where it stands, whether or not it has a go left."""
    troop = state.troop(figure)
    if not troop.range:
        return []
    tried = (
        aim(state, figure, origin, cell)
        for enemy in state.figures.values()
        if enemy.side != figure.side
        for cell in enemy.cells
        for origin in figure.cells
        if in_range(troop, offset(origin, cell))
    )
    return [it for it in tried if isinstance(it, Aimed)]


def carry_out(state: BoardGame, figure: Figure, aimed: Aimed) -> None:
    quotas.spend(state, figure, "shoot", 0, len(aimed.removed))
    state.remove(aimed.removed)


def shoot(state: BoardGame, side: str, order: Shot, step: Step) -> None:
    origin, target = state.grid.cell(order.figure, "G7"), state.grid.cell(order.target, "G7")
    figure = state.own_figure(side, origin, "G7")
    paths.check_may(state, figure, "shoot")
    aimed = aim(state, figure, origin, target)
    if isinstance(aimed, Refusal):
        raise aimed
    step.emit(
        BoardShotEvent(
            type="shot",
            side=side,
            figure=figure.id,
            unit=figure.unit,
            origin=cell_name(origin),
            target=cell_name(target),
            removed=paths.told(state, aimed.removed),
        )
    )
    carry_out(state, figure, aimed)

"""Order markers (N3): what each allows, and when it can be changed."""

from skirmish.games.northern_war.rules.events import OrderEvent
from skirmish.games.northern_war.rules.losses import title
from skirmish.games.northern_war.rules.orders import Command
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import Cell, cell_name, king_steps, offset, relative
from skirmish.kernel import Refusal, Step

ENEMY_NEAR = 2


def can_change(state: Battle, side: str, cell: Cell) -> bool:
    bearers = [it.at for it in state.pieces.values() if it.kind == "courier" and it.side == side]
    bearers.append(state.sides[side].rear.get("headquarters"))
    if any(it and king_steps(it, cell) <= 1 for it in bearers):
        return True
    enemies = (it for it, ids in state.ranks.items() if state.units[ids[0]].side != side)
    return any(king_steps(it, cell) <= ENEMY_NEAR for it in enemies)


def why_not_change(state: Battle, side: str, cell: Cell) -> Refusal | None:
    if not state.options.orders:
        return Refusal("this battle is fought without order markers", "N3")
    if not can_change(state, side, cell):
        needs = "a courier or the headquarters in or next to it, or an enemy within 2 cells"
        return Refusal(f"no order can reach {cell_name(cell)}: it needs {needs}", "N3")
    return None


def command(state: Battle, side: str, order: Command, step: Step) -> None:
    cell = state.grid.cell(order.cell)
    units = state.own_lines(side, cell, "N3")
    if refusal := why_not_change(state, side, cell):
        raise refusal
    if units[0].order == order.order:
        raise Refusal(f"{title(units)} has the order {order.order} already", "N3")
    for unit in units:
        unit.order = order.order
    step.emit(
        OrderEvent(
            type="order", side=side, name=title(units), cell=cell_name(cell), order=order.order
        )
    )


def may_leave(state: Battle, unit: Unit) -> bool:
    return unit.order != "hold" or not state.options.orders


def may_charge(state: Battle, unit: Unit) -> bool:
    return unit.order == "attack" or not state.options.orders


def why_not_end(state: Battle, unit: Unit, start: Cell, end: Cell) -> Refusal | None:
    """Whether the marker allows a go that began on `start` to stop on `end`."""
    gain = relative(offset(start, end), state.sides[unit.side].facing)[1]
    if not state.options.orders or not gain or (gain < 0) == (unit.order == "retire"):
        return None
    way = "farther from" if gain < 0 else "nearer to"
    message = f"under the order {unit.order}, {unit.name} must not end {way} the enemy's edge"
    return Refusal(message, "N3")

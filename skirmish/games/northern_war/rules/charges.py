"""The two orders that can end in a melee: a move under `attack` (N21), and a charge (N14)."""

from collections.abc import Sequence
from typing import NamedTuple

from skirmish.games.northern_war.rules import goes, ground, melee, movement, muskets, supply_train
from skirmish.games.northern_war.rules.events import ExtraCellEvent
from skirmish.games.northern_war.rules.losses import title
from skirmish.games.northern_war.rules.movement import March
from skirmish.games.northern_war.rules.orders import Charge, Move
from skirmish.games.northern_war.rules.state import Battle, Go, Unit
from skirmish.geometry.grid import AHEAD, Cell, cell_name, offset, relative, shifted
from skirmish.kernel import D6, Refusal, Step


class Approach(NamedTuple):
    march: March
    extra: bool
    """Its cell is beyond the allowance, and needs the die."""


def must_fight(state: Battle, units: Sequence[Unit], march: March) -> Cell | None:
    """The cell that a move attacks at once. Without order markers a charge is always a choice."""
    fights = state.options.orders and not march.joins
    if fights and not melee.why_not_fight(state, units, march.at, march.facing, march.ladder):
        return shifted(march.at, AHEAD[march.facing])
    return None


def _check_volley(state: Battle, units: Sequence[Unit], march: March) -> None:
    ahead = shifted(march.at, AHEAD[march.facing])
    if refusal := muskets.why_not_volley(state, units, ahead, (march.at, march.facing)):
        raise refusal


def move(state: Battle, side: str, order: Move, step: Step) -> None:
    units, march = movement.plan(state, side, order)
    fights = must_fight(state, units, march)
    if order.volley and fights:
        _check_volley(state, units, march)
    movement.carry_out(state, units, march, step)
    supply_train.hand_over(state, march.at, step)
    if fights and not state.sides[state.enemy_of(side)].out:
        melee.fight(state, march.at, order.volley, False, step)


def approach(state: Battle, units: Sequence[Unit], go: Go, by: Cell | None) -> Approach | Refusal:
    front = units[0]
    march = movement.setting_out(state, units, go)
    ahead = shifted(front.cell, AHEAD[front.facing])
    if by is None and ground.targets(state, front.side, ahead) and ahead in state.ranks:
        refusal = melee.why_not_fight(state, units, march.at, march.facing, march.ladder)
        return refusal or Approach(march, False)
    cell = by or ahead
    right, forward = relative(offset(front.cell, cell), front.facing)
    if forward != 1 or abs(right) > 1 or not state.grid.holds(cell) or cell in state.ranks:
        return Refusal("the extra cell is a free one straight or diagonally ahead", "N14")
    refusal = (
        melee.why_not_fight(state, units, cell, front.facing, march.ladder)
        or movement.why_not_leave(state, units)
        or ground.why_not_enter(state, front.side, front.arm, cell, march.ladder)
    )
    if refusal:
        return refusal
    within = movement.stride(state, units, march, cell)
    if isinstance(within, March):
        return movement.why_not_stop(state, units, within) or Approach(within, False)
    if go.spent < go.allowance:
        return within
    beyond = march._replace(steps=(cell,), at=cell)
    return movement.why_not_stop(state, units, beyond) or Approach(beyond, True)


def approaches(state: Battle, units: Sequence[Unit], go: Go) -> list[Approach]:
    """Every charge that a cell could make now."""
    front = units[0]
    x, y = AHEAD[front.facing]
    cells = (None, shifted(front.cell, (x - y, y + x)), shifted(front.cell, (x + y, y - x)))
    tried = (approach(state, units, go, it) for it in cells)
    return [it for it in tried if isinstance(it, Approach)]


def charge(state: Battle, side: str, order: Charge, step: Step) -> None:
    cell = state.grid.cell(order.cell)
    units, go = goes.go_of(state, side, cell)
    found = approach(state, units, go, state.grid.cell(order.by) if order.by else None)
    if isinstance(found, Refusal):
        raise found
    if order.volley:
        _check_volley(state, units, found.march)
    if found.extra:
        (face,) = step.roll(D6, side, f"the extra cell of {units[0].name}")
        reached = face >= melee.SUCCEEDS_ON
        step.emit(
            ExtraCellEvent(
                type="extra-cell",
                side=side,
                reached=reached,
                name=title(units),
                cell=cell_name(cell),
                face=face,
            )
        )
        if not reached:
            goes.take(state, units, None)
            return
    if found.march.steps:
        movement.carry_out(state, units, found.march, step)
    if not state.sides[state.enemy_of(side)].out:
        melee.fight(state, found.march.at, order.volley, found.extra, step)

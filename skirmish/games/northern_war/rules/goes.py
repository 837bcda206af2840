"""Acting from the left (N10): whose go it is, and how far it reaches (N12, N13)."""

from collections.abc import Sequence

from skirmish.games.northern_war.rules.content import Arm
from skirmish.games.northern_war.rules.state import FAR_LEFT, Battle, Go, Unit
from skirmish.geometry.grid import Cell, cell_name, relative
from skirmish.kernel import Refusal, unknown

ALLOWANCE: dict[Arm, int] = {"foot": 2, "horse": 3, "gun": 1}
LIMBERED = 2


def column_of(state: Battle, side: str, cell: Cell) -> int:
    """It grows from the owner's left."""
    return relative(cell, state.sides[side].facing)[0]


def open_phase(state: Battle, phase: str) -> None:
    state.phase, state.column, state.go = phase, FAR_LEFT, None
    for unit in state.units.values():
        unit.acted = False


def why_no_go(state: Battle, front: Unit) -> Refusal | None:
    """Why a cell cannot begin a go in the phase that is on."""
    if front.acted:
        return Refusal(f"{front.name} on {cell_name(front.cell)} has had its go", "N10")
    if column_of(state, front.side, front.cell) < state.column:
        passed = "was passed over, and has lost its go: units act from the left"
        return Refusal(f"{front.name} on {cell_name(front.cell)} {passed}", "N10")
    return None


def waiting(state: Battle) -> list[Cell]:
    """The cells that have not begun a go in this phase and still may, in order."""
    side = state.turn
    if side is None or state.phase not in ("artillery", "movement"):
        return []
    fronts = (state.units[state.ranks[it][0]] for it in state.cells_of(side))
    return [
        it.cell
        for it in fronts
        if not it.acted
        and (state.phase == "movement" or it.arm == "gun")
        and column_of(state, side, it.cell) >= state.column
    ]


def going(state: Battle) -> list[Unit]:
    """The units whose go is under way."""
    units = (state.units.get(it) for it in (state.go.units if state.go else ()))
    return [it for it in units if it and it.state == "ranks"]


def next_cell(state: Battle) -> Cell | None:
    units = going(state)
    return units[0].cell if units else next(iter(waiting(state)), None)


def go_of(state: Battle, side: str, cell: Cell, lines: Sequence[str] = ()) -> tuple[list[Unit], Go]:
    """A cell's go in the movement phase, new or under way. Nothing changes until `take`."""
    units = state.own_lines(side, cell, "N10")
    under_way = state.go if state.go and units[0].id in state.go.units else None
    if not under_way and state.phase == "movement" and (refusal := why_no_go(state, units[0])):
        raise refusal
    if lines:
        here = [it.id for it in units]
        if stranger := next((it for it in lines if it not in here), None):
            raise unknown(f"unit on {cell_name(cell)}", stranger, here)
        units = [it for it in units if it.id in lines]
    ids = tuple(it.id for it in units)
    if under_way:
        return units, under_way._replace(units=ids, limbers=under_way.limbers[: len(ids)])
    if any(it.has_gun for it in units):
        limbers = [it.id for it in state.pieces_at(cell, "limber") if not it.moved]
        if len(limbers) >= len(units):
            return units, Go(ids, cell, LIMBERED, limbers=tuple(limbers[: len(units)]))
    return units, Go(ids, cell, ALLOWANCE[units[0].arm])


def close_artillery(state: Battle) -> None:
    if state.phase == "artillery":
        open_phase(state, "movement")


def mark(state: Battle, units: Sequence[Unit]) -> None:
    """They have begun their go, and all to their left have lost theirs."""
    if not units[0].acted:
        state.column = max(state.column, column_of(state, units[0].side, units[0].cell))
    for unit in units:
        unit.acted = True


def take(state: Battle, units: Sequence[Unit], go: Go | None) -> None:
    """Begin or carry on a go in the movement phase. With None, it is over."""
    close_artillery(state)
    mark(state, units)
    state.go = go


def end_if_spent(state: Battle) -> None:
    """A go with no cell to spend, no volley to give and no charge to make ends by itself."""
    units, go = going(state), state.go
    if go and go.spent >= go.allowance and not (units and _may_still_act(state, units, go)):
        state.go = None


def _may_still_act(state: Battle, units: Sequence[Unit], go: Go) -> bool:
    front = units[0]
    if front.arm == "gun" and not go.pivoted:
        return True
    (x, y), others = front.cell, (it for it in state.units.values() if it.side != front.side)
    return any(abs(it.cell[0] - x) <= 2 >= abs(it.cell[1] - y) for it in others)

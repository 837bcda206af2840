"""Who may stand where (N4, N6, N7, N19), what a cell's taker wins, and lines of fire (N15)."""

from collections.abc import Sequence

from skirmish.games.northern_war.rules.content import Arm
from skirmish.games.northern_war.rules.events import CapturedEvent
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import Cell, Facing, cell_name, offset, passed_over, relative, shifted
from skirmish.kernel import Refusal, Step

MOST_FIGURES = 48
MOST_LINES: dict[Arm, tuple[int, str, str]] = {
    "foot": (3, "three companies", "N4"),
    "horse": (2, "two squadrons", "N6"),
    "gun": (2, "two guns", "N7"),
}


def why_not_enter(
    state: Battle, side: str, arm: Arm | None, cell: Cell, ladder: bool = False
) -> Refusal | None:
    """Friends in the cell aside. With no `arm` it is for a courier, limber or caisson."""
    if not state.grid.holds(cell):
        return Refusal("that is off the board", "N12")
    if cell in state.terrain and (ground := state.codex.terrain[state.terrain[cell]]).impassable:
        return Refusal(f"nothing can enter the {ground.name.lower()} on {cell_name(cell)}", "N12")
    front = state.front(cell)
    if front and front.side != side:
        return Refusal(f"the enemy holds {cell_name(cell)}", "N21")
    if work := state.works.get(cell):
        where = f"the {state.codex.fortifications[work.kind].name.lower()} on {cell_name(cell)}"
        if arm in ("horse", "gun"):
            return Refusal(f"only infantry can enter {where}", "N19")
        if work.hits_left and work.holder not in (None, side) and not ladder:
            return Refusal(f"{where} is the enemy's: it needs a breach or a ladder", "N19")
    return None


def why_not_together(units: Sequence[Unit], cell: Cell) -> Refusal | None:
    first, there = units[0], cell_name(cell)
    if any(it.arm != first.arm or it.status != first.status for it in units):
        return Refusal(f"the units on {there} would differ in arm or in status", "N1")
    most, words, rule = MOST_LINES[first.arm]
    if len(units) > most:
        return Refusal(f"{there} holds at most {words}", rule)
    if sum(it.figures for it in units) > MOST_FIGURES:
        return Refusal(f"{there} holds at most {MOST_FIGURES} figures", "N4")
    return None


def why_not_join(
    state: Battle, units: Sequence[Unit], cell: Cell, facing: Facing | None
) -> Refusal | None:
    """Whether there is room beside any friends there. With no `facing`, they take the cell's."""
    hosts = [it for it in state.lines(cell) if it not in units]
    if not hosts:
        return None
    if facing and (hosts[0].facing != facing or hosts[0].formation != units[0].formation):
        message = f"the units on {cell_name(cell)} would differ in facing or in formation"
        return Refusal(message, "N1")
    return why_not_together([*hosts, *units], cell)


def relocate(state: Battle, units: Sequence[Unit], cell: Cell, step: Step) -> None:
    """Units in close order step into a cell with their ladders or caissons, and win all in it."""
    start, side, ids = units[0].cell, units[0].side, [it.id for it in units]
    for piece in state.pieces.values():
        carried = piece.kind == "ladder" and units[0].arm == "foot"
        follows = piece.kind == "caisson" and piece.gun in ids and not piece.moved
        if piece.at == start and (carried or follows):
            piece.at = cell
    for unit in units:
        state.leave_ranks(unit)
        state.enter_ranks(unit, cell)
    if work := state.works.get(cell):
        state.works[cell] = work._replace(holder=side)
    _capture(state, side, cell, step)


def _capture(state: Battle, side: str, cell: Cell, step: Step) -> None:
    for piece in [it for it in state.pieces.values() if it.at == cell and it.side != side]:
        del state.pieces[piece.id]
        step.emit(
            CapturedEvent(type="captured", side=side, cell=cell_name(cell), what=f"a {piece.kind}")
        )
    for unit in state.loose(cell):
        if unit.side != side:
            state.sides[unit.side].deserted += unit.figures
            state.discard(unit)
            what = f"{unit.figures} {unit.state}"
            step.emit(CapturedEvent(type="captured", side=side, cell=cell_name(cell), what=what))
    enemy = state.sides[state.enemy_of(side)]
    if enemy.rear.get("headquarters") == cell:
        enemy.out = "headquarters"


def in_front_arc(start: Cell, facing: Facing, target: Cell) -> bool:
    right, ahead = relative(offset(start, target), facing)
    return ahead >= abs(right)


def obstacle(
    state: Battle, start: Cell, target: Cell, over: str | None = None, vacated: Cell | None = None
) -> Cell | None:
    """The first cell that blocks a line of fire. It passes `over` the units of one side."""

    def blocks(cell: Cell) -> bool:
        front, work = state.front(cell), state.works.get(cell)
        building = work is not None and state.codex.fortifications[work.kind].building
        return building or (front is not None and front.side != over and cell != vacated)

    for pair in passed_over(offset(start, target)):
        if all(blocks(shifted(start, it)) for it in pair):
            return shifted(start, pair[0])
    return None


def targets(state: Battle, side: str, cell: Cell) -> list[Unit]:
    """The enemies that fire at a cell falls on: its lines, or with none its loose men."""
    return [it for it in state.lines(cell) or state.loose(cell) if it.side != side]

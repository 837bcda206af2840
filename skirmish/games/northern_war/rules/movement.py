"""Marching, turning and changing formation (N12, N13, N23).

`stride` is the only judge of a step. Orders, previews and the list of all moves come from it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from skirmish.games.northern_war.rules import goes, ground, markers
from skirmish.games.northern_war.rules.content import Arm, Formation
from skirmish.games.northern_war.rules.events import FormationEvent, MoveEvent
from skirmish.games.northern_war.rules.losses import title
from skirmish.games.northern_war.rules.orders import Form, Move
from skirmish.games.northern_war.rules.state import Battle, Go, Piece, Unit
from skirmish.geometry.grid import (
    AHEAD,
    DIAGONAL,
    Cell,
    Facing,
    cell_name,
    king_steps,
    offset,
    quarter_turns,
    relative,
    shifted,
)
from skirmish.kernel import Refusal, Step

DIAGONALS: dict[Arm, int] = {"foot": 1, "horse": 2, "gun": 2}
LEAST_CREW = 3


class March(NamedTuple):
    """A move, or the beginning of one."""

    steps: tuple[Cell | Facing, ...]
    at: Cell
    facing: Facing
    go: Go
    ladder: bool
    joins: bool = False
    """It has entered a friend's cell, and ends there."""

    @property
    def words(self) -> list[str]:
        """Its steps, as an order gives them."""
        return [it if isinstance(it, str) else cell_name(it) for it in self.steps]


def why_not_served(unit: Unit) -> Refusal | None:
    if unit.has_gun and (unit.bayonets < LEAST_CREW or not unit.gunners):
        return Refusal(f"{unit.name} needs {LEAST_CREW} crew, one of them a gunner", "N13")
    return None


def why_not_turn(units: Sequence[Unit]) -> Refusal | None:
    if units[0].formation == "square":
        return Refusal(f"{units[0].name} is in square, and cannot move", "N23")
    return next(filter(None, map(why_not_served, units)), None)


def why_not_leave(state: Battle, units: Sequence[Unit]) -> Refusal | None:
    front = units[0]
    if front.arm == "gun" and front.cell in state.works:
        return Refusal("a gun in a fortification only turns", "N13")
    if any(it.stays_in == state.round for it in units):
        return Refusal(f"{front.name} went the extra cell last turn, and stays where it is", "N14")
    if not markers.may_leave(state, front):
        return Refusal(f"under the order hold, {front.name} must not leave its cell", "N3")
    return why_not_turn(units)


def has_ladder(state: Battle, unit: Unit) -> bool:
    return unit.arm == "foot" and bool(state.pieces_at(unit.cell, "ladder"))


def setting_out(state: Battle, units: Sequence[Unit], go: Go) -> March:
    front = units[0]
    return March((), front.cell, front.facing, go, has_ladder(state, front))


def stride(
    state: Battle, units: Sequence[Unit], march: March, to: Cell | Facing
) -> March | Refusal:
    """One step or turn more. `why_not_turn` and `why_not_leave` are the caller's to ask."""
    steps, at, facing, go, ladder, joins = march
    arm = units[0].arm
    if joins:
        return Refusal(f"the move ends on {cell_name(at)}, where it joins friends", "N1")
    if isinstance(to, str):
        if to == facing:
            return Refusal(f"it faces {facing} already", "N12")
        if arm == "gun" and not go.pivoted and quarter_turns(facing, to) == 1:
            return March((*steps, to), at, to, go._replace(pivoted=True), ladder)
        if go.spent >= go.allowance:
            return Refusal(f"turning {to} costs a cell, and none is left", "N12")
        return March((*steps, to), at, to, go._replace(spent=go.spent + 1), ladder)
    right, ahead = relative(offset(at, to), facing)
    if king_steps(at, to) != 1 or not ahead:
        ways = "forward, back or diagonally"
        return Refusal(f"{cell_name(to)} is not one cell {ways} from {cell_name(at)}", "N12")
    if go.spent >= go.allowance:
        limit = f"this go has {go.allowance} in all"
        return Refusal(f"{cell_name(to)} is too far: {limit}", "N13" if arm == "gun" else "N12")
    if right and go.diagonals >= DIAGONALS[arm]:
        return Refusal(
            f"{cell_name(to)} is one diagonal too many: {arm} has {DIAGONALS[arm]}", "N12"
        )
    refusal = ground.why_not_enter(state, units[0].side, arm, to, ladder)
    if refusal := refusal or ground.why_not_join(state, units, to, facing):
        return refusal
    joins = any(it not in go.units for it in state.ranks.get(to, ()))
    go = go._replace(spent=go.spent + 1, diagonals=go.diagonals + abs(right))
    return March((*steps, to), to, facing, go, ladder, joins)


def why_not_stop(state: Battle, units: Sequence[Unit], march: March) -> Refusal | None:
    front = units[0]
    if march.at == front.cell and len(units) < len(state.ranks[front.cell]):
        return Refusal("the units of a cell act together, unless some of them leave it", "N1")
    return markers.why_not_end(state, front, march.go.start, march.at)


def moves(state: Battle, side: str, cell: Cell, lines: Sequence[str] = ()) -> list[March]:
    """The cheapest move to each cell and facing that a cell's go still allows."""
    units, go = goes.go_of(state, side, cell, lines)
    if why_not_turn(units):
        return []
    walks = why_not_leave(state, units) is None
    start = setting_out(state, units, go)
    best, queue, seen = {(start.at, start.facing): start}, [start], set()
    for march in queue:
        options: list[Cell | Facing] = [it for it in AHEAD if it != march.facing]
        if march.go.spent < go.allowance and walks:
            way = AHEAD[march.facing]
            options[:0] = [shifted(march.at, it) for it in (way, (-way[0], -way[1]), *DIAGONAL)]
        elif march.go.spent >= go.allowance and units[0].arm != "gun":
            continue
        for further in (stride(state, units, march, it) for it in options):
            if isinstance(further, March) and further[1:] not in seen:
                seen.add(further[1:])
                queue.append(further)
                known = best.get((further.at, further.facing))
                if known is None or further.go.spent < known.go.spent:
                    best[further.at, further.facing] = further
    return [it for it in best.values() if it.steps and not why_not_stop(state, units, it)]


def plan(state: Battle, side: str, order: Move) -> tuple[list[Unit], March]:
    units, go = goes.go_of(state, side, state.grid.cell(order.cell), order.lines)
    steps = [it if it in AHEAD else state.grid.cell(it, "N12") for it in order.steps]
    walks = any(isinstance(it, tuple) for it in steps)
    if refusal := why_not_leave(state, units) if walks else why_not_turn(units):
        raise refusal
    march = setting_out(state, units, go)
    for each in steps:
        further = stride(state, units, march, each)
        if isinstance(further, Refusal):
            raise further
        march = further
    if refusal := why_not_stop(state, units, march):
        raise refusal
    return units, march


def _teams(state: Battle, cell: Cell, go: Go) -> list[Piece]:
    """The limbers and caissons that leave a cell with their guns. That is their own move too."""
    caissons = [it for it in state.pieces_at(cell, "caisson") if it.gun in go.units]
    limbers = [state.pieces[it] for it in go.limbers]
    return limbers + [it for it in caissons if not it.moved or it.id in go.caissons]


def carry_out(state: Battle, units: Sequence[Unit], march: March, step: Step) -> None:
    front = units[0]
    path = [it for it in march.steps if isinstance(it, tuple)]
    teams = _teams(state, front.cell, march.go) if path and front.arm == "gun" else []
    caissons = tuple(it.id for it in teams if it.kind == "caisson") if path else march.go.caissons
    goes.take(state, units, None if march.joins else march.go._replace(caissons=caissons))
    step.emit(
        MoveEvent(
            type="move",
            side=front.side,
            name=title(units),
            units=[it.id for it in units],
            path=[cell_name(it) for it in (front.cell, *path)],
            facing=march.facing,
        )
    )
    for unit in units:
        unit.facing = march.facing
    for cell in path:
        ground.relocate(state, units, cell, step)
    for piece in teams:
        piece.at, piece.moved = march.at, True
    if march.joins:
        for unit in state.lines(march.at):
            unit.acted = True


def why_not_form(units: Sequence[Unit], go: Go, formation: Formation) -> Refusal | None:
    if units[0].arm != "foot":
        return Refusal("only infantry forms square", "N23")
    if units[0].formation == formation:
        return Refusal(f"{units[0].name} is in {formation} already", "N23")
    if go.spent:
        return Refusal("changing formation takes the whole move, and some is spent", "N23")
    return None


def form(state: Battle, side: str, order: Form, step: Step) -> None:
    cell = state.grid.cell(order.cell)
    units, go = goes.go_of(state, side, cell)
    if refusal := why_not_form(units, go, order.formation):
        raise refusal
    goes.take(state, units, go._replace(spent=go.allowance))
    for unit in units:
        unit.formation = order.formation
    step.emit(
        FormationEvent(
            type="formation",
            side=side,
            name=title(units),
            cell=cell_name(cell),
            formation=order.formation,
        )
    )

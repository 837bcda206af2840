"""Couriers, limbers and caissons (N2, N12, N13). They are no units, and go in any order."""

from collections.abc import Callable
from heapq import heappop, heappush

from skirmish.games.northern_war.rules import goes, ground
from skirmish.games.northern_war.rules.content import Arm
from skirmish.games.northern_war.rules.events import SentEvent, SuppliedEvent
from skirmish.games.northern_war.rules.orders import Send
from skirmish.games.northern_war.rules.state import Battle, Piece, PieceKind
from skirmish.geometry.grid import DIAGONAL, STRAIGHT, Cell, cell_name, king_steps, shifted
from skirmish.kernel import Refusal, Step, unknown

SPEED: dict[PieceKind, int] = {"courier": 4, "limber": 2, "caisson": 2, "ladder": 0}
LOAD = 6


def is_open(state: Battle, side: str, arm: Arm | None, cell: Cell) -> bool:
    """For all that is not in close order: friends are no obstacle, but the enemy's rear is."""
    rear = state.sides[state.enemy_of(side)].rear.values()
    return cell not in rear and not ground.why_not_enter(state, side, arm, cell)


def route(
    state: Battle, side: str, arm: Arm | None, start: Cell, far: Callable[[Cell], int]
) -> list[Cell]:
    """The shortest way to a cell where `far`, the king's moves still to go, is 0. Or none."""
    came: dict[Cell, tuple[Cell, int]] = {start: (start, 0)}
    frontier = [(far(start), far(start), start)]
    while frontier:
        _, left, cell = heappop(frontier)
        if not left:
            path = [cell]
            while path[-1] != start:
                path.append(came[path[-1]][0])
            return path[-2::-1]
        gone = came[cell][1] + 1
        for near in (shifted(cell, way) for way in STRAIGHT + DIAGONAL):
            if (near not in came or came[near][1] > gone) and is_open(state, side, arm, near):
                came[near] = (cell, gone)
                heappush(frontier, (gone + far(near), far(near), near))
    return []


def reach(state: Battle, piece: Piece) -> list[Cell]:
    assert piece.at
    found, edge = {piece.at: None}, [piece.at]
    for _ in range(SPEED[piece.kind]):
        near = dict.fromkeys(shifted(cell, way) for cell in edge for way in STRAIGHT + DIAGONAL)
        edge = [it for it in near if it not in found and is_open(state, piece.side, None, it)]
        found |= dict.fromkeys(edge)
    return list(found)[1:]


def own_piece(state: Battle, side: str, key: str) -> Piece:
    """The piece that an order names, which must be able to move."""
    own = [it.id for it in state.pieces.values() if it.side == side]
    if key not in own:
        raise unknown("courier, limber or caisson of yours", key, own)
    piece = state.pieces[key]
    if not SPEED[piece.kind]:
        raise Refusal("a ladder goes only with the infantry in its cell", "N19")
    if piece.moved:
        raise Refusal(f"that {piece.kind} has moved in this turn", "N10")
    return piece


def send(state: Battle, side: str, order: Send, step: Step) -> None:
    piece, to = own_piece(state, side, order.piece), state.grid.cell(order.to)
    start = piece.at
    assert start
    if to == start:
        raise Refusal(f"the {piece.kind} is on {cell_name(to)} already", "N12")
    path = route(state, side, None, start, lambda it: king_steps(it, to))[: SPEED[piece.kind]]
    if not path:
        raise Refusal(f"the {piece.kind} has no way to {cell_name(to)}", "N12")
    goes.close_artillery(state)
    if state.go and piece.id in state.go.limbers:
        state.go = state.go._replace(allowance=goes.ALLOWANCE["gun"], limbers=())
    piece.at, piece.moved = path[-1], True
    rear = state.sides[side].rear
    loads = piece.kind == "caisson" and not piece.charges
    loads = loads and any(rear.get(it) in path for it in ("camp", "baggage"))
    piece.charges += LOAD * loads
    names = [cell_name(it) for it in (start, *path)]
    step.emit(
        SentEvent(type="sent", side=side, piece=piece.id, kind=piece.kind, path=names, loads=loads)
    )
    hand_over(state, path[-1], step)


def hand_over(state: Battle, cell: Cell, step: Step) -> None:
    """A full caisson in a gun's cell unloads: for its own gun, or else for the emptiest."""
    guns = [it for it in state.lines(cell) if it.has_gun]
    for caisson in state.pieces_at(cell, "caisson") if guns else ():
        if caisson.charges:
            gun = min(guns, key=lambda it: (it.id != caisson.gun, it.charges))
            step.emit(
                SuppliedEvent(
                    type="supplied",
                    side=gun.side,
                    name=gun.name,
                    cell=cell_name(cell),
                    charges=caisson.charges,
                )
            )
            gun.charges, caisson.charges = gun.charges + caisson.charges, 0

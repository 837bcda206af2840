"""Moving cell by cell (G1, G2, G9, G13, G15).

`Mover.step` is the only judge of a step. Orders, previews, the list of all moves and the
computer's search are all made from it.
"""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from skirmish.games.strategists.rules.board import fronts, quotas
from skirmish.games.strategists.rules.board.events import FigureRemoved, MoveEvent
from skirmish.games.strategists.rules.board.orders import Move
from skirmish.games.strategists.rules.board.state import BoardGame, Figure
from skirmish.geometry.grid import (
    AHEAD,
    DIAGONAL,
    STRAIGHT,
    Cell,
    Facing,
    cell_name,
    offset,
    quarter_turns,
    relative,
    shifted,
)
from skirmish.kernel import Json, Refusal, Reply, Step

Obstacle: TypeAlias = Literal["edge", "leap", "too-far", "friend", "front", "cap", "ended"]


def _turn_for(facing: Facing, way: Cell) -> tuple[Facing, int]:
    """The least turn after which a step this way is forwards, and its cost."""
    forwards = [it for it in AHEAD if relative(way, it)[1] > 0]
    wanted = min(forwards, key=lambda it: quarter_turns(facing, it))
    return wanted, quarter_turns(facing, wanted)


_TURNS = {(it, way): _turn_for(it, way) for it in AHEAD for way in STRAIGHT + DIAGONAL}


class Walk(NamedTuple):
    """A move, or the beginning of one."""

    path: tuple[Cell, ...]
    facing: Facing
    spent: int = 0
    removed: tuple[str, ...] = ()
    fallen: bool = False
    """The mover met an equal frontally, and is removed too."""
    back: bool = False
    turned: bool = False
    """It ends with a turn on the spot."""


Thinning: TypeAlias = Callable[[list[Walk]], list[Walk]]


class Mover:
    """One figure's moves from the position as it stands."""

    __slots__ = ("allowance", "figure", "room", "state", "troop", "turns", "ways")

    def __init__(self, state: BoardGame, figure: Figure) -> None:
        self.state, self.figure, self.troop = state, figure, state.troop(figure)
        self.allowance = quotas.allowance(state, figure)
        self.room = state.quota.removals
        self.turns = state.has_facing
        self.ways = STRAIGHT + DIAGONAL if state.options.diagonals else STRAIGHT

    def start(self, cell: Cell) -> Walk:
        return Walk((cell,), self.figure.facing)

    def step(self, walk: Walk, cell: Cell) -> Walk | Obstacle:
        path, facing, spent, removed, fallen, back, _ = walk
        state, way = self.state, (cell[0] - path[-1][0], cell[1] - path[-1][1])
        if fallen or back:
            return "ended"
        if way not in self.ways:
            return "leap"
        if not state.grid.holds(cell):
            return "edge"
        if self.turns:
            facing, cost = _TURNS[facing, way]
            spent += cost
        if spent >= self.allowance:
            return "too-far"
        met = state.occupants.get(cell)
        if met is not None and met.id != self.figure.id and met.id not in removed:
            if met.side != self.figure.side:
                outcome = fronts.clash(state, self.troop, met, way)
                if outcome == "fails":
                    return "front"
                fallen = outcome == "both-fall"
            elif not state.options.trample:
                return "friend"
            if self.room is not None and len(removed) >= self.room:
                return "cap"
            removed = (*removed, met.id)
        return Walk((*path, cell), facing, spent + 1, removed, fallen)

    def turned(self, walk: Walk, facing: Facing) -> Walk | None:
        """The walk with a turn at its end, if it can pay for that."""
        spent = walk.spent + quarter_turns(walk.facing, facing)
        if not self.turns or walk.fallen or walk.back or spent > self.allowance:
            return None
        return walk._replace(facing=facing, spent=spent, turned=True)

    def backed(self, start: Cell) -> Walk | None:
        behind = shifted(start, AHEAD[self.figure.facing], -1)
        free = self.state.grid.holds(behind) and behind not in self.state.occupants
        if not (self.turns and free and self.allowance):
            return None
        return Walk((start, behind), self.figure.facing, 1, back=True)

    def can_stir(self) -> bool:
        """Whether it has any move at all. With facing it can always turn."""
        cells = self.figure.cells
        steps = (self.step(self.start(it), shifted(it, way)) for it in cells for way in self.ways)
        return self.allowance > 0 and (self.turns or any(isinstance(it, Walk) for it in steps))

    def cells_after(self, walk: Walk) -> tuple[Cell, ...]:
        """Where the figure stands. A long horse's head is the last cell that it crossed."""
        if len(walk.path) == 1:
            return self.figure.cells
        return (walk.path[-1], walk.path[-2]) if self.troop.long else walk.path[-1:]

    def moves(self, begun: Walk | None = None) -> list[Walk]:
        """Every move with an outcome of its own, by its cheapest path, or all that go on so."""
        starts = [begun] if begun else [self.start(cell) for cell in self.figure.cells]
        found: dict[object, Walk] = {}
        for walk in self.walks(starts):
            for ending in self._endings(walk):
                place = () if ending.fallen else (self.cells_after(ending), ending.facing)
                key = (place, frozenset(ending.removed))
                if ending.spent and (key not in found or ending.spent < found[key].spent):
                    found[key] = ending
        return list(found.values())

    def _endings(self, walk: Walk) -> list[Walk]:
        if not self.turns:
            return [walk]
        turned = [self.turned(walk, it) for it in AHEAD if it != walk.facing]
        back = None if walk.spent else self.backed(walk.path[0])
        return [it for it in (walk, *turned, back) if it]

    def walks(self, starts: list[Walk], thin: Thinning | None = None) -> Iterator[Walk]:
        """Walks in order of cost, leaving out those that a cheaper one can stand in for.

        `thin` picks which of the walks of one cost to keep, since a crowd can allow millions.
        """
        by_cost: list[list[Walk]] = [[] for _ in range(self.allowance + 1)]
        by_cost[starts[0].spent] += starts
        seen, trail = set(), -2 if self.troop.long else -1
        for walks in by_cost:
            for walk in thin(walks) if thin else walks:
                # Coming back to the start is a move, and standing there is not.
                key = (walk.path[trail:], walk.facing, frozenset(walk.removed), walk.fallen)
                if (key, not walk.spent) in seen:
                    continue
                seen.add((key, not walk.spent))
                yield walk
                if walk.spent < self.allowance:
                    for way in self.ways:
                        further = self.step(walk, shifted(walk.path[-1], way))
                        if not isinstance(further, str):
                            by_cost[further.spent].append(further)

    def refusal(self, walk: Walk, cell: Cell, obstacle: Obstacle) -> Refusal:
        """Why a step is illegal, with its cell and its rule."""
        state, there, last = self.state, cell_name(cell), cell_name(walk.path[-1])
        match obstacle:
            case "edge":
                return Refusal(f"{there} is off the board", "G1")
            case "leap":
                lines = (
                    "a row, column or diagonal" if state.options.diagonals else "a row or column"
                )
                return Refusal(f"{there} is not the next cell to {last} along {lines}", "G1")
            case "too-far":
                now = _TURNS[walk.facing, offset(walk.path[-1], cell)][1]
                return self._too_far(there, now + walk.spent - (len(walk.path) - 1))
            case "friend":
                return Refusal(f"a friend stands on {there}", "G2")
            case "cap":
                left = f"the turn's cap on removals allows only {self.room} more"
                return Refusal(f"{there} is one too many: {left}", quotas.cap_rule(state))
            case "ended":
                return Refusal(f"the move ends on {last}, where both fall, short of {there}", "G8")
            case "front":
                target = state.troop(state.occupants[cell])
                names = self.troop.name.lower(), target.name.lower()
                message = f"{names[0]} cannot beat the {names[1]} on {there} from the front"
                return Refusal(message, fronts.rule_of(state, self.troop, target))

    def _too_far(self, there: str, turning: int) -> Refusal:
        limit = f"{there} is too far: this figure has {self.allowance} to spend"
        if self.turns and turning:
            return Refusal(f"{limit}, and a quarter turn costs 1; it may `back` one cell", "G9")
        return Refusal(limit, "G1" if self.allowance >= self.troop.move else "G6")


def check_may(state: BoardGame, figure: Figure, action: quotas.Action) -> None:
    if objection := quotas.why_not(state, figure, action):
        who = f"the {state.troop(figure).name.lower()} on {cell_name(figure.cells[0])}"
        raise Refusal(f"{who} {objection[0]}", objection[1])


def plan(state: BoardGame, side: str, order: Move) -> tuple[Mover, Walk]:
    """The walk that an order describes, which may not have left its cell yet."""
    start, *rest = (state.grid.cell(name, "G1") for name in order.path)
    figure = state.own_figure(side, start, "G1")
    check_may(state, figure, "move")
    mover = Mover(state, figure)
    if (order.face or order.back) and not mover.turns:
        raise Refusal("figures have no facing of their own in this game", "G9")
    if order.back:
        back = mover.backed(start)
        if not back or rest not in ([], [back.path[1]]) or order.face not in (None, back.facing):
            where = f"the free cell behind {cell_name(start)}"
            raise Refusal(f"a figure backs only into {where}, as its whole move", "G9")
        return mover, back
    walk = mover.start(start)
    for cell in rest:
        further = mover.step(walk, cell)
        if isinstance(further, str):
            raise mover.refusal(walk, cell, further)
        walk = further
    if order.face in (None, walk.facing) or walk.fallen:
        return mover, walk
    assert order.face
    if turned := mover.turned(walk, order.face):
        return mover, turned
    last = cell_name(walk.path[-1])
    raise Refusal(f"too little of the allowance is left to face {order.face} on {last}", "G9")


def carry_out(state: BoardGame, figure: Figure, walk: Walk) -> None:
    cells = Mover(state, figure).cells_after(walk)
    quotas.spend(state, figure, "move", walk.spent, len(walk.removed))
    state.remove(walk.removed)
    if walk.fallen:
        state.remove([figure.id])
    else:
        state.put(Figure(figure.id, figure.side, figure.unit, cells, walk.facing))


def as_order(walk: Walk) -> Reply:
    move: Json = {"path": [cell_name(it) for it in walk.path]}
    if walk.back:
        move["back"] = True
    elif walk.turned:
        move["face"] = walk.facing
    return {"move": move}


def told(state: BoardGame, ids: tuple[str, ...]) -> list[FigureRemoved]:
    """Figures about to be removed, for an event."""
    figures = (state.figures[it] for it in ids)
    return [
        {"figure": it.id, "side": it.side, "unit": it.unit, "at": cell_name(it.cells[0])}
        for it in figures
    ]


def move(state: BoardGame, side: str, order: Move, step: Step) -> None:
    mover, walk = plan(state, side, order)
    figure = mover.figure
    if not walk.spent:
        raise Refusal(f"give the cells that the figure on {order.path[0]} enters", "G1")
    step.emit(
        MoveEvent(
            type="move",
            side=side,
            figure=figure.id,
            unit=figure.unit,
            path=[cell_name(it) for it in walk.path],
            facing=walk.facing,
            back=walk.back,
            removed=told(state, walk.removed),
            fallen=walk.fallen,
        )
    )
    carry_out(state, figure, walk)

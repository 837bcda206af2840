"""What a player may see before an order: where a path can go on, and what it would remove."""

from random import Random

from skirmish.battle.previews import nothing_to_preview, read_query
from skirmish.games.strategists.rules.board import deployment, paths, quotas, shots
from skirmish.games.strategists.rules.board.orders import Deploy, Move, Shift
from skirmish.games.strategists.rules.board.paths import Mover, Walk
from skirmish.games.strategists.rules.board.payloads import (
    BoardPreview,
    FigurePlace,
    LinePreview,
    PathPreview,
    ShotChoice,
    WalkOutcome,
    Way,
    WaysOn,
)
from skirmish.games.strategists.rules.board.state import BoardGame, Figure
from skirmish.geometry.grid import AHEAD, cell_name, shifted
from skirmish.kernel import Json, Refusal
from skirmish.packs import Model

_KEPT = 6


class BoardQuery(Model):
    """Exactly one of these."""

    path: Move | None = None
    """A path so far. One cell alone selects its figure, and also gives its shots."""
    deploy: Deploy | None = None
    shuffle: int | None = None
    """The seed of a random deployment."""
    shift: Shift | None = None


def preview(state: BoardGame, seat: str | None, query: Json) -> BoardPreview:
    asked = read_query(BoardQuery, query)
    try:
        if seat in state.sides and state.phase == "deployment":
            if asked.shuffle is not None:
                line = deployment.random_line(state, seat, Random(asked.shuffle))
                return _deployment(state, seat, Deploy(places=line))
            if asked.deploy:
                return _deployment(state, seat, asked.deploy)
        if seat in state.shifting and asked.shift:
            deployment.shifted_figures(state, seat, asked.shift)
            return {"why": None}
        if seat and seat == state.turn and state.phase == "turn" and asked.path:
            return _path(state, seat, asked.path)
    except Refusal as refusal:
        return {"why": str(refusal)}
    raise nothing_to_preview()


def _deployment(state: BoardGame, side: str, order: Deploy) -> LinePreview:
    places: list[FigurePlace] = [
        {
            "unit": it.unit,
            "at": cell_name(it.cells[0]),
            "facing": it.facing,
            "tail": cell_name(it.cells[1]) if it.cells[1:] else None,
        }
        for it in deployment.deployed(state, side, order)
    ]
    return {"why": None, "places": places}


def _cells_of(state: BoardGame, ids: tuple[str, ...]) -> list[str]:
    return [cell_name(cell) for it in ids for cell in state.figures[it].cells]


def _outcome(state: BoardGame, walk: Walk) -> WalkOutcome:
    return {"removed": _cells_of(state, walk.removed), "fallen": walk.fallen, "spent": walk.spent}


def _path(state: BoardGame, side: str, order: Move) -> PathPreview:
    figure = state.own_figure(side, state.grid.cell(order.path[0], "G1"), "G1")
    selecting = len(order.path) == 1 and not order.face and not order.back
    aimed = _shots(state, figure) if selecting else {}
    if aimed and not quotas.may(state, figure, "move"):
        mover, walk = Mover(state, figure), Walk(figure.cells[:1], figure.facing)
        ahead: WaysOn = {
            "left": 0,
            "next": {},
            "blocked": {},
            "reach": {},
            "faces": [],
            "back": None,
        }
    else:
        mover, walk = paths.plan(state, side, order)
        ahead = _ahead(mover, walk)
    no_shot = _no_shot(state, figure) if selecting else {}
    return {
        "why": None,
        "facing": walk.facing,
        "shots": aimed,
        **_outcome(state, walk),
        **ahead,
        "no_shot": no_shot,
    }


def _shots(state: BoardGame, figure: Figure) -> dict[str, ShotChoice]:
    return {
        cell_name(it.target): {
            "figure": cell_name(it.origin),
            "removed": _cells_of(state, it.removed),
        }
        for it in (shots.shots(state, figure) if quotas.may(state, figure, "shoot") else ())
    }


def _no_shot(state: BoardGame, figure: Figure) -> dict[str, str]:
    """Why a figure that may shoot cannot hit each other enemy."""
    if not quotas.may(state, figure, "shoot"):
        return {}
    enemies = (cell for cell, it in state.occupants.items() if it.side != figure.side)
    tried = {cell_name(it): shots.aim(state, figure, figure.cells[0], it) for it in sorted(enemies)}
    return {cell: str(it) for cell, it in tried.items() if isinstance(it, Refusal)}


def _ahead(mover: Mover, walk: Walk) -> WaysOn:
    state, steps, blocked = mover.state, {}, {}
    closed = walk.turned or walk.back
    for cell in (shifted(walk.path[-1], way) for way in (() if closed else mover.ways)):
        further = mover.step(walk, cell)
        if not isinstance(further, str):
            steps[cell_name(cell)] = _outcome(state, further)
        elif state.grid.holds(cell):
            blocked[cell_name(cell)] = str(mover.refusal(walk, cell, further))
    back = None if walk.spent else mover.backed(walk.path[0])
    return {
        "left": mover.allowance - walk.spent,
        "next": steps,
        "blocked": blocked,
        "reach": {} if closed else _reach(mover, walk),
        "faces": [it for it in AHEAD if mover.turned(walk, it)],
        "back": cell_name(back.path[1]) if back else None,
    }


def _reach(mover: Mover, begun: Walk) -> dict[str, Way]:
    """For each cell, a way there that does the enemy much harm and the mover's side little."""
    state, side = mover.state, mover.figure.side

    def merit(walk: Walk) -> tuple[int, int]:
        gain = sum(1 if state.figures[it].side != side else -1 for it in walk.removed)
        return gain - walk.fallen, -walk.spent

    def thin(walks: list[Walk]) -> list[Walk]:
        """To each cell, the best few, and the one that leaves most room under a cap."""
        by_end: dict[object, list[Walk]] = {}
        for walk in sorted(walks, key=merit, reverse=True):
            by_end.setdefault((walk.path[-1], walk.facing, walk.fallen), []).append(walk)
        return [
            walk
            for ranked in by_end.values()
            for walk in (*ranked[:_KEPT], min(ranked, key=lambda it: len(it.removed)))
        ]

    onward = (it for it in mover.walks([begun], thin) if len(it.path) > len(begun.path))
    return {
        cell_name(it.path[-1]): {
            "path": [cell_name(cell) for cell in it.path],
            **_outcome(state, it),
        }
        for it in sorted(onward, key=merit)
        if it.path[-1] != begun.path[-1] or it.removed != begun.removed
    }

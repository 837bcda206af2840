"""Deployments (G3) and shifts (G11) to choose from."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from skirmish.games.strategists.ai.board.turn import STEP_NEARER, WORTH_A_GO, Turn
from skirmish.games.strategists.ai.board.worth import frontal_share
from skirmish.games.strategists.rules.board import deployment
from skirmish.games.strategists.rules.board.orders import Placement, Shift, Shifted
from skirmish.games.strategists.rules.board.state import BoardGame, Troop
from skirmish.geometry.grid import AHEAD, cell_name, parse_cell, relative, shifted

Line: TypeAlias = tuple[Placement, ...]


def _ranked(state: BoardGame, side: str, rank: Callable[[Troop], float]) -> Line:
    """The ready line's cells, with the lowest ranks in front. Long horse keep their places."""
    troops, line = state.sides[side].troops, deployment.ready_line(state, side)
    short = [it for it in line if not it.tail]
    units = sorted((it.unit for it in short), key=lambda it: rank(troops[it]))
    placed = (Placement(unit=unit, at=it.at) for unit, it in zip(units, short, strict=True))
    return (*(it for it in line if it.tail), *placed)


def mixed(state: BoardGame, side: str, rng: Random) -> Line:
    return _ranked(state, side, lambda _: rng.random())


def strong_front(state: BoardGame, side: str, rng: Random) -> Line:
    """Those that hold a front stand in it. Without fronts, the cheap shield the dear."""
    if state.fronts:
        return _ranked(state, side, lambda it: 0.1 * rng.random() - frontal_share(state, it))
    return _ranked(state, side, lambda it: it.move + it.range + 4 * rng.random())


def drawn_back(state: BoardGame, side: str, line: Line) -> Line:
    """The line nearer home, as far as the zone allows and the enemy's reach makes worth while."""
    own = state.sides[side]
    cells = [parse_cell(name) for it in line for name in (it.at, it.tail) if name]
    rear = min(relative(it, own.facing)[1] for it in cells)
    room = rear - min(relative(it, own.facing)[1] for it in (own.zone.low, own.zone.high))
    troops = (it for each in state.sides.values() if each is not own for it in each.troops.values())
    ranks = min(room, max(it.move + it.range for it in troops))

    def back(name: str) -> str:
        return cell_name(shifted(parse_cell(name), AHEAD[own.facing], -ranks))

    return tuple(
        Placement(unit=it.unit, at=back(it.at), tail=it.tail and back(it.tail)) for it in line
    )


def best_shift(turn: Turn) -> Shift:
    """Takes figures out of reach, or nearer the enemy, to cells that are free now."""
    state = turn.state
    free = [it for it in state.sides[turn.side].zone.cells() if it not in state.occupants]
    scored = []
    for figure in state.army(turn.side):
        if len(figure.cells) == 1:
            at_risk = turn.style.caution * turn.worth.of[figure.id]
            stay, *others = (
                at_risk * turn.exposed(figure, (cell,), figure.facing)
                + STEP_NEARER * turn.distance(figure, cell, figure.facing)
                for cell in (*figure.cells, *free)
            )
            scored += [
                (stay - cost, figure.cells[0], to) for cost, to in zip(others, free, strict=True)
            ]
    chosen: dict[str, str] = {}
    for score, start, to in sorted(scored, reverse=True):
        if score <= WORTH_A_GO or len(chosen) == state.options.shift_figures:
            break
        if cell_name(to) not in chosen.values():
            chosen.setdefault(cell_name(start), cell_name(to))
    return Shift(figures=tuple(Shifted(figure=it, to=to) for it, to in chosen.items()))

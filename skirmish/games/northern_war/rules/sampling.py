"""Random legal orders, for the `random` player and the shared property suite."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from skirmish.games.northern_war.rules import (
    charges,
    deployment,
    goes,
    gunnery,
    markers,
    movement,
    muskets,
    rear,
    supply_train,
)
from skirmish.games.northern_war.rules.content import Formation, Marker
from skirmish.games.northern_war.rules.state import Battle, Go, Unit
from skirmish.geometry.grid import AHEAD, DIAGONAL, Cell, Facing, cell_name, shifted
from skirmish.kernel import Question, Reply


def sample(state: Battle, question: Question, rng: Random) -> Reply:
    side = question.seat
    if question.choices:
        return {"answer": rng.choice(question.choices)}
    if question.kind == "deploy":
        line = deployment.ready_line(state, state.sides[side], rng)
        return {"deploy": {"cells": [it.model_dump(mode="json", exclude_none=True) for it in line]}}
    cell = goes.next_cell(state)
    if cell and state.phase == "artillery":
        return _shot(state, side, cell, rng)
    if rng.random() < 0.1 and (others := list(_behind_the_lines(state, side, rng))):
        return rng.choice(others)
    if cell is None:
        return {"end_turn": side}
    return rng.choice([*_actions(state, side, cell, rng), {"skip": cell_name(cell)}])


def _shot(state: Battle, side: str, cell: Cell, rng: Random) -> Reply:
    marks = [it for it in gunnery.marks(state, side) if gunnery.guns_that_bear(state, cell, it)]
    if not marks:
        return {"skip": cell_name(cell)}
    return {"fire": {"cell": cell_name(cell), "target": cell_name(rng.choice(marks))}}


def _behind_the_lines(state: Battle, side: str, rng: Random) -> Iterator[Reply]:
    pieces = [it for it in state.pieces.values() if it.side == side and not it.moved]
    if pieces and (cells := supply_train.reach(state, piece := rng.choice(pieces))):
        yield {"send": {"piece": piece.id, "to": cell_name(rng.choice(cells))}}
    units = [it for it in state.units.values() if it.side == side]
    for men in units:
        if men.state == "stragglers" and not rear.why_not_reform(state, men, None):
            yield {"reform": {"unit": men.id}}
    if units:
        unit, source = rng.choice(units), rng.choice(units)
        most = rear.most_to_make_up(state, unit, source)
        if isinstance(most, int) and most:
            yield {"make_up": {"unit": unit.id, "source": source.id, "privates": min(most, 3)}}


def _actions(state: Battle, side: str, cell: Cell, rng: Random) -> Iterator[Reply]:
    (units, go), name = goes.go_of(state, side, cell), cell_name(cell)
    front = units[0]
    for target in state.cells_of(state.enemy_of(side)):
        if not muskets.why_not_volley(state, units, target):
            yield {"volley": {"cell": name, "target": cell_name(target)}}
    if not muskets.why_not_reload(units, go):
        yield {"reload": name}
    for march, _ in charges.approaches(state, units, go):
        yield {"charge": {"cell": name} | ({"by": cell_name(march.at)} if march.steps else {})}
    lines = [units[-1].id] if len(units) > 1 and rng.random() < 0.05 else []
    movers, their_go = goes.go_of(state, side, cell, lines) if lines else (units, go)
    if steps := _wander(state, movers, their_go, rng):
        yield from [{"move": {"cell": name, "steps": steps, "lines": lines}}] * 2
    if front.formation == "square" or rng.random() < 0.1:
        formation: Formation = "line" if front.formation == "square" else "square"
        if not movement.why_not_form(units, go, formation):
            yield {"form": {"cell": name, "formation": formation}}
    if rng.random() < 0.2 and not markers.why_not_change(state, side, cell):
        order = rng.choice([it for it in get_args(Marker) if it != front.order])
        yield {"command": {"cell": name, "order": order}}


def _wander(state: Battle, units: list[Unit], go: Go, rng: Random) -> list[str]:
    """Random steps, mostly forward so that the armies meet. Empty, if they cannot end so."""
    if movement.why_not_turn(units):
        return []
    walks = movement.why_not_leave(state, units) is None
    march = movement.setting_out(state, units, go)
    for _ in range(go.allowance):
        x, y = AHEAD[march.facing]
        ways = [(x, y)] * 8 + [(-x, -y), *DIAGONAL]
        to: Cell | Facing = shifted(march.at, rng.choice(ways))
        if not walks or rng.random() < 0.15:
            to = rng.choice([*AHEAD, *[state.sides[units[0].side].facing] * 4])
        further = movement.stride(state, units, march, to)
        if isinstance(further, movement.March):
            march = further
    return [] if movement.why_not_stop(state, units, march) else march.words

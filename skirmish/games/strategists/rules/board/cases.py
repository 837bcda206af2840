"""Rule cases for the board games, whose positions are drawn.

A drawing has a row of words for each row of cells, from north to south. A word is `.`, or a
unit's letter: a capital for the first side and a small one for the second. A digit after it pairs
the two cells of a long horse, and `^`, `>`, `v` or `<` gives a facing.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from pydantic import Field

from skirmish.battle.rule_cases import ListedDice, Mismatch, differences, differences_by_id
from skirmish.games.strategists.rules.board import armies, deployment, turns
from skirmish.games.strategists.rules.board.orders import Placement
from skirmish.games.strategists.rules.board.state import BoardGame
from skirmish.games.strategists.rules.content import Codex, Scenario
from skirmish.games.strategists.rules.switches import BoardOptions
from skirmish.geometry.grid import LONGEST_SIDE, Cell, Facing, Grid, cell_name, relative
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Model

_WORD = re.compile(r"([A-Za-z])([0-9]?)([\^>v<]?)")
_FACINGS: dict[str, Facing] = {"^": "north", ">": "east", "v": "south", "<": "west"}


class CaseFigure(Placement):
    side: str


class BoardCase(Model):
    board: str = ""
    """The position, drawn. The board is the drawing's size."""
    figures: tuple[CaseFigure, ...] = ()
    """More figures, such as those of a third side."""
    rolled: tuple[int, ...] = ()
    """The faces of the dice that give the first side's quota."""
    turns: int = Field(10, ge=0)
    """How many turns have been played."""
    quiet: int = Field(0, ge=0)
    """How many of the last of those had no removal."""


class ExpectedQuota(Model):
    kinds: dict[str, int] | None = None
    extra: int | None = None
    figures: int | None = None
    cells: dict[str, int] | int | None = None
    """By kind, or one number where all share them."""
    removals: int | None = None


class ExpectedSide(Model):
    figures: int | None = None
    out: str | None = None
    saved_turns: int | None = None
    survivors: dict[str, int] | None = None


class BoardExpect(Model):
    board: str | None = None
    """The first two sides' figures. A facing is checked where one is drawn."""
    quota: ExpectedQuota | None = None
    sides: dict[str, ExpectedSide] = Field(default_factory=dict)


def _read(drawing: str) -> tuple[Grid, dict[Cell, re.Match[str]]]:
    rows = [line.split() for line in reversed(drawing.splitlines()) if line.strip()]
    grid = Grid(len(rows[0]) if rows else 0, len(rows))
    if not rows or any(len(row) != grid.width for row in rows) or max(grid) > LONGEST_SIDE:
        raise Refusal("draw the board as rows of equal length, with spaces between the cells")
    words = {}
    for cell in grid.whole.cells():
        word = rows[cell[1]][cell[0]]
        if match := _WORD.fullmatch(word):
            words[cell] = match
        elif word != ".":
            raise Refusal(f"cannot read '{word}' on {cell_name(cell)}; write like H, f, L1 or A>")
    return grid, words


def _drawn(state: BoardGame, words: dict[Cell, re.Match[str]]) -> Iterator[CaseFigure]:
    groups: dict[object, list[Cell]] = {}
    for cell, word in words.items():
        groups.setdefault(word[1] + word[2] if word[2] else cell, []).append(cell)
    for cells in groups.values():
        word = words[cells[0]]
        side = list(state.sides.values())[word[1].islower()]
        units = {it.letter: key for key, it in side.troops.items()}
        if word[1].upper() not in units:
            raise unknown(f"letter in the army of {side.id}", word[1].upper(), units)
        if len(cells) > 2:
            raise Refusal(f"{word[0]} is drawn on more than two cells", "G15")
        facing = _FACINGS.get(word[3], side.facing)
        head, *tail = sorted(cells, key=lambda it: -relative(it, facing)[1])
        yield CaseFigure(
            side=side.id,
            unit=units[word[1].upper()],
            at=cell_name(head),
            facing=facing,
            tail=cell_name(tail[0]) if tail else None,
        )


def stage(codex: Codex, game: Scenario, options: BoardOptions, case: BoardCase) -> BoardGame:
    state, figures = armies.assemble(codex, "case", game, options), list(case.figures)
    if case.board:
        grid, words = _read(case.board)
        state = replace(state, grid=grid)
        figures += _drawn(state, words)
    for at, each in enumerate(figures):
        if each.side not in state.sides:
            raise unknown("side", each.side, state.sides)
        key = f"{each.side}-{at + 1}"
        figure = deployment.stand(state, state.sides[each.side], key, each, "G3", anywhere=True)
        deployment.check_apart([*state.figures.values(), figure], "G3")
        state.put(figure)
    for side in state.sides.values():
        side.deployed, side.out = True, None if state.army(side.id) else "beaten"
    first = next(iter(state.sides))
    if state.sides[first].out or len(state.playing()) < 2:
        raise Refusal("a case needs figures of the first side and of another")
    state.screened, state.first, state.round = False, first, case.turns // len(state.sides) + 1
    state.turns, state.last_removal = case.turns, case.turns - case.quiet
    with ListedDice(case.rolled, "rolled") as step:
        turns.begin_turn(state, first, step)
    return state


def _drawing(state: BoardGame, facings_at: set[Cell]) -> str:
    seats, marks = list(state.sides)[:2], {facing: mark for mark, facing in _FACINGS.items()}
    words = {}
    for cell, figure in state.occupants.items():
        if figure.side in seats:
            letter = state.troop(figure).letter
            mark = marks[figure.facing] * (cell in facings_at)
            words[cell] = (letter if figure.side == seats[0] else letter.lower()) + mark
    return _rows(state.grid, words)


def _rows(grid: Grid, words: dict[Cell, str]) -> str:
    return " / ".join(
        " ".join(words.get((column, row), ".") for column in range(grid.width))
        for row in reversed(range(grid.height))
    )


def compare(state: BoardGame, expect: BoardExpect) -> Iterator[Mismatch]:
    if expect.board is not None:
        grid, words = _read(expect.board)
        wanted = _rows(grid, {cell: it[1] + it[3] for cell, it in words.items()})
        actual = _drawing(state, {cell for cell, it in words.items() if it[3]})
        if wanted != actual:
            yield Mismatch(("board",), wanted, actual)
    if expect.quota:
        cells = state.quota.cells
        facts = state.quota._asdict() | {"cells": cells and cells.get("", cells)}
        yield from differences(("quota",), expect.quota, facts)
    sides = {
        key: {
            "figures": len(state.army(key)),
            "survivors": turns.survivors(state, key),
            "out": side.out,
            "saved_turns": side.saved_turns,
        }
        for key, side in state.sides.items()
    }
    yield from differences_by_id("sides", "side", expect.sides, sides)

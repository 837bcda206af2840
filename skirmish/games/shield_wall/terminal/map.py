"""The map and the rosters. A row of the map covers twice the steps of a column."""

from itertools import product
from math import ceil

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from skirmish.games.shield_wall.terminal.board import Board
from skirmish.geometry import Point, ahead
from skirmish.geometry.blocks import Block, overlaps
from skirmish.kernel import Json
from skirmish.terminal.prompts import Terminal
from skirmish.terminal.screen import text

_GUTTER = 5
_ROWS = 18
_FINEST = 0.5
"""The fewest steps that a column covers."""
_MARGIN = 3
"""The steps of ground shown north and south of the units."""
_ARROWS = ">^<v"
_VALUES = ("movement", "shooting", "attack", "defence")


def show_board(terminal: Terminal, board: Board, below: int = 6) -> None:
    """`below` is the rows of whatever follows."""
    scene = board.scene
    key = "Yours are CAPITALS; an arrow is a front. Below: men, move/shoot/attack/defence."
    rosters = Table.grid(padding=(0, 2))
    rosters.add_row(_roster(board, board.mine), _roster(board, board.foes))
    parts: list[RenderableType] = [_chart(board, terminal.console.width), text(key, "dim"), rosters]
    parts += [_side(board, it) for it in scene["sides"].values()]
    parts += [
        text(f"Omen: {it['name']}, drawn by {drawer}. {it['words']}", "yellow")
        for it in scene["omens"]["in_force"]
        for drawer in [scene["sides"][it["drawer"]]["name"]]
    ]
    whole = Group(*parts)
    terminal.make_room(terminal.rows(whole) + below)
    terminal.show(whole)


def _chart(board: Board, room: int) -> Text:
    width, height = board.scene["table"]
    (west, low), (east, high) = board.scene["sides"][board.seat]["zone"]
    is_deploying = not board.scene["round"]
    ys = [y for key in board.in_sight for _, y in board.block(key).corners]
    ys += [low, high] * is_deploying
    south, north = max(0, min(ys) - _MARGIN), min(height, max(ys) + _MARGIN)
    scale = max(width / max(room - _GUTTER - 2, 10), (north - south) / _ROWS / 2, _FINEST)
    columns, rows = ceil(width / scale), ceil((north - south) / scale / 2)

    def cell(at: Point) -> tuple[int, int]:
        return int(at[0] // scale), int((at[1] - south) // (2 * scale))

    middles = {
        (column, row): ((column + 0.5) * scale, south + (2 * row + 1) * scale)
        for column, row in product(range(columns), range(rows))
    }
    marks = {
        at: (".", "dim")
        for at, (x, y) in middles.items()
        if is_deploying and west <= x <= east and low <= y <= high
    }
    blocks = {key: board.block(key) for key in board.in_sight}
    colours = {key: board.colour(board.units[key]["side"]) for key in blocks}
    for key, block in blocks.items():
        if not board.units[key]["archer"]:
            front = ahead(block.at, block.facing, block.depth / 2 + 1.5 * scale)
            marks[cell(front)] = _ARROWS[round(block.facing / 90) % 4], colours[key]
    for key, block in blocks.items():
        if board.units[key]["archer"]:
            continue
        for at, middle in middles.items():
            if overlaps(block, Block(middle, 0, 0.01, 0.01)):
                marks[at] = board.labels[key][0], f"reverse {colours[key]}"
    for key, block in blocks.items():  # However coarse the map, each has its own middle.
        column, row = cell(block.at)
        for shift, mark in enumerate(board.labels[key]):
            marks[column + shift, row] = mark, f"reverse {colours[key]}"

    every = 5 * ceil(scale)
    ticks = {cell((0, y))[1]: str(y) for y in range(0, ceil(height), every)}
    lines = [Text(f"{'+':>{_GUTTER}}{('-' if north == height else ' ') * columns}+", "dim")]
    for row in reversed(range(rows)):
        cells = (marks.get((column, row), " ") for column in range(columns))
        left = f"{ticks.get(row, '')}|".rjust(_GUTTER)
        lines.append(Text.assemble((left, "dim"), *cells, ("|", "dim")))
    foot = ""
    for x in range(0, ceil(width), every):
        foot = foot.ljust(cell((x, 0))[0], " " if south else "-") + str(x)
    foot = foot.ljust(columns, " " if south else "-")[:columns]
    lines.append(Text(f"{'+':>{_GUTTER}}{foot}+", "dim"))
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _roster(board: Board, keys: list[str]) -> Table:
    grid = Table.grid(padding=(0, 1))
    for key in keys:
        unit = board.units[key]
        values = "/".join(f"{unit['values'][value]:g}" for value in _VALUES)
        notes = text(" ".join(_notes(board, unit)), "dim")
        grid.add_row(board.named(key), str(unit["figures"]), values, notes)
    return grid


def _notes(board: Board, unit: Json) -> list[str]:
    leaders = board.scene["leaders"].values()
    notes = ["archer"] * unit["archer"]
    notes += [it["rank"] for it in leaders if it["unit"] == unit["id"] and not it["dead"]]
    notes += [unit["command"].removeprefix("shield-")] if unit["command"] else []
    notes += ["favoured"] * (board.scene["omens"]["favoured"] == unit["id"])
    foes = ",".join(board.labels[key] for key in unit["touching"])
    return notes + [f"vs {foes}"] * bool(foes)


def _side(board: Board, side: Json) -> Text:
    leaders = [
        f"{it['name']} " + ("dead" if it["dead"] else f"{it['wounds']}/{it['dies_at']} wounds")
        for it in board.scene["leaders"].values()
        if it["side"] == side["id"]
    ]
    shame = " The chief has lost respect." * side["disgraced"]
    return Text.assemble(
        text(side["name"], f"bold {board.colour(side['id'])}"),
        text(f" {side['figures']}/{side['strength']}: {', '.join(leaders)}.{shame}"),
    )

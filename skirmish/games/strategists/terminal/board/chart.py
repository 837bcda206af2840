"""The board with each side's army beside it. Nothing is told by colour alone."""

from collections.abc import Iterable, Iterator, Mapping

from rich.console import Group
from rich.table import Table
from rich.text import Text

from skirmish.games.strategists.terminal.board.position import Position
from skirmish.geometry.grid import AHEAD, Cell, cell_name, offset, parse_cell
from skirmish.kernel import Json
from skirmish.terminal.grid import GridChart, pointers, widest_cell
from skirmish.terminal.prompts import Terminal
from skirmish.terminal.screen import counted, text

GONE, CHOSEN, PREY, REACH, FREE, LOST = "'@!*:+"

_MEANINGS = {
    GONE: "has gone this turn",
    CHOSEN: "the chosen figure",
    PREY: "it can remove this",
    REACH: "it can go here",
    FREE: "free in your zone",
    LOST: "you have just lost a figure here",
}
_STYLES = {GONE: "dim", CHOSEN: "reverse", PREY: "reverse", REACH: "green", LOST: "cyan"}
_ROOMY, _PANEL = 4, 32


def show_position(
    terminal: Terminal, position: Position, marks: Mapping[str, str] | None = None, below: int = 0
) -> None:
    """`marks` go by cell, and `below` is the number of rows that will follow."""
    console, grid, marks = terminal.console, position.grid, marks or {}
    ways = pointers(console)
    words = {
        it: _word(position, it, marks.get(cell_name(it), ""), ways) for it in grid.whole.cells()
    }
    needed = max(2, *(it.cell_len for it in words.values()))
    width = max(needed, min(widest_cell(grid, console), max(needed + 1, _ROOMY)))
    indent = Text(" " * (width > 2 and width > needed))
    chart = GridChart(grid, lambda cell: [indent + words[cell]], width)
    key = _packed((text(it, "dim") for it in _key(position, marks, ways)), console.width)
    if (widest_cell(grid, console) - width) * grid.width >= _PANEL:
        beside = Table.grid(padding=(0, 0, 0, 2))
        beside.add_column(width=width * grid.width + 6)
        armies = (line for side in position.sides.values() for line in _army(position, side))
        beside.add_row(chart, Group(*armies))
        whole = Group(beside, *key)
    else:
        rows = (_packed(_army(position, it), console.width) for it in position.sides.values())
        whole = Group(chart, *(line for lines in rows for line in lines), *key)
    terminal.make_room(terminal.rows(whole) + below)
    terminal.show(whole)


def _packed(entries: Iterable[Text], width: int) -> list[Text]:
    """Several entries to a line, with none of them broken."""
    lines: list[Text] = []
    for entry in entries:
        if lines and lines[-1].cell_len + 3 + entry.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], "   ", entry)
        else:
            lines.append(entry)
    return lines


def _word(position: Position, cell: Cell, mark: str, ways: Mapping[Cell, str]) -> Text:
    name, style = cell_name(cell), _STYLES.get(mark, "")
    figure = position.occupants.get(name)
    if figure is None:
        return Text(mark or ".", style or "dim")
    head = figure["cells"][0]
    if name == head:
        word = position.letter(figure["side"], figure["unit"])
        word += ways[AHEAD[figure["facing"]]] * position.has_facing
    else:
        word = ways[offset(cell, parse_cell(head))]
    word += mark * (mark not in (FREE, LOST))
    return Text(word, f"bold {style} {position.colour(figure['side'])}")


def _key(position: Position, marks: Mapping[str, str], ways: Mapping[Cell, str]) -> Iterator[str]:
    arrow = ways[AHEAD["north"]]
    if position.has_facing:
        yield f"{arrow} after a letter: its front"
    if any(len(it["cells"]) > 1 for it in position.figures.values()):
        yield f"{arrow} alone: a tail, pointing to its head"
    occupied = position.occupants
    shown = {it for cell, it in marks.items() if it not in (FREE, LOST) or cell not in occupied}
    yield from (f"{mark} {meaning}" for mark, meaning in _MEANINGS.items() if mark in shown)


def _army(position: Position, side: Json) -> Iterator[Text]:
    colour = position.colour(side["id"])
    told = ["out"] if side["out"] else [f"{side['figures']} of {side['strength']}"]
    if position.scene["fronts"] == "fixed" and not side["out"]:
        told.append(f"facing {side['facing']}")
    if side["saved_turns"]:
        told.append(counted(side["saved_turns"], "saved turn"))
    you = " (you)" * (side["id"] == position.seat)
    yield text(f"{side['name']}{you}: {', '.join(told)}", f"bold {colour}")
    for unit, troop in side["troops"].items():
        if troop["left"]:
            reach = f", shot {troop['range']}" * bool(troop["range"])
            about = f" {troop['left']} {troop['name'].lower()}, move {troop['move']}{reach}"
            yield Text.assemble((position.letter(side["id"], unit), f"bold {colour}"), text(about))

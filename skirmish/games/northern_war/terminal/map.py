"""The map, with the rosters under it. Nothing is told by colour alone."""

from collections.abc import Mapping
from textwrap import fill

from rich.console import Group
from rich.text import Text

from skirmish.games.northern_war.terminal.board import MARKERS, Board
from skirmish.games.northern_war.terminal.roster import rosters
from skirmish.geometry.grid import Cell, Facing, cell_name
from skirmish.terminal.grid import GridChart, arrows, widest_cell
from skirmish.terminal.prompts import Terminal
from skirmish.terminal.screen import text

CHOSEN, TARGET, REACH, FREE = "*!+:"

_MARKS = {CHOSEN: "to act", TARGET: "a target", REACH: "in reach", FREE: "your zone"}
_GROUND = {
    "wood": "&",
    "water": "~",
    "redoubt": "#",
    "gabions": "=",
    "house": "@",
    "breach": "%",
}
_LETTERS = {
    "foot": "F",
    "horse": "H",
    "gun": "G",
    "square": "Q",
    "stragglers": "S",
    "fugitives": "P",
    "courier": "C",
    "limber": "L",
    "caisson": "W",
    "ladder": "E",
    "headquarters": "HQ",
    "camp": "CP",
    "baggage": "BG",
}
_FULL, _ROOMY = 4, 5


def show_board(
    terminal: Terminal, board: Board, marks: Mapping[str, str] | None = None, below: int = 0
) -> None:
    """`marks` go by cell, and `below` is the number of rows that will follow.

    A cell has a second line only if everything then still fits on the screen.
    """
    console = terminal.console
    width = max(_FULL - 1, min(widest_cell(board.grid, console), _ROOMY))
    for lines in (2, 1):
        painter = _Painter(board, marks or {}, arrows(console), width, lines)
        cells = {it: painter.paint(it) for it in board.grid.whole.cells()}
        chart = GridChart(board.grid, cells.__getitem__, width, lines)
        key = fill(painter.key(), console.width)  # Unlike rich, it honours no-break spaces.
        whole = Group(chart, text(key, "dim"), rosters(board, console.width))
        if terminal.rows(whole) + below < console.height:
            break
    terminal.make_room(terminal.rows(whole) + below)
    terminal.show(whole)


class _Painter:
    """It notes each sign that it uses, so that the key explains those and no others."""

    def __init__(
        self,
        board: Board,
        marks: Mapping[str, str],
        ways: Mapping[Facing, str],
        width: int,
        lines: int,
    ) -> None:
        self.board, self.marks, self.ways = board, marks, ways
        self.is_full, self.is_tall = width >= _FULL, lines > 1
        self.used: dict[str, str] = {}
        sides = board.scene["sides"].values()
        self.others = {at: (post, it["id"]) for it in sides for post, at in it["rear"].items()}
        for piece in reversed(board.scene["pieces"].values()):
            self.others.setdefault(piece["at"], (piece["kind"], piece["side"]))
        self.others |= {it["at"]: (it["state"], it["side"]) for it in board.loose()}

    def paint(self, cell: Cell) -> list[Text]:
        name = cell_name(cell)
        top, bottom = self._troops(name) if self.board.lines(name) else (self._other(name), Text())
        mark, ground = self._mark(name, bool(top)), self._ground(name)
        if not top:
            return [(mark + ground) or Text(".", "dim"), ground]
        if self.is_tall:
            return [top + mark, bottom + ground[:1]]
        return [top + (mark or ground[:1])]

    def key(self) -> str:
        arrow = self.ways["north"]
        told = [f"F2{arrow} two lines facing north" if self.is_full else f"{arrow} its front"]
        if self.is_tall and self.is_full and self.board.has_markers:
            orders = " ".join(f"{letter}\xa0{order}" for order, letter in MARKERS.items())
            told.append(f"32A figures and order ({orders}; small if it cannot fire)")
        told += [f"{sign}\xa0{meaning}" for meaning, sign in self.used.items()]
        return f"Yours are capitals. {', '.join(told)}."

    def _letters(self, what: str, side: str) -> str:
        self.used[what] = letters = _LETTERS[what]
        return letters if side == self.board.seat else letters.lower()

    def _troops(self, name: str) -> tuple[Text, Text]:
        lines = self.board.lines(name)
        front = lines[0]
        what = "square" if front["formation"] == "square" else front["arm"]
        count = str(len(lines)) * self.is_full
        top = self._letters(what, front["side"]) + count + self.ways[front["facing"]]
        can_fire = any(it["charges" if it["arm"] == "gun" else "loaded"] for it in lines)
        order = MARKERS[front["order"]] * (self.is_full and self.board.has_markers)
        bottom = f"{sum(it['figures'] for it in lines):>2}{order if can_fire else order.lower()}"
        colour = self.board.colour(front["side"])
        style = f"bold {colour}" + " reverse" * (self.marks.get(name) in (CHOSEN, TARGET))
        return Text.assemble((top, style)), Text.assemble((bottom, colour))

    def _other(self, name: str) -> Text:
        if name not in self.others:
            return Text()
        what, side = self.others[name]
        return Text.assemble((self._letters(what, side), self.board.colour(side)))

    def _mark(self, name: str, is_taken: bool) -> Text:
        mark = self.marks.get(name, "")
        if not mark or (mark == FREE and is_taken):
            return Text()
        self.used[_MARKS[mark]] = mark
        return Text.assemble((mark, "dim" if mark == FREE else "bold"))

    def _ground(self, name: str) -> Text:
        scene = self.board.scene
        if work := scene["works"].get(name):
            look, meaning = (work["look"], work["name"]) if work["hits_left"] else ("breach",) * 2
            style = self.board.colour(work["holder"])
        elif land := scene["terrain"].get(name):
            look, meaning = land["look"], land["name"]
            style = "green" if look == "wood" else "blue"
        else:
            return Text()
        self.used[meaning.lower()] = _GROUND[look]
        return Text.assemble((_GROUND[look] * 2, style))

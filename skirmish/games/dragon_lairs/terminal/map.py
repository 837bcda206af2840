"""The map: the table drawn in ASCII, to scale, as large as the terminal allows.

A character is about twice as tall as it is wide, so a row covers twice the steps of a column.
Unless the whole table is asked for, the map closes in on the fighting.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, cos, dist, radians, sin

from rich.text import Text

from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.games.dragon_lairs.views.areas import sector
from skirmish.kernel import Json
from skirmish.terminal.compass import Point
from skirmish.terminal.screen import text

_MARGIN = 5
"""The steps of ground shown round the figures."""
_FINEST = 0.5
"""The fewest steps that a column covers."""
_GUTTER = 5
_TICKS = (5, 10, 20, 50, 100, 200, 500, 1000)
_RINGS = ((".", "magenta"), (":", "red"))


class Chart:
    def __init__(
        self, board: Board, columns: int, rows: int, focus: Sequence[Point] | None = None
    ) -> None:
        self.board = board
        self.legend: dict[str, Text] = {}
        width, height = board.scene["table"]
        xs, ys = zip(*(focus or [(0, 0), (width, height)]), strict=True)
        across = min(width, max(xs) - min(xs) + 2 * _MARGIN)
        down = min(height, max(ys) - min(ys) + 2 * _MARGIN)
        columns = max(columns - _GUTTER - 1, 10)
        self.scale = max(across / columns, down / rows / 2, _FINEST)
        self.columns = min(columns, ceil(width / self.scale))
        self.width = self.columns + _GUTTER + 1
        self.rows = min(rows, ceil(height / self.scale / 2))
        across, down = self.columns * self.scale, self.rows * self.scale * 2
        self.west = max(0, min((min(xs) + max(xs) - across) / 2, width - across))
        self.south = max(0, min((min(ys) + max(ys) - down) / 2, height - down))
        self.edges = (
            self.west < 0.01,
            self.west + across > width - 0.01,
            self.south < 0.01,
            self.south + down > height - 0.01,
        )
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}
        self._taken: list[tuple[int, int]] = []
        self._ground()
        self._lairs()
        self._figures()

    def drawn(self) -> Text:
        west, east, south, north = self.edges
        lines = [self._border(north)]
        ticks = {self._cell((0, y))[1]: y for y in self._ticks(self.south, self.rows, 2, 2)}
        for row in reversed(range(self.rows)):
            cells = [self._cells.get((column, row), (" ", "")) for column in range(self.columns)]
            left = f"{ticks.get(row, ''):>{_GUTTER - 1}}{'|' if west else ' '}"
            lines.append(Text.assemble((left, "dim"), *cells, ("|" if east else " ", "dim")))
        lines.append(self._border(south, numbered=True))
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def key(self, width: int) -> Text:
        """The legend of what is in view, never broken inside an entry."""
        lines = [Text()]
        for entry in self.legend.values():
            if len(lines[-1]) + len(entry) > width:
                lines.append(Text())
            lines[-1] += entry + Text("  ")
        return Text("\n").join(line[:-2] for line in lines)

    def _ticks(self, start: float, cells: int, stretch: int, apart: int) -> range:
        steps = self.scale * stretch
        every = next((each for each in _TICKS if each >= apart * steps), _TICKS[-1])
        return range(ceil(start / every) * every, ceil(start + cells * steps), every)

    def _border(self, is_edge: bool, *, numbered: bool = False) -> Text:
        """A line where the table ends, and none where it only goes out of sight."""
        marks = ["-" if is_edge else " "] * self.columns
        for x in self._ticks(self.west, self.columns, 1, 6) if numbered else ():
            column = self._cell((x, 0))[0]
            if 0 <= column <= self.columns - len(str(x)):
                marks[column : column + len(str(x))] = str(x)
        corner = "+" if is_edge else " "
        return Text(f"{corner:>{_GUTTER}}{''.join(marks)}{corner}", "dim")

    def _cell(self, at: Sequence[float]) -> tuple[int, int]:
        return int((at[0] - self.west) // self.scale), int((at[1] - self.south) // (2 * self.scale))

    def _points(self) -> Iterator[Point]:
        for column, row in product(range(self.columns), range(self.rows)):
            yield self.west + (column + 0.5) * self.scale, self.south + (2 * row + 1) * self.scale

    def _mark(self, at: Sequence[float], mark: str, style: str, meaning: str = "") -> None:
        column, row = self._cell(at)
        if 0 <= column < self.columns and 0 <= row < self.rows:
            self._cells[column, row] = mark, style
            if meaning and meaning not in self.legend:
                self.legend[meaning] = Text.assemble((mark, style), text(f" {meaning}", "dim"))

    def _disc(self, at: Point, radius: float, mark: str, style: str, meaning: str = "") -> None:
        for point in (at, *(each for each in self._points() if dist(each, at) <= radius)):
            self._mark(point, mark, style, meaning)

    def _ring(self, at: Point, radius: float, mark: str, style: str, meaning: str) -> None:
        for degrees in map(radians, range(0, 360, 3)):
            point = at[0] + radius * cos(degrees), at[1] + radius * sin(degrees)
            self._mark(point, mark, style, meaning)

    def _ground(self) -> None:
        scene, side = self.board.scene, self.board.sides.get(self.board.seat)
        if scene["phase"] == "deployment" and side:
            (west, south), (east, north) = side["zone"]
            for x, y in self._points():
                if west <= x <= east and south <= y <= north:
                    self._mark((x, y), ",", "cyan", "your zone")
        if prize := scene["prize_ground"]:
            reach = prize["radius"] + prize["reach"]
            self._disc(prize["at"], reach, "+", "yellow", "prize ground")
        for piece in scene["terrain"]:
            mark, style, effect = _look(piece)
            self._fill(piece["outline"], mark, style, f"{piece['name'].lower()}{effect}")
        for thing in scene["dropped"]:
            self._mark(thing["at"], "!", "bold yellow", f"{thing['name']}, dropped")

    def _lairs(self) -> None:
        for key, lair in self.board.scene["lairs"].items():
            is_wild = key in self.board.standing and self.board.figures[key]["side"] is None
            rings = sorted(lair["rings"], key=lambda ring: -ring["within"]) if is_wild else []
            for number, ring in enumerate(rings):
                meaning = f"within: {self.board.figures[key]['role']} {ring['state']}"
                look = _RINGS[min(number, 1)]
                self._ring(lair["at"], lair["radius"] + ring["within"], *look, meaning)
            self._disc(lair["at"], lair["radius"], "=", "magenta", "lair")
            if lair["dropped_at"]:
                self._mark(lair["dropped_at"], "$", "bold yellow", "dropped hoard")
            if "mind" in lair:
                self._mind(lair, self.board.figures[key])

    def _mind(self, lair: Json, monster: Json) -> None:
        """V2: what it watches, and the ground that it has marked."""
        watch, at, radius = lair["mind"]["watch"], tuple(monster["at"]), monster["radius"]
        if "leash" in watch:
            self._ring(lair["at"], watch["leash"], "o", "cyan", "it goes no farther")
        if hearing := watch.get("hearing"):
            meaning = f"it hears {', '.join(hearing['noises'])}"
            self._ring(at, radius + hearing["within"], "`", "yellow", meaning)
        if (sight := watch.get("sight")) and sight["arc"] < 360:
            gaze = sector(at, radius + sight["within"], monster["facing"], sight["arc"])
            self._fill(gaze, "'", "bold yellow", "its gaze")
        elif sight:
            self._ring(at, radius + sight["within"], "'", "bold yellow", "it sees")
        if mark := lair["mind"]["mark"]:
            for outline in mark["outlines"]:
                self._fill(outline, "x", "bold red", f"{mark['name']} lands")

    def _fill(
        self, outline: Sequence[Sequence[float]], mark: str, style: str, meaning: str
    ) -> None:
        for point in self._points():
            if _is_inside(point, outline):
                self._mark(point, mark, style, meaning)

    def _figures(self) -> None:
        board = self.board
        for key in board.standing:
            figure = board.figures[key]
            if figure["radius"] > 2:
                self._disc(figure["at"], figure["radius"], "%", board.colour(figure["side"]))
        for key in board.standing:
            label, figure = board.labels[key], board.figures[key]
            style = f"bold {board.colour(figure['side'])}"
            for cell, mark in zip(self._room(figure["at"], len(label)), label, strict=False):
                self._cells[cell] = mark, style
                self._taken.append(cell)

    def _room(self, at: Point, length: int) -> list[tuple[int, int]]:
        """The free cells nearest to a figure, so that no label hides another."""
        column, row = self._cell(at)
        if not (0 <= column <= self.columns and 0 <= row <= self.rows):
            return []
        shifts = sorted(product(range(-6, 7), range(-3, 4)), key=lambda it: abs(it[0] + 2j * it[1]))
        for east, north in shifts:
            cells = [(column + east + each, row + north) for each in range(length)]
            if all(
                0 <= x < self.columns and 0 <= y < self.rows and (x, y) not in self._taken
                for x, y in cells
            ):
                return cells
        return []


def _look(piece: Json) -> tuple[str, str, str]:
    if piece["blocks_bases"]:
        if piece["blocks_sight"]:
            return "#", "white", " (no way or sight)"
        return "~", "blue", " (no way)"
    return ("^", "green", " (slow)") if piece["cost"] > 1 else ('"', "green", "")


def _is_inside(point: Point, outline: Sequence[Sequence[float]]) -> bool:
    x, y = point
    crossed = [
        x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in zip(outline, [*outline[1:], outline[0]], strict=True)
        if (y1 > y) != (y2 > y)
    ]
    return sum(crossed) % 2 == 1

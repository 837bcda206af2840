"""Square cells, named as in chess, and the four ways to face on them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from skirmish.kernel import Refusal

Cell: TypeAlias = tuple[int, int]
"""(column, row), from 0. a1 is the south-west corner. An offset between cells is one too."""

Facing: TypeAlias = Literal["north", "east", "south", "west"]
Arc: TypeAlias = Literal["front", "flank", "rear"]

AHEAD: dict[Facing, Cell] = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
OPPOSITE: dict[Facing, Facing] = {
    "north": "south",
    "east": "west",
    "south": "north",
    "west": "east",
}
STRAIGHT = tuple(AHEAD.values())
DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
LONGEST_SIDE = 52

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_NAME = re.compile(r"(a?[a-z])([1-9][0-9]?)", re.ASCII)


def column_name(column: int) -> str:
    """After z come aa, ab and so on."""
    return "a" * (column // 26) + _LETTERS[column % 26]


def cell_name(cell: Cell) -> str:
    return f"{column_name(cell[0])}{cell[1] + 1}"


@lru_cache(maxsize=4096)
def parse_cell(name: str) -> Cell:
    """Raises ValueError, saying what would be right."""
    match = _NAME.fullmatch(name.strip().lower())
    if not match:
        raise ValueError(f"'{name[:20]}' is not a cell; write its column and its row, like g5")
    return 26 * (len(match[1]) - 1) + _LETTERS.index(match[1][-1]), int(match[2]) - 1


def shifted(cell: Cell, by: Cell, times: int = 1) -> Cell:
    return cell[0] + by[0] * times, cell[1] + by[1] * times


def offset(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]


def counted_steps(start: Cell, end: Cell) -> int:
    """The distance along rows and columns."""
    return abs(end[0] - start[0]) + abs(end[1] - start[1])


def king_steps(start: Cell, end: Cell) -> int:
    """The distance when a diagonal step counts as one."""
    return max(abs(end[0] - start[0]), abs(end[1] - start[1]))


def relative(way: Cell, facing: Facing) -> Cell:
    """An offset as seen by one who faces so: (cells to the right, cells ahead)."""
    x, y = AHEAD[facing]
    return way[0] * y - way[1] * x, way[0] * x + way[1] * y


def quarter_turns(facing: Facing, wanted: Facing) -> int:
    return 0 if facing == wanted else 2 if OPPOSITE[facing] == wanted else 1


def arc_struck(way: Cell, facing: Facing) -> Arc:
    """The side through which a blow travelling this way comes. The longer leg decides."""
    right, ahead = relative(way, facing)
    if abs(ahead) <= abs(right):
        return "flank"
    return "front" if ahead < 0 else "rear"


@lru_cache(maxsize=4096)
def passed_over(way: Cell) -> tuple[tuple[Cell, ...], ...]:
    """What a straight line to an offset passes on the way: a cell, or two that it runs between."""
    length = max(abs(way[0]), abs(way[1]))

    def nearest(leg: int, far: int) -> list[int]:
        whole, part = divmod(leg * far, length)
        return [whole, whole + 1] if 2 * part == length else [whole + (2 * part > length)]

    return tuple(
        tuple((x, y) for x in nearest(way[0], far) for y in nearest(way[1], far))
        for far in range(1, length)
    )


class Zone(NamedTuple):
    """A rectangle of cells, by its south-west and north-east corners."""

    low: Cell
    high: Cell

    def holds(self, cell: Cell) -> bool:
        return self.low[0] <= cell[0] <= self.high[0] and self.low[1] <= cell[1] <= self.high[1]

    def cells(self) -> Iterator[Cell]:
        for row in range(self.low[1], self.high[1] + 1):
            for column in range(self.low[0], self.high[0] + 1):
                yield column, row

    def __str__(self) -> str:
        return f"{cell_name(self.low)} to {cell_name(self.high)}"


class Grid(NamedTuple):
    width: int
    height: int

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    @property
    def whole(self) -> Zone:
        return Zone((0, 0), (self.width - 1, self.height - 1))

    def cell(self, name: str, rule: str | None = None) -> Cell:
        """The cell that an order names, which must be on the board."""
        try:
            cell = parse_cell(name)
        except ValueError as error:
            raise Refusal(str(error), rule) from None
        if not self.holds(cell):
            raise Refusal(f"{cell_name(cell)} is off the board, which runs from {self.whole}", rule)
        return cell

    def edge(self, *edges: Facing, depth: int | None = None) -> Zone:
        """The half by one edge or the quarter by two, or only so many cells deep."""
        west, south, east, north = 0, 0, self.width - 1, self.height - 1
        across = min(depth or self.width, self.width // 2)
        along = min(depth or self.height, self.height // 2)
        if "south" in edges:
            north = along - 1
        if "north" in edges:
            south = self.height - along
        if "west" in edges:
            east = across - 1
        if "east" in edges:
            west = self.width - across
        return Zone((west, south), (east, north))

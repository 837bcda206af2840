"""Drawing a board of square cells, with its column letters and row numbers. It knows no game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions
from rich.text import Text

from skirmish.geometry.grid import AHEAD, DIAGONAL, Cell, Facing, Grid, column_name

_MARGIN = 3
"""The characters that a row's number takes, on each side."""


def arrows(console: Console) -> dict[Facing, str]:
    """A character for each way to face, which this terminal can show."""
    return dict(zip(AHEAD, "^>v<" if console.options.ascii_only else "↑→↓←", strict=True))


def widest_cell(grid: Grid, console: Console, *, ruled: bool = False) -> int:
    """The most characters that a cell can have, if the whole board is to fit across."""
    return (console.width - 2 * _MARGIN - ruled) // grid.width - ruled


def pointers(console: Console) -> dict[Cell, str]:
    """A character for the way to each of a cell's eight neighbours."""
    slanted = zip(DIAGONAL, "/\\/\\" if console.options.ascii_only else "↗↘↙↖", strict=True)
    return {AHEAD[facing]: it for facing, it in arrows(console).items()} | dict(slanted)


@dataclass(frozen=True)
class GridChart:
    """North is up. A board too wide for the terminal is drawn in strips, from west to east."""

    grid: Grid
    contents: Callable[[Cell], Sequence[Text]]
    """A cell's lines, from the top. They are cut or padded to fit."""
    width: int
    """The characters across a cell."""
    lines: int = 1
    """The lines down a cell."""
    ruled: bool = False
    """Whether there are lines between the cells."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        room = options.max_width - 2 * _MARGIN - self.ruled
        most = max(room // (self.width + self.ruled), 1)
        for west in range(0, self.grid.width, most):
            columns = range(west, min(west + most, self.grid.width))
            yield from self._strip(columns, "|-+" if options.ascii_only else "│─┼")

    def _strip(self, columns: range, strokes: str) -> Iterator[Text]:
        upright, level, cross = (it * self.ruled for it in strokes)
        wall = Text(upright, "dim")
        rule = Text(" " * _MARGIN + cross + (level * self.width + cross) * len(columns), "dim")
        yield from self._letters(columns)
        yield from [rule] * self.ruled
        for row in reversed(range(self.grid.height)):
            cells = [self.contents((column, row)) for column in columns]
            for line in range(self.lines):
                number = str(row + 1) if line == (self.lines - 1) // 2 else ""
                inside = wall.join(self._fitted(it, line) for it in cells)
                left, right = (f"{number:>2} ", "dim"), (f" {number}".rstrip(), "dim")
                yield Text.assemble(left, wall, inside, wall, right)
            yield from [rule] * self.ruled
        yield from self._letters(columns)

    def _fitted(self, lines: Sequence[Text], line: int) -> Text:
        fitted = lines[line].copy() if line < len(lines) else Text()
        fitted.truncate(self.width, overflow="crop", pad=True)
        return fitted

    def _letters(self, columns: range) -> Iterator[Text]:
        """Names of two letters are written downwards where they would run together."""
        names = [column_name(it) for it in columns]
        rows = [names]
        if len(names[-1]) > 1 and self.width + self.ruled <= 2:
            rows = [[it[:-1] for it in names], [it[-1] for it in names]]
        for row in rows:
            spaced = "".join(" " * self.ruled + f"{it:^{self.width}}" for it in row)
            yield Text((" " * _MARGIN + spaced).rstrip(), "dim")

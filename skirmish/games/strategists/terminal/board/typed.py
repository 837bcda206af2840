"""Orders as a person types them: cells, and then perhaps a way to face."""

import re
from typing import NamedTuple

from skirmish.geometry.grid import (
    AHEAD,
    Cell,
    Facing,
    Grid,
    cell_name,
    king_steps,
    offset,
    shifted,
)
from skirmish.kernel import Refusal

_CELL = r"[a-z]{1,2}[0-9]+"
_SHOT = re.compile(rf"({_CELL}) ?x ?({_CELL})|shoot ({_CELL})[ -]+(?:at )?({_CELL})")
_FACINGS: dict[str, Facing] = {word: it for it in AHEAD for word in (it, it[0])}
_FILLERS = ("move", "swap", "turn", "to", "face", "facing")


class Route(NamedTuple):
    cells: list[Cell]
    face: Facing | None
    back: bool

    @property
    def is_bare(self) -> bool:
        """Whether it is a cell and no more."""
        return not (self.cells[1:] or self.face or self.back)


def shot_in(line: str, grid: Grid) -> tuple[str, str] | None:
    """The shooter's cell and its target's, from `g5xg7` or `shoot g5 g7`."""
    words = line.lower().split()
    found = _SHOT.fullmatch(" ".join(words))
    cells = [it for it in found.groups() if it] if found else []
    if cells:
        return cell_name(grid.cell(cells[0], "G7")), cell_name(grid.cell(cells[1], "G7"))
    if words[:1] == ["shoot"]:
        raise Refusal("type a shot as the shooter's cell and the target's: shoot c2 c4, or c2xc4")
    return None


def route_in(line: str, grid: Grid) -> Route | None:
    """From `g5-g4-g3`, `g5 g4 east` or `g5 back`. None if the line does not begin with a cell."""
    words = [it for it in re.split(r"[\s,-]+", line.lower()) if it and it not in _FILLERS]
    if not words or not re.fullmatch(_CELL, words[0]):
        return None
    face, back = _FACINGS.get(words[-1]), words[-1] == "back"
    names = words[:-1] if face or back else words
    return Route([grid.cell(it, "G1") for it in names], face, back)


def straight(start: Cell, end: Cell, *, diagonals: bool) -> list[Cell] | None:
    """The cells after `start` as far as `end`, if they lie along one line that a figure can go."""
    (across, along), steps = offset(start, end), king_steps(start, end)
    if not steps or (across and along and not (diagonals and abs(across) == abs(along))):
        return None
    return [shifted(start, (across // steps, along // steps), it + 1) for it in range(steps)]

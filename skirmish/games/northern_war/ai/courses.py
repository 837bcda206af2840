"""Where a go leads on open ground, worked out once. The rules judge the course that is chosen."""

from functools import cache
from typing import NamedTuple, TypeAlias

from skirmish.games.northern_war.rules.content import Arm
from skirmish.games.northern_war.rules.goes import ALLOWANCE
from skirmish.games.northern_war.rules.movement import DIAGONALS
from skirmish.geometry.grid import AHEAD, Cell, Facing, quarter_turns, relative, shifted

FigureFacts: TypeAlias = tuple[Cell, Facing]

HERE = (0, 0)
_AROUND = [(x, y) for x in (0, -1, 1) for y in (0, -1, 1) if x or y]


class Course(NamedTuple):
    """Its cells are offsets from where it starts."""

    steps: tuple[Cell | Facing, ...]
    path: frozenset[Cell]
    at: Cell
    facing: Facing
    spent: int
    diagonals: int
    pivots: bool


@cache
def courses(
    arm: Arm, facing: Facing, left: int, diagonals: int = 0, pivots: bool = False
) -> dict[FigureFacts, list[Course]]:
    """The ways to each cell and facing, cheapest first. `pivots`: a quarter turn is free (N13)."""
    found = [Course((), frozenset(), HERE, facing, 0, diagonals, pivots)]
    for steps, path, at, faces, spent, used, free in found:
        for way in _AROUND if spent < left else ():
            right, ahead = relative(way, faces)
            to, total = shifted(at, way), used + abs(right)
            if ahead and total <= DIAGONALS[arm] and to != HERE and to not in path:
                found.append(Course((*steps, to), path | {to}, to, faces, spent + 1, total, free))
        for turn in AHEAD if not steps or isinstance(steps[-1], tuple) else ():
            gratis = free and quarter_turns(faces, turn) == 1
            if turn != faces and (gratis or spent < left):
                cost = spent + (not gratis)
                found.append(Course((*steps, turn), path, at, turn, cost, used, free > gratis))
    ways: dict[FigureFacts, list[Course]] = {}
    for course in sorted(found, key=lambda it: it.spent):
        ways.setdefault((course.at, course.facing), []).append(course)
    return ways


@cache
def sights(facing: Facing) -> dict[Cell, int]:
    """The offsets that muskets cover, with their range."""
    near = ((x, y) for x in range(-2, 3) for y in range(-2, 3))
    seen = ((it, *relative(it, facing)) for it in near)
    return {it: ahead for it, right, ahead in seen if ahead >= max(abs(right), 1)}


class Strike(NamedTuple):
    range: int
    """The shortest from which a volley can come."""
    charges: tuple[Facing, ...]
    """The ways that a charger could be facing."""


@cache
def strikes(arm: Arm, facing: Facing, loaded: bool) -> dict[Cell, Strike]:
    """What a cell can do to each offset in its next go."""
    found: dict[Cell, Strike] = {}
    for at, faces in courses(arm, facing, ALLOWANCE[arm] - (not loaded)):
        for way, far in sights(faces).items():
            known = found.get(target := shifted(at, way), Strike(far, ()))
            charges = (*known.charges, faces) if way == AHEAD[faces] else known.charges
            found[target] = Strike(min(far, known.range), charges)
    return found

"""Who falls (N17), and what shelters them from fire (N19, N20).

`after` is pure, so that the real roll and the exact odds share it.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from skirmish.games.northern_war.rules.content import KeyFigure
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import Cell

Line: TypeAlias = tuple[int, tuple[KeyFigure, ...]]
"""Its privates, and its key figures in the order that they are lost."""


class Blow(NamedTuple):
    losses: int
    among: int = 0
    """How many of those losses are key figures, while there are any."""
    besides: int = 0
    """How many key figures it takes on top."""
    picks: KeyFigure | None = None
    """What the second roll against a gun takes (N18)."""


class Shelter(NamedTuple):
    halved: bool = False
    cover: int = 0

    def lessen(self, losses: int) -> int:
        return max((losses // 2 if self.halved else losses) - self.cover, 0)

    @property
    def notes(self) -> list[str]:
        fortified = ["Half losses in a fortification (N19)"] * self.halved
        return fortified + [f"{self.cover} fewer for cover (N20)"] * bool(self.cover)


def shelter(state: Battle, cell: Cell, units: Sequence[Unit]) -> Shelter:
    cover = state.codex.terrain[state.terrain[cell]].cover if cell in state.terrain else 0
    return Shelter(state.is_fortified(cell) and units[0].arm == "foot", cover)


def small_arms(faces: Sequence[int], needed: int, cover: Shelter) -> Blow:
    """A volley's or a melee's dice. Each pair of 5s or of 6s takes a key figure."""
    pairs = {face: faces.count(face) // 2 for face in (5, 6)}
    losses = cover.lessen(sum(it >= needed for it in faces))
    among = min(losses, sum(count for face, count in pairs.items() if face >= needed))
    return Blow(losses, among, sum(pairs.values()) - among)


def lines_of(units: Sequence[Unit]) -> tuple[Line, ...]:
    return tuple((it.privates, it.key_figures) for it in units)


def figures_in(lines: Sequence[Line]) -> int:
    return sum(privates + len(keys) for privates, keys in lines)


def after(lines: tuple[Line, ...], blow: Blow) -> tuple[Line, ...]:
    due, among, besides, picks = blow
    thinned, left = [], []
    for privates, keys in reversed(lines):
        taken = min(among, len(keys))
        due, among = due - taken, among - taken
        thinned.append((privates, keys[taken:]))
    for privates, keys in thinned:
        fallen = min(due, privates)
        keys_fallen = min(due - fallen, len(keys))
        due, keys = due - fallen - keys_fallen, keys[keys_fallen:]
        keys, besides = keys[besides:], max(besides - len(keys), 0)
        if picks in keys:
            keys, picks = tuple(it for it in keys if it != picks), None
        left.append((privates - fallen, keys))
    return tuple(reversed(left))


def inflict(state: Battle, units: Sequence[Unit], blow: Blow) -> tuple[int, list[str]]:
    """How many fell, and which key figures among them. `morale.take_stock` must follow."""
    lost, keys_lost = 0, []
    for unit, (privates, keys) in zip(units, after(lines_of(units), blow), strict=True):
        lost += unit.figures - privates - len(keys)
        keys_lost += [str(it) for it in unit.key_figures if it not in keys]
        unit.lose_privates(unit.privates - privates)
        unit.key_figures = keys
    state.sides[units[0].side].dead += lost
    return lost, keys_lost


def title(units: Sequence[Unit]) -> str:
    """What the log calls the units of a cell."""
    return units[0].name + f" (+{len(units) - 1})" * (len(units) > 1)

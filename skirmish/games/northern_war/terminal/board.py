"""A scene as one seat reads it, and the words by which that seat names things."""

from collections.abc import Sequence
from typing import NamedTuple

from skirmish.geometry.grid import Grid, cell_name, parse_cell
from skirmish.kernel import Json, Refusal, unknown
from skirmish.terminal.seat_menu import SeatMenu
from skirmish.text.words import whole_number

MARKERS = {"attack": "A", "advance": "V", "hold": "H", "retire": "R"}
"""Each order marker, with its letter on the map."""
FORMATIONS = ("line", "square")


class Picked(NamedTuple):
    """A cell, or some of its lines."""

    cell: str
    lines: tuple[str, ...] = ()


class Board:
    def __init__(self, scene: Json, seat: str) -> None:
        self.scene, self.seat = scene, seat
        self.grid = Grid(*scene["board"])
        self.side: Json = scene["sides"][seat]
        self.units: dict[str, Json] = scene["units"]
        self.has_markers: bool = scene["options"]["orders"]

    @classmethod
    def at(cls, seat_menu: SeatMenu) -> "Board":
        return cls(seat_menu.scene(), seat_menu.seat)

    def colour(self, side: str | None) -> str:
        return "yellow" if side is None else "cyan" if side == self.seat else "red"

    def lines(self, cell: str) -> list[Json]:
        return [self.units[it] for it in self.scene["ranks"].get(cell, ())]

    def cells_of(self, side: str) -> list[str]:
        """From west to east, as the map has them."""
        held = (it for it in self.scene["ranks"] if self.lines(it)[0]["side"] == side)
        return sorted(held, key=parse_cell)

    def loose(self) -> list[Json]:
        return [it for it in self.units.values() if it["state"] != "ranks"]

    def pieces(self, side: str) -> dict[str, Json]:
        """By the word that names each, such as `courier1`."""
        placed = (it for it in self.scene["pieces"].values() if it["side"] == side and it["at"])
        return {it["kind"] + it["id"].rpartition("-")[2]: it for it in placed}

    def piece(self, word: str) -> Json:
        own = self.pieces(self.seat)
        if word not in own:
            raise unknown("piece of yours", word, own)
        return own[word]

    def named(self, cell: str) -> str:
        there = self.lines(cell) or [it for it in self.loose() if it["at"] == cell]
        return f"{cell} {there[0]['name']}" if there else cell

    def cell(self, word: str) -> str:
        return cell_name(self.grid.cell(word))

    def pick(self, word: str) -> Picked:
        """`e3` is a cell, `e3/2` its second line, and `e3/12` its first two."""
        name, _, digits = word.partition("/")
        cell = self.cell(name)
        ids, numbers = self.scene["ranks"].get(cell, ()), [whole_number(it) for it in digits]
        if not all(it and it <= len(ids) for it in numbers):
            raise Refusal(f"{cell} has no line {digits}; it has {len(ids)}")
        return Picked(cell, tuple(it for at, it in enumerate(ids, 1) if at in numbers))

    def own(self, picked: Picked) -> Sequence[str]:
        """The ids of the units picked, which must be the seat's."""
        if picked.cell not in self.cells_of(self.seat):
            raise Refusal(f"you have no unit in close order on {picked.cell}")
        return picked.lines or list(self.scene["ranks"][picked.cell])


def words_in(line: str) -> list[str]:
    return line.lower().replace("-", " ").replace(",", " ").split()


def is_cell(word: str) -> bool:
    try:
        parse_cell(word.partition("/")[0])
    except ValueError:
        return False
    return True

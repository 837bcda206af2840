"""A scene as one seat reads it: its own figures are capital letters, and the others' small ones."""

from collections.abc import Iterable

from skirmish.geometry.grid import Grid
from skirmish.kernel import Json
from skirmish.terminal.seat_menu import SeatMenu

_FOES = ("red", "yellow", "magenta", "green", "blue")


class Position:
    def __init__(self, scene: Json, seat: str) -> None:
        self.scene, self.seat = scene, seat
        self.grid = Grid(*scene["board"])
        self.sides: dict[str, Json] = scene["sides"]
        self.side = self.sides[seat]
        self.figures: dict[str, Json] = scene["figures"]
        self.occupants = {cell: it for it in self.figures.values() for cell in it["cells"]}
        self.has_facing: bool = scene["fronts"] == "facing"

    @classmethod
    def at(cls, seat_menu: SeatMenu) -> "Position":
        return cls(seat_menu.scene(), seat_menu.seat)

    def colour(self, side: str) -> str:
        foes = [it for it in self.sides if it != self.seat]
        return "cyan" if side == self.seat else _FOES[foes.index(side)]

    def letter(self, side: str, unit: str) -> str:
        """Among several enemies, the seat's number tells them apart without colour."""
        letter: str = self.sides[side]["troops"][unit]["letter"]
        if side == self.seat:
            return letter
        return letter.lower() + str(self.sides[side]["seat"] + 1) * (len(self.sides) > 2)

    def kind(self, figure: Json) -> str:
        """The name of a figure's kind, as in the middle of a sentence."""
        return str(self.sides[figure["side"]]["troops"][figure["unit"]]["name"]).lower()

    def standing_on(self, cells: Iterable[str]) -> list[Json]:
        """The figures on these cells, each once."""
        keys = dict.fromkeys(self.occupants[it]["id"] for it in cells if it in self.occupants)
        return [self.figures[it] for it in keys]

    def named(self, cells: Iterable[str]) -> str:
        return ", ".join(
            f"{'your own ' * (it['side'] == self.seat)}{self.kind(it)} {it['cells'][0]}"
            for it in self.standing_on(cells)
        )

"""A scene as one seat reads it: its own units are capital letters, and the enemy's small ones."""

from collections.abc import Iterable
from string import ascii_uppercase

from rich.text import Text

from skirmish.geometry.blocks import Block
from skirmish.kernel import Json, Refusal
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu

_LETTERS = ascii_uppercase.replace("Q", "").replace("V", "")  # `q` quits, and `v` is an arrow.


class Board:
    def __init__(self, scene: Json, seat: str) -> None:
        self.scene, self.seat = scene, seat
        self.units: dict[str, Json] = scene["units"]
        self.labels: dict[str, str] = {}
        for side in scene["sides"]:
            for number, key in enumerate(k for k, it in self.units.items() if it["side"] == side):
                lap, letter = divmod(number, len(_LETTERS))
                label = f"{_LETTERS[letter]}{lap or ''}"
                self.labels[key] = label if side == seat else label.lower()
        standing = [key for key, it in self.units.items() if it["figures"]]
        self.mine = [key for key in standing if self.units[key]["side"] == seat]
        self.foes = [key for key in standing if key not in self.mine]
        self.in_sight = standing if scene["round"] else self.mine

    @classmethod
    def at(cls, seat_menu: SeatMenu) -> "Board":
        return cls(seat_menu.scene(), seat_menu.seat)

    def block(self, key: str) -> Block:
        unit = self.units[key]
        return Block(tuple(unit["at"]), unit["facing"], unit["width"], unit["depth"])

    def colour(self, side: str) -> str:
        return "cyan" if side == self.seat else "red"

    def named(self, key: str) -> Text:
        unit = self.units[key]
        label = text(self.labels[key], f"bold {self.colour(unit['side'])}")
        return Text.assemble(label, text(f" {unit['name']}"))

    def find(self, word: str, among: Iterable[str]) -> str | None:
        return next((key for key in among if self.labels[key].lower() == word.lower()), None)

    def require(self, word: str, among: list[str]) -> str:
        if key := self.find(word, among):
            return key
        letters = ", ".join(self.labels[key] for key in among)
        raise Refusal(f"'{word}' is not one of the units {letters}")

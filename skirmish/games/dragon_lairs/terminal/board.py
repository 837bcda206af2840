"""A scene as one seat reads it: what each figure is called, and what a typed word points at.

A figure is one letter, so that a formation fits on a small map: capitals for the seat's own
alliance, and small letters for its enemies. A lair's monster is `@` and its initial.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import dist
from typing import Self

from rich.text import Text

from skirmish.kernel import Json, Refusal
from skirmish.terminal.compass import Point
from skirmish.terminal.faces import by_name
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu
from skirmish.text.words import folded

_LETTERS = "ABCDEFGHJKMNPRSTUVWXYZ"
"""Less those that look like digits, and Q, which quits."""
_FRIENDS = ("bright_cyan", "bright_green", "bright_blue")
_FOES = ("bright_red", "bright_yellow", "bright_white")


def labels_by_name(scene: Json, seat: str) -> dict[str, str]:
    board = Board(scene, seat)
    return by_name(board.labels, board.figures)


class Board:
    def __init__(self, scene: Json, seat: str) -> None:
        self.scene, self.seat = scene, seat
        self.figures: dict[str, Json] = scene["figures"]
        self.sides: dict[str, Json] = scene["sides"]
        self.standing = [key for key, it in self.figures.items() if it["presence"] == "standing"]
        self.mine = [key for key in self.standing if self.figures[key]["side"] == seat]
        self.foes = [key for key in self.standing if not self.is_friend(self.figures[key]["side"])]
        self.labels = self._labelled()

    @classmethod
    def at(cls, seat_menu: SeatMenu) -> Self:
        return cls(seat_menu.scene(), seat_menu.seat)

    def is_friend(self, side: str | None) -> bool:
        team = self.sides.get(self.seat, {}).get("team")
        return side is not None and self.sides[side]["team"] == team

    def colour(self, side: str | None) -> str:
        if side is None:
            return "bright_magenta"
        friendly = self.is_friend(side)
        alike = [key for key in self.sides if self.is_friend(key) == friendly]
        alike.sort(key=lambda key: key != self.seat)
        return (_FRIENDS if friendly else _FOES)[alike.index(side) % 3]

    def label(self, key: str) -> Text:
        return text(self.labels[key], f"bold {self.colour(self.figures[key]['side'])}")

    def named(self, key: str) -> Text:
        """`A Osric (hero, 30/30)`."""
        it = self.figures[key]
        about = f" {it['name']} ({it['role']}, {it['health']}/{it['full_health']})"
        return Text.assemble(self.label(key), text(about))

    def listed(self, keys: Iterable[str]) -> Text:
        wanted = list(keys)
        return Text(" ").join(self.label(key) for key in self.figures if key in wanted)

    def centre(self, keys: Sequence[str]) -> Point:
        xs, ys = zip(*(self.figures[key]["at"] for key in keys), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def nearest(self, keys: Iterable[str], to: Sequence[str]) -> list[str]:
        middle = self.centre(to)
        return sorted(keys, key=lambda key: dist(self.figures[key]["at"], middle))

    def find(self, word: str, among: Iterable[str] | None = None) -> str | None:
        """A figure by its label, id or name. Case counts only where it must."""
        keys = list(self.figures if among is None else among)
        exact = (key for key in keys if self.labels[key] == word)
        loose = (
            key
            for key in keys
            if folded(word) in map(folded, (self.labels[key], key, self.figures[key]["name"]))
        )
        return next(exact, None) or next(loose, None)

    def require(self, word: str, among: Sequence[str], what: str) -> str:
        if found := self.find(word, among):
            return found
        raise Refusal(f"'{word}' is not {what}; choose from {self.listed(among).plain}")

    def _labelled(self) -> dict[str, str]:
        labels: dict[str, str] = {}
        used: Counter[bool] = Counter()
        for key, figure in sorted(self.figures.items(), key=lambda it: it[1]["side"] != self.seat):
            if key in self.scene["lairs"]:
                label = f"@{figure['name'][:1].upper()}"
                labels[key] = label if label not in labels.values() else f"@{len(labels)}"
                continue
            friendly = self.is_friend(figure["side"])
            lap, place = divmod(used[friendly], len(_LETTERS))
            label = _LETTERS[place] + (str(lap + 1) if lap else "")
            labels[key] = label if friendly else label.lower()
            used[friendly] += 1
        return labels

"""One unit's move: the likely ones by number, and any other by typing a place."""

from math import dist

from skirmish.games.shield_wall.terminal.board import Board
from skirmish.geometry import ahead
from skirmish.kernel import Json, Refusal
from skirmish.terminal.compass import bearing, point_in
from skirmish.terminal.prompts import Choice
from skirmish.terminal.seat_menu import SeatMenu

_NEAREST = 4
_PLACES = "an enemy's letter, x,y, ahead, north, ne 2, or face east"


def melee_odds(board: Board, melees: list[Json]) -> str:
    return "; ".join(
        f"fights {board.labels[it['ours']['target']]}: on average kills "
        f"{it['ours']['mean']:.1f}, loses {it['theirs']['mean']:.1f}"
        for it in melees
    )


class Mover:
    def __init__(self, seat_menu: SeatMenu, board: Board, key: str) -> None:
        self.seat_menu, self.board, self.key = seat_menu, board, key
        self.unit = board.units[key]

    def ask(self) -> None:
        board, at = self.board, self.unit["at"]
        foes = sorted(board.foes, key=lambda key: dist(at, board.units[key]["at"]))[:_NEAREST]
        ways = {"ahead": "Straight ahead"}
        ways |= {board.labels[key]: f"Towards {board.named(key).plain}" for key in foes}
        choices = []
        for word, label in ways.items():
            order = self._order(word)
            if not (seen := self.seat_menu.preview(order))["why"]:
                told = [f"goes {dist(at, seen['at']):.1f}", *["at half pace"] * seen["halved"]]
                told += filter(None, [melee_odds(board, seen["melees"])])
                choices.append(self.seat_menu.choice(f"{label}: {', '.join(told)}", order, word))
        choices.append(Choice("Somewhere else", self._elsewhere))
        title = f"{board.named(self.key).plain}, at {at[0]:.1f},{at[1]:.1f}: where to?"
        self.seat_menu.terminal.menu(title, choices, self.go)

    def go(self, words: str) -> bool:
        self.seat_menu.order(self._order(words))
        return True

    def _elsewhere(self) -> None:
        self.go(self.seat_menu.terminal.ask(f"Type {_PLACES} >"))

    def _order(self, words: str) -> Json:
        return {"move": {"unit": self.key} | self._aim(words.lower())}

    def _aim(self, words: str) -> Json:
        board, unit = self.board, self.unit
        if key := board.find(words, board.foes):
            return {"to": board.units[key]["at"]}
        if point := point_in(words):
            return {"to": list(point)}
        way, _, rest = words.partition(" ")
        if way == "face" and (angle := bearing(rest)) is not None:
            return {"face": angle}
        angle = unit["facing"] if way == "ahead" else bearing(way)
        if angle is None or (rest and not rest.replace(".", "", 1).isdecimal()):
            raise Refusal(f"'{words}' is not a place; type {_PLACES}")
        full = unit["values"]["movement"]
        return {"to": list(ahead(unit["at"], angle, min(float(rest or full), full)))}

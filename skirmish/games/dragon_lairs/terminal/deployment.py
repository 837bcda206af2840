"""Deploying: look at a ready formation, move any figure in it, then take the field."""

from functools import partial
from typing import get_args

from skirmish.games.dragon_lairs.rules.orders import Formation
from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.games.dragon_lairs.terminal.panels import show_aims, show_board
from skirmish.kernel import Json, Refusal
from skirmish.terminal.compass import Point, bearing, point_in
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu, allowed

_SHAPES = {
    "line": "Line: archers behind",
    "block": "Block: deep and narrow",
    "wings": "Wings: archers beside",
    "loose": "Loose: nobody touching",
}
_HELP = """\
Set your figures out inside your zone. The enemy does the same in secret.
Figures that touch are a formation: they move on one roll, and fight better.
To place one figure, type its letter and a spot, such as B 30,12 or B 30,12 east.
At any prompt: back, help, quit."""


class Deployment:
    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.terminal = seat_menu, seat_menu.terminal
        self.board = Board.at(seat_menu)
        self.places: Json = {}
        self.shape = ""
        self.is_done = False

    def ask(self) -> None:
        terminal, scene = self.terminal, self.board.scene
        terminal.help = text(_HELP)
        self.seat_menu.introduce(scene)
        show_aims(terminal, self.board)
        self._form("line")
        while not self.is_done:
            choices = [
                Choice("Take the field like this", self._deploy, "deploy"),
                *(Choice(_SHAPES[it], partial(self._form, it), it) for it in get_args(Formation)),
                Choice("Place one figure", self._pick, "place"),
                Choice("Move the whole army", self._shift, "shift"),
                Choice("Let the computer fight this battle", self._lend, "finish"),
            ]
            show_board(terminal, self._as_placed(), below=5, focus=())
            title = f"Your army is the capital letters, in {self.shape}. North is up."
            terminal.menu(title, choices, self._typed, back=False)

    def _as_placed(self) -> Board:
        scene = self.board.scene
        figures = {
            key: it | self.places[key] | {"presence": "standing"} if key in self.places else it
            for key, it in scene["figures"].items()
        }
        return Board(scene | {"figures": figures}, self.seat_menu.seat)

    def _try(self, order: Json, shape: str) -> None:
        seen = allowed(self.seat_menu.preview({"deploy": order}))
        self.places, self.shape = seen["places"], shape

    def _form(self, formation: str) -> None:
        self._try({"formation": formation}, f"{formation} formation")

    def _deploy(self) -> None:
        self.seat_menu.order({"deploy": {"places": self.places}})
        self.is_done = True

    def _lend(self) -> None:
        self.seat_menu.lend("battle")
        self.is_done = True

    def _where(self, whom: str) -> str:
        (west, south), (east, north) = self.board.sides[self.seat_menu.seat]["zone"]
        zone = f"x {west:g} to {east:g}, y {south:g} to {north:g}"
        return self.terminal.ask(f"Where to put {whom}, as x,y ({zone})? >")

    def _pick(self) -> None:
        def place(key: str) -> None:
            self._place(key, self._where(self.board.labels[key]))

        named, labels = self.board.named, self.board.labels
        choices = [Choice(named(key), partial(place, key), labels[key]) for key in self.places]
        choices.sort(key=lambda each: (len(each.word), each.word))
        self.terminal.menu("Place whom?", choices)

    def _typed(self, line: str) -> bool:
        word, _, rest = line.removeprefix("place ").partition(" ")
        if key := self.board.find(word, self.places):
            self._place(key, rest or self._where(self.board.labels[key]))
        return key is not None

    def _place(self, key: str, words: str) -> None:
        spot, _, last = words.rpartition(" ")
        facing = bearing(last)
        place = {
            "at": _spot(words if facing is None else spot),
            "facing": self.places[key]["facing"] if facing is None else facing,
        }
        self._try({"places": self.places | {key: place}}, "your own order")

    def _shift(self) -> None:
        (x, y), (to_x, to_y) = (
            self._as_placed().centre(list(self.places)),
            _spot(self._where("its middle")),
        )
        places = {
            key: it | {"at": [it["at"][0] + to_x - x, it["at"][1] + to_y - y]}
            for key, it in self.places.items()
        }
        self._try({"places": places}, self.shape)


def _spot(words: str) -> Point:
    if point := point_in(words):
        return point
    raise Refusal(f"'{words}' is not a spot; type x,y such as 30,12")

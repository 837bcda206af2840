"""Deploying: look at the ready line, move any unit or leader in it, then take the field."""

from functools import partial

from skirmish.games.shield_wall.terminal.board import Board
from skirmish.games.shield_wall.terminal.map import show_board
from skirmish.kernel import Json, Refusal
from skirmish.terminal.compass import bearing, point_in
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu, allowed

_HELP = """\
Set your units out inside the dotted zone. The enemy does the same in secret.
To place one, type its letter and its middle, such as B 8,4 or B 8,4 east.
At any prompt: back, help, quit. Here also: hint."""


class Deployment:
    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.terminal = seat_menu, seat_menu.terminal
        self.board = Board.at(seat_menu)
        self.order: Json = {}

    def ask(self) -> None:
        seat_menu, terminal, scene = self.seat_menu, self.terminal, self.board.scene
        terminal.help = text(_HELP)
        seat_menu.introduce(scene)
        self._try({})
        for _ in seat_menu.until_ordered():
            choices = [
                seat_menu.choice("Take the field like this", {"deploy": self.order}, "deploy"),
                Choice("Place one unit", self._pick, "place"),
                *(
                    Choice(f"Choose the {rank}'s unit", partial(self._post, rank), rank)
                    for rank in self.order["leaders"]
                ),
                Choice("Go back to the ready line", partial(self._try, {}), "line"),
                Choice("Let the computer fight it", partial(seat_menu.lend, "battle"), "finish"),
            ]
            show_board(terminal, self._as_placed())
            terminal.menu("Deploy your army.", choices, self._typed, back=False)

    def _as_placed(self) -> Board:
        scene, seat = self.board.scene, self.seat_menu.seat
        units = {key: it | self.order["places"].get(key, {}) for key, it in scene["units"].items()}
        leaders = {
            key: it | {"unit": self.order["leaders"][it["rank"]]} if it["side"] == seat else it
            for key, it in scene["leaders"].items()
        }
        return Board(scene | {"units": units, "leaders": leaders}, seat)

    def _try(self, order: Json) -> None:
        seen = allowed(self.seat_menu.preview({"deploy": order}))
        self.order = {"places": seen["places"], "leaders": seen["leaders"]}

    def _post(self, rank: str) -> None:
        board, order = self.board, self.order
        choices = [
            Choice(
                board.named(key),
                partial(self._try, order | {"leaders": order["leaders"] | {rank: key}}),
                board.labels[key],
            )
            for key in board.mine
            if not board.units[key]["archer"]
        ]
        self.terminal.menu(f"With which unit does the {rank} stand?", choices)

    def _pick(self) -> None:
        board = self.board
        choices = [
            Choice(board.named(key), partial(self._place, key), board.labels[key])
            for key in board.mine
        ]
        self.terminal.menu("Place whom?", choices)

    def _typed(self, line: str) -> bool:
        word, _, rest = line.removeprefix("place ").partition(" ")
        if key := self.board.find(word, self.board.mine):
            self._place(key, rest)
        return key is not None

    def _place(self, key: str, words: str = "") -> None:
        (west, south), (east, north) = self.board.scene["sides"][self.seat_menu.seat]["zone"]
        zone = f"x {west:g} to {east:g}, y {south:g} to {north:g}"
        words = words or self.terminal.ask(f"Where is its middle, as x,y ({zone})? >")
        spot, _, last = words.rpartition(" ")
        facing, places = bearing(last), self.order["places"]
        if not (at := point_in(words if facing is None else spot)):
            raise Refusal(f"'{words}' is not a spot; type x,y such as 8,4")
        place = {"at": list(at), "facing": places[key]["facing"] if facing is None else facing}
        self._try(self.order | {"places": places | {key: place}})

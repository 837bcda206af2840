"""The orders that take no go: sending pieces (N2, N12) and re-forming stragglers (N27)."""

from functools import partial

from skirmish.games.northern_war.terminal.board import Board
from skirmish.kernel import Json, Refusal
from skirmish.terminal.prompts import Choice
from skirmish.terminal.seat_menu import SeatMenu, allowed


class Rear:
    def __init__(self, seat_menu: SeatMenu, board: Board) -> None:
        self.seat_menu, self.terminal, self.board = seat_menu, seat_menu.terminal, board
        pieces = board.pieces(seat_menu.seat).items()
        self.ready = {word: it for word, it in pieces if it["kind"] != "ladder" and not it["moved"]}
        own = (it for it in board.loose() if it["side"] == seat_menu.seat)
        self.stragglers = [it for it in own if it["state"] == "stragglers"]

    def choices(self) -> list[Choice]:
        send = Choice("Send a courier, limber or caisson", self._pick_piece, "send")
        return [send] * bool(self.ready) + [
            Choice(f"Re-form the stragglers on {it['at']}", partial(self._reform, it))
            for it in self.stragglers
            if not self.seat_menu.preview({"reform": it["id"]})["why"]
        ]

    def send(self, word: str, to: str) -> None:
        piece = self.board.piece(word)
        allowed(self.seat_menu.preview({"piece": piece["id"]}))
        self._give({"send": {"piece": piece["id"], "to": self.board.cell(to)}})

    def _give(self, order: Json) -> None:
        if self.board.scene["phase"] == "artillery":
            self.terminal.confirm("This ends the artillery phase. Go on?")
        self.seat_menu.order(order)

    def _pick_piece(self) -> None:
        choices = [
            Choice(
                f"{word} on {it['at']}" + ", full" * bool(it["charges"]),
                partial(self._ask_where, word),
                word,
            )
            for word, it in self.ready.items()
        ]
        self.terminal.menu("Which piece?", choices)

    def _ask_where(self, word: str) -> None:
        piece, rear = self.ready[word], self.board.side["rear"]
        speed = self.seat_menu.preview({"piece": piece["id"]})["speed"]
        self.terminal.say(f"It goes {speed} cells a turn towards the cell that you name.")
        if piece["kind"] == "caisson" and not piece["charges"]:
            self.terminal.say(f"It loads on {rear['camp']} or {rear['baggage']} (N2).")
        self.send(word, self.terminal.ask("To which cell? >"))

    def reform(self, cell: str) -> None:
        men = next((it for it in self.stragglers if it["at"] == cell), None)
        if men is None:
            raise Refusal(f"you have no stragglers on {cell}", "N27")
        self._reform(men)

    def _reform(self, men: Json) -> None:
        units = self.board.units
        choices = [
            Choice(
                f"One of {units[key]['name']}" if key else "Their own, or one of the staff",
                partial(self._give, {"reform": {"unit": men["id"], "under": key}}),
            )
            for key in allowed(self.seat_menu.preview({"reform": men["id"]}))["under"]
        ]
        self.terminal.menu("Under which key figure?", choices)

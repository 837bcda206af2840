"""A person's turn: the board, what is left of the quota, and then one order."""

from functools import partial

from skirmish.games.strategists.terminal.board.chart import GONE, LOST, show_position
from skirmish.games.strategists.terminal.board.extras import extras, obey_word
from skirmish.games.strategists.terminal.board.moves import Go
from skirmish.games.strategists.terminal.board.position import Position
from skirmish.games.strategists.terminal.board.typed import route_in, shot_in
from skirmish.geometry.grid import cell_name, parse_cell
from skirmish.kernel import Json, Refusal
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import counted, text
from skirmish.terminal.seat_menu import SeatMenu

_HELP = """\
Your figures are capitals. One moves cell by cell, may turn corners, and removes
the enemies that it passes over. The last army on the board wins.
  c4            see where the figure on c4 can go, and what it would remove
  c4-c5-d5      move along these cells; c4-c7 goes straight
  c4xc6         shoot (or: shoot c4 c6)
  c4-c5 east    with facing: move, then turn; c4 east turns on the spot
  c4 back       with facing: back one cell
Also: end, undo, hint, rules, map, log, auto, finish, draw, saved, withdraw,
concede, save, help, quit."""
_QUIET_WARNING = 10


class Turn:
    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.terminal = seat_menu, seat_menu.terminal
        self.position = Position.at(seat_menu)
        self.scene = self.position.scene
        self.quota: Json = self.scene["quota"]
        self.losses = [] if self.quota["gone"] else self._losses()

    def ask(self) -> None:
        seat_menu, terminal = self.seat_menu, self.terminal
        terminal.help = text(_HELP)
        choices = [
            *[Choice("Go with a figure (or type its cell)", self._pick, "move")]
            * bool(self.quota["ready"]),
            *self._endings(),
            Choice("Let the computer finish this turn", partial(seat_menu.lend, "turn"), "auto"),
            Choice("More: hint, rules, draw, concede", self._more, "more"),
            *seat_menu.undo_choices(),
        ]
        title = f"{self.position.side['name']}, turn {self.scene['turns']}."
        title += " Type a cell, a path or a number, or help." * seat_menu.is_new
        self._draw(terminal.rows(terminal.listing(title, choices, back=False)))
        terminal.menu(title, choices, partial(self._typed, choices), back=False)

    def _losses(self) -> list[Json]:
        """The seat's figures that have been removed since its last turn."""
        lost: list[Json] = []
        for event in reversed(self.seat_menu.game.events(self.seat_menu.seat)):
            if event.get("side") != self.seat_menu.seat:
                lost[:0] = (
                    it for it in event.get("removed", ()) if it["side"] == self.seat_menu.seat
                )
            elif event["type"] == "turn" and event["turns"] < self.scene["turns"]:
                break
        return lost

    def _draw(self, below: int = 0) -> None:
        position, quota, quiet = self.position, self.quota, self.scene["quiet"]
        gone = [position.figures[it] for it in quota["gone"] if it in position.figures]
        marks = {it["at"]: LOST for it in self.losses} | {it["cells"][0]: GONE for it in gone}
        lines = []
        if lost := ", ".join(f"{position.kind(it)} {it['at']}" for it in self.losses):
            lines.append(text(f"You lost: {lost}.", "yellow"))
        if (spare := quiet["limit"] - quiet["turns"] + 1) <= _QUIET_WARNING:
            lines.append(text(f"A draw after {counted(spare, 'more turn')} with no removal."))
        left = ", ".join(f"{it['label'].lower()} {it['left']}" for it in quota["lines"])
        told = f"Left this turn: {left or 'every figure that has not gone'}."
        lines.append(text(told if quota["ready"] else "No figure can go now: type end.", "bold"))
        show_position(self.terminal, position, marks, below + len(lines))
        for line in lines:
            self.terminal.say(line)

    def _endings(self) -> list[Choice]:
        saves = self.scene["options"]["save_turns"] and not self.quota["gone"]
        choices = [
            Choice("Skip the turn, and save it" if saves else "End the turn", self._end, "end")
        ]
        return choices + [self._saved_turn()] * bool(self.position.side["saved_turns"])

    def _saved_turn(self) -> Choice:
        label = "End it, and play a saved turn"
        return self.seat_menu.choice(label, {"saved_turn": self.seat_menu.seat}, "saved")

    def _end(self) -> None:
        if self.quota["ready"] and not (self.quota["gone"] or self.scene["options"]["save_turns"]):
            self.terminal.confirm("No figure has gone. End the turn anyway?")
        self.seat_menu.order({"end_turn": self.seat_menu.seat})

    def _pick(self) -> None:
        position, choices = self.position, []
        ready = (position.figures[it] for it in self.quota["ready"])
        for figure in sorted(ready, key=lambda it: parse_cell(it["cells"][0])):
            for cell in figure["cells"]:
                label = f"{cell} {position.kind(figure)}"
                choices.append(Choice(label, Go(self.seat_menu, position, cell).ask, cell))
        self.terminal.menu("Which figure?", choices)

    def _extras(self) -> list[Choice]:
        seat_menu = self.seat_menu
        return [
            seat_menu.choice("Offer a draw", {"offer_draw": seat_menu.seat}, "draw"),
            *[Choice("Withdraw, and keep the survivors", self._withdraw, "withdraw")]
            * self.scene["options"]["withdrawal"],
            *extras(seat_menu, self.position, self._draw),
        ]

    def _more(self) -> None:
        self.terminal.menu("More", self._extras())

    def _withdraw(self) -> None:
        if self.scene["options"]["withdrawal"]:
            self.terminal.confirm("Withdraw? You lose this game, and keep your survivors.")
        self.seat_menu.order({"withdraw": self.seat_menu.seat})

    def _typed(self, listed: list[Choice], line: str) -> bool:
        seat_menu, grid = self.seat_menu, self.position.grid
        if shot := shot_in(line, grid):
            seat_menu.order({"shoot": {"figure": shot[0], "target": shot[1]}})
        elif route := route_in(line, grid):
            Go(seat_menu, self.position, cell_name(route.cells[0])).take(route)
        else:
            # These are taken even when they are not on offer, so that the rules can say why not.
            unlisted = [Choice("", seat_menu.undo, "undo"), Choice("", self._withdraw, "withdraw")]
            if not obey_word(line, [*listed, *unlisted, self._saved_turn(), *self._extras()]):
                raise Refusal(f"'{line}' is not an order; type a path like c4-c5-d5, or help")
        return True

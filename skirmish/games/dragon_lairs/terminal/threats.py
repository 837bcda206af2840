"""What the enemy could do to a side's figures in its next turn."""

from rich.text import Text

from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.terminal.screen import table, text
from skirmish.terminal.seat_menu import SeatMenu


def show_threats(seat_menu: SeatMenu, board: Board) -> None:
    exposed = seat_menu.preview({"threats": seat_menu.seat})["exposed"]
    if not exposed:
        seat_menu.terminal.say("No enemy can get to your figures next turn, or has a shot at them.")
        return
    rows = [
        [
            board.named(key),
            Text(", ").join(board.label(it) + text(f" {p:.0%}") for it, p in told["blows"].items()),
            Text(" ").join(map(board.label, told["shots"])),
        ]
        for key, told in exposed.items()
    ]
    seat_menu.terminal.show(table(["Next turn", "Can get to it", "Has a shot"], rows))

"""The board games in the terminal: the board, its menus and its typed orders.

All of it is made from the scene and from previews. What is legal, the rules say.
"""

from skirmish.games.strategists.terminal.board.chart import show_position
from skirmish.games.strategists.terminal.board.deployment import Deployment, Shift
from skirmish.games.strategists.terminal.board.position import Position
from skirmish.games.strategists.terminal.board.turn import Turn
from skirmish.kernel import Event, Question
from skirmish.terminal.faces import Face
from skirmish.terminal.log import DETAIL, HIGHLIGHT
from skirmish.terminal.seat_menu import SeatMenu


def _ask(seat_menu: SeatMenu, question: Question) -> None:
    if question.kind == "turn":
        Turn(seat_menu).ask()
    else:
        (Deployment if question.kind == "deploy" else Shift)(seat_menu).ask()


def _draw(seat_menu: SeatMenu) -> None:
    show_position(seat_menu.terminal, Position.at(seat_menu))


def _weight(event: Event) -> int:
    removes = event["type"] in ("move", "shot") and event.get("removed")
    return HIGHLIGHT if removes or event["type"] == "side-out" else DETAIL


FACE = Face(_ask, _draw, _weight)

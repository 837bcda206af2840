"""Shield Wall in the terminal: its map, its menus and its typed orders.

All of it is made from the scene and from previews. What is legal, and how likely, the rules say.
"""

from skirmish.games.shield_wall.terminal.board import Board
from skirmish.games.shield_wall.terminal.deployment import Deployment
from skirmish.games.shield_wall.terminal.map import show_board
from skirmish.games.shield_wall.terminal.turn import Turn
from skirmish.kernel import Event, Json, Question
from skirmish.terminal.faces import Face, by_name
from skirmish.terminal.log import DETAIL, HIGHLIGHT
from skirmish.terminal.seat_menu import SeatMenu

_HIGHLIGHTS = ("battle-began", "destroyed", "challenge", "refusal", "duel")


def _ask(seat_menu: SeatMenu, question: Question) -> None:
    (Deployment if question.kind == "deploy" else Turn)(seat_menu).ask()


def _draw(seat_menu: SeatMenu) -> None:
    show_board(seat_menu.terminal, Board.at(seat_menu))


def _labels(scene: Json, seat: str) -> dict[str, str]:
    board = Board(scene, seat)
    return by_name(board.labels, board.units)


def _weight(event: Event) -> int:
    ends_a_duel = event["type"] == "exchange" and event["over"]
    return HIGHLIGHT if ends_a_duel or event["type"] in _HIGHLIGHTS else DETAIL


def _follows_suit(event: Event) -> bool:
    return event["type"] == "move" and not event["met"]


FACE = Face(_ask, _draw, _weight, _labels, piece="unit", follows_suit=_follows_suit)

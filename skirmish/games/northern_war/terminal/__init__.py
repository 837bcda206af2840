"""Northern War in the terminal: its map, its menus and its typed orders.

All of it is made from the scene and from previews. What is legal, and how likely, the rules say.
"""

from skirmish.games.northern_war.terminal.board import Board
from skirmish.games.northern_war.terminal.deployment import Deployment
from skirmish.games.northern_war.terminal.map import show_board
from skirmish.games.northern_war.terminal.turn import Turn
from skirmish.kernel import Event, Question
from skirmish.terminal.faces import Face
from skirmish.terminal.log import DETAIL, HIGHLIGHT
from skirmish.terminal.seat_menu import SeatMenu

_HIGHLIGHTS = (
    "toss",
    "melee",
    "cornered",
    "destroyed",
    "broken",
    "infected",
    "captured",
    "reformed",
)


def _ask(seat_menu: SeatMenu, question: Question) -> None:
    (Deployment if question.kind == "deploy" else Turn)(seat_menu).ask()


def _draw(seat_menu: SeatMenu) -> None:
    show_board(seat_menu.terminal, Board.at(seat_menu))


def _weight(event: Event) -> int:
    breaches = event["type"] == "bombard" and not event["hits_left"]
    tells = breaches or event.get("key_figures") or event.get("deserted")
    return HIGHLIGHT if tells or event["type"] in _HIGHLIGHTS else DETAIL


FACE = Face(_ask, _draw, _weight)

"""Dragon Lairs in the terminal: its map, its menus and its typed orders.

All of it is made from the scene and from previews. What is legal, and how likely, the rules say.
"""

from skirmish.games.dragon_lairs.terminal import camp
from skirmish.games.dragon_lairs.terminal.board import Board, labels_by_name
from skirmish.games.dragon_lairs.terminal.campaign_standing import show_campaign
from skirmish.games.dragon_lairs.terminal.deployment import Deployment
from skirmish.games.dragon_lairs.terminal.event_weights import chapter, follows_suit, weight
from skirmish.games.dragon_lairs.terminal.panels import show_board
from skirmish.games.dragon_lairs.terminal.story import show_story
from skirmish.games.dragon_lairs.terminal.turn import Turn
from skirmish.kernel import Question
from skirmish.terminal.faces import Face
from skirmish.terminal.seat_menu import SeatMenu


def _ask(seat_menu: SeatMenu, question: Question) -> None:
    if seat_menu.game.battle(seat_menu.seat) is None:
        camp.ask(seat_menu, question)
    else:
        (Deployment if question.kind == "deploy" else Turn)(seat_menu).ask()


def _draw(seat_menu: SeatMenu) -> None:
    show_board(seat_menu.terminal, Board.at(seat_menu), below=6)


FACE = Face(
    _ask,
    _draw,
    weight,
    labels_by_name,
    show_campaign,
    piece="figure",
    follows_suit=follows_suit,
    chapter=chapter,
    show_story=show_story,
)

"""Dragon Lairs in the terminal: its map, its menus and its typed orders.

All of it is made from the scene and from previews. What is legal, and how likely, the rules say.
"""

from skirmish.cli.desk import Desk
from skirmish.cli.dragon_lairs.board import Board, labels_by_name
from skirmish.cli.dragon_lairs.deployment import Deployment
from skirmish.cli.dragon_lairs.news import weight
from skirmish.cli.dragon_lairs.panels import show_board
from skirmish.cli.dragon_lairs.turn import Turn
from skirmish.cli.faces import Face
from skirmish.kernel import Question


def _ask(desk: Desk, question: Question) -> None:
    (Deployment if question.kind == "deploy" else Turn)(desk).ask()


def _draw(desk: Desk) -> None:
    show_board(desk.terminal, Board.at(desk), below=6)


FACE = Face(_ask, _draw, weight, labels_by_name)

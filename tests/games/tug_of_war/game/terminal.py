"""The terminal's screen."""

from skirmish.terminal.faces import Face
from skirmish.terminal.log import HIGHLIGHT


def draw(seat_menu):
    seat_menu.terminal.say(f"The rope is at {seat_menu.scene()['rope']}.")


def ask(seat_menu, question):
    draw(seat_menu)
    choices = [seat_menu.choice(it.capitalize(), {"tug": it}, it) for it in ("pull", "heave")]
    seat_menu.terminal.menu(question.text, choices, back=False)


FACE = Face(ask, draw, lambda event: HIGHLIGHT)

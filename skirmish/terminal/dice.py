"""Real dice in the terminal: asking for the faces, and switching them on or off."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from skirmish.kernel import DICE, ROLL_FOR_ME, ROLL_THE_REST, Question, Refusal, Reply, unknown
from skirmish.play import Conflict
from skirmish.terminal.faces import face_of
from skirmish.terminal.prompts import Back, Choice
from skirmish.terminal.screen import Screen
from skirmish.terminal.seat_menu import SeatMenu
from skirmish.text.words import whole_number


class Interrupted(Exception):
    """The game has moved on in a way that the menus which are open did not expect."""


def ask(seat_menu: SeatMenu) -> None:
    """Ask for each roll that is due now, whoever makes it: a defender rolls in mid-attack."""
    while question := next((it for it in seat_menu.game.questions() if it.kind == DICE), None):
        roller = replace(seat_menu, seat=question.seat)
        _introduce(roller, question)
        while not _take_line(roller, question):
            pass
        seat_menu.log.catch_up(seat_menu.seat)


def faces_in(line: str, number: int, sides: int) -> list[int] | None:
    """The faces in `3 5 1`, `3,5,1` or, where each is one digit, `351`."""
    words = re.findall(r"[^\s,+]+", line)
    if len(words) == 1 and number > 1 and sides < 10:
        words = list(words[0])
    faces = [face for word in words if (face := whole_number(word)) is not None]
    return faces if faces and len(faces) == len(words) else None


def _introduce(seat_menu: SeatMenu, question: Question) -> None:
    who = f"{seat_menu.seat}: " * (len(seat_menu.game.people) > 1)
    seat_menu.terminal.say(f"{who}{question.text}.", "bold")
    if not seat_menu.terminal.knows_dice:
        seat_menu.terminal.knows_dice = True
        _explain(seat_menu)


def _explain(seat_menu: SeatMenu) -> None:
    seat_menu.terminal.say(
        "Type each face as it fell, such as 3 or 3 5; the game adds any bonus. `roll` rolls for "
        "you, `rest` also makes your other rolls in this action, and `dice` puts your dice away. "
        f"Also: {', '.join(it for it in _ways_out(seat_menu) if it != 'dice')}, quit.",
        "dim",
    )


def _take_line(seat_menu: SeatMenu, question: Question) -> bool:
    """Read a line and act on it. Says whether the roll has been made."""
    assert question.detail
    number, sides = question.detail["number"], question.detail["sides"]
    prompt = f"{number} faces" if number > 1 else "Face"
    line = seat_menu.terminal.read(
        f"{prompt}, 1 to {sides}, or roll >", partial(_explain, seat_menu)
    ).lower()
    ways, rolls = _ways_out(seat_menu), {"roll": ROLL_FOR_ME, "rest": ROLL_THE_REST}
    try:
        if line in ways:
            ways[line]()
            raise Interrupted
        if faces := faces_in(line, number, sides):
            reply: Reply = {DICE: faces}
        elif line in rolls:
            reply = rolls[line]
        elif line.isalpha():
            raise unknown("word", line, [*rolls, *ways])
        else:
            raise Refusal("type the faces as whole numbers, or `roll` to have them rolled")
        seat_menu.game.answer(seat_menu.seat, reply)
    except Back:
        _introduce(seat_menu, question)
    except Conflict:
        raise
    except Refusal as refusal:
        Screen(aside=True).say(f"No: {refusal}", "red")
    else:
        return True
    return False


def _ways_out(seat_menu: SeatMenu) -> dict[str, Callable[[], object]]:
    ways = {"dice": seat_menu.dice_choice().do, "undo": seat_menu.undo, "hint": seat_menu.hint}
    if scene := seat_menu.game.scene(seat_menu.seat):
        ways["map"] = Choice.look("", partial(face_of(scene["ruleset"]).draw, seat_menu), "map").do
        ways["auto"] = partial(seat_menu.lend, "turn")
        ways["finish"] = partial(seat_menu.lend, "battle")
        ways["concede"] = partial(seat_menu.concede, "Concede the battle?")
    return ways

"""What a person can look at or do at any prompt of a board game, other than decide."""

from collections.abc import Callable, Sequence
from functools import partial

from skirmish.games.strategists.terminal.board.position import Position
from skirmish.kernel import Refusal, nearest
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import command
from skirmish.terminal.seat_menu import SeatMenu


def show_rules(seat_menu: SeatMenu, position: Position) -> None:
    for line in position.scene["rules"]:
        seat_menu.terminal.say(f"- {line}")


def extras(seat_menu: SeatMenu, position: Position, draw: Callable[[], None]) -> list[Choice]:
    terminal = seat_menu.terminal

    return [
        Choice.look("The board", draw, "map"),
        Choice.look("This game's rules", partial(show_rules, seat_menu, position), "rules"),
        Choice.look("The latest moves and dice", seat_menu.recall, "log"),
        Choice.look("What to type", partial(terminal.show, terminal.help), "help"),
        Choice.look("Is it saved?", partial(_tell_of_saving, seat_menu), "save"),
        *seat_menu.ways_out(partial(seat_menu.concede, "Concede? You lose this game.")),
    ]


def obey_word(line: str, choices: Sequence[Choice]) -> bool:
    """Run the choice that a line names, listed or not. Returns whether there was one."""
    known = {each.word: each.do for each in choices if each.word}
    if line.lower() in known:
        known[line.lower()]()
        return True
    if meant := nearest(line.lower(), known):
        raise Refusal(f"'{line}' is not an order; did you mean '{meant}'?")
    return False


def _tell_of_saving(seat_menu: SeatMenu) -> None:
    if seat_menu.game.name is None:
        raise Refusal("this game is not saved; to keep one, start it with --save NAME")
    way = command("resume", seat_menu.game.name)
    seat_menu.terminal.line(f"Every order is saved as you give it. After quit, go on with: {way}")

"""What a person can look at or do at any prompt, other than decide."""

from collections.abc import Callable, Sequence
from functools import partial

from skirmish.terminal.prompts import Choice
from skirmish.terminal.seat_menu import SeatMenu


def ask(
    seat_menu: SeatMenu,
    title: str,
    choices: Sequence[Choice],
    typed: Callable[[str], bool],
    draw: Callable[[int], None],
) -> None:
    """The map and a menu. `draw` is told how many rows will follow it."""
    terminal = seat_menu.terminal

    extras = [
        Choice.look("The map", partial(draw, 0), "map"),
        Choice.look("The latest moves and dice", seat_menu.recall, "log"),
        Choice.look("What to type", partial(terminal.show, terminal.help), "help"),
        *seat_menu.ways_out(partial(seat_menu.concede, "Concede? You lose this battle.")),
    ]
    more = Choice("More: hint, log, concede", partial(terminal.menu, "More", extras), "more")
    listed, before = [*choices, more], terminal.unlisted
    draw(terminal.rows(terminal.listing(title, listed, back=False)) + 1)
    terminal.unlisted = before | {it.word: it.do for it in extras}
    try:
        terminal.menu(title, listed, typed, back=False)
    finally:
        terminal.unlisted = before

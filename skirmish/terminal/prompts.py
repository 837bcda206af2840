"""Asking a person: numbered menus, typed words, and the ways out of any prompt.

A menu runs the action that is chosen. `Back` unwinds one menu and `Quit` all of them, and an
action that is refused leaves the person at the same prompt.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from skirmish.kernel import Refusal, nearest
from skirmish.play import Conflict
from skirmish.terminal.screen import Screen, text
from skirmish.text.words import whole_number

_HELP = "Type a choice's number and press Enter. At any prompt: back, help, quit."


class Quit(Exception):
    """The person has left, or their input has ended."""


class Back(Exception):
    """The person wants the menu before this one."""


class Choice(NamedTuple):
    label: str | Text
    do: Callable[[], object]
    word: str = ""
    """Typing it chooses this too."""
    detail: str | Text = ""

    @classmethod
    def look(cls, label: str, show: Callable[[], object], word: str) -> "Choice":
        """A choice that shows something, and then comes back to its menu."""

        def do() -> None:
            show()
            raise Back

        return cls(label, do, word)


class Terminal(Screen):
    def __init__(self, *, aside: bool = False) -> None:
        super().__init__(aside=aside)
        self.is_live = bool(sys.stdin and sys.stdin.isatty()) and self.console.is_terminal
        self.help: RenderableType = text(_HELP)
        self.unlisted: dict[str, Callable[[], object]] = {}
        """Words that any menu with no way back takes, beside its own."""
        self.quit_warning = ""
        """What quitting would lose. If there is any, it is confirmed first."""
        self.knows_dice = False
        """The prompt for real dice has been explained."""

    def read(self, prompt: str = ">", explain: Callable[[], None] | None = None) -> str:
        """A line that is not `quit` or `help`. `explain` stands in for the usual help."""
        while True:
            line = self._line(prompt)
            if line.lower() in ("quit", "q", "exit"):
                with suppress(Back):
                    self.quit()
            elif line.lower() not in ("help", "?"):
                return line
            elif explain:
                explain()
            else:
                self.show(self.help)

    def quit(self) -> None:
        if self.quit_warning and self._line(self.quit_warning).lower() not in ("y", "yes"):
            raise Back
        raise Quit

    def ask(self, prompt: str) -> str:
        """Some text. An empty line goes back."""
        line = self.read(prompt)
        if line.lower() in ("", "back"):
            raise Back
        return line

    def confirm(self, question: str) -> None:
        """Go back unless the person says yes."""
        self.say(question, "bold yellow")
        if self.read("yes or no >").lower() not in ("y", "yes", "1"):
            raise Back

    def make_room(self, rows: int) -> None:
        """Wait before so many rows push what is unread off the screen."""
        if self.is_live and self.unread > 1 and self.unread + rows > self.console.height:
            self.read("Enter to go on >")

    def hand_over(self, name: str | None) -> None:
        """Clear the screen for one person's secrets, or with None for all to look again."""
        if self.is_live:
            self.make_room(self.console.height)
            self.console.clear()
            self.console.file.write("\x1b[3J")  # The scrollback holds secrets too.
        if name:
            self.read(f"Pass the keyboard to {name}; the others look away. Enter when ready >")

    def menu(
        self,
        title: str | Text,
        choices: Sequence[Choice],
        typed: Callable[[str], bool] | None = None,
        *,
        back: bool = True,
    ) -> None:
        """Run one choice. `typed` is offered any other line, and says whether it took it."""
        listing = self.listing(title, choices, back=back)
        self.show(listing)
        while True:
            line = self.read()
            if back and line.lower() in ("0", "back", ""):
                raise Back
            try:
                if chosen := _chosen(line, choices):
                    chosen.do()
                elif not back and line.lower() in self.unlisted:
                    self.unlisted[line.lower()]()
                elif not line or line.lower() == "back":
                    raise Back
                elif not (typed and typed(line)):
                    raise Refusal(_advice(line, choices))
            except Back:
                self.show(listing)
            except Conflict:
                raise
            except Refusal as refusal:
                Screen(aside=True).say(f"No: {refusal}", "red")
            else:
                return

    def listing(self, title: str | Text, choices: Sequence[Choice], *, back: bool) -> Group:
        """Short choices stand in two columns, to leave room for the map."""
        cells = [
            (text(str(number), "bold cyan"), _entry(choice))
            for number, choice in enumerate(choices, 1)
        ]
        cells += [(text("0", "bold cyan"), text("Back", "dim"))] * back
        grid = Table.grid(padding=(0, 1))
        grid.add_column(justify="right", min_width=2)
        widest = max(label.cell_len for _, label in cells)
        if len(cells) > 4 and 2 * widest + 8 <= self.console.width:
            grid.add_column(min_width=widest)
            grid.add_column(justify="right", min_width=3)
            half = (len(cells) + 1) // 2
            for row in range(half):
                grid.add_row(*(part for cell in cells[row::half] for part in cell))
        else:
            for cell in cells:
                grid.add_row(*cell)
        return Group(text(title, "bold"), grid)

    def _line(self, prompt: str) -> str:
        self.unread = 0
        try:
            if self.is_live and not self.console.stderr:
                with suppress(ImportError):
                    import readline  # noqa: F401  # Gives `input` editing and history.
                return input(f"{text(prompt).plain} ").strip()
            self.console.print(text(prompt), end=" ", soft_wrap=True)
            line = sys.stdin.readline() if sys.stdin else ""
            if not line:
                raise EOFError
        except (EOFError, KeyboardInterrupt):
            self.console.print()
            raise Quit from None
        if not self.is_live:
            self.console.print(text(line.strip()))
        return line.strip()


def _entry(choice: Choice) -> Text:
    label = text(choice.label)
    return Text.assemble(label, "\n", text(choice.detail, "dim")) if choice.detail else label


def _chosen(line: str, choices: Sequence[Choice]) -> Choice | None:
    number = whole_number(line)
    if number is not None and 1 <= number <= len(choices):
        return choices[number - 1]
    return next((it for it in choices if it.word and it.word.lower() == line.lower()), None)


def _advice(line: str, choices: Sequence[Choice]) -> str:
    if meant := nearest(line, [each.word for each in choices if each.word]):
        return f"'{line}' is not a choice; did you mean '{meant}'?"
    return f"'{line}' is not a choice; type a number from 1 to {len(choices)}, help or quit"

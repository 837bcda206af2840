"""Writing to the terminal. Text is never read as markup, and cannot steer the terminal."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text


def printable(words: str) -> str:
    return "".join(
        each if each.isprintable() or each in "\n\xa0" else repr(each)[1:-1] for each in words
    )


def text(words: str | Text, style: str = "") -> Text:
    return words if isinstance(words, Text) else Text(printable(words), style)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def command(words: str, name: str) -> str:
    """A command line that can be pasted, whatever the name in it."""
    quoted = subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)
    return f"skirmish {words} {'-- ' * name.startswith('-')}{quoted}"


def print_json(value: object) -> None:
    sys.stdout.write(json.dumps(value, indent=2) + "\n")
    sys.stdout.flush()


def table(
    headings: Sequence[str], rows: Iterable[Sequence[str | Text]], whole: Sequence[str] = ()
) -> Table:
    """The columns named in `whole` are never wrapped, so that their ids can be copied."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        made.add_column(text(heading), overflow="fold", no_wrap=heading in whole)
    for row in rows:
        made.add_row(*map(text, row))
    return made


class Screen:
    """Standard output, or with `aside` standard error."""

    def __init__(self, *, aside: bool = False) -> None:
        self.console = Console(stderr=aside, markup=False, emoji=False, highlight=False)
        self.unread = 0
        """The rows written since the person last typed."""

    def rows(self, thing: RenderableType) -> int:
        return len(self.console.render_lines(thing, pad=False))

    def show(self, thing: RenderableType) -> None:
        self.unread += self.rows(thing)
        self.console.print(thing)

    def say(self, words: str | Text, style: str = "") -> None:
        """Prose, wrapped at spaces."""
        self.show(text(words, style))

    def line(self, words: str, style: str = "") -> None:
        """A line left whole, for a path or a command that may be copied."""
        self.unread += 1
        self.console.print(text(words, style), soft_wrap=True)

    def heading(self, words: str, style: str = "bold") -> None:
        self.show(Rule(text(words, style), align="left", style="dim"))

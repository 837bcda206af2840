"""What is wrong with a user's files, and where. One run gathers all that it can find."""

from collections.abc import Iterable, Sized
from typing import NamedTuple, TypeAlias

from skirmish.kernel.refusal import Refusal

_MOST_COMPARED = 20_000

#: The keys and list positions that lead to a value.
Trail: TypeAlias = tuple[str | int, ...]


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


#: The place of data that came from no file.
NOWHERE = Place("")


class Problem(NamedTuple):
    """What is wrong at a place, and what would be right."""

    place: Place
    message: str

    def __str__(self) -> str:
        # Messages quote users' text, which must not break the line or steer a terminal.
        line = f"{self.place}: {self.message}" if self.place.file else self.message
        return "".join(each if each.isprintable() else repr(each)[1:-1] for each in line)


class Fault(NamedTuple):
    """What a ruleset's check finds wrong at `path` within the entry `id` of `kind`."""

    kind: str
    id: str
    path: Trail
    message: str
    of_absence: bool = False
    """It says that no entry has some name, so it is not told while a file is unread."""


class ContentError(Refusal):
    """Every problem of one run, each once, in the order of their places."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda each: each.place))
        super().__init__("\n".join(map(str, self.problems)))
        self.args = (self.problems,)


def worth_advising(problems: Sized, known: Sized) -> bool:
    """Finding a nearest spelling reads every id, so a flood of problems gets no more of them."""
    return len(problems) * len(known) < _MOST_COMPARED


def dotted(path: Trail) -> str:
    """A trail as people read it: `modifiers[0].add`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return "".join(steps).removeprefix(".")


def singular(kind: str) -> str:
    """One of a kind: `unit`, `status`, `ability`."""
    for plural, one in (("ies", "y"), ("uses", "us"), ("sses", "ss"), ("tches", "tch"), ("s", "")):
        if kind.endswith(plural):
            return kind.removesuffix(plural) + one
    return kind

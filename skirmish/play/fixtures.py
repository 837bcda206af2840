"""Battles that are open side by side, each at its own table, and which of them a seat follows."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from typing_extensions import TypedDict

from skirmish.kernel import Question

Tables: TypeAlias = dict[int, list[str]]
"""By the number of each battle, the seats that fight it."""


class OpenFixture(TypedDict):
    number: int
    name: str
    seats: list[str]
    round: int
    """0 until it has begun."""
    over: bool
    """It has its result, and is settled once all have theirs."""


def table_of(tables: Tables, seat: str | None) -> int | None:
    return next((number for number, seats in tables.items() if seat in seats), None)


def followed(tables: Tables, seat: str | None) -> int:
    """A seat follows its own battle, or with none the first."""
    return table_of(tables, seat) or min(tables)


def opened_with(seasons: Iterable[Tables], battle: int) -> int:
    """The first of the battles that were open together with this one."""
    return next((min(it) for it in seasons if battle in it), battle)


def next_for_computer(
    questions: list[Question], tables: Tables, people: Collection[str], lent: str | None = None
) -> Question | None:
    """The question that a computer answers next. It also plays the seat that is `lent`.

    At each table people answer first, so that a trade meets a computer's purse while it is full.
    Tables of computers alone come last, so that they hold nobody up.
    """
    if own := [it for it in questions if it.seat == lent]:
        return own[0]
    asked = {it.seat for it in questions if it.seat in people}
    for seats in sorted(tables.values(), key=lambda it: lent not in it):
        here = [it for it in questions if it.seat in seats]
        if here and asked.isdisjoint(seats) and any(it in people for it in seats):
            return here[0]
    return None if asked else questions[0]

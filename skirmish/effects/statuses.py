"""Statuses as they lie on a figure or an army, and how their time runs out.

Each runs on one side's *clock*. A status that starts now covers that many turns of the side
that caused it, and ends as the next begins. One that starts next turn waits for its holder's
turn, and ends as the last of them ends.
"""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True, slots=True)
class Timed:
    status: str
    clock: str | None
    """The side whose turns count, or None for the monsters'."""
    turns: int | None = None
    """Turns left, the present one included. None is the rest of the battle."""
    timing: Literal["now", "waiting", "own-turns"] = "now"

    @property
    def active(self) -> bool:
        return self.timing != "waiting"


def with_status(statuses: tuple[Timed, ...], new: Timed) -> tuple[Timed, ...]:
    return (*without_status(statuses, new.status), new)


def without_status(statuses: tuple[Timed, ...], status: str) -> tuple[Timed, ...]:
    return tuple(each for each in statuses if each.status != status)


def under_new_side(statuses: tuple[Timed, ...], side: str | None) -> tuple[Timed, ...]:
    """Those that count their holder's turns follow it to another side (B7)."""
    return tuple(each if each.timing == "now" else replace(each, clock=side) for each in statuses)


def at_turn_start(statuses: tuple[Timed, ...], side: str | None) -> tuple[Timed, ...]:
    woken = (
        replace(each, timing="own-turns") if each.clock == side and not each.active else each
        for each in statuses
    )
    return _count_down(tuple(woken), side, "now")


def at_turn_end(statuses: tuple[Timed, ...], side: str | None) -> tuple[Timed, ...]:
    return _count_down(statuses, side, "own-turns")


def _count_down(statuses: tuple[Timed, ...], side: str | None, timing: str) -> tuple[Timed, ...]:
    left = []
    for each in statuses:
        if each.clock != side or each.timing != timing or each.turns is None:
            left.append(each)
        elif each.turns > 1:
            left.append(replace(each, turns=each.turns - 1))
    return tuple(left)

"""How a battle ended."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    """With no `winner` it is a draw; `winners` is the whole alliance."""

    winner: str | None
    winners: tuple[str, ...]
    rounds: int
    first: str | None
    reason: str

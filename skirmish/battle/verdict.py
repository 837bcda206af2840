"""How a battle ended."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Verdict:
    """With no `winner` it is a draw; `winners` is the whole alliance."""

    winner: str | None
    winners: tuple[str, ...]
    rounds: int
    first: str | None
    reason: str
    scores: Mapping[str, float] = field(default_factory=dict, compare=False)
    """By side, if the game keeps a score."""

"""Dice: their notation, their exact odds, and faces that derive from a seed."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from hashlib import blake2b
from typing import NamedTuple

MOST_DICE = 20
MOST_SIDES = 100
MOST_PLUS = 10_000

_NOTATION = re.compile(
    r"(?:(?P<count>\d{1,9})?\s*d(?P<sides>\d{1,9})(?:\s*(?P<sign>[+-])\s*(?P<plus>\d{1,9}))?"
    r"|\+?(?P<fixed>\d{1,9}))",
    re.IGNORECASE | re.ASCII,
)


class Dice(NamedTuple):
    """`number` dice of `sides` faces, and `plus` on top. A fixed amount has no dice."""

    number: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        if not self.number:
            return str(self.plus)
        return f"{self.number if self.number > 1 else ''}d{self.sides}" + (
            f"{self.plus:+}" if self.plus else ""
        )

    @property
    def mean(self) -> float:
        return self.number * (self.sides + 1) / 2 + self.plus

    @property
    def most(self) -> int:
        return self.number * self.sides + self.plus


D20 = Dice(1, 20)
D6 = Dice(1, 6)


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Read `d8`, `2D6 + 1` or `200`. Raises ValueError, saying what would be right."""
    match = _NOTATION.fullmatch(text.strip())
    if not match:
        raise ValueError(f"'{text[:40]}' is not dice; write it like d8, 2d6, 2d6+1 or 4")
    if match["fixed"]:
        dice = Dice(0, 0, int(match["fixed"]))
    else:
        plus = int(match["sign"] + match["plus"]) if match["plus"] else 0
        dice = Dice(int(match["count"] or 1), int(match["sides"]), plus)
        if not 1 <= dice.number <= MOST_DICE:
            raise ValueError(f"'{text}' rolls {dice.number} dice; roll 1 to {MOST_DICE}")
        if not 2 <= dice.sides <= MOST_SIDES:
            raise ValueError(f"'{text}' has {dice.sides} sides; a die has 2 to {MOST_SIDES}")
    if abs(dice.plus) > MOST_PLUS:
        raise ValueError(f"'{text}' is too large; the most is {MOST_PLUS}")
    return dice


@cache
def spread(dice: Dice) -> tuple[tuple[int, float], ...]:
    """Each total that the dice can show, rising, with its probability."""
    ways = {dice.plus: 1}
    for _ in range(dice.number):
        grown: dict[int, int] = defaultdict(int)
        for total, count in ways.items():
            for face in range(1, dice.sides + 1):
                grown[total + face] += count
        ways = grown
    outcomes = sum(ways.values())
    return tuple((total, ways[total] / outcomes) for total in sorted(ways))


def derive(seed: int, purpose: str) -> int:
    """A 64-bit number fixed by the seed and the purpose, which betrays neither."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest())


def seeded_face(seed: int, counter: int, sides: int) -> int:
    """The face of a game's `counter`th die. Nothing is stored, so a reload cannot reroll."""
    return derive(seed, str(counter)) % sides + 1

"""Chance for the generators: one draw from the campaign's dice stands for very many."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from skirmish.kernel import Dice, Step

T = TypeVar("T")
_THOUSAND = Dice(3, 1000)


def generator(step: Step, purpose: str) -> Random:
    return Random(str(step.roll(_THOUSAND, None, purpose)))


def by_weight(rng: Random, weights: Mapping[T, float]) -> T | None:
    """None if nothing has any."""
    return rng.choices([*weights], [*weights.values()])[0] if any(weights.values()) else None

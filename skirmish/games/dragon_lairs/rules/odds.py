"""The arithmetic of one attack (C1-C4), and its exact odds from the same functions."""

from collections import defaultdict
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from skirmish.kernel import Dice, spread

ARMOUR_HOLDS_FROM = 15
_FACES = range(1, 21)


def hits(attack_die: int, evasion_die: int, edge: int, critical_from: int) -> bool:
    """`edge` is all that is added to attack less all that is added to evasion."""
    return attack_die >= critical_from or attack_die + edge > evasion_die


def damage_dealt(rolled: int, critical: bool, armour_holds: bool) -> int:
    damage = max(rolled, 1) * (2 if critical else 1)
    return (damage + 1) // 2 if armour_holds else damage


def multiplied(damage: int, times: float) -> int:
    """After resistances, weaknesses and whatever absorbs it."""
    return ceil(round(damage * times, 6))


class Odds(NamedTuple):
    hit: float
    critical: float
    mean: float
    """The expected damage of one attempt, not capped by health."""
    damage: tuple[tuple[int, float], ...]
    """Each amount that a hit can do, rising, with its chance in one attempt."""

    def kill(self, health: int) -> float:
        return sum([chance for amount, chance in self.damage if amount >= health])


@lru_cache(maxsize=1024)
def _hit_chance(edge: int, critical_from: int) -> float:
    return sum(hits(a, e, edge, critical_from) for a in _FACES for e in _FACES) / 400


@lru_cache(maxsize=8192)
def odds(
    edge: int, critical_from: int, dice: Dice, damage: int, armour: int, times: float = 1
) -> Odds:
    hit = _hit_chance(edge, critical_from)
    critical = sum(face >= critical_from for face in _FACES) / 20
    holds = sum(face + armour >= ARMOUR_HOLDS_FROM for face in _FACES) / 20
    chances: dict[int, float] = defaultdict(float)
    for is_critical, hit_chance in ((False, hit - critical), (True, critical)):
        for is_held, armour_chance in ((False, 1 - holds), (True, holds)):
            for rolled, chance in spread(dice):
                if weight := hit_chance * armour_chance * chance:
                    chances[
                        multiplied(damage_dealt(rolled + damage, is_critical, is_held), times)
                    ] += weight
    amounts = tuple(sorted(chances.items()))
    return Odds(hit, critical, sum(amount * chance for amount, chance in amounts), amounts)

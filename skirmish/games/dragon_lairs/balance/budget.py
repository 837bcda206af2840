"""Sharing a number of battles among studies, and the order in which they are played.

What a mod touches goes first. Within that, and then within the rest, all studies advance
together, so an interrupted run has something to say about each.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from skirmish.games.dragon_lairs.balance.studies import GOODS, Study, Topic
from skirmish.kernel import derive
from skirmish.lab.trials import Trial

Work: TypeAlias = list[tuple[Study, Trial]]

MOD_SHARE = 0.75
LENGTHS: dict[Topic, int] = {"campaign": 6, "map": 50}
"""How many battles one game takes as long as."""
WEIGHTS: dict[Topic, float] = {
    "item": 1.5,
    "skill": 0.7,
    "unit": 1,
    "pair": 2,
    "first": 2,
    "raid": 0.7,
    "campaign": 5,
    "map": 15,
}


def schedule(studies: Sequence[Study], battles: int, seed: int) -> Work:
    """Every game has a seed of its own, and a larger budget plays the same games and more."""
    modded_goods = any(it.modded and it.topic in GOODS for it in studies)
    first = [it for it in studies if it.modded or (modded_goods and it.topic == "yardstick")]
    rest = [it for it in studies if it not in first]
    for_the_mod = battles * MOD_SHARE if first else 0
    return _shared(first, for_the_mod, seed) + _shared(rest, battles - for_the_mod, seed)


def _shared(studies: Sequence[Study], battles: float, seed: int) -> Work:
    # Every worth leans on the yardstick, so it grows with the square root of their number.
    goods = sum(it.topic in GOODS for it in studies)
    weights = [WEIGHTS.get(it.topic, goods**0.5) for it in studies]
    games = []
    for study, weight in zip(studies, weights, strict=True):
        length = LENGTHS.get(study.topic, 1)
        pairs = max(1, round(battles * weight / sum(weights) / length / 2))
        for number in range(2 * pairs):
            own_seed = derive(seed, f"{study.topic}/{study.id}/{number}")
            trial = replace(study.trial, seed=own_seed, swapped=bool(number % 2))
            games.append((number // 2 / pairs, study, trial))
    return [(study, trial) for _, study, trial in sorted(games, key=lambda game: game[0])]

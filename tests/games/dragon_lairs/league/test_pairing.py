"""Pairing against brute force."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from skirmish.games.dragon_lairs.league.pairing import knock_out, round_robin, swiss


def arrangements(ids):
    if not ids:
        yield []
    for other in ids[1:]:
        for rest in arrangements([it for it in ids[1:] if it != other]):
            yield [(ids[0], other), *rest]


@pytest.mark.parametrize("size", range(3, 11))
@pytest.mark.parametrize("seed", range(4))
def test_u2_no_arrangement_has_fewer_rematches_or_closer_points(size, seed):
    rng, ids = Random(seed), [f"w{it}" for it in range(size)]
    points, byes, met = Counter(), Counter(), []
    for _ in range(size + 1):
        ranked = sorted(ids, key=lambda it: -points[it])
        pairs, bye = swiss(ranked, points, met, byes)
        times = Counter(map(frozenset, met))

        def cost(arranged, times=times):
            before = [times[frozenset(it)] for it in arranged]
            gaps = sum((points[one] - points[other]) ** 2 for one, other in arranged)
            return sum(map(bool, before)), sum(before), gaps

        fewest = [it for it in ranked if byes[it] == min(byes[x] for x in ids)]
        assert bye == (fewest[-1] if size % 2 else None)
        rest = [it for it in ranked if it != bye]
        assert sorted(id for pair in pairs for id in pair) == sorted(rest)
        assert cost(pairs) == min(map(cost, arrangements(rest)))
        met += pairs
        for pair in pairs:
            points.update(rng.choice([{pair[0]: 3}, {pair[1]: 3}, dict.fromkeys(pair, 1)]))
        if bye:
            byes[bye], points[bye] = byes[bye] + 1, points[bye] + 3


@pytest.mark.parametrize("size", [3, 4, 5, 6, 9, 12])
def test_u1_in_a_round_robin_all_meet_once_and_byes_go_round(size):
    ids, met, byes = [f"w{it}" for it in range(size)], [], Counter()
    for number in range(1, size + size % 2):
        pairs, bye = round_robin(ids, number, met, byes)
        met += pairs
        byes.update(filter(None, [bye]))
    assert Counter(map(frozenset, met)) == Counter(map(frozenset, combinations(ids, 2)))
    assert byes == Counter(ids * (size % 2))


def test_u1_in_a_knock_out_the_best_meets_the_worst():
    assert knock_out(list("abcd")) == ([("a", "d"), ("b", "c")], None)
    assert knock_out(list("abc")) == ([("b", "c")], "a")

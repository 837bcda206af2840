"""Who meets whom (U2), by maximum-weight matching. It knows only ids and numbers."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

Pair: TypeAlias = tuple[str, str]
_NOBODY = ""


class Draw(NamedTuple):
    pairs: list[Pair]
    bye: str | None


def swiss(
    ranked: Sequence[str], points: Mapping[str, int], met: Iterable[Pair], byes: Mapping[str, int]
) -> Draw:
    """The fewest rematches, then the closest points, then the closest places."""
    bye = min(reversed(ranked), key=lambda it: byes.get(it, 0)) if len(ranked) % 2 else None
    ids = [it for it in ranked if it != bye]
    times, place = _times(met), {it: at for at, it in enumerate(ids)}

    def costs(one: str, other: str) -> tuple[int, ...]:
        before = times[frozenset((one, other))]
        gaps = points[one] - points[other], place[one] - place[other]
        return min(before, 1), before, gaps[0] ** 2, gaps[1] ** 2

    return Draw(_cheapest(ids, costs), bye)


def round_robin(
    seats: Sequence[str], number: int, met: Iterable[Pair], byes: Mapping[str, int]
) -> Draw:
    """The round that a turning circle gives, unless comings and goings make that a rematch."""
    ids = [*seats, *[_NOBODY] * (len(seats) % 2)]
    turn = (number - 1) % (len(ids) - 1)
    circle = [ids[-1], *ids[turn:-1], *ids[:turn]]
    due = {frozenset((circle[at], circle[-1 - at])) for at in range(len(ids) // 2)}
    times = _times(met) + Counter({frozenset((it, _NOBODY)): n for it, n in byes.items()})

    def costs(one: str, other: str) -> tuple[int, ...]:
        pair = frozenset((one, other))
        return times[pair] ** 2, pair not in due

    pairs = _cheapest(ids, costs)
    bye = next((one for one, other in pairs if other == _NOBODY), None)
    return Draw([it for it in pairs if _NOBODY not in it], bye)


def knock_out(seeds: Sequence[str]) -> Draw:
    """The best meets the worst. If a withdrawal leaves an odd number, the best waits."""
    bye = seeds[0] if len(seeds) % 2 else None
    rest = [it for it in seeds if it != bye]
    return Draw([(rest[at], rest[-1 - at]) for at in range(len(rest) // 2)], bye)


def _times(met: Iterable[Pair]) -> Counter[frozenset[str]]:
    return Counter(frozenset(it) for it in met)


def _cheapest(ids: Sequence[str], costs: Callable[[str, str], tuple[int, ...]]) -> list[Pair]:
    """Pair everyone. Any saving in one cost outweighs all that the later ones could add up to."""
    import networkx

    edges = {pair: costs(ids[pair[0]], ids[pair[1]]) for pair in combinations(range(len(ids)), 2)}
    spans = [max(column) * len(ids) + 1 for column in zip(*edges.values(), strict=True)]
    graph = networkx.Graph()
    for pair, parts in edges.items():
        weight = 0
        for part, span in zip(parts, spans, strict=True):
            weight = weight * span + span - part
        graph.add_edge(*pair, weight=weight)
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return [(ids[one], ids[other]) for one, other in sorted(map(sorted, matched))]

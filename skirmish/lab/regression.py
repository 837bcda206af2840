"""Least squares, for trials in which many things differ at once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt

from skirmish.lab.statistics import Mean, Z

_NOTHING = 1e-9


def fit(rows: Sequence[Mapping[str, float]], results: Sequence[float]) -> dict[str, Mean]:
    """What one more of each thing adds to the result. A row says how much of each a trial had.

    A thing whose effect the rows cannot tell from that of others is left out.
    """
    names = list(dict.fromkeys(name for row in rows for name in row))
    products: dict[str, dict[str, float]] = {name: defaultdict(float) for name in names}
    sums: dict[str, float] = defaultdict(float)
    for row, result in zip(rows, results, strict=True):
        for name, amount in row.items():
            sums[name] += amount * result
            for other, more in row.items():
                products[name][other] += amount * more
    inverse = [[products[row][column] for column in names] for row in names]
    solved = [at for at in range(len(names)) if _sweep(inverse, at)]
    if len(rows) <= len(solved):
        return {}
    slopes = {names[at]: sum(inverse[at][it] * sums[names[it]] for it in solved) for at in solved}
    unexplained = sum(it * it for it in results) - sum(slopes[it] * sums[it] for it in slopes)
    variance = max(0, unexplained) / (len(rows) - len(solved))
    tangled = [it for it in range(len(names)) if it not in solved]
    found = {}
    for at in solved:
        if all(abs(inverse[at][it]) < sqrt(_NOTHING) for it in tangled):
            slope, reach = slopes[names[at]], Z * sqrt(variance * inverse[at][at])
            found[names[at]] = Mean(slope, slope - reach, slope + reach)
    return found


def _sweep(matrix: list[list[float]], at: int) -> bool:
    """One step of inverting in place, unless this column only repeats those before it."""
    pivot = matrix[at][at]
    if pivot < _NOTHING:
        return False
    matrix[at][at] = 1
    lead = matrix[at] = [it / pivot for it in matrix[at]]
    for index, row in enumerate(matrix):
        if index != at and (factor := row[at]):
            row[at] = 0
            matrix[index] = [it - factor * by for it, by in zip(row, lead, strict=True)]
    return True

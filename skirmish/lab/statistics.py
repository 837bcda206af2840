"""Estimates with their 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    """A proportion, from 0 to 1."""

    value: float
    low: float
    high: float


class Mean(NamedTuple):
    """An average. One sample gives no interval."""

    value: float
    low: float | None
    high: float | None


def share(score: float, n: int) -> Share:
    """A Wilson interval for `score` out of `n`, where a draw scores a half."""
    if not 0 <= score <= n:
        raise ValueError(f"a score of {score} cannot come from {n} games")
    if n == 0:
        return Share(0.5, 0.0, 1.0)
    value, pull = score / n, Z * Z / n
    middle = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
    return Share(value, middle - reach if score else 0.0, middle + reach if score < n else 1.0)


def mean(samples: Sequence[float]) -> Mean:
    """A normal interval, which is too narrow for fewer than about 30 samples."""
    value = fmean(samples)
    if len(samples) == 1:
        return Mean(value, None, None)
    reach = Z * stdev(samples) / sqrt(len(samples))
    return Mean(value, value - reach, value + reach)

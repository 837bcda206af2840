"""Turning a win share into coins.

The yardstick is a mirror match in which one side has a known price in extra foot. Log-odds of
winning are taken to grow in step with coins, so a worth is the yardstick's price times the ratio
of the two log-odds. Its interval joins the far ends of both shares' intervals, which errs wide.
"""

from math import inf, isfinite, log
from typing import NamedTuple

from skirmish.lab.statistics import Share


class Worth(NamedTuple):
    """In coins. None is a value or an end that the battles cannot pin down."""

    value: float | None
    low: float | None
    high: float | None


def worth(found: Share, yardstick: Share, coins: float) -> Worth:
    value, low, high = map(_log_odds, found)
    usual, least, most = map(_log_odds, yardstick)

    def priced(odds: float, measure: float) -> float | None:
        known = isfinite(odds) and isfinite(measure) and measure > 0 and coins > 0
        return coins * odds / measure if known else None

    return Worth(
        priced(value, usual),
        priced(low, most if low > 0 else least),
        priced(high, least if high > 0 else most),
    )


def _log_odds(share: float) -> float:
    return log(share / (1 - share)) if 0 < share < 1 else inf if share else -inf

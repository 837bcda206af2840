"""How hard to press, from the score, the rounds left (A4), and a race for a monster."""

from typing import NamedTuple

from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.rules.reach import missile
from skirmish.games.dragon_lairs.rules.victory import score


class Urgency(NamedTuple):
    caution: float
    """What the enemy's reply counts for, beside our own attack."""
    haste: float
    """The points for ending a step nearer to the fight."""


_STEADY = Urgency(1, 0.22)
_PRESSING = Urgency(0.7, 0.4)
_RACING = Urgency(0.5, 0.7)
_GUARDING = Urgency(1.5, 0)
_ROUNDS_TO_CATCH_UP = 10
_LAST_ROUNDS = 3
_A_SAFE_LEAD = 40


def urgency(now: Situation) -> Urgency:
    if now.plan.get("stance") in ("follow", "finish"):
        return _RACING
    if not now.rival_figures:
        return _STEADY
    lead = score(now.side) - max(map(score, now.rivals))
    is_chased = any(now.objective("survive", it) or now.objective("hold", it) for it in now.rivals)
    can_wait = now.rounds_left >= _ROUNDS_TO_CATCH_UP and any(
        missile(now.field, it) for it in now.soldiers
    )
    if is_chased or (lead <= 0 and not can_wait):
        return _PRESSING
    return _GUARDING if lead >= _A_SAFE_LEAD and now.rounds_left < _LAST_ROUNDS else _STEADY

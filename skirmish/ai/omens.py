"""Answers to the questions of the omen deck and the duel, in any game that has them.

Each is decided from the question's `detail` alone.
"""

from skirmish.ai.choice import Choice
from skirmish.battle.scenes import DuelOdds
from skirmish.kernel import Json, Question

_SMALL_GAIN = 0.3
"""Fortune is kept for a later die rather than spent on less than this."""
_HERO = 0.15
"""A hero's life, where a chief's is 1. Only a chief's death brings defeat nearer."""
_DISGRACE = 1.0
"""Lost respect weakens every unit, so it costs about as much as the chief himself."""


def answer_omen(question: Question) -> Choice | None:
    """The answer to a `fortune` or `challenge` question, and None for any other."""
    if question.detail and question.kind == "fortune":
        return _shift(question.detail)
    if question.detail and question.kind == "challenge":
        return _meet(question.detail)
    return None


def duel_worth(odds: DuelOdds, by_chief: bool, on_chief: bool = True) -> float:
    """What a duel is worth to the challenger's side, in chiefs' lives."""
    kills, dies = odds["defender"] + odds["both"], odds["challenger"] + odds["both"]
    return kills * (1 if on_chief else _HERO) - dies * (1 if by_chief else _HERO)


def refusal_worth(hero_odds: DuelOdds | None, by_chief: bool) -> float:
    """What a refusal is worth to the challenger's side, in chiefs' lives (W13)."""
    stand_in = duel_worth(hero_odds, by_chief, on_chief=False) if hero_odds else 0.0
    return (_DISGRACE + stand_in) / 3


def _shift(detail: Json) -> Choice:
    gains = detail["gains"]
    best = max(gains, key=gains.get)
    if gains[best] < _SMALL_GAIN:
        return Choice({"answer": "keep"}, "A later die may matter more")
    return Choice({"answer": best}, "No other shift gains as much")


def _meet(detail: Json) -> Choice:
    odds, chief = detail["odds"], detail["chief"]
    by_chief = detail["challenger"]["dies_at"] >= chief["dies_at"]
    risk = f"{chief['name']} would die {odds['defender'] + odds['both']:.0%} of the time"
    if duel_worth(odds, by_chief) <= refusal_worth(detail["hero_odds"], by_chief):
        return Choice({"answer": "accept"}, f"{risk}, and refusing risks more")
    return Choice({"answer": "refuse"}, f"{risk}, which is worse than the risk of lost respect")

"""Omens and duels (K8), which every level plays alike."""

from functools import lru_cache

from skirmish.ai.choice import Choice
from skirmish.ai.omens import answer_omen, duel_worth, refusal_worth
from skirmish.battle import duels
from skirmish.games.dragon_lairs.rules import challenges
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.reach import (
    why_no_shot,
)
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Question

_WORTH_AN_ACTION = 0.1
"""In chiefs' lives."""
_A_CHARGE = 6

_odds = lru_cache(maxsize=256)(duels.odds)


def heed_omens(field: Battlefield, question: Question) -> Choice | None:
    """The answer to a question of the deck or a duel, or a challenge that is worth making."""
    if question.kind == "turn":
        return _challenge(field, question.seat) if field.options.duels else None
    if question.kind == "favour":
        figures = [field.figures[key] for key in question.choices[:-1]]
        best = max(figures, key=lambda each: _promise(field, each))
        return Choice({"answer": best.id}, f"{best.name} is best placed to use it")
    if question.kind == "champion" and question.detail:
        odds = question.detail["odds"]
        key = max(question.choices, key=lambda each: duel_worth(odds[each], by_chief=True))
        return Choice({"answer": key}, "No other pairing has better odds")
    return answer_omen(question)


def _promise(field: Battlefield, figure: Figure) -> float:
    """The damage that it might do this turn, were every blow to land."""
    unit, enemies = field.profile(figure), field.enemies(figure)
    gap = min((field.table.gap(figure.id, each.id) for each in enemies), default=0)
    blows = unit.melee.mean * unit.strikes * min(1, _A_CHARGE * unit.stride / (_A_CHARGE + gap))
    shot = unit.bow or unit.magic
    if shot and any(not why_no_shot(field, figure, each) for each in enemies):
        return max(blows, shot.mean)
    return blows


def _challenge(field: Battlefield, side: str) -> Choice | None:
    """The enemy is expected to accept or refuse, whichever suits it."""
    best, most = None, _WORTH_AN_ACTION
    for hero, chief in challenges.pairings(field, side):
        if challenges.why_not_challenge(field, hero, chief):
            continue
        ours, second = challenges.fighter(field, hero), challenges.second(field, chief)
        odds = _odds(ours, challenges.fighter(field, chief))
        refused = refusal_worth(_odds(ours, second) if second else None, by_chief=True)
        if (worth := min(duel_worth(odds, by_chief=True), refused)) > most:
            reason = f"{chief.name} would die {odds['defender'] + odds['both']:.0%} of the time"
            order = {"figure": hero.id, "target": chief.id}
            best, most = Choice({"challenge": order}, reason), worth
    return best

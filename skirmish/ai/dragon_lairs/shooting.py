"""Shots and volleys (B1-B6), and where a shooter stands in a fray."""

from math import dist, inf

from skirmish.ai.dragon_lairs.situation import Choice, Situation
from skirmish.ai.dragon_lairs.worth import blow, worth
from skirmish.rulesets.dragon_lairs import bows
from skirmish.rulesets.dragon_lairs.combat import why_not_act
from skirmish.rulesets.dragon_lairs.state import Figure

GOOD_RANGE = 15
"""The last band in which a bow loses no damage (B1)."""
_ROUSE_WITHIN = 25
"""From farther off, a first shot at a monster would only begin the fight early."""
_MARKS_WEIGHED = 2
_MARKS_TRIED = 6


def best_shot(now: Situation, figure: Figure, within: float = inf) -> tuple[float, Figure] | None:
    field = now.field
    weapon = bows.missile(field, figure)
    if not weapon or why_not_act(field, figure) or field.enemies_touching(figure):
        return None
    reach = min(within, bows.shooting_range(field, figure))
    marks = [it for it in now.targets if now.gap(figure, it) <= reach]
    unprovoked = [key for key, lair in now.state.lairs.items() if not lair.attackers]
    marks = [it for it in marks if it.id not in unprovoked or now.gap(figure, it) <= _ROUSE_WITHIN]
    marks.sort(key=lambda it: (dist(it.at, figure.at) + 10) * it.health / worth(now, it))
    shots = []
    for mark in marks[:_MARKS_TRIED]:
        if not bows.why_no_shot(field, figure, mark):
            shots.append((blow(now, figure, mark, weapon), mark))
            if len(shots) == _MARKS_WEIGHED:
                break
    return max(shots, key=lambda shot: shot[0], default=None)


def shoot(now: Situation, figure: Figure) -> Choice | None:
    shot = best_shot(now, figure)
    return loose(now, figure, shot[1]) if shot else None


def shoot_standing(now: Situation, figure: Figure) -> Choice | None:
    """Shoot before moving, if the mark is in a good band: it saves M5's penalty and braces."""
    shot = best_shot(now, figure, GOOD_RANGE)
    return loose(now, figure, shot[1]) if shot else None


def loose(now: Situation, figure: Figure, target: Figure) -> Choice:
    """A volley if others can join in and the mark is unlikely to fall to one arrow."""
    field = now.field
    bow = field.unit(figure).bow
    if bow and target.health > bow.mean:
        archers = bows.volley_with(field, figure, target)
        if len(archers) > 1:
            order = {"figures": [each.id for each in archers], "target": target.id}
            return Choice({"volley": order}, f"A volley can wound {target.name} and slow it")
    reason = f"{target.name} is the best mark in sight of {figure.name}"
    return Choice({"shoot": {"figure": figure.id, "target": target.id}}, reason)

"""Shots and volleys (B1-B6), and where a shooter stands in a fray."""

from collections.abc import Iterator
from itertools import islice
from math import dist, inf

from skirmish.games.dragon_lairs.ai.monster_ways import would_bolt
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation
from skirmish.games.dragon_lairs.ai.worth import blow, worth
from skirmish.games.dragon_lairs.rules import bows
from skirmish.games.dragon_lairs.rules.active_effects import hidden_beyond
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.formations import in_sight
from skirmish.games.dragon_lairs.rules.reach import (
    missile,
    shooting_range,
)
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Json

GOOD_RANGE = 15
"""The last band in which a bow loses no damage (B1)."""
_ROUSE_WITHIN = 25
"""From farther off, a first shot at a monster would only begin the fight early."""
_MARKS_WEIGHED = 2
_MARKS_TRIED = 6
_MARKS_RANKED = 20


def best_shot(now: Situation, figure: Figure, within: float = inf) -> tuple[float, Figure] | None:
    marks = islice(marks_in_sight(now, figure, within), _MARKS_WEIGHED)
    shots = [(_shot_worth(now, figure, mark), mark) for mark in marks]
    return max(shots, key=lambda shot: shot[0], default=None)


def _best_mark(now: Situation, figure: Figure, within: float) -> Figure | None:
    """The mark of the best shot. An only mark needs no weighing."""
    marks = list(islice(marks_in_sight(now, figure, within), _MARKS_WEIGHED))
    if len(marks) > 1:
        return max(marks, key=lambda mark: _shot_worth(now, figure, mark))
    return marks[0] if marks else None


def _shot_worth(now: Situation, figure: Figure, mark: Figure) -> float:
    shots = now.field.profile(figure).missile_weapon.strikes or 1
    return shots * blow(now, figure, mark, missile(now.field, figure) or "bow")


def marks_in_sight(now: Situation, figure: Figure, within: float = inf) -> Iterator[Figure]:
    """Whom it could shoot now, the likeliest first. Sight is measured only as each is asked for."""
    field = now.field
    if figure.acted or not missile(field, figure) or field.enemies_touching(figure):
        return
    if figure.loaded_in_round > now.state.round:
        return
    marks = now.within(figure, now.targets, min(within, shooting_range(field, figure)))
    if not marks or why_not_act(field, figure):
        return
    if unprovoked := [key for key, lair in now.state.lairs.items() if not lair.attackers]:
        marks = [
            it for it in marks if it.id not in unprovoked or now.gap(figure, it) <= _ROUSE_WITHIN
        ]
    if now.state.lairs:
        marks = [it for it in marks if not would_bolt(now, it)]
    if len(marks) > _MARKS_RANKED:
        # In a crowd, only a bearer, a monster or a thief is worth a shot past the nearest.
        prized = {key for lair in now.state.lairs.values() for key in (lair.id, lair.carrier)}
        marks.sort(key=lambda it: dist(it.at, figure.at))
        marks[_MARKS_RANKED:] = [
            it for it in marks[_MARKS_RANKED:] if it.carries or it.id in prized
        ]
    marks.sort(key=lambda it: (dist(it.at, figure.at) + 10) * it.health / worth(now, it))
    for mark in marks[:_MARKS_TRIED]:
        if in_sight(field, figure, mark) and not is_hidden(now, figure, mark):
            yield mark


def is_hidden(now: Situation, figure: Figure, mark: Figure) -> bool:
    limit = hidden_beyond(now.field, mark)
    return limit < inf and now.field.table.gap(figure.id, mark.id) > limit


def shoot(now: Situation, figure: Figure) -> Choice | None:
    mark = _best_mark(now, figure, inf)
    return loose(now, figure, mark) if mark else None


def _good_range(now: Situation, figure: Figure) -> float:
    bands = now.field.profile(figure).missile_weapon.bands
    best = max(reversed(bands), key=lambda it: it.attack + 2 * it.damage, default=None)
    return best.up_to if best else GOOD_RANGE


def shoot_standing(now: Situation, figure: Figure) -> Choice | None:
    """Shoot before moving, if the mark is in a good band: it saves M5's penalty and braces."""
    mark = _best_mark(now, figure, _good_range(now, figure))
    return loose(now, figure, mark) if mark else None


def best_marks(now: Situation, figures: list[Figure], close: bool = False) -> dict[str, str]:
    """By figure, for those that have a shot, and with `close` one in a good band."""
    marks = {it.id: _best_mark(now, it, _good_range(now, it) if close else inf) for it in figures}
    return {key: mark.id for key, mark in marks.items() if mark}


def shoot_together(now: Situation, figures: list[Figure], _: Json) -> Choice | None:
    """As `shoot_standing`, in one order."""
    if not (marks := best_marks(now, figures, close=True)):
        return None
    reason = "A shot before moving has no penalty, and leaves the archer braced"
    return Choice({"all_attack": {"figures": list(marks), "targets": marks}}, reason)


def loose(now: Situation, figure: Figure, target: Figure) -> Choice:
    """A volley if others can join in and the mark is unlikely to fall to one arrow."""
    field = now.field
    bow = field.profile(figure).bow
    if bow and target.health > bow.mean:
        archers = bows.volley_with(field, figure, target)
        if len(archers) > 1:
            order = {"figures": [each.id for each in archers], "target": target.id}
            return Choice({"volley": order}, f"A volley can wound {target.name} and slow it")
    reason = f"{target.name} is the best mark in sight of {figure.name}"
    return Choice({"shoot": {"figure": figure.id, "target": target.id}}, reason)

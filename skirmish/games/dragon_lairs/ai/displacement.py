"""Where an effect would put a figure, and what being there would be worth to it."""

from math import dist, inf

from skirmish.effects import Action
from skirmish.games.dragon_lairs.ai.boons import TURN
from skirmish.games.dragon_lairs.ai.situation import Situation, nearest
from skirmish.games.dragon_lairs.ai.worth import is_hurt, is_sheltered
from skirmish.games.dragon_lairs.rules.reach import missile
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause
from skirmish.geometry import Point, ahead, bearing, path_gap, towards

A_WALK = 6
_AT_HAND = 2
_PARTED = 0.4
"""The share of a turn that is lost with one's place in a melee."""


def end_of(now: Situation, action: Action, deed: Cause, figure: Figure) -> Point:
    """Were nothing in the way."""
    other = deed.target if figure is deed.user else deed.user
    mark = action.at or deed.point or (other.at if other else figure.at)
    if mark == figure.at or action.teleport:
        return mark
    steps = action.push or action.pull or action.move or 0
    if action.push or (action.move and action.direction == "away"):
        return ahead(figure.at, bearing(mark, figure.at), steps)
    return towards(figure.at, mark, min(steps, dist(figure.at, mark)))


def is_shy(now: Situation, figure: Figure) -> bool:
    """Whether it is better off out of a melee."""
    return bool(missile(now.field, figure)) or is_hurt(now, figure) or is_sheltered(now, figure)


def place_worth(now: Situation, figure: Figure, end: Point) -> float:
    """Points for the figure's own side, the ground aside."""
    field = now.field
    turn = field.profile(figure).cost * TURN
    theirs = field.teams[figure.side] != field.teams[now.side.id]
    others = now.soldiers if theirs else now.targets
    if not others or end == figure.at:
        return 0
    before, after = (_gap(now, figure, at, others) for at in (figure.at, end))
    if theirs:
        if field.enemies_touching(figure):
            return -field.profile(figure).cost * TURN * _PARTED
        # It is our turn, so whoever is brought to hand is struck first.
        return -turn * (1 + is_shy(now, figure)) * (after <= _AT_HAND < before)
    if is_shy(now, figure):
        return 2 * turn * (min(after, A_WALK) - min(before, A_WALK)) / A_WALK
    return turn * min(max((before - after) / A_WALK, -2), 2)


def wall_worth(now: Situation, user: Figure, centre: Point, radius: float) -> float:
    """Solid ground is of use between a figure that shuns melee and an enemy that is near."""
    enemy = nearest(now.targets, user.at)
    if not enemy or not is_shy(now, user) or now.field.table.within(centre, radius):
        return 0
    between = path_gap([user.at, enemy.at], 0, centre, radius) < 0
    near = now.gap(user, enemy) < 2 * (A_WALK + radius) and not missile(now.field, enemy)
    return now.field.profile(enemy).cost * TURN * (between and near)


def _gap(now: Situation, figure: Figure, at: Point, others: list[Figure]) -> float:
    other = nearest(others, at)
    return max(0, dist(at, other.at) - now.radius(figure) - now.radius(other)) if other else inf

"""The ground that an ability falls on, as outlines to draw."""

from skirmish.battle.events import XY
from skirmish.effects import Ability
from skirmish.games.dragon_lairs.views.scene_types import AreaShown
from skirmish.geometry import Point, ahead, bearing

_DEGREES_TO_A_CORNER = 6


def areas_of(ability: Ability) -> list[AreaShown]:
    """Each shape among its actions, once."""
    areas: list[AreaShown] = []
    for it in ability.do:
        if it.within is None or it.who == "self" or it.at:
            continue
        area: AreaShown = {"within": it.within, "cone": it.cone, "line": it.line}
        areas += [area] * (area not in areas)
    return areas


def outline_of(area: AreaShown, user: Point, radius: float, facing: float, aim: Point) -> list[XY]:
    """A circle lies round the aim. A cone or a line runs towards it from the user's base."""
    heading, length = facing if aim == user else bearing(user, aim), area["within"] + radius
    if area["cone"]:
        return sector(user, length, heading, area["cone"])
    if area["line"]:
        left, right = (ahead(user, heading + turn, area["line"] / 2) for turn in (90, -90))
        return _rounded([left, right, ahead(right, heading, length), ahead(left, heading, length)])
    return sector(aim, area["within"], 0, 360)


def sector(at: Point, radius: float, heading: float, degrees: float) -> list[XY]:
    parts = max(1, round(degrees / _DEGREES_TO_A_CORNER))
    rim = [ahead(at, heading + degrees * (it / parts - 0.5), radius) for it in range(parts + 1)]
    return _rounded(rim[:-1] if degrees >= 360 else [at, *rim])


def _rounded(corners: list[Point]) -> list[XY]:
    return [[round(x, 2), round(y, 2)] for x, y in corners]

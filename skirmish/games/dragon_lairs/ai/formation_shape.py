"""The shape of the main body: who is linked to whom (F1), and each figure's place in the line."""

from collections.abc import Sequence
from math import ceil, cos, radians, sin
from statistics import fmean

from skirmish.games.dragon_lairs.ai.paths import is_safe, made_safe
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import is_sheltered
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point, ahead

_SHOULDER = 0.2
_FILES = (12, 5, 3)


def bands(now: Situation, figures: Sequence[Figure]) -> list[list[Figure]]:
    """The groups that can move on one roll (M3): any that has rolled, then the largest."""
    left, found = {each.id: each for each in figures}, []
    while left:
        band = [left.pop(next(iter(left)))]
        pace = band[0].roll and band[0].roll.pace
        for member in band:
            for key in now.field.table.touching(member.id):
                other = left.get(key)
                if other and (other.roll and other.roll.pace) == pace:
                    band.append(left.pop(key))
        found.append(band)
    return sorted(found, key=lambda band: (not band[0].roll, -len(band)))


def stays_back(now: Situation, figure: Figure) -> bool:
    return now.field.profile(figure).role == "archer" or is_sheltered(now, figure)


def in_front(now: Situation, figure: Figure) -> bool:
    return not stays_back(now, figure) and now.field.profile(figure).role != "musician"


def places(
    now: Situation, figures: Sequence[Figure], middle: Point, facing: float
) -> dict[str, Point]:
    """A line with its fighters centred on a point, as wide as the ground there allows."""
    table, everyone = now.field.table, now.field.figures
    for files in _FILES:
        found = _line(now, figures, middle, facing, files)
        if all(table.is_free(at, 1, everyone) and is_safe(now, at) for at in found.values()):
            break
    return {key: made_safe(now, at) for key, at in found.items()}


def _line(
    now: Situation, figures: Sequence[Figure], middle: Point, facing: float, files: int
) -> dict[str, Point]:
    """Archers and bearers stand behind (B5). Nobody crosses a neighbour to reach its place."""
    east, north = cos(radians(facing)), sin(radians(facing))
    foremost = sorted(figures, key=lambda it: -(it.at[0] * east + it.at[1] * north))
    fighters = [it for it in foremost if in_front(now, it)]
    found, depth, behind = {}, 0.0, 0.0
    for group in (fighters, [it for it in foremost if not in_front(now, it)]):
        rows = ceil(len(group) / files)
        for row in range(rows):
            rank = group[row * len(group) // rows : (row + 1) * len(group) // rows]
            rank.sort(key=lambda it: it.at[0] * north - it.at[1] * east)
            radii = [now.radius(it) for it in rank]
            depth += behind and behind + max(radii) + _SHOULDER
            behind = max(radii) if row + 1 < rows else sorted(radii)[len(radii) // 2]
            across = -(2 * sum(radii) + _SHOULDER * (len(rank) - 1)) / 2
            for figure, radius in zip(rank, radii, strict=True):
                found[figure.id] = ahead(
                    ahead(middle, facing, -depth), facing - 90, across + radius
                )
                across += 2 * radius + _SHOULDER
    x, y = map(fmean, zip(*(found[it.id] for it in fighters or figures), strict=True))
    return {key: (at[0] + middle[0] - x, at[1] + middle[1] - y) for key, at in found.items()}

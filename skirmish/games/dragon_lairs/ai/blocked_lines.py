"""A quick test that spares the search for a way round an enemy line that is too long.

Enemies too close together to pass between make a wall. A way to its far side must round one of
its ends, and so is no shorter than two straight legs that meet there.
"""

from math import dist, hypot

from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point


def is_walled_off(
    now: Situation, figure: Figure, target: Figure, spot: Point, steps: float
) -> bool:
    """Whether the target's wall lies before the spot, and the steps round neither end."""
    radius, length = now.radius(figure), dist(figure.at, spot)
    if not length:
        return False
    x, y = figure.at
    east, north = (spot[0] - x) / length, (spot[1] - y) / length

    def post(enemy: Figure) -> tuple[float, float, float]:
        """How far along the straight way it stands, how far to its left, and the room it takes."""
        dx, dy = enemy.at[0] - x, enemy.at[1] - y
        return dx * east + dy * north, dy * east - dx * north, now.radius(enemy) + radius

    loose = [
        post(it)
        for it in now.within(figure, now.targets, steps)
        if it is not target and not it.airborne
    ]
    wall, crossed = [post(target)], False
    longest = {True: 0.0, False: 0.0}
    for along, left, room in wall:
        wide = abs(left) + room
        longest[left > 0] = max(longest[left > 0], hypot(along, wide) + hypot(length - along, wide))
        for other in [it for it in loose if hypot(it[0] - along, it[1] - left) < it[2] + room]:
            loose.remove(other)
            wall.append(other)
            if (left > 0) != (other[1] > 0):
                crossed |= 0 < along + (other[0] - along) * left / (left - other[1]) < length
        if crossed and min(longest.values()) > steps:
            return True
    return False

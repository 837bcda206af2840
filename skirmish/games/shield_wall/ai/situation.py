"""One side's sight of a battle, and the plain arithmetic that its choices are ranked by."""

from collections.abc import Sequence
from math import dist

from skirmish.games.shield_wall.rules.fighting import blow
from skirmish.games.shield_wall.rules.state import Unit
from skirmish.games.shield_wall.rules.values import rated, touching
from skirmish.games.shield_wall.ruleset import Battle, Codex
from skirmish.geometry import Point


class Situation:
    """It remembers who touches whom, so make another after any move."""

    def __init__(self, codex: Codex, state: Battle, side: str) -> None:
        self.codex, self.state, self.side = codex, state, side
        self.ours = state.standing(side)
        self.theirs = state.standing(state.enemy_of(side))
        self.units = [it for it in self.ours if not it.archer]
        self.foes = [it for it in self.theirs if not it.archer] or self.theirs
        """Their units, or their archers once no unit is left."""
        self._touching: dict[str, list[Unit]] = {}

    def touching(self, unit: Unit) -> list[Unit]:
        if unit.id not in self._touching:
            self._touching[unit.id] = touching(self.state, unit)
        return self._touching[unit.id]

    def steps(self, unit: Unit) -> float:
        return rated(self.codex, self.state, unit, "movement").value

    def harm(self, unit: Unit, target: Unit) -> float:
        """The figures that one melee phase should cost the target."""
        strike = blow(self.codex, self.state, unit, target, melee=True)
        return strike.chance

    def plain_harm(self, unit: Unit, target: Unit) -> float:
        """The same by printed values alone, which is quicker."""
        ours, theirs = self.codex.units[unit.kind], self.codex.units[target.kind]
        return ours.attack / 6 * (1 - theirs.defence / 6)


def nearest(at: Point, units: Sequence[Unit]) -> Unit:
    return min(units, key=lambda it: dist(at, it.at))

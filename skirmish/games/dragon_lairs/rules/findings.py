"""What has been worked out of a battle, and is as true of every copy of it.

Each order is played on a copy of the state. So nothing here holds a figure or a side, and each
key says all that its value depends on, but for the ground and the teams.
"""

from dataclasses import dataclass, field
from typing import Any

from skirmish.games.dragon_lairs.rules.content import Ground
from skirmish.geometry import Point

_MOST_KEPT = 4


@dataclass(slots=True)
class Findings:
    ground: Ground
    teams: dict[str | None, int]
    terrain: dict[Point, tuple[str, ...]] = field(default_factory=dict)
    drawn: dict[str, Any] = field(default_factory=dict)
    """Parts of the last scene, each with what it was drawn from."""
    effects: dict[object, dict[object, Any]] = field(default_factory=dict)

    def under(self, shared: object) -> dict[object, Any]:
        """What is known of figures while these sources are shared. The oldest such is let go."""
        found = self.effects[shared] = self.effects.pop(shared, {})
        if len(self.effects) > _MOST_KEPT:
            del self.effects[next(iter(self.effects))]
        return found

"""What has been worked out of a battle, and is as true of every copy of it.

Each order is played on a copy of the state. So nothing here holds a figure or a side, and each
key says all that its value depends on, but for the ground and the teams.
"""

from typing import Any

from skirmish.effects import Effects
from skirmish.games.dragon_lairs.rules.content import Codex, Ground
from skirmish.geometry import Point

_MOST_KEPT = 4


class Findings:
    def __init__(
        self,
        codex: Codex,
        ground: Ground,
        teams: dict[str | None, int],
        effects: dict[object, dict[object, Any]] | None = None,
    ) -> None:
        self.ground = ground
        self.teams = teams
        self.option_text = ground.options.as_text(codex.switches)
        self.script = (
            Effects.model_construct(
                name=ground.name, modifiers=ground.modifiers, triggers=ground.script
            )
            if ground.script or ground.modifiers
            else None
        )
        """The scenario's own effects."""
        self.trigger_events = codex.trigger_events | {each.event for each in ground.script}
        laid = {piece.kind for piece in ground.terrain}
        self.ground_events = {each.event for kind in laid for each in codex.terrain[kind].triggers}
        """The events that the terrain on this table answers."""
        self.terrain: dict[Point, tuple[str, ...]] = {}
        self.drawn: dict[object, Any] = {}
        """Parts of the last scene, each with what it was drawn from."""
        self.effects = effects or {}

    def under(self, shared: object) -> dict[object, Any]:
        """What is known of figures while these sources are shared. The oldest such is let go."""
        found = self.effects[shared] = self.effects.pop(shared, {})
        if len(self.effects) > _MOST_KEPT:
            del self.effects[next(iter(self.effects))]
        return found

"""The public scenes that the next frames apply to, as a snapshot keeps them.

That is one scene, or where battles are open side by side, one for each under `TABLES`.
"""

import json
from typing import Any, cast

from skirmish.kernel import Game, Json
from skirmish.play.game_types import CampaignType, GameType

TABLES = "tables"


def public_scene(kind: GameType, state: Any, table: int | None = None) -> Json | None:
    if table is not None:
        state = cast("CampaignType", kind).at_table(state, table)
    scene = kind.rules.scene(kind.rules.view(state, None))
    return None if scene is None else dict(scene)


def by_table(baseline: Json | None) -> dict[int, Json]:
    return {int(key): it for key, it in (baseline or {}).get(TABLES, {}).items()}


def redrawn(kind: GameType, state: Any, before: Json | None, table: int | None) -> Json | None:
    """The baseline after a step at one table. The other tables' scenes stand."""
    if not (tables := kind.tables(state)):
        return public_scene(kind, state)
    kept = by_table(before)
    scenes = {
        str(it): kept[it] if it in kept and it != table else public_scene(kind, state, it)
        for it in tables
    }
    return {TABLES: scenes} if all(scenes.values()) else None


def as_drawn(kind: GameType, game: Game[Any], stored: Json | None) -> Json | None:
    """A stored baseline with its tuples back, so that a resumed game writes the same frames."""
    drawn = redrawn(kind, game.state, None, None)
    return drawn if json.dumps(drawn) == json.dumps(stored) else stored

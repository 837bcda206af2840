"""The table as a surveyor would give it: each thing on it, and how far it lies from each edge."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from skirmish.games.dragon_lairs.printing.lineup import Lineup
from skirmish.games.dragon_lairs.rules.content import Objective, TerrainKind
from skirmish.games.dragon_lairs.rules.lairs import LAIR_RADIUS
from skirmish.games.dragon_lairs.rules.state import Side
from skirmish.games.dragon_lairs.rules.victory import PRIZE_REACH
from skirmish.games.dragon_lairs.views.descriptions import describe_objective
from skirmish.geometry import Point
from skirmish.kernel import Json

CM_A_STEP = 1
"""T1."""
CM_AN_INCH = 2.54

_ROOM = (176, 112)
"""The most that the drawn table may take, in millimetres of paper."""
_MOST_GRID_LINES = 20


@dataclass(frozen=True, slots=True)
class Feature:
    mark: str
    """What names it on the map."""
    name: str
    look: str
    outline: Sequence[Point]
    """Its corners, or the centre of a circle."""
    radius: float = 0

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Its least x and y, then its greatest."""
        xs, ys = zip(*self.outline, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def middle(self) -> Point:
        west, south, east, north = self.bounds
        return (west + east) / 2, (south + north) / 2


def survey(lineup: Lineup) -> Json:
    width, height = lineup.battle.ground.table
    return {
        "width": width,
        "height": height,
        "scale": min(_ROOM[0] / width, _ROOM[1] / height),
        "grid": 10 * ceil(max(width, height) / _MOST_GRID_LINES / 10),
        "cm": CM_A_STEP,
        "inches": CM_A_STEP / CM_AN_INCH,
        "features": _features(lineup),
        "aims": [(side.name, _aims(lineup, side)) for side in lineup.battle.sides.values()],
        "hoards": [
            (
                lineup.codex.monsters[lair.monster].name,
                [f"{lair.coins} coins", *(lineup.codex.items[it].name for it in lair.items)],
                lair.id in lineup.battle.figures,
            )
            for lair in lineup.battle.lairs.values()
        ],
    }


def _features(lineup: Lineup) -> list[Feature]:
    codex, battle = lineup.codex, lineup.battle
    found = []
    for at, side in enumerate(battle.sides.values(), 1):
        (west, south), (east, north) = side.post.zone
        corners = [(west, south), (east, south), (east, north), (west, north)]
        found.append(Feature(f"Z{at}", f"Zone: {side.name}", "zone", corners))
    for at, lair in enumerate(battle.lairs.values(), 1):
        name = f"Lair: {codex.monsters[lair.monster].name}"
        found.append(Feature(f"L{at}", name, "lair", [lair.at], LAIR_RADIUS))
    if prize := battle.ground.prize_ground:
        found.append(Feature("P", "Prize ground", "prize", [prize.at], prize.radius + PRIZE_REACH))
    for at, piece in enumerate(battle.ground.terrain, 1):
        kind = codex.terrain[piece.kind]
        found.append(Feature(str(at), kind.name, _look(kind), piece.outline))
    return found


def _look(kind: TerrainKind) -> str:
    """A hatching by what the ground does, so that a mod's terrain has one too."""
    if kind.blocks_bases:
        return "solid" if kind.blocks_sight else "impassable"
    return "screen" if kind.blocks_sight else "rough"


def _aims(lineup: Lineup, side: Side) -> list[str]:
    sides = lineup.battle.sides.values()
    keepers = {key: lair.monster for key, lair in lineup.battle.lairs.items()}
    goals = [it for it in side.post.objectives if it.goal != "rout"]
    goals += [Objective(goal="rout")] * any(it.alliance != side.alliance for it in sides)
    aims = [describe_objective(lineup.codex, keepers, it) for it in goals]
    allies = [it.name for it in sides if it.alliance == side.alliance and it is not side]
    return aims + [f"Wins together with {name}" for name in allies]

"""The shapes of a scene and of each preview."""

from typing import TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.events import XY, Duellist
from skirmish.battle.scenes import (
    Allowed,
    DuelOdds,
    OmensShown,
    Outline,
    Refused,
    Tally,
)
from skirmish.games.shield_wall.rules.fighting import BlowOdds
from skirmish.games.shield_wall.rules.state import Command, Rank


class SceneSide(TypedDict):
    id: str
    name: str
    faction: str
    zone: list[XY]
    facing: float
    deployed: bool
    disgraced: bool
    challenged_in: int | None
    seat: int
    strength: int
    figures: int


class SceneUnit(TypedDict):
    id: str
    name: str
    kind: str
    side: str
    archer: bool
    strength: int
    figures: int
    at: XY
    facing: float
    command: Command | None
    charged: bool
    moved: bool
    shot: bool
    width: float
    depth: float
    values: dict[str, float]
    touching: list[str]


class SceneLeader(TypedDict):
    id: str
    name: str
    side: str
    rank: Rank
    unit: str | None
    wounds: int
    dies_at: int
    dead: bool


class SceneDuel(TypedDict):
    fighters: list[Duellist]
    exchanges: int


class Scene(Outline):
    table: XY
    rounds: int
    sides: dict[str, SceneSide]
    units: dict[str, SceneUnit]
    leaders: dict[str, SceneLeader]
    omens: OmensShown
    duel: SceneDuel | None
    tally: Tally | None


class Place(TypedDict):
    at: XY
    facing: float


class DeployPreview(Allowed):
    places: dict[str, Place]
    leaders: dict[str, str]


class MeleeOdds(TypedDict):
    ours: BlowOdds
    theirs: BlowOdds


class MovePreview(Allowed, Place):
    halved: bool
    melees: list[MeleeOdds]


class ChallengeChoice(TypedDict):
    why: str | None
    odds: DuelOdds | None


class UnitChoices(TypedDict):
    """`move` and each of `commands` is why not, or None if it is open."""

    move: str | None
    commands: dict[str, str | None]
    range: float
    shots: dict[str, BlowOdds]
    melees: list[MeleeOdds]


class SidePreview(TypedDict):
    challenges: dict[str, ChallengeChoice]
    units: dict[str, UnitChoices]


Preview: TypeAlias = DeployPreview | MovePreview | SidePreview | Refused

"""What can happen in a game of skittles. A side of None is the army that nobody plays."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.events import (
    XY,
    TurnEvent,
)
from skirmish.games.strategists.rules.events import (
    ArmyDeployedEvent,
    GameBeganEvent,
    GameEndedEvent,
    InFamily,
    SideOutEvent,
)

_FromMark = TypedDict("_FromMark", {"from": XY})


class ThrowMade(TypedDict):
    direction: float
    force: float


class SkittlePushed(TypedDict):
    figure: str
    side: str | None
    start: int
    path: list[XY]
    fell: bool


class SkittleFelled(TypedDict):
    figure: str
    side: str | None
    commander: bool


class SkittlesTurnEvent(TurnEvent, InFamily):
    shots: int
    rolled: bool


class SkittlesShotEvent(InFamily, _FromMark):
    type: Literal["shot"]
    side: str
    direction: float
    force: int
    actual: ThrowMade
    dropped: bool
    frame_ms: int
    ball: list[XY]
    moved: list[SkittlePushed]
    felled: list[SkittleFelled]
    cleared: list[str]


class WaveEvent(InFamily):
    type: Literal["wave"]
    side: str | None
    figures: list[str]


class AdvancedEvent(InFamily):
    type: Literal["advanced"]
    side: str | None
    steps: float


class SkittlesEndedEvent(GameEndedEvent):
    in_teams: NotRequired[bool]
    """Added as it is saved."""


SkittlesEvent: TypeAlias = (
    SkittlesTurnEvent
    | SkittlesShotEvent
    | WaveEvent
    | AdvancedEvent
    | SkittlesEndedEvent
    | ArmyDeployedEvent
    | GameBeganEvent
    | SideOutEvent
)

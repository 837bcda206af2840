"""What can happen in a game on a board. An optional fact is added as the event is saved."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from skirmish.games.strategists.rules.events import (
    ArmyDeployedEvent,
    CountedTurnEvent,
    GameBeganEvent,
    GameEndedEvent,
    InFamily,
    SideOutEvent,
)
from skirmish.geometry.grid import Facing

FigureShifted = TypedDict("FigureShifted", {"figure": str, "from": str, "to": str})


class FigureRemoved(TypedDict):
    figure: str
    side: str
    unit: str
    at: str


class BoardTossEvent(InFamily):
    type: Literal["toss"]
    first: str
    die_says_who: NotRequired[bool]


class ShiftedEvent(InFamily):
    type: Literal["shifted"]
    side: str
    figures: list[FigureShifted]


class TurnRollEvent(InFamily):
    type: Literal["who-moves", "quota"]
    side: str
    faces: list[int]


class SideEvent(InFamily):
    type: Literal["turn-saved", "draw-offered", "draw-declined"]
    side: str


class MoveEvent(InFamily):
    type: Literal["move"]
    side: str
    figure: str
    unit: str
    path: list[str]
    facing: Facing
    back: bool
    removed: list[FigureRemoved]
    fallen: bool
    has_facing: NotRequired[bool]


class BoardShotEvent(InFamily):
    type: Literal["shot"]
    side: str
    figure: str
    unit: str
    origin: str
    target: str
    removed: list[FigureRemoved]


class BoardEndedEvent(GameEndedEvent):
    survivors: dict[str, dict[str, int]]
    quiet_turns: NotRequired[int]


BoardEvent: TypeAlias = (
    BoardTossEvent
    | ShiftedEvent
    | TurnRollEvent
    | SideEvent
    | MoveEvent
    | BoardShotEvent
    | BoardEndedEvent
    | ArmyDeployedEvent
    | GameBeganEvent
    | CountedTurnEvent
    | SideOutEvent
)

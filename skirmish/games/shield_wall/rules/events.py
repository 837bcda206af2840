"""What can happen in a battle. Units, leaders and sides are given by id."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.events import (
    XY,
    BattleBeganEvent,
    BattleEndedEvent,
    DeployedEvent,
    DuellingEvent,
    LabelledBonus,
    OmenDeckEvent,
    TurnEvent,
)
from skirmish.kernel import BaseEvent


class ValueRated(TypedDict):
    value: float
    added: list[LabelledBonus]


class MoveEvent(BaseEvent):
    type: Literal["move"]
    unit: str
    path: list[XY]
    facing: float
    met: list[str]


class BlowFacts(TypedDict):
    unit: str
    target: str
    melee: bool
    dice: int
    attack: ValueRated
    defence: ValueRated


class BlowEvent(BaseEvent, BlowFacts):
    type: Literal["blow"]
    faces: list[int]
    saves: list[int]
    lost: int
    left: int


class DestroyedEvent(BaseEvent):
    type: Literal["destroyed"]
    unit: str


class LeaderMovedEvent(BaseEvent):
    type: Literal["leader-moved"]
    leader: str
    unit: str


class CommandEvent(BaseEvent):
    type: Literal["command"]
    leader: str
    unit: str
    order: str


BattleEvent: TypeAlias = (
    MoveEvent
    | BlowEvent
    | DestroyedEvent
    | LeaderMovedEvent
    | CommandEvent
    | DeployedEvent
    | BattleBeganEvent
    | TurnEvent
    | BattleEndedEvent
    | OmenDeckEvent
    | DuellingEvent
)

"""The events that the families of games share."""

from typing import Literal, NotRequired

from skirmish.battle.events import (
    BattleBeganEvent,
    BattleEndedEvent,
    DeployedEvent,
    TurnEvent,
)
from skirmish.games.strategists.rules.content import Play
from skirmish.kernel import BaseEvent


class InFamily(BaseEvent):
    play: NotRequired[Play]
    """Added as it is saved, since each family has its own sentences."""


class ArmyDeployedEvent(DeployedEvent, InFamily):
    pass


class GameBeganEvent(BattleBeganEvent, InFamily):
    pass


class GameEndedEvent(BattleEndedEvent, InFamily):
    pass


class CountedTurnEvent(TurnEvent, InFamily):
    turns: int


class SideOutEvent(InFamily):
    type: Literal["side-out"]
    side: str
    reason: str

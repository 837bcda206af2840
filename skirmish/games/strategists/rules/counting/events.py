"""What can happen in a counting game."""

from typing import Literal, TypeAlias

from skirmish.games.strategists.rules.events import (
    CountedTurnEvent,
    GameEndedEvent,
    InFamily,
    SideOutEvent,
)


class CountingTossEvent(InFamily):
    type: Literal["toss"]
    side: str


class RolledEvent(InFamily):
    type: Literal["rolled"]
    side: str
    count: int
    colour: int | None
    whose: str | None
    again: list[int]


class LossesEvent(InFamily):
    type: Literal["losses"]
    side: str
    by: str | None
    lost: int
    left: int


class AlliedEvent(InFamily):
    type: Literal["allied"]
    sides: list[str]
    until: int | None


class AllianceDeclinedEvent(InFamily):
    type: Literal["alliance-declined"]
    side: str
    by: str


class AllianceEndedEvent(InFamily):
    type: Literal["alliance-ended"]
    sides: list[str]


CountingEvent: TypeAlias = (
    CountingTossEvent
    | RolledEvent
    | LossesEvent
    | AlliedEvent
    | AllianceDeclinedEvent
    | AllianceEndedEvent
    | CountedTurnEvent
    | SideOutEvent
    | GameEndedEvent
)

"""The events that several games have, and the parts that events share."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import WithJsonSchema
from typing_extensions import TypedDict

from skirmish.kernel import BaseEvent

XY: TypeAlias = Annotated[
    list[float], WithJsonSchema({"type": "array", "prefixItems": [{"type": "number"}] * 2})
]
"""A point, as the list that a save gives back."""


class LabelledBonus(TypedDict):
    label: str
    add: float
    rule: str


class DeployedEvent(BaseEvent):
    type: Literal["deployed"]
    side: str


class BattleBeganEvent(BaseEvent):
    type: Literal["battle-began"]
    first: str


class TurnEvent(BaseEvent):
    type: Literal["turn"]
    side: str
    round: int


class BattleEndedEvent(BaseEvent):
    type: Literal["battle-ended"]
    winner: str | None
    winners: list[str]
    reason: str


class OmenEffect(TypedDict):
    who: Literal["drawer", "both"]
    turns: int
    changes: dict[str, int]
    power: str | None


class OmenEvent(BaseEvent):
    type: Literal["omen"]
    side: str
    card: str
    name: str
    face: str
    effect: OmenEffect
    words: NotRequired[str]
    """The effect in words, added when it is shown."""


class FavouredEvent(BaseEvent):
    type: Literal["favoured"]
    side: str
    favoured: str
    name: str


class FortuneEvent(BaseEvent):
    type: Literal["fortune"]
    side: str
    what: str
    before: int
    face: int


class Duellist(TypedDict):
    id: str
    name: str
    side: str
    wounds: int
    dies_at: int


class ChallengeEvent(BaseEvent):
    type: Literal["challenge"]
    challenger: str
    chief: str
    side: str


class RefusalEvent(BaseEvent):
    type: Literal["refusal"]
    chief: str
    side: str
    face: int
    result: Literal["disgrace", "hero", "nothing"]


class DuelEvent(BaseEvent):
    type: Literal["duel"]
    fighters: list[Duellist]


class ExchangeEvent(BaseEvent):
    type: Literal["exchange"]
    number: int
    needs: list[int]
    faces: list[int]
    hits: list[bool]
    fighters: list[Duellist]
    over: bool


OmenDeckEvent: TypeAlias = OmenEvent | FavouredEvent | FortuneEvent
DuellingEvent: TypeAlias = ChallengeEvent | RefusalEvent | DuelEvent | ExchangeEvent

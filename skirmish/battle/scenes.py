"""The parts that several games' scenes, previews and questions share."""

from typing import NotRequired

from pydantic import BaseModel, GetPydanticSchema
from typing_extensions import TypedDict

from skirmish.battle.events import Duellist


class Result(TypedDict):
    winner: str | None
    winners: list[str]
    reason: str


class Outline(TypedDict):
    """The part of a scene that every board has."""

    ruleset: str
    scenario: str
    name: str
    text: str
    phase: str
    round: int
    turn: str | None
    result: Result | None


class Tally(TypedDict):
    """How each side fared, as a table of text."""

    columns: list[str]
    rows: list[list[str]]


class Allowed(TypedDict):
    """The preview of an order that would be taken."""

    why: None


class Refused(TypedDict):
    """The preview of an order that would not."""

    why: str


class OmenInForce(TypedDict):
    card: str
    drawer: str
    turns: int
    words: str
    name: str
    face: str
    text: str


class OmensShown(TypedDict):
    left: int
    fortune: str | None
    favoured: str | None
    in_force: list[OmenInForce]


class DuelOdds(TypedDict):
    """The chance of each outcome, named for who dies."""

    neither: float
    challenger: float
    defender: float
    both: float


class ChoiceDetail(TypedDict):
    """Of a question with choices."""

    labels: dict[str, str]
    rule: NotRequired[str]


class GainsDetail(ChoiceDetail):
    gains: dict[str, float]
    unit: NotRequired[str]


class ChampionDetail(ChoiceDetail):
    odds: dict[str, DuelOdds]


class ChallengeDetail(TypedDict):
    challenger: Duellist
    chief: Duellist
    hero: Duellist | None
    odds: DuelOdds
    hero_odds: DuelOdds | None
    rule: str


def dumped(model: type[BaseModel]) -> GetPydanticSchema:
    """Annotates a key that holds a model's JSON, so that its fields are not listed twice."""
    return GetPydanticSchema(lambda _, schema_of: schema_of(model))

"""The kinds of content that Shield Wall reads from packs."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from skirmish.battle.omens import Card
from skirmish.packs import Content, Entry, Id, Model, Ref

Coordinate: TypeAlias = Annotated[float, Field(ge=-10_000, le=10_000)]
Spot: TypeAlias = tuple[Coordinate, Coordinate]
Degrees: TypeAlias = Annotated[float, Field(ge=-3600, le=3600)]
Span: TypeAlias = Annotated[float, Field(ge=10, le=500)]
Rating: TypeAlias = Annotated[int, Field(ge=1, le=5)]


class Options(Model):
    """Shield Wall has no switches."""


class Troops(Entry):
    """A kind of unit, or of lone archer (W1, W4)."""

    archer: bool = False
    """It stands alone, moves freely and shoots 12 steps."""
    movement: Annotated[float, Field(ge=1, le=40)] = 4
    """Steps a turn."""
    shooting: Annotated[int, Field(ge=0, le=5)] = 1
    """A shot hits on this or less."""
    attack: Rating
    """A melee die hits on this or less."""
    defence: Rating
    """A hit is stopped on this or less."""


class Company(Model):
    """One base of an army."""

    unit: Annotated[str, Ref("units")]
    """Its kind."""
    figures: Literal[1, 2, 4, 6, 8] = 1
    """2, 4, 6 or 8 for a unit, and 1 for an archer."""
    name: str = ""
    """By default its kind's."""


Army: TypeAlias = Annotated[tuple[Company, ...], Field(min_length=1, max_length=40)]


class Faction(Entry):
    """A people, and its usual army."""

    chief: str
    """The chief's name."""
    hero: str | None = None
    """The hero's name, if it has one."""
    army: Army
    """Its units and archers, from the left of its line."""


class ScenarioSide(Model):
    name: str = ""
    """By default its faction's."""
    faction: Annotated[str, Ref("factions")]
    """Its people."""
    army: Army | None = None
    """By default its faction's."""
    zone: tuple[Spot, Spot]
    """Where it deploys: the south-west corner and the north-east."""
    facing: Literal[0, 90, 180, 270]
    """Where its ready line faces, in degrees counter-clockwise from east."""


class Scenario(Entry):
    """A battle to be fought."""

    table: tuple[Span, Span] = (40, 30)
    """Width and height, in steps."""
    turns: Annotated[int, Field(ge=1, le=200)] = 30
    """The limit of turns a side (W12)."""
    sides: Annotated[dict[Id, ScenarioSide], Field(min_length=2, max_length=2)]
    """The two sides, by id."""


KINDS: dict[str, type[Entry]] = {
    "factions": Faction,
    "units": Troops,
    "cards": Card,
    "scenarios": Scenario,
}


class Codex:
    """The content in force, by kind."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.factions = content.entries("factions", Faction)
        self.units = content.entries("units", Troops)
        self.cards = content.entries("cards", Card)
        self.scenarios = content.entries("scenarios", Scenario)

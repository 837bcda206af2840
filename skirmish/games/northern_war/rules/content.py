"""The kinds of content that Northern War reads from packs."""

import re
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BeforeValidator, Field

from skirmish.geometry.grid import LONGEST_SIDE
from skirmish.packs import Content, Entry, Id, Model, Ref

Arm: TypeAlias = Literal["foot", "horse", "gun"]
KeyFigure: TypeAlias = Literal["musician", "sergeant", "officer", "standard-bearer", "gun"]
Marker: TypeAlias = Literal["advance", "hold", "attack", "retire"]
Formation: TypeAlias = Literal["line", "square"]
Post: TypeAlias = Literal["camp", "baggage", "headquarters"]
Face: TypeAlias = Annotated[int, Field(ge=1, le=6)]
Span: TypeAlias = Annotated[int, Field(ge=4, le=LONGEST_SIDE)]
Few: TypeAlias = Annotated[int, Field(ge=0, le=20)]

KEY_FIGURES: tuple[KeyFigure, ...] = get_args(KeyFigure)
"""In the order that they are lost (N17)."""
USUAL_KEY_FIGURES: dict[Arm, tuple[KeyFigure, ...]] = {
    "foot": ("musician", "sergeant", "officer", "standard-bearer"),
    "horse": ("musician", "officer", "standard-bearer"),
    "gun": ("officer", "gun"),
}
COMPANIES = {"company": 1, "battalion": 3, "regiment": 6}


def _pair(value: object) -> tuple[int, ...]:
    pair = tuple(int(it) for it in re.findall("[0-9]{1,3}", str(value)[:40]))
    if pair not in ((1, 2), (2, 3)):
        raise ValueError("melee_arc_bonus is [1, 2] or [2, 3]")
    return pair


class Options(Model):
    orders: bool = True
    """Order markers bind the units (N3)."""
    melee_arc_bonus: Annotated[
        tuple[int, int], BeforeValidator(_pair), Field(examples=["1,2", "2,3"])
    ] = (1, 2)
    """The extra dice for a flank attack and a rear attack: [1, 2] or [2, 3] (N22)."""
    secret_deployment: bool = True
    """Both deploy at once and unseen, rather than openly in turn (N1)."""
    toss_for_halves: bool = True
    """A coin gives the halves. Otherwise the first side has the south (N1)."""


class Rate(Model):
    """So many dice for each whole so many figures."""

    dice: Annotated[int, Field(ge=0, le=5)] = 1
    per: Annotated[int, Field(ge=1, le=48)]


class Status(Entry):
    """A row of the status table (N9)."""

    level: Annotated[int, Field(ge=0, le=9)]
    """Its number. A company too weak to be a line fires at the lowest (N5)."""
    shooting: Rate
    """Dice for the privates that fire."""
    melee: Rate
    """Dice for the figures that fight."""
    line_bonus: Few = 0
    """More melee dice for each line in the cell."""


class GunneryRow(Model):
    shot: Literal["canister", "ball"]
    dice: Annotated[int, Field(ge=1, le=4)]
    kills_on: Annotated[int, Field(ge=0, le=6)]
    """Each die that shows this or less kills as many as it shows."""
    doubles: tuple[Face, ...] = ()
    """The faces of which a pair takes a key figure."""
    fortification_on: Face | None = None
    """Each die that shows just this hits a fortification. With none, it cannot fire at one."""


class Gunnery(Entry):
    """A gunnery table (N16)."""

    rows: Annotated[tuple[GunneryRow, ...], Field(min_length=1, max_length=20)]
    """One for each cell of range, from 1."""


class Fortification(Entry):
    """A work that shelters infantry until it is breached (N19)."""

    hits: Annotated[int, Field(ge=1, le=50)]
    """How many breach it."""
    building: bool = False
    """It blocks the line of fire (N15)."""
    look: Literal["redoubt", "gabions", "house"] = "redoubt"
    """How a board draws it."""


class Terrain(Entry):
    cover: Few = 0
    """How many fewer figures are lost there to each volley or gunshot (N20)."""
    impassable: bool = False
    look: Literal["wood", "water"] = "wood"
    """How a board draws it."""


class Troops(Entry):
    """A kind of company, squadron or gun (N4, N6, N7)."""

    arm: Arm
    status: Annotated[str, Ref("statuses")]
    privates: Annotated[int, Field(ge=1, le=44)]
    """Its figures beside the key ones. A gun's are its gunners."""
    pikemen: Annotated[int, Field(ge=0, le=44)] = 0
    """How many of the privates have pikes in place of muskets (N21)."""
    sergeant: bool = False
    """A squadron has one. A company always has."""
    gunnery: Annotated[str, Ref("gunnery")] | None = None
    """A gun's table."""


class Faction(Entry):
    """A country's army list."""

    troops: dict[Id, Annotated[str, Ref("units")]]
    """Its unit for each role that a scenario may ask for, such as `foot` or `guard-horse`."""


class Levy(Model):
    """A part of an army."""

    role: Id
    """A key of the faction's `troops`."""
    count: Annotated[int, Field(ge=1, le=40)] = 1
    size: Literal["company", "battalion", "regiment"] = "company"
    """What `count` counts, for infantry (N4)."""
    name: str = ""
    """By default its unit's."""


class ScenarioSide(Model):
    name: str = ""
    """By default its faction's."""
    faction: Annotated[str, Ref("factions")]
    army: Annotated[tuple[Levy, ...], Field(min_length=1, max_length=40)]
    couriers: Few = 2
    ladders: Few = 1
    staff: Few = 0
    """Officers at the headquarters, under whom stragglers can be formed (N27)."""
    fortifications: tuple[Annotated[str, Ref("fortifications")], ...] = ()
    """Those that it places with its troops (N1)."""
    rear: dict[Post, Annotated[int, Field(ge=1, le=LONGEST_SIDE)]] = Field(default_factory=dict)
    """The columns of its home row, from its own left, where these stand. By default, spread."""


class Scenario(Entry):
    """A battle to be fought."""

    board: tuple[Span, Span] = (16, 12)
    """Columns and rows."""
    home_rows: Annotated[int, Field(ge=2, le=LONGEST_SIDE)] | None = None
    """How deep the deployment zones are, if less than half the board."""
    turns: Annotated[int, Field(ge=1, le=200)] = 30
    """The limit of turns a side (N28)."""
    terrain: dict[Annotated[str, Ref("terrain")], tuple[str, ...]] = Field(default_factory=dict)
    """The cells of each kind."""
    buildings: dict[Annotated[str, Ref("fortifications")], tuple[str, ...]] = Field(
        default_factory=dict
    )
    """The cells of fortifications that stand before the toss, and are nobody's."""
    sides: Annotated[dict[Id, ScenarioSide], Field(min_length=2, max_length=2)]
    options: Options = Options()
    """The switches that it sets. A player may set them otherwise."""


KINDS: dict[str, type[Entry]] = {
    "statuses": Status,
    "gunnery": Gunnery,
    "fortifications": Fortification,
    "terrain": Terrain,
    "units": Troops,
    "factions": Faction,
    "scenarios": Scenario,
}


class Codex:
    """The content in force, by kind."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.statuses = content.entries("statuses", Status)
        self.gunnery = content.entries("gunnery", Gunnery)
        self.fortifications = content.entries("fortifications", Fortification)
        self.terrain = content.entries("terrain", Terrain)
        self.units = content.entries("units", Troops)
        self.factions = content.entries("factions", Faction)
        self.scenarios = content.entries("scenarios", Scenario)
        self.lowest_status = min(self.statuses, key=lambda it: self.statuses[it].level, default="")

"""The orders that a side can give. The units of a cell act together, so most name a cell."""

from typing import Annotated, Literal

from pydantic import Field

from skirmish.games.northern_war.rules.content import Formation, Marker
from skirmish.geometry.grid import Facing
from skirmish.packs import Model


class Placement(Model):
    at: str
    units: Annotated[tuple[str, ...], Field(min_length=1, max_length=9)]
    """From the first line back."""
    facing: Facing | None = None
    """By default, the enemy's edge."""
    order: Marker = "attack"
    formation: Formation = "line"


class Site(Model):
    kind: str
    at: str


class Deploy(Model):
    """Whatever is left out takes its usual place. A caisson always starts with its gun."""

    cells: tuple[Placement, ...] | None = None
    pieces: dict[str, str] = Field(default_factory=dict)
    """The cells of couriers, limbers and ladders."""
    fortifications: tuple[Site, ...] | None = None


class Fire(Model):
    """Each gun in the cell that can fire does so (N16)."""

    cell: str
    target: str
    aim: Literal["troops", "walls"] | None = None
    """It changes nothing: one roll harms both the walls and those behind them."""


class Volley(Model):
    cell: str
    target: str


class Move(Model):
    """A move, or a part of one: the go lasts until another cell acts (N11, N12)."""

    cell: str
    steps: Annotated[tuple[str, ...], Field(min_length=1, max_length=12)]
    """Each is the next cell, or a way to face: `[e5, east, f5]`."""
    lines: tuple[str, ...] = ()
    """The units that go, if some stay behind."""
    volley: bool = False
    """If the move ends in a melee, fire first."""


class Charge(Model):
    """Fight the enemy ahead, going one cell more if need be (N14, N21)."""

    cell: str
    by: str | None = None
    """That one cell. By default, the one straight ahead."""
    volley: bool = False


class Form(Model):
    cell: str
    formation: Formation


class Command(Model):
    """Change a cell's order marker (N3). It takes no go."""

    cell: str
    order: Marker


class Send(Model):
    """A courier, limber or caisson takes the shortest way, as far as it can in this turn."""

    piece: str
    to: str


class MakeUp(Model):
    """Privates go over to a unit of the same status, in the same or the next cell (N8)."""

    unit: str
    source: str
    privates: Annotated[int, Field(ge=1, le=48)]


class Reform(Model):
    """Stragglers by the rear become a new unit (N27)."""

    unit: str
    under: str | None = None
    """The unit, in or next to their cell, that gives a key figure. By default, the staff does."""


class Orders(Model):
    """Every order, under its name. One of the movement phase ends the artillery phase."""

    deploy: Deploy | None = None
    fire: Fire | None = None
    volley: Volley | None = None
    reload: str | None = None
    """A cell."""
    move: Move | None = None
    charge: Charge | None = None
    form: Form | None = None
    command: Command | None = None
    send: Send | None = None
    make_up: MakeUp | None = None
    reform: Reform | None = None
    skip: str | None = None
    """A cell gives up its go in this phase, or the rest of it."""
    end_turn: str | None = None
    """The side's id."""
    concede: str | None = None

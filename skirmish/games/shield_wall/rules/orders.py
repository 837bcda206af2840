"""The orders that a side can give, in the order of their phases (W5)."""

from typing import Annotated

from pydantic import Field

from skirmish.games.shield_wall.rules.content import Degrees, Spot
from skirmish.games.shield_wall.rules.state import Command, Rank
from skirmish.packs import Model


class Placement(Model):
    at: Spot
    facing: Degrees


class Deploy(Model):
    """A place for every unit, or else the ready line, and the unit that each leader is with."""

    places: dict[str, Placement] | None = None
    leaders: dict[Rank, str] = Field(default_factory=dict)


class Order(Model):
    """A leader's order to a unit (W7). Either living leader who is near enough gives it."""

    unit: str
    order: Command


class Move(Model):
    """Wheel, then go straight towards `to` as far as the unit can."""

    unit: str
    to: Spot | None = None
    """With none it only turns."""
    face: Degrees | None = None
    """By default the way that it goes."""


class Advance(Model):
    """Several units go straight ahead, as far as the slowest."""

    units: Annotated[tuple[str, ...], Field(min_length=1)]


class Shot(Model):
    unit: str
    target: str


class Orders(Model):
    """Every order, under its name. A reply has exactly one of them."""

    deploy: Deploy | None = None
    command: Order | None = None
    challenge: Rank | None = None
    """Who challenges the enemy chief."""
    move: Move | None = None
    advance: Advance | None = None
    shoot: Annotated[tuple[Shot, ...], Field(min_length=1)] | None = None
    """Any number of shots, rolled together."""
    end_turn: str | None = None
    """The side's id. The melee is fought, and the turn passes."""
    concede: str | None = None

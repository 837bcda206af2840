"""The orders of the board games. A figure is named by a cell that it stands on."""

from typing import Annotated

from pydantic import Field

from skirmish.geometry.grid import Facing
from skirmish.packs import Model


class Placement(Model):
    unit: str
    at: str
    facing: Facing | None = None
    """Only in a game with facing. By default, away from the home edge."""
    tail: str | None = None
    """A long horse's second cell. By default, the one behind it."""


class Deploy(Model):
    places: tuple[Placement, ...] | None = None
    """One for every figure. By default, the ready line."""


class Shifted(Model):
    figure: str
    to: str
    facing: Facing | None = None
    tail: str | None = None


class Shift(Model):
    """The figures are lifted together and set down again, so two may change places (G11)."""

    figures: tuple[Shifted, ...] = ()


class Move(Model):
    path: Annotated[tuple[str, ...], Field(min_length=1, max_length=200)]
    """The figure's cell, and each cell that it enters. With facing, it turns as it must."""
    face: Facing | None = None
    """The way that it turns at the end (G9)."""
    back: bool = False
    """It backs into the cell behind it, as its whole move (G9)."""


class Shot(Model):
    figure: str
    target: str


class BoardOrders(Model):
    """Every order, under its name. The last five take the side's own id."""

    deploy: Deploy | None = None
    shift: Shift | None = None
    move: Move | None = None
    shoot: Shot | None = None
    end_turn: str | None = None
    saved_turn: str | None = None
    """End this turn, and play a saved one at once (G13)."""
    offer_draw: str | None = None
    withdraw: str | None = None
    concede: str | None = None

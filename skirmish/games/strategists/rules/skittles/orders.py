"""The orders of skittles."""

from typing import Annotated, TypeAlias

from pydantic import Field

from skirmish.packs import Model

FULL_FORCE = 100

Coordinate: TypeAlias = Annotated[float, Field(ge=-1000, le=1000)]
Spot: TypeAlias = tuple[Coordinate, Coordinate]


class Bowl(Model):
    direction: Annotated[float, Field(ge=-360, le=360)]
    """Degrees counter-clockwise from east."""
    force: Annotated[int, Field(ge=1, le=FULL_FORCE)]


class SetUp(Model):
    places: tuple[Spot, ...] | None = None
    """One for every figure, the commander's last. By default, the ready formation."""


class SkittlesOrders(Model):
    """The orders of a game that has begun, as rule cases give them."""

    bowl: Bowl | None = None
    concede: str | None = None


class Orders(SkittlesOrders):
    deploy: SetUp | None = None

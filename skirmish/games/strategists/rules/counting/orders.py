"""The orders of the counting games."""

from typing import Annotated

from pydantic import Field

from skirmish.packs import Model


class CountingOrders(Model):
    """Every order, under its name."""

    roll: str | None = None
    """The side whose turn it is."""
    count_out: dict[str, Annotated[int, Field(ge=0, le=1000)]] | None = None
    """After a roll that leaves a choice, how many figures each opponent loses."""
    ally: str | None = None
    """Before rolling, the side that is offered an alliance."""
    concede: str | None = None

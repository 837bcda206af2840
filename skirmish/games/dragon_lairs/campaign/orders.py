"""The orders that a warband can give between battles.

A question of kind `auction` (its subject is the item) takes `bid` or `pass`. One of kind `camp`
takes any of the others. One of kind `trade` has the choices `accept` and `decline`, and one
of kind `choice` has those of a `choose`.
"""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from skirmish.games.dragon_lairs.rules.content.armies import Coins
from skirmish.packs import Model

AUCTION = "auction"
CAMP = "camp"
TRADE = "trade"
CHOICE = "choice"

LONGEST_NAME = 40


class Equip(Model):
    """Choose who carries an item that is owned or in the basket."""

    item: str
    figure: str | None = None
    """With none the item is left in camp."""


class Goods(Model):
    coins: Coins = 0
    items: tuple[str, ...] = ()


class Trade(Model):
    """An offer to another warband, which accepts or declines it at once (K6)."""

    to: str
    give: Goods = Goods()
    take: Goods = Goods()


class Rename(Model):
    figure: str
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME)
    ]


class Orders(Model):
    """Every order, under its name. A reply has exactly one of them."""

    bid: Coins | None = None
    pass_: Literal[True] | None = Field(default=None, alias="pass")
    """Leave this auction for good."""
    buy: str | None = None
    """An item's id."""
    recruit: str | None = None
    """A unit's id."""
    take_back: str | None = None
    """An item or a recruit (its figure's or unit's id) in the basket, or a dismissed figure."""
    equip: Equip | None = None
    sell: str | None = None
    """An artifact's id (E8). A sale is made at once, in the open."""
    trade: Trade | None = None
    rename: Rename | None = None
    dismiss: str | None = None
    """A figure's id."""
    ready: bool | None = None
    """False takes it back, out of turn, while another warband is still in camp."""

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
EVENT = "event"
MARCH = "march"

LONGEST_NAME = 40


class Purchase(Model):
    """Buy kit, and put it straight on (H7)."""

    item: str
    to: str | None = Field(default=None, alias="for")
    """A figure, or a unit for each of its figures that lacks one. With none, the stash."""
    aid: bool = False
    """Pay for a consumable with the weaker side's aid, for this battle alone (P7)."""


class Learn(Model):
    figure: str
    skill: str


class Promote(Model):
    """P3, or with a hero's unit P5's raising of the best figure."""

    figure: str
    unit: str


class Treat(Model):
    figure: str
    injury: str | None = None
    """By default its wound, or else its first lasting injury."""


class Rest(Model):
    """Let a figure sit this battle out, unpaid and safe, or call it back (P4, P6)."""

    figure: str
    rests: bool = True


class Fortify(Model):
    """Y5. It is done at once, in the open."""

    site: str
    build: Literal["garrison", "wall"]


class MarchTo(Model):
    """Y2. The site where the warband stands is to stay."""

    to: str
    raid: bool | None = None
    """Whether to attack a monster there, if nobody else comes: by default, unless it stays."""


class Equip(Model):
    """Choose who carries an item that is owned or in the basket, or a piece of kit."""

    item: str
    """An item's id, or a piece's."""
    figure: str | None = None
    """With none the item is left in camp, and the piece goes to the stash."""


class Goods(Model):
    coins: Coins = 0
    items: tuple[str, ...] = ()
    pieces: tuple[str, ...] = ()
    """Pieces of kit, by id."""
    captives: tuple[str, ...] = ()
    """The other side's figures that this side holds (P5)."""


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
    buy: str | Purchase | None = None
    """An item's id, or kit and whom it is for."""
    recruit: str | None = None
    """A unit's id."""
    take_back: str | None = None
    """An item or a recruit (its figure's or unit's id) in the basket, a dismissed figure, a hired
    sword, or a piece bought in this camp."""
    equip: Equip | None = None
    sell: str | None = None
    """A piece's id (H4), or an artifact's (E8), which is sold in the open."""
    trade: Trade | None = None
    rename: Rename | None = None
    dismiss: str | None = None
    """A figure's id."""
    skill: Learn | None = None
    promote: Promote | None = None
    treat: Treat | None = None
    rest: Rest | None = None
    ransom: str | None = None
    """A captive's id (P5). It is paid at once, in the open."""
    hire: str | None = None
    """A unit's id: a hired sword, paid for with aid (P7)."""
    fortify: Fortify | None = None
    march: str | MarchTo | None = None
    """A site's id, for a question of kind `march`."""
    ready: bool | None = None
    """False takes it back, out of turn, while another warband is still in camp."""

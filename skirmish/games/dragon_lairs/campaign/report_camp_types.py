"""The shape of a warband's camp, and of the answers to its previews."""

from typing import Annotated

from typing_extensions import TypedDict

from skirmish.battle.scenes import dumped
from skirmish.games.dragon_lairs.campaign.orders import Orders
from skirmish.games.dragon_lairs.campaign.report_map import Prospect
from skirmish.games.dragon_lairs.campaign.report_types import (
    Described,
    FigureReport,
    MemberReport,
    PieceReport,
)
from skirmish.games.dragon_lairs.views.figure_sheet import FigureSheet, Matchup
from skirmish.kernel import Json


class ItemOffer(TypedDict):
    id: str
    name: str
    text: str
    words: list[str]
    price: int | None
    unique: bool
    owned: bool
    in_basket: bool
    locked: str | None
    helps: bool
    changes_odds: bool
    """Whether it is worth trying on a figure."""
    tradable: bool
    sells_for: int | None
    slots: list[str]
    fits: list[str]
    """The roster's units that could use it."""


class KitKind(Described):
    id: str
    rarity: str
    slots: list[str]
    fits: list[str]


class KitOffer(TypedDict):
    item: str
    price: int
    left: int | None
    """None for a common kind, which never runs out."""
    lendable: bool
    """Aid can pay for it."""


class OwnPiece(PieceReport):
    figure: str | None
    sells_for: int
    just_bought: bool


class DecisionChoice(TypedDict):
    name: str
    words: list[str]
    emblem: list[str]
    """A kind of art, and the ids to try."""
    price: int
    locked: str | None
    order: Annotated[Json, dumped(Orders)] | None
    """None leaves things as they are."""


class Decision(TypedDict):
    id: str
    figure: MemberReport
    text: str
    pressing: bool
    """False for one that was answered, or passed over in an earlier camp, and is still open."""
    choices: list[DecisionChoice]


class RecruitOffer(TypedDict):
    id: str
    name: str
    text: str
    role: str
    words: list[str]
    profile: dict[str, int | str]
    price: int
    in_basket: int
    locked: str | None


class RosterFigure(FigureReport):
    in_basket: bool
    slots: list[str]
    wage: int
    can_rest: bool
    """Whether it can be told to rest, or be called back."""


class BearerChoice(TypedDict):
    item: str
    name: str
    figure: str | None
    choices: list[str]


class CampOffers(TypedDict):
    warband: str
    open: bool
    coins: int
    coins_left: int
    roster_limit: int
    longest_name: int
    items: list[ItemOffer]
    recruits: list[RecruitOffer]
    roster: list[RosterFigure]
    dismissed: list[str]
    bearers: list[BearerChoice]
    has_kit: bool
    kinds: dict[str, KitKind]
    """The kit that is on sale, at auction or owned."""
    market: list[KitOffer]
    pieces: list[OwnPiece]
    wages: int
    """What is kept back from `coins_left`."""
    aid: int
    for_hire: list[RecruitOffer]
    hired: list[MemberReport]
    decisions: list[Decision]
    prospects: dict[str, Prospect]
    """On a map, by site."""


class Outlook(TypedDict):
    sheet: FigureSheet
    odds: Matchup | None
    """Against the foe, if there is one."""


class Fitting(TypedDict):
    """What an item would change (H7). For a whole unit, it is tried on the first."""

    name: str | None
    count: int
    price: int | None
    """None unless it would be bought as kit."""
    locked: str | None
    displaced: list[str]
    foe: str | None
    before: Outlook | None
    after: Outlook | None


class Belonging(TypedDict):
    kind: str
    """`item`, `skill` or `injury`."""
    id: str
    name: str
    words: list[str]


class FigurePage(TypedDict):
    faction: str
    foe: str | None
    outlook: Outlook
    belongings: list[Belonging]

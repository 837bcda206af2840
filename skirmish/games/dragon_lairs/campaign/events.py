"""What can happen between battles. Each is emitted with the `names` that its sentence needs."""

from typing import Literal, NotRequired, TypeAlias, final

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.campaign.state import Fate
from skirmish.kernel import BaseEvent

BasketChange: TypeAlias = Literal[
    "added",
    "taken-back",
    "stays",
    "left-in-camp",
    "borne",
    "dismissed",
    "renamed",
    "pays-for-trade",
    "corrected",
    "fitted",
    "stashed",
    "learned",
    "rests",
    "fights",
    "unpaid",
    "aided",
    "aid-returned",
]

LandChange: TypeAlias = Literal[
    "taken",
    "falls-back",
    "crowded-out",
    "empty",
    "mended",
    "garrison",
    "wall",
    "rumour",
    "roams",
    "worse",
    "preys",
    "wakes",
]


class _Told(BaseEvent):
    words: NotRequired[str]
    """The same as `text`, added when it is shown."""


class ChapterEvent(_Told):
    type: Literal["chapter"]
    number: int
    chapter_id: str
    """Its id in the campaign's file."""
    scenario: str
    single: bool
    title: str
    story: str


class WarbandEvent(_Told):
    type: Literal["sits-out", "camp-ready", "camp-reopened", "march-ready"]
    warband: str


class LevyEvent(_Told):
    type: Literal["levy"]
    warband: str
    figures: list[str]


class LotEvent(_Told):
    type: Literal["lot"]
    item: str
    opening: int
    bidders: list[str]


class BidEvent(_Told):
    type: Literal["bid"]
    warband: str
    item: str
    coins: int


class BidPassedEvent(_Told):
    type: Literal["bid-passed"]
    warband: str
    item: str
    short_of: int | None
    """The least bid, if the warband had too few coins for it."""


class UnsoldEvent(_Told):
    type: Literal["unsold"]
    item: str
    joins_plunderer: bool


class BasketEvent(_Told):
    type: Literal["basket"]
    warband: str
    change: BasketChange
    coins_left: NotRequired[int]
    forced: NotRequired[bool]


class CampStoryEvent(_Told):
    type: Literal["camp-story"]
    warband: str
    story: str


class CampChoiceEvent(_Told):
    type: Literal["camp-choice"]
    warband: str
    choice: str


class CampChanceEvent(_Told):
    type: Literal["camp-chance"]
    warband: str
    face: int
    chance: int


class CampCounterEvent(_Told):
    type: Literal["camp-counter"]
    warband: str
    counter: str
    value: int


class CampBecameEvent(_Told):
    type: Literal["camp-became"]
    warband: str
    figure: str
    unit: str


class LotLostEvent(_Told):
    type: Literal["lot-lost"]
    warband: str
    item: str


_FromWarband = TypedDict("_FromWarband", {"from": str})


class GoodsTraded(TypedDict):
    coins: int
    items: list[str]
    pieces: NotRequired[list[str]]
    captives: NotRequired[list[str]]


class TradeEvent(_Told, _FromWarband):
    type: Literal["trade", "trade-declined"]
    to: str
    give: GoodsTraded
    take: GoodsTraded


class CampRevealedEvent(_Told):
    type: Literal["camp-revealed"]
    warband: str
    bought: list[str]
    recruited: list[str]
    dismissed: list[str]
    bearers: dict[str, str]
    hired: NotRequired[list[str]]


class RallyEvent(_Told):
    type: Literal["rally"]
    side: str
    figures: list[str]


class RecordedBattleEvent(_Told):
    type: Literal["recorded"]
    part: Literal["battle"]
    number: int


class RecordedSideEvent(_Told):
    type: Literal["recorded"]
    part: Literal["side"]
    side: str
    fallen: list[str]
    routed: bool


class RecordedLairEvent(_Told):
    type: Literal["recorded"]
    part: Literal["slain", "plundered"]
    lair: str
    by: str | None


class RecordedEndEvent(_Told):
    type: Literal["battle-ended"]
    winner: str | None
    winners: list[str]
    reason: Literal["recorded"]


class CasualtyEvent(_Told):
    type: Literal["casualty"]
    warband: str
    figure: str
    roll: int
    fate: Fate
    injury: NotRequired[str]


class KitLostEvent(_Told):
    type: Literal["kit-lost"]
    warband: str
    items: list[str]
    lair: str | None
    """The lair whose hoard they join."""


class ExperienceEvent(_Told):
    type: Literal["experience"]
    warband: str
    earned: dict[str, int]
    ranks: dict[str, int]
    """The new rank of each figure that rose."""


class MonsterNamedEvent(_Told):
    type: Literal["monster-named"]
    lair: str
    skills: list[str]


class SeasonEvent(_Told):
    type: Literal["season"]
    season: int
    seasons: int


class MarchEvent(_Told):
    type: Literal["march"]
    warband: str
    path: list[str]


class LandEvent(_Told):
    """Something that has happened at a site."""

    type: Literal["land"]
    what: LandChange
    site: str
    warband: str | None
    lair: str | None


class TaleEvent(_Told):
    """An event's scene, the choice made in it, or what came of that or of a find."""

    type: Literal["tale"]
    warband: str
    event: str | None
    story: str


class RenownEvent(_Told):
    type: Literal["renown"]
    warband: str
    gained: int
    why: str


class FreedEvent(_Told):
    type: Literal["freed"]
    warband: str
    figure: str


class RisenEvent(_Told):
    type: Literal["risen"]
    warband: str
    figures: list[str]


class AidEvent(_Told):
    type: Literal["aid"]
    warband: str
    gap: int
    coins: int


class VeteranEvent(_Told):
    type: Literal["veteran"]
    warband: str
    figure: str


class LevelKeptEvent(_Told):
    type: Literal["level-kept"]
    warband: str
    level: int


class SuccessorEvent(_Told):
    type: Literal["successor"]
    lair: str
    monster: str


class FreshHoardEvent(_Told):
    type: Literal["fresh-hoard"]
    lair: str


class SettledEvent(_Told):
    type: Literal["settled"]
    number: int
    winner: str | None
    round: NotRequired[int]
    """In a league."""


class CampaignOverEvent(_Told):
    type: Literal["campaign-over"]
    winner: str | None
    ending: str | None
    story: str


class LedgerEvent(BaseEvent):
    type: Literal["ledger"]
    warband: str
    coins: int
    item: str | None
    reason: str
    battle: int
    note: str
    hidden: NotRequired[bool]
    """Others learn of it only when deployment is shown, as of any purchase."""


@final
class AuctionNoticeEvent(_Told):
    type: Literal["notice"]
    auction: Literal["begins-again", "called-off"]
    item: str


@final
class RulingEvent(_Told):
    type: Literal["notice"]
    ruling: bool
    note: str


class RollbackEvent(_Told):
    type: Literal["undo"]
    seat: None
    back_to: int
    note: str


CampaignEvent: TypeAlias = (
    ChapterEvent
    | WarbandEvent
    | LevyEvent
    | LotEvent
    | BidEvent
    | BidPassedEvent
    | UnsoldEvent
    | BasketEvent
    | CampStoryEvent
    | CampChoiceEvent
    | CampChanceEvent
    | CampCounterEvent
    | CampBecameEvent
    | LotLostEvent
    | TradeEvent
    | CampRevealedEvent
    | RallyEvent
    | RecordedBattleEvent
    | RecordedSideEvent
    | RecordedLairEvent
    | RecordedEndEvent
    | CasualtyEvent
    | KitLostEvent
    | ExperienceEvent
    | FreedEvent
    | SeasonEvent
    | MarchEvent
    | LandEvent
    | TaleEvent
    | RenownEvent
    | MonsterNamedEvent
    | RisenEvent
    | AidEvent
    | VeteranEvent
    | LevelKeptEvent
    | SuccessorEvent
    | FreshHoardEvent
    | SettledEvent
    | CampaignOverEvent
    | LedgerEvent
    | AuctionNoticeEvent
    | RulingEvent
    | RollbackEvent
)


def basket_event(warband: str, change: BasketChange, **names: str | list[str]) -> BasketEvent:
    event = BasketEvent(
        type="basket", warband=warband, change=change, names=names, seen_by=[warband]
    )
    if change in ("pays-for-trade", "corrected", "unpaid"):
        event["forced"] = True
    return event

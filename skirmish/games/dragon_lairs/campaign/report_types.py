"""The shape of a campaign's report, and of a warband's camp."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from skirmish.battle.scenes import dumped
from skirmish.games.dragon_lairs.campaign.definition import Reward
from skirmish.games.dragon_lairs.campaign.state import Condition, Fate, Phase, Place
from skirmish.kernel import Json


class UnitKind(TypedDict):
    unit: str
    unit_name: str
    role: str


class CasualtyReport(UnitKind):
    figure: str
    name: str
    roll: int
    fate: Fate


class SideReport(TypedDict):
    id: str
    name: str
    post: str
    score: float
    routed: bool
    casualties: list[CasualtyReport]
    veterans: list[str]
    coins: int
    levels: int
    gained: list[str]
    lost: list[str]
    faction: str


class BattleReport(TypedDict):
    number: int
    chapter: str
    scenario: str
    winner: str | None
    winners: list[str]
    rounds: int
    reason: str
    sides: list[SideReport]
    plundered: list[str]
    slain: list[str]
    name: str
    monsters: dict[str, str]
    """By lair, the name of the monster that it had then."""


class ArmyReport(TypedDict):
    id: str
    name: str
    faction: str
    allies: list[str]
    aims: list[str]


class NextBattle(TypedDict):
    number: int
    chapter: str
    scenario: str
    name: str
    story: str
    sides: dict[str, str]
    armies: list[ArmyReport]
    prizes: list[str]
    lairs: list[str]
    rewards: list[Annotated[Json, dumped(Reward)]]
    unsold: list[str]


class BattleAhead(TypedDict):
    number: int
    names: list[str]
    certain: bool


class AuctionReport(TypedDict):
    item: str
    bidders: list[str]
    least: int
    bid: int
    leader: str | None
    name: str
    text: str
    words: list[str]


class EndingReport(TypedDict):
    id: str | None
    name: str
    text: str


class MemberReport(UnitKind):
    id: str
    name: str
    condition: Condition
    kills: int
    battles: int


class FigureReport(MemberReport):
    veteran: bool
    health: int
    full_health: int
    carries: list[str]


class WarbandReport(TypedDict):
    id: str
    name: str
    faction: str
    coins: int
    level: int
    victories: int
    score: float
    has_plundered: bool
    ready: bool
    items: list[str]
    item_names: list[str]
    figures: list[FigureReport]
    dead: list[MemberReport]
    player: NotRequired[str]
    """Added by a session, which knows who plays it."""


class LairReport(TypedDict):
    id: str
    name: str
    text: str
    monster: str
    alive: bool
    coins: int
    items: list[str]
    robbers: list[str]
    times_plundered: int


class HistoryReport(TypedDict):
    campaign: str
    battle: int
    holder: str
    how: str
    note: str


class ArtifactReport(TypedDict):
    id: str
    name: str
    words: list[str]
    place: Place
    holder: str | None
    holder_name: str
    history: list[HistoryReport]


class CampaignStanding(TypedDict):
    id: str
    name: str
    text: str
    single: bool
    phase: Phase
    finished: bool
    winner: str | None
    leader: str | None
    ranking: list[str]
    max_battles: int
    options: Json
    battles: list[BattleReport]
    path: list[str]
    next: NextBattle | None
    ahead: list[BattleAhead]
    auction: AuctionReport | None
    item_names: dict[str, str]
    ending: EndingReport | None
    warbands: list[WarbandReport]
    lairs: list[LairReport]
    artifacts: list[ArtifactReport]


class LedgerLine(TypedDict):
    battle: int
    warband: str
    coins: int
    item: str | None
    reason: str
    note: str


class CampaignReport(CampaignStanding):
    """With what a session adds."""

    waiting_for: list[str]
    ledger: list[LedgerLine]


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
    tradable: bool
    sells_for: int | None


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

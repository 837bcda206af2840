"""The shape of a campaign's report."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from skirmish.battle.scenes import dumped
from skirmish.games.dragon_lairs.campaign.definition import Reward
from skirmish.games.dragon_lairs.campaign.report_map import MapReport, ToldReport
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
    injury: str | None


class EarnedReport(TypedDict):
    figure: str
    name: str
    xp: int
    rank: int | None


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
    experience: list[EarnedReport]
    faction: str


class WhereaboutsReport(TypedDict):
    season: int
    site: str
    occasion: str
    name: str
    monsters: dict[str, str]
    weather: str | None


class BattleReport(TypedDict):
    where: WhereaboutsReport | None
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
    warbands: list[str]
    monsters: dict[str, str]
    """The names of its monsters by their ids, and also by lair for `plundered` and `slain`."""


class ArmyReport(TypedDict):
    id: str
    name: str
    faction: str
    allies: list[str]
    strength: int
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
    unique: bool
    slots: list[str]
    name: str
    text: str
    words: list[str]


class EndingReport(TypedDict):
    id: str | None
    name: str
    text: str


class Described(TypedDict):
    name: str
    text: str
    words: list[str]


class MarkReport(Described):
    kind: str
    """`skill`, or an injury's kind."""


class Uses(TypedDict):
    left: int
    of: int


class PieceReport(TypedDict):
    id: str
    item: str
    name: str
    slots: list[str]
    uses: Uses | None
    counters: dict[str, int]
    """By the counter's name."""
    lent: bool


class StoryReport(TypedDict):
    battle: int
    text: str


class MemberReport(UnitKind):
    id: str
    name: str
    condition: Condition
    kills: int
    battles: int
    xp: int
    rank: int
    skills: list[str]
    injuries: list[str]
    kit: list[PieceReport]
    story: list[StoryReport]


class CaptiveReport(MemberReport):
    captor: str
    captor_name: str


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
    renown: int
    strength: int
    stash: list[PieceReport]
    captives: list[CaptiveReport]
    """Its own figures that others hold."""
    customs: list[Described]
    player: NotRequired[str]
    """Added by a session, which knows who plays it."""


class LairReport(TypedDict):
    id: str
    name: str
    text: str
    monster: str
    scouted: bool
    """If not, its hoard is unknown, and is given as empty."""
    alive: bool
    coins: int
    items: list[str]
    robbers: list[str]
    times_plundered: int
    wounds: int
    earned_name: str
    skills: list[str]
    old_enemies: list[str]
    """The names of the figures that have hurt it, and are still on a roster."""
    taken: list[str]
    """The names of the kit that it has from the dead."""
    states_seen: list[str]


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
    league_round: int
    """In a league and its fixtures, the round. Otherwise 0."""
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
    slot_names: dict[str, str]
    ranks: list[int]
    """The experience at which each rank comes. Empty where there are no ranks."""
    skills: dict[str, MarkReport]
    injuries: dict[str, MarkReport]
    """Those that the report names elsewhere, as are `skills`."""
    ending: EndingReport | None
    warbands: list[WarbandReport]
    lairs: list[LairReport]
    artifacts: list[ArtifactReport]
    season: int | None
    map: MapReport | None
    story: list[ToldReport]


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

"""The state of a campaign: plain data, kept small because it is copied and saved at each order.

As in a battle, every field of a warband is immutable or replaced whole, so a shallow copy is a
deep one. The ledger is not here: its lines are events.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from skirmish.games.dragon_lairs.campaign.land import Land
from skirmish.games.dragon_lairs.campaign.marches.content import Find, Occasion
from skirmish.games.dragon_lairs.rules.content import Scenario
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.kernel import Json

VETERAN_KILLS = 3

Phase: TypeAlias = Literal[
    "opening", "events", "auction", "camp", "marches", "battle", "settlement", "over"
]
Condition: TypeAlias = Literal["fit", "resting", "wounded"]
"""K3: a `resting` figure misses its warband's next battle; a `wounded` one starts at half."""
Fate: TypeAlias = Literal[
    "dead", "resting", "wounded", "recovered", "injured", "hurt", "captured", "scarred"
]
"""The last four are P4's: a lasting injury, a wound, capture and a scar."""
Milestone: TypeAlias = Literal[
    "joined", "fought", "rank", "skill", "promoted", "treated", "freed", Fate
]
Place: TypeAlias = Literal["warband", "hoard", "shop", "unclaimed", "away", "elsewhere"]
"""`unclaimed` is a prize that awaits a winner; `away` has no source in this campaign yet;
`elsewhere` is in the league, but not at this fixture (U5)."""


@dataclass(frozen=True, slots=True)
class Piece:
    """One piece of kit (H1)."""

    id: str
    """Unique in the campaign."""
    item: str
    paid: int | None = None
    """None for a piece that was found, and never bought (H4)."""
    counters: dict[str, int] = field(default_factory=dict)
    lent: bool = False
    """Aid bought it, for one battle (P7)."""


@dataclass(frozen=True, slots=True)
class StoryLine:
    """A fact of a figure's story (P10). `story.py` puts it into words."""

    battle: int
    what: Milestone
    subject: str = ""
    """The name of the battle, skill or other thing that it is about."""
    detail: str = ""
    number: int = 0


@dataclass(frozen=True, slots=True)
class Member:
    """A named figure on a warband's roster (K2). It keeps its id in battle."""

    id: str
    unit: str
    name: str
    condition: Condition = "fit"
    kills: int = 0
    battles: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    xp: int = 0
    skills: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    """The skills to pick from for a rank that has none yet (P2)."""
    injuries: tuple[str, ...] = ()
    kit: tuple[Piece, ...] = ()
    story: tuple[StoryLine, ...] = ()

    @property
    def veteran(self) -> bool:
        return self.kills >= VETERAN_KILLS


@dataclass(frozen=True, slots=True)
class Captive:
    """A figure, with its kit, in an enemy's hands (P5)."""

    member: Member
    captor: str
    """A warband, or the seat of a scenario's own army."""
    captor_name: str


@dataclass(slots=True)
class Warband:
    id: str
    """Its seat, and its side's id in battle."""
    name: str
    faction: str
    roster: tuple[Member, ...] = ()
    dead: tuple[Member, ...] = ()
    coins: int = 0
    level: int = 0
    gear: tuple[str, ...] = ()
    """Its items other than artifacts. `Campaign.items_of` gives both."""
    bearers: dict[str, str] = field(default_factory=dict)
    """By item, the figure that last took it into battle."""
    has_plundered: bool = False
    victories: int = 0
    score: float = 0.0
    brought: int = 0
    """Imported coins, until the first opening enters them in the ledger."""
    income: int | None = None
    """What it has drawn for a battle that it has yet to fight, in this campaign or its last."""
    counters: dict[str, int] = field(default_factory=dict)
    pieces: dict[str, dict[str, int]] = field(default_factory=dict)
    """The counters of its gear, by item. An artifact keeps its own."""
    stash: tuple[Piece, ...] = ()
    pieces_made: int = 0
    """Numbers the next piece that is made for it."""
    captives: tuple[Captive, ...] = ()
    """Its own figures that others hold."""
    losses: int = 0
    """The cost of its dead that the levy has not made good (P7)."""
    lore: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each monster that it has met, the states that it has seen it in."""
    fame: int = 0
    """On a map: the renown that its deeds have earned (Y8)."""
    renown: int = 0
    """That, with what its holdings and artifacts are worth."""
    underdog: bool = False
    """It is the weaker side in the battle at hand (P7)."""
    built_cost: int | None = None
    """What its figures cost when a player built it. The levy fills it no further (P8)."""


@dataclass(frozen=True, slots=True)
class HistoryLine:
    """A line of an artifact's history (K6)."""

    campaign: str
    """The campaign's name."""
    battle: int
    holder: str
    """The name of the warband, lair or other place that it came to."""
    how: str
    """A ledger reason, or `start` or `returned`."""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Artifact:
    """The one place of a unique item (E13)."""

    place: Place
    holder: str | None = None
    """The warband's or the lair's id."""
    history: tuple[HistoryLine, ...] = ()
    counters: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class LairMemory:
    """A lair between battles (K5)."""

    id: str
    monster: str
    alive: bool = True
    coins: int = 0
    gear: tuple[str, ...] = ()
    """Its items other than artifacts. `Campaign.hoard_of` gives both."""
    robbers: tuple[str, ...] = ()
    """Warbands that have robbed this monster."""
    times_plundered: int = 0
    kit: tuple[Piece, ...] = ()
    """What its monster took from the dead (H6)."""
    wounds: int = 0
    """The health that its monster still lacks (V5)."""
    old_enemies: tuple[str, ...] = ()
    """Figures that have hurt it."""
    name: str = ""
    """What it has been called since it felled a hero."""
    skills: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Auction:
    """One item under the hammer (E11)."""

    item: str
    bidders: tuple[str, ...]
    """Those still in, starting with the one to speak."""
    least: int
    """The least that the next bid may be."""
    bid: int = 0
    leader: str | None = None


@dataclass(frozen=True, slots=True)
class Outfit:
    """A warband's figures and kit as it pitched camp."""

    roster: tuple[Member, ...]
    stash: tuple[Piece, ...]
    pieces_made: int


@dataclass(frozen=True, slots=True)
class Basket:
    """What a warband has chosen in camp. Only `ready` is known to others."""

    items: tuple[str, ...] = ()
    recruits: tuple[Member, ...] = ()
    dismissed: tuple[str, ...] = ()
    bearers: dict[str, str | None] = field(default_factory=dict)
    """Its own choices, by item; None leaves the item in camp. The rest get a default bearer."""
    trades_offered: int = 0
    ready: bool = False
    market: tuple[Piece, ...] = ()
    """The uncommon and rare pieces that are still for sale to it (H3)."""
    bought: tuple[str, ...] = ()
    """The pieces bought in this camp, which can still be taken back."""
    aid: int = 0
    """What is left of the weaker side's aid (P7)."""
    hired: tuple[Member, ...] = ()
    """Hired swords, for this battle alone."""
    known_as: Outfit | None = None
    """Kit, skills and cures take effect at once, and others go on seeing this."""
    spent: int = 0
    """The coins that those have cost, less sales. Others do not know of them."""


@dataclass(frozen=True, slots=True)
class PublicHoldings:
    """What others know of the warbands from the end of camp until deployment is revealed."""

    warbands: dict[str, Warband]
    artifacts: dict[str, Artifact]


@dataclass(frozen=True, slots=True)
class Casualty:
    figure: str
    name: str
    unit: str
    roll: int
    fate: Fate
    injury: str | None = None


@dataclass(frozen=True, slots=True)
class Earned:
    """A figure's experience from one battle (P1)."""

    figure: str
    name: str
    xp: int
    rank: int | None = None
    """The rank that it rose to, if it did."""


@dataclass(frozen=True, slots=True)
class SideRecord:
    """How one side fared. Only a warband has casualties and loot."""

    id: str
    name: str
    post: str
    """The side of the scenario that it took."""
    score: float = 0.0
    routed: bool = False
    casualties: tuple[Casualty, ...] = ()
    veterans: tuple[str, ...] = ()
    """The names of those who became veterans."""
    coins: int = 0
    levels: int = 0
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    experience: tuple[Earned, ...] = ()
    faction: str = ""
    """On a map, where no scenario in content says it."""


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """The place of a battle on a map."""

    season: int
    site: str
    """For one on a road, the site that the first side was making for."""
    occasion: Occasion
    name: str
    monsters: dict[str, str] = field(default_factory=dict)
    """By lair."""
    weather: str | None = None


@dataclass(frozen=True, slots=True)
class Fixture:
    """A battle that is to be fought. It leaves the list as it is settled, so that happens once."""

    scenario: str
    """On a map, the id of its objective."""
    posts: dict[str, str]
    """Who takes each side: a warband, or a seat for the scenario's own army."""
    table: Scenario | None = None
    """What was generated for it (Y4)."""
    where: Whereabouts | None = None
    find: Find | None = None
    """What its guards keep."""
    battle: Battle | None = None
    result: BattleResult | None = None
    """The end of the battle, until it is settled."""


@dataclass(frozen=True, slots=True)
class BattleRecord:
    number: int
    chapter: str
    scenario: str
    winner: str | None
    winners: tuple[str, ...]
    rounds: int
    reason: str
    sides: tuple[SideRecord, ...]
    plundered: tuple[str, ...] = ()
    slain: tuple[str, ...] = ()
    """Lair ids, as are `plundered`."""
    where: Whereabouts | None = None


@dataclass(slots=True)
class Campaign:
    definition: str
    chapter: str
    """The campaign file's id for the battle at hand."""
    warbands: dict[str, Warband]
    """In seat order."""
    options: Json = field(default_factory=dict)
    """The switches that the campaign file and the players have set."""
    phase: Phase = "opening"
    artifacts: dict[str, Artifact] = field(default_factory=dict)
    lairs: dict[str, LairMemory] = field(default_factory=dict)
    fixtures: tuple[Fixture, ...] = ()
    """The battles that are open, numbered on from those that are settled."""
    at_hand: int = 0
    """Which of them `battle`, `posts` and the like speak of: in a view, the seat's own."""
    land: Land | None = None
    lots: tuple[str, ...] = ()
    """Items still to be auctioned."""
    auction: Auction | None = None
    unsold: tuple[str, ...] = ()
    baskets: dict[str, Basket] = field(default_factory=dict)
    """One for each warband in camp."""
    facade: PublicHoldings | None = None
    battles: tuple[BattleRecord, ...] = ()
    ending: str | None = None
    winner: str | None = None
    single: bool = False
    """It is one battle that begins with a camp (E2), and nothing is carried over from it."""
    league_round: int = 0
    """For a league's warbands, or the two of one fixture: the round (U1)."""

    @property
    def dated(self) -> int:
        """The battle that stories and histories give for what happens now."""
        return self.league_round or self.number

    @property
    def number(self) -> int:
        """The number of the battle at hand, from 1; once it is over, of the last."""
        return len(self.battles) + (self.phase != "over") + self.at_hand

    @property
    def fixture(self) -> Fixture:
        return self.fixtures[self.at_hand]

    @property
    def battle(self) -> Battle | None:
        return self.fixture.battle if self.fixtures else None

    @property
    def result(self) -> BattleResult | None:
        return self.fixture.result if self.fixtures else None

    @property
    def scenario(self) -> str:
        """That of the battle at hand, if there is one."""
        return self.fixture.scenario if self.fixtures else ""

    @property
    def posts(self) -> dict[str, str]:
        return self.fixture.posts if self.fixtures else {}

    @property
    def fighting(self) -> list[Warband]:
        """The warbands of the battle at hand, in seat order. Before a season's marches, all."""
        if self.land and not self.fixtures:
            return list(self.warbands.values())
        return [each for each in self.warbands.values() if each.id in self.posts.values()]

    def place_of(self, seat: str | None) -> int:
        """Where the seat's fixture is in the list. A seat with none watches the one at hand."""
        own = (at for at, it in enumerate(self.fixtures) if seat in it.posts.values())
        return next(own, self.at_hand)

    @contextmanager
    def turned_to(self, place: int) -> Iterator[None]:
        """Have another fixture at hand for a while."""
        before, self.at_hand = self.at_hand, place
        try:
            yield
        finally:
            self.at_hand = before

    def amend_fixture(self, **changes: Any) -> None:
        before, after = self.fixtures[: self.at_hand], self.fixtures[self.at_hand + 1 :]
        self.fixtures = (*before, replace(self.fixture, **changes), *after)

    def items_of(self, warband: str) -> tuple[str, ...]:
        return self.warbands[warband].gear + self._artifacts_at("warband", warband)

    def hoard_of(self, lair: str) -> tuple[str, ...]:
        return self.lairs[lair].gear + self._artifacts_at("hoard", lair)

    def counters_of(self, warband: str, item: str) -> dict[str, int]:
        """Those of an item that a warband owns."""
        if item in self.artifacts:
            return self.artifacts[item].counters
        return self.warbands[warband].pieces.get(item, {})

    def pieces_of(self, warband: str) -> dict[str, dict[str, int]]:
        items = self.items_of(warband)
        return {item: kept for item in items if (kept := self.counters_of(warband, item))}

    def holder_of(self, item: str) -> str | None:
        """The warband that holds an artifact."""
        artifact = self.artifacts.get(item)
        return artifact.holder if artifact and artifact.place == "warband" else None

    def copy(self) -> "Campaign":
        twin = copy(self)
        twin.warbands = {key: copy(it) for key, it in self.warbands.items()}
        twin.artifacts, twin.lairs = dict(self.artifacts), dict(self.lairs)
        twin.baskets = dict(self.baskets)
        twin.fixtures = tuple(
            replace(it, battle=it.battle.copy()) if it.battle else it for it in self.fixtures
        )
        return twin

    def _artifacts_at(self, place: Place, holder: str) -> tuple[str, ...]:
        return tuple(
            item for item, it in self.artifacts.items() if (it.place, it.holder) == (place, holder)
        )

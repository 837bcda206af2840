"""The campaign file (K1): a graph of battles, and the numbers that hold between them.

Story and ending text may name `{winner}` and `{loser}` of the last battle, and `{leader}` and
`{trailer}` in the standing.
"""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from skirmish.effects import Trigger
from skirmish.games.dragon_lairs.campaign.marches.content import MapPlan
from skirmish.games.dragon_lairs.campaign.numbers import GrowthNumbers, MarketNumbers
from skirmish.games.dragon_lairs.rules.content import Options
from skirmish.games.dragon_lairs.rules.content.armies import Coins, FactionId, ItemId
from skirmish.games.dragon_lairs.rules.content.scenarios import MonsterId
from skirmish.packs import Entry, Id, Model, Ref

MOST_WARBANDS = 4
MOST_ON_A_MAP = 6

SeatNumber: TypeAlias = Annotated[int, Field(ge=1, le=MOST_ON_A_MAP)]
Tally: TypeAlias = Annotated[int, Field(ge=0, le=100)]
Who: TypeAlias = Literal[1, 2, 3, 4, "winner", "loser", "leader", "trailer"]
"""A warband: by its seat, its result in the last battle, or its place in the standing."""


class When(Model):
    """A test of where the campaign stands. Everything given must hold."""

    winner: Who | None = None
    """This warband is among the last battle's winners."""
    won_by: Id | None = None
    """The last battle was won by whoever took this side of its scenario."""
    draw: bool | None = None
    """The last battle was drawn."""
    leader: Who | None = None
    """This warband alone leads the standing."""
    tied: bool | None = None
    """The two best warbands have as many victories as each other; on a map, as much renown."""
    lead_at_least: Tally | None = None
    """The leader has this many victories more than the next; on a map, this much renown."""
    battles_at_least: Tally | None = None
    """This many battles have been fought."""
    alive: tuple[Id, ...] = ()
    """The monsters of all these lairs live."""
    slain: tuple[Id, ...] = ()
    """The monsters of all these lairs are dead."""
    plundered: tuple[Id, ...] = ()
    """All these lairs have been plundered at some time."""
    holds: dict[ItemId, Literal[Who, "anyone", "nobody"]] = Field(default_factory=dict)
    """Who holds each of these artifacts."""


class Branch(Model):
    """A way on from a battle."""

    to: Id
    """A battle or an ending of this campaign."""
    when: When | None = None
    """Only if this holds, once the battle is settled."""


class Reward(Model):
    """What a battle pays, beside its plunder and prizes."""

    to: Literal["winners", "losers", "slayers", "everyone"] = "winners"
    """Which of the warbands that fought it. A draw has neither winners nor losers, and `slayers`
    are those that slew a lair's monster in it."""
    coins: Coins = 0
    """Coins for each of them."""
    items: tuple[ItemId, ...] = ()
    """Items for each. An artifact goes to the top scorer, and only if no warband holds it."""


class Shop(Model):
    """The shop before one battle."""

    stock: tuple[ItemId, ...] | None = None
    """The only items sold or auctioned. By default every item with a price or an auction."""
    without: tuple[ItemId, ...] = ()
    """Items that are neither sold nor auctioned this time."""
    prices: dict[ItemId, Coins] = Field(default_factory=dict)
    """Prices in place of the items' own. An item that has none is sold for this."""

    def stocks(self, item: str) -> bool:
        listed = self.stock is None or item in self.stock or item in self.prices
        return listed and item not in self.without


class Chapter(Model):
    """One battle of a campaign."""

    scenario: Annotated[str, Ref("scenarios")]
    """What is fought."""
    name: str = ""
    """Its title: by default the scenario's."""
    story: str = ""
    """Told before it."""
    fallback_story: str = ""
    """Told instead when the scenario's fallback is fought."""
    sides: dict[Id, Literal[Who, "other"]] = Field(default_factory=dict)
    """Which warband takes each side; `other` is any that is left. A side not named keeps the
    scenario's army, and a warband not named sits out. By default seats take sides in order."""
    shop: Shop = Shop()
    """What is for sale before it."""
    script: Annotated[tuple[Trigger, ...], Field(max_length=100)] = ()
    """Triggers on the event `camp`, for each warband in the camp before it."""
    rewards: tuple[Reward, ...] = ()
    """What it pays."""
    next: tuple[Branch, ...] = ()
    """The first branch that holds is taken. With none the campaign ends."""


class Ending(Model):
    """A last page."""

    name: str = ""
    """Its title."""
    text: str
    """How the story ends."""
    when: When | None = None
    """When no branch names an ending, the first whose test holds is told."""


class ImportCaps(Model):
    """The most that a warband may bring from another campaign (K7)."""

    coins: Coins | None = None
    """Coins beyond this are left behind."""
    levels: Tally | None = None
    """Levels beyond this are left behind."""


class Definition(Entry):
    """A campaign."""

    warbands: Annotated[tuple[FactionId, ...], Field(min_length=1, max_length=MOST_ON_A_MAP)]
    """The factions that play, in seat order, unless others are chosen."""
    min_warbands: SeatNumber | None = None
    """The fewest warbands that it suits: by default as many as `warbands`."""
    max_warbands: SeatNumber | None = None
    """The most warbands that it suits: by default as many as `warbands`."""
    options: Options = Options()
    """Switches that overrule every scenario's. Those left out stay as the scenario has them."""
    max_battles: Annotated[int, Field(ge=1, le=100)] = 10
    """It ends after this many battles, wherever its branches lead."""
    recruit_factor: Annotated[float, Field(ge=0, le=100)] = 2
    """K4: a recruit's price, as a multiple of its unit's cost."""
    roster_limit: Annotated[int, Field(ge=1, le=100)] = 16
    """K4: the most figures that recruits and the levy may bring a warband to."""
    purse: Coins = 50
    """K4: coins for each loser of the last battle."""
    free_foot: Annotated[int, Field(ge=0, le=30)] = 6
    """K4: foot that join a side for a battle in which it faces a working Banner."""
    market: MarketNumbers = MarketNumbers()
    """H3 and H4: the market's numbers, where the option `kit` is on."""
    growth: GrowthNumbers = GrowthNumbers()
    """P1 to P7: the numbers of ranks, injuries and aid, where those options are on."""
    import_caps: ImportCaps = ImportCaps()
    """K7: limits on imported warbands."""
    successors: dict[MonsterId, MonsterId] = Field(default_factory=dict)
    """K5: the monster that takes over the lair of each that is slain."""
    start: Id | None = None
    """The first battle: by default the first listed."""
    battles: Annotated[dict[Id, Chapter], Field(max_length=200)] = Field(default_factory=dict)
    """Its battles, by id. It has these or a `map`."""
    map: MapPlan | None = None
    """Makes it a campaign of seasons on a map (Y1)."""
    shop: Shop = Shop()
    """On a map: what is for sale in each camp."""
    endings: dict[Id, Ending] = Field(default_factory=dict)
    """Its endings, by id."""

    @model_validator(mode="after")
    def _suits_its_own_warbands(self) -> Self:
        if len(self.warbands) not in self.suits:
            raise ValueError("`warbands` must list from `min_warbands` to `max_warbands` factions")
        if bool(self.battles) == bool(self.map):
            raise ValueError("give either `battles` or a `map`")
        if self.battles and self.suits[-1] > MOST_WARBANDS:
            raise ValueError(f"only a campaign with a `map` is for over {MOST_WARBANDS} warbands")
        return self

    @property
    def suits(self) -> range:
        """The numbers of warbands that can play it."""
        usual = len(self.warbands)
        return range(self.min_warbands or usual, (self.max_warbands or usual) + 1)

    @property
    def first(self) -> str:
        return self.start or next(iter(self.battles), "")

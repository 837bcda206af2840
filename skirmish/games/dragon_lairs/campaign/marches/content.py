"""Content: kinds of site, maps, and what their battles are made from (Y1, Y4, Y5)."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from skirmish.effects import Modifier
from skirmish.games.dragon_lairs.campaign.marches.event_content import Outcome, SiteKindId
from skirmish.games.dragon_lairs.rules.content import Scenario
from skirmish.games.dragon_lairs.rules.content.armies import Army, Coins, FactionId, ItemId, UnitId
from skirmish.games.dragon_lairs.rules.content.growth import Perks
from skirmish.games.dragon_lairs.rules.content.scenarios import MonsterId
from skirmish.packs import Entry, Id, Model, Ref

Few: TypeAlias = Annotated[int, Field(ge=0, le=100)]
Weight: TypeAlias = Annotated[float, Field(ge=0, le=1000)]
Place: TypeAlias = Annotated[float, Field(ge=0, le=100)]
Occasion: TypeAlias = Literal["meeting", "road", "assault", "raid", "ruin", "last"]
"""Why a battle is fought. In an `assault` a holding's garrison defends it."""
Difficulty: TypeAlias = Literal["easy", "normal", "hard"]


class Find(Outcome):
    """What a warband may meet in a ruin (Y3). If it is guarded, it goes to the victor."""

    weight: Weight = 1
    """How likely it is, beside the others."""
    guards: Army = Field(default_factory=dict)
    """Those who must be beaten first."""
    guards_of: FactionId | None = None
    """Their faction, if their units have none."""
    guards_name: str = ""
    """What they are called."""


class Offers(Perks):
    """What a holding does for its holder, wherever that is (Y5). Two of a kind do no more."""

    recruit: UnitId | None = None
    """A unit that it can recruit."""
    blessing: ItemId | None = None
    """Army gear that it is given each season, if it has none."""
    rumours: bool = False
    """Each season it learns what lies in one hoard, an artifact's first."""


class SiteKind(Entry):
    """A kind of place on a map (Y1)."""

    role: Literal["home", "holding", "ruin", "lair"] = "holding"
    """A `ruin` is searched and never held. A `lair` can be held once its monster is dead."""
    weight: Weight = 1
    """How often the generator places it, beside the others of its role."""
    names: tuple[str, ...] = ()
    """Names for its sites."""
    income: Coins = 0
    """What it pays its holder each season."""
    renown: Few = 0
    """What it is worth to its holder (Y8)."""
    militia: Few = 0
    """Its holder's foot who defend it for nothing. With none and no garrison it is just taken."""
    offers: Offers | None = None
    """What else it does for its holder."""
    finds: tuple[Find, ...] = ()
    """For a `ruin`: what may be there."""
    tables: Annotated[tuple[Annotated[str, Ref("tables")], ...], Field(min_length=1)]
    """The ground that a battle there may have."""

    @model_validator(mode="after")
    def _has_finds_if_it_is_a_ruin(self) -> Self:
        if (self.role == "ruin") != any(it.weight for it in self.finds):
            raise ValueError("`role: ruin` and `finds` go together")
        return self


class Scatter(Model):
    """Pieces of one terrain, strewn wherever there is room."""

    kind: Annotated[str, Ref("terrain")]
    """Which."""
    count: tuple[Few, Few] = (1, 3)
    """The fewest and the most."""
    radius: tuple[Annotated[float, Field(ge=1, le=30)], Annotated[float, Field(ge=1, le=30)]] = (
        3,
        6,
    )
    """The least and the most."""
    shape: Literal["blob", "block", "strip"] = "blob"
    """Rounded, square as a house, or long as a hedge."""

    @model_validator(mode="after")
    def _goes_from_least_to_most(self) -> Self:
        if self.count[0] > self.count[1] or self.radius[0] > self.radius[1]:
            raise ValueError("in `count` and `radius` the lesser number comes first")
        return self


class TableKind(Entry):
    """A recipe for a battle's ground (Y4)."""

    scatter: Annotated[tuple[Scatter, ...], Field(max_length=10)] = ()
    """Its terrain."""
    river: Annotated[str, Ref("terrain")] | None = None
    """A band of this terrain across the middle, with fords."""


class Weather(Entry):
    """Weather, or night (Y4)."""

    weight: Weight = 1
    """How often it comes, beside the others."""
    modifiers: tuple[Modifier, ...] = ()
    """What it does to every figure."""


class Engagement(Scenario):
    """An objective (Y4): a scenario that the generator gives its ground, armies and monster.

    Its first side attacks and its second defends. Its first lair, if it has one, is the place for
    the site's own monster.
    """

    occasions: Annotated[tuple[Occasion, ...], Field(min_length=1)]
    """When it may be fought."""
    weight: Weight = 1
    """How often, beside the others that suit."""
    at: tuple[SiteKindId, ...] = ()
    """Only at these kinds of site."""
    monsters: tuple[MonsterId, ...] = ()
    """Only against these, and then in place of any that names no monster."""
    needs_captive: bool = False
    """Only when the defender, or the garrison's master, holds a captive of the attacker's."""

    def suits(self, occasion: Occasion, sides: int, site_kind: str, monster: str | None) -> bool:
        return (
            self.weight > 0
            and occasion in self.occasions
            and len(self.sides) == sides
            and bool(self.lairs) == bool(monster)
            and site_kind in (self.at or [site_kind])
            and monster in (self.monsters or [monster])
        )


class DrawnSite(Model):
    """A site of a map that is drawn."""

    kind: SiteKindId
    """What it is. Homes go to the warbands in order, and any left over stand empty."""
    name: str = ""
    """By default its id."""
    at: tuple[Place, Place]
    """Where it is shown, from [0, 0] in the south-west to [100, 100]."""
    monster: MonsterId | None = None
    """What lives there."""


class RenownNumbers(Model):
    """What renown comes from, beside holdings (Y8)."""

    victory: Few = 6
    """Beating another warband."""
    skirmish: Few = 1
    """Winning any other battle."""
    plunder: Few = 3
    """Robbing a lair, the first time."""
    slaying: Few = 5
    """Slaying a lair's monster."""
    artifact: Few = 2
    """Each artifact held."""
    last_victory: Few = 8
    """Winning the last battle."""
    last_slaying: Few = 12
    """Slaying its monster. If the second warband would still be behind after both, the rest goes to
    a victor that slays it in a battle in which the leader's hero falls."""
    par: dict[Difficulty, Annotated[float, Field(ge=0, le=100)]] = Field(
        {"easy": 4.0, "normal": 6.0, "hard": 8.0}
    )
    """What beats the land: so much for each season and each warband."""


class MapPlan(Model):
    """A campaign's map: drawn, if it has `sites`, or else generated (Y1)."""

    sites: Annotated[dict[Id, DrawnSite], Field(max_length=100)] = Field(default_factory=dict)
    """By id."""
    roads: tuple[tuple[Id, Id], ...] = ()
    """Pairs of those."""
    home: SiteKindId | None = None
    """The kind of a generated map's homes: by default any with that role."""
    far_apart: Annotated[tuple[MonsterId, ...], Field(max_length=2)] = ()
    """Two monsters that a generated map puts at opposite ends."""
    sleeper: MonsterId
    """The monster that wakes for the last battle."""
    last_site: Id | None = None
    """On a drawn map, where that is: by default the first site that is no home."""
    without: tuple[Id, ...] = ()
    """Monsters, kinds of site, objectives and events that it never has."""
    events: bool = True
    """Whether each season begins with an event."""
    garrison_price: Coins = 40
    """What a garrison costs. A holding can have two."""
    garrison_figures: Few = 4
    """The foot that each adds."""
    wall_price: Coins = 60
    """What a wall costs."""
    wall: Annotated[str, Ref("terrain")] = "rock"
    """What it is made of."""
    hoard_growth: Coins = 15
    """What a lair that is left alone gains each season (Y7)."""
    worse_every: Annotated[int, Field(ge=1, le=100)] = 4
    """Its monster learns a skill after each this many such seasons."""
    ruin_rests: Few = 3
    """The seasons for which a ruin that has been searched is empty."""
    land_strength: dict[Difficulty, Annotated[float, Field(ge=0, le=10)]] = Field(
        {"easy": 0.7, "normal": 1.0, "hard": 1.4}
    )
    """The guards of ruins are multiplied by this."""
    renown: RenownNumbers = RenownNumbers()
    """What renown comes from."""

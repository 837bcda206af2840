"""Content: factions, their units, and the items that they buy and win."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from skirmish.effects import Effects, Tagged
from skirmish.effects.vocabulary import forbid
from skirmish.games.dragon_lairs.rules.content.kit import ProfileChange, Rarity, SlotId
from skirmish.packs import DiceField, Id, Model, Ref, authoring_check

MOST_FIGURES = 500

Role: TypeAlias = Literal["foot", "archer", "cavalry", "musician", "hero", "dragon", "monster"]
Stat: TypeAlias = Annotated[int, Field(ge=-100, le=100)]
Coins: TypeAlias = Annotated[int, Field(ge=0, le=1_000_000)]
UnitId: TypeAlias = Annotated[str, Ref("units")]
ItemId: TypeAlias = Annotated[str, Ref("items")]
FactionId: TypeAlias = Annotated[str, Ref("factions")]
SpellId: TypeAlias = Annotated[str, Ref("spells")]
Army: TypeAlias = dict[UnitId, Annotated[int, Field(ge=0, le=MOST_FIGURES)]]

HERO_MANA = 3
_LIMITS: dict[Role, int] = {"hero": 1, "musician": 2, "cavalry": 4, "archer": 8}


class Unit(Effects):
    """A kind of figure (A2)."""

    faction: FactionId | None = None
    """Who recruits it. With none it takes the faction of the side that fields it."""
    role: Role
    """Its part in the army."""
    radius: Annotated[float, Field(ge=0.25, le=20)] = 1
    """The radius of its base, in steps."""
    health: Annotated[int, Field(ge=1, le=10_000)]
    """Its full health."""
    attack: Stat = 0
    """Added to its attack rolls."""
    evasion: Stat = 0
    """Added to its evasion rolls."""
    armour: Stat = 0
    """Added to its armour rolls."""
    melee: DiceField
    """Its damage in melee."""
    bow: DiceField | None = None
    """Its damage with a bow, if it has one."""
    magic: DiceField | None = None
    """The damage of its magic shot, if it has one and no bow."""
    strikes: Annotated[int, Field(ge=1, le=10)] = 1
    """How many blows one melee attack is."""
    stride: Annotated[float, Field(gt=0, le=20)] = 1
    """Steps for each pip of a move roll."""
    fly: DiceField | None = None
    """The roll that it flies by, if it can."""
    cost: Coins
    """Its worth for routs, scores and recruiting."""
    recruitable: bool = True
    """Whether the shop offers it to its faction. Heroes and monsters are never offered."""
    mana: Annotated[int, Field(ge=0, le=100)] | None = None
    """Its mana for a battle: by default 3 for a hero and none for others."""
    spells: tuple[SpellId, ...] | None = None
    """The spells that it knows: by default its faction's for a hero and none for others."""
    tags: tuple[Id, ...] = ()
    """Words for conditions to test."""
    names: tuple[str, ...] = ()
    """Names for its figures, in place of its faction's."""
    slots: tuple[SlotId, ...] | None = None
    """Its places for kit (H1): by default each slot whose `figures` it is among."""
    limit: Annotated[int, Field(ge=0, le=MOST_FIGURES)] | None = None
    """The most in a built warband (P8): by default 1 hero, 2 musicians, 4 riders, 8 archers."""
    promoted_from: tuple[UnitId, ...] = ()
    """The units whose figures may become it (P3). It is then never recruited."""
    promotion_fee: Coins = 0
    """What that costs."""
    needs_ranks: bool = False
    """It is recruited only where the option `ranks` is on."""
    for_hire: bool = False
    """The weaker side may hire it for one battle, at its cost (P7)."""

    @property
    def most(self) -> int:
        return _LIMITS.get(self.role, MOST_FIGURES) if self.limit is None else self.limit

    @property
    def is_monster(self) -> bool:
        return self.role in ("dragon", "monster")

    @property
    def full_mana(self) -> int:
        return HERO_MANA * (self.role == "hero") if self.mana is None else self.mana


class Building(Model):
    """The limits of a warband that a player builds (P8)."""

    budget: Coins = 350
    """Coins for its figures and their kit."""
    fewest: Annotated[int, Field(ge=1, le=MOST_FIGURES)] = 8
    """The fewest figures, the hero among them."""
    most: Annotated[int, Field(ge=1, le=MOST_FIGURES)] = 16
    """The most figures."""

    @model_validator(mode="after")
    def _leaves_room(self) -> Self:
        if self.fewest > self.most:
            raise ValueError("`fewest` cannot be above `most`")
        return self


class Faction(Effects):
    """A people (A1). Its effects lie on each of its figures, whoever they fight for."""

    warband: Annotated[Army, Field(min_length=1)]
    """The starting warband: how many figures of each unit."""
    levy: UnitId | None = None
    """The unit that free foot are drawn from: by default the warband's cheapest foot."""
    spells: tuple[SpellId, ...] = ()
    """What its heroes know."""
    tags: tuple[Id, ...] = ()
    """Words for conditions to test, such as `undead`."""
    names: tuple[str, ...] = ()
    """Names for its figures."""
    building: Building = Building()
    """The limits of a warband that a player builds (P8)."""


class Auction(Model):
    """How an item is auctioned (E11)."""

    opening: Coins
    """The least first bid."""
    raise_by: Annotated[int, Field(ge=1)] = 10
    """The least that a bid must rise."""
    unsold_joins_plunderer: bool = False
    """Whether, unsold, its troops join the battle's first plunderer for nothing."""


class Resale(Model):
    """How an artifact is sold by a warband that cannot use it (E8)."""

    coins: Coins
    """What the seller gets. It goes back to its hoard."""
    price: Coins
    """Its price in the shop if that hoard's monster is dead."""


class Item(Effects):
    """Gear or an artifact."""

    price: Coins | None = None
    """Its price in the shop. With none the shop does not sell it."""
    needs_plunder: bool = False
    """Only a warband that has plundered a lair may buy it."""
    auction: Auction | None = None
    """Sells it by auction before each battle."""
    unique: bool = False
    """An artifact: a campaign has exactly one, and keeps its history."""
    lasts: Literal["campaign", "battle"] = "campaign"
    """Whether it is kept, or used up by one battle."""
    bearer: Tagged | None = None
    """It works only while such a figure carries it; `{}` is anyone. With none it is army gear."""
    on_fall: Literal["dropped", "kept", "lost"] = "dropped"
    """When its bearer falls it lies on the table, stays with the warband, or is gone."""
    pick_up: bool = True
    """Whether it can be picked up when dropped."""
    prize: bool = False
    """It goes to the winner of each battle."""
    prize_option: Annotated[str, Ref("switches")] | None = None
    """It is a prize, and not for sale, when this switch is true."""
    tradable: bool = True
    """Whether warbands may trade it, if it is unique."""
    cursed: bool = False
    """It cannot be put off, handed on, sold or traded. A `take` still removes it."""
    resale: Resale | None = None
    """Lets a warband that cannot use it sell it."""
    rallies_foes: bool = False
    """A side that faces it, working, gets the campaign's free foot (K4)."""
    troops: Army = Field(default_factory=dict)
    """Figures that join its owner for each battle."""
    forms: dict[FactionId, str] = Field(default_factory=dict)
    """Its name in each faction's hands."""
    slots: tuple[SlotId, ...] = ()
    """The slots that it fills (H1). Unless it is `unique`, that makes it kit: one figure's own."""
    rarity: Rarity | None = None
    """How often a market has it (H3). Kit is `common` by default. A `rare` artifact is auctioned,
    from half its `price`, and never sold in the shop."""
    faction: FactionId | None = None
    """Only this faction's market has it."""
    profile: ProfileChange = ProfileChange()
    """What it adds to its bearer's printed numbers."""

    portable: ClassVar[bool] = True

    @model_validator(mode="before")
    @classmethod
    def _a_slot_needs_a_bearer(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("slots") and given.get("bearer") is None:
            return given | {"bearer": {}}
        return given

    @authoring_check
    def _is_kit_or_gear(self) -> Self:
        if self.bearer is None:
            forbid(self, ("profile",), "it changes a bearer's numbers; add `slots`")
        if self.is_kit:
            shop = ("auction", "needs_plunder", "resale", "troops", "rallies_foes", "cursed")
            forbid(self, shop, "it goes with army gear or an artifact, not with kit")
            forbid(self, ("on_fall", "pick_up"), "kit stays with its figure when that falls")
            forbid(self, ("lasts",), "give its ability `uses` and `lasts: campaign`")
            if self.price is None:
                raise ValueError("kit needs a `price`")
        elif not self.unique:
            forbid(self, ("rarity", "faction"), "only kit comes to market; add `slots`")
        elif self.rarity and (self.rarity != "rare" or self.price is None):
            raise ValueError("an artifact comes to auction with `rarity: rare` and a `price`")
        if len(set(self.slots)) < len(self.slots):
            raise ValueError("name each of its `slots` once")
        return self

    @property
    def is_kit(self) -> bool:
        return bool(self.slots) and not self.unique

    @property
    def is_instrument(self) -> bool:
        """Whether it is made for a musician, as the Pipe is (E12, P1)."""
        bearer = self.bearer
        return bearer is not None and (
            "musician" in bearer.tags or bearer.any_tags == ("musician",)
        )

    @property
    def needs_kit(self) -> bool:
        """Whether it is offered only where the option `kit` is on."""
        return self.is_kit or self.rarity is not None

    @property
    def lasting_uses(self) -> dict[str, int]:
        """The uses that it has for all its battles, by ability. With any it is a consumable."""
        lasting = self.abilities.items()
        return {key: it.uses for key, it in lasting if it.uses and it.lasts == "campaign"}

    @authoring_check
    def _has_the_bearer_that_it_needs(self) -> Self:
        if self.bearer is None:
            forbid(self, ("on_fall", "pick_up"), "army gear has no bearer; add `bearer: {}`")
            forbid(self, ("weapons",), "a weapon needs a hand; add `bearer: {}`")
            if self.has_aura:
                raise ValueError("an aura's `within` is measured from a bearer; add `bearer: {}`")
        if self.on_fall != "dropped":
            forbid(self, ("pick_up",), f"an item that is {self.on_fall} never lies on the table")
        can_be_found = self.bearer is not None and self.on_fall == "dropped" and self.pick_up
        if self.answers("pick-up") and not can_be_found:
            raise ValueError("`pick-up` needs an item with a `bearer`, dropped and free to pick up")
        return self

    @authoring_check
    def _has_one_source(self) -> Self:
        if self.auction and self.price is not None:
            raise ValueError("give `price` or `auction`, not both")
        if (self.prize or self.prize_option) and not self.unique:
            raise ValueError("a prize must be `unique: true`")
        return self

    def is_prize(self, options: Mapping[str, str]) -> bool:
        """Whether it goes to each battle's winner, under these options as text."""
        return self.prize or options.get(self.prize_option or "") == "true"

    def in_a_list(self) -> dict[str, object]:
        return {"slot": next(iter(self.slots), None), "price": self.price, "unique": self.unique}

    def name_for(self, faction: str | None) -> str:
        return self.forms.get(faction or "", self.name)

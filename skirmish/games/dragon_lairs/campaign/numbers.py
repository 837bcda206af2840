"""The numbers of kit and growth, which a campaign file may change."""

from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from skirmish.games.dragon_lairs.rules.content.armies import Coins
from skirmish.packs import Model

Few: TypeAlias = Annotated[int, Field(ge=0, le=100)]
Share: TypeAlias = Annotated[float, Field(ge=0, le=1)]
RolledFate: TypeAlias = Literal["dead", "injured", "hurt", "captured", "recovered", "scarred"]


class MarketNumbers(Model):
    """What each camp's market has, and what it pays (H3, H4)."""

    uncommon: Few = 4
    """How many uncommon pieces."""
    rare_chance: Few = 50
    """The chance of a rare piece, in a hundred."""
    auction_every: Few = 2
    """A rare piece or an artifact is auctioned in one camp of this many. 0 is never."""
    sale: Share = 0.5
    """The share of its price that a piece sells for."""


class ExperienceNumbers(Model):
    """What earns experience (P1, P7)."""

    battle: Few = 1
    """Taking part."""
    victory: Few = 1
    """Being on a winning side."""
    underdog: Few = 1
    """Being on the weaker side."""
    felled: Few = 1
    """Each enemy felled."""
    hero: Few = 2
    """Each hero felled, in place of that."""
    hoard: Few = 2
    """Carrying a hoard clear."""
    monster: Few = 2
    """Wounding a monster that is then slain."""
    aided: Few = 1
    """Healing a friend or playing an instrument, once a battle."""


class StrengthNumbers(Model):
    """What counts towards a warband's strength, beside costs and prices (H8)."""

    rank: Coins = 12
    """Each rank of each figure."""
    level: Coins = 100
    """Each level."""
    artifact: Coins = 80
    """Each artifact that has no price."""
    rallying: Coins = 200
    """In place of that, one that `rallies_foes`."""


class Fates(Model):
    """The faces of P4's d20, in this order from 1 upwards. They add up to 20."""

    dead: Few = 3
    """It is dead. A hero takes a lasting injury instead."""
    injured: Few = 3
    """It takes a lasting injury."""
    hurt: Few = 4
    """It takes a wound."""
    captured: Few = 1
    """The winner takes it, if its side routed."""
    recovered: Few = 8
    """It recovers."""
    scarred: Few = 1
    """It takes a scar."""

    def of(self, roll: int) -> RolledFate:
        fates: tuple[RolledFate, ...] = get_args(RolledFate)
        return [fate for fate in fates for _ in range(getattr(self, fate))][roll - 1]


class GrowthNumbers(Model):
    """Ranks, fates, fees and aid (P2 to P7)."""

    experience: ExperienceNumbers = ExperienceNumbers()
    """What earns experience."""
    ranks: Annotated[tuple[Annotated[int, Field(ge=1)], ...], Field(max_length=20)] = (
        4,
        9,
        15,
        22,
        30,
    )
    """The experience at which each rank comes."""
    skills_offered: Annotated[int, Field(ge=1, le=10)] = 3
    """How many skills a new rank offers."""
    promotion_rank: Few = 3
    """The rank at which a figure may be promoted."""
    fates: Fates = Fates()
    """How many faces of a fallen figure's d20 bring each fate."""
    hero_dies_at: Annotated[int, Field(ge=1, le=100)] = 3
    """A hero dies of the roll that would be its lasting injury of this number."""
    wound_fee: Coins = 15
    """What a surgeon asks for a wound."""
    injury_fee: Coins = 60
    """What a surgeon asks for a lasting injury."""
    wage: Coins = 2
    """Coins for each rank, before each battle."""
    aid: Share = 0.75
    """The share of the gap in strength that the weaker side gets."""
    strength: StrengthNumbers = StrengthNumbers()
    """What counts towards strength."""

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if list(self.ranks) != sorted(set(self.ranks)):
            raise ValueError("each of `ranks` must be above the one before")
        if sum(faces for _, faces in self.fates) != 20:
            raise ValueError("`fates` must share out all 20 faces of the die")
        return self

    def rank_at(self, xp: int) -> int:
        return sum(xp >= each for each in self.ranks)

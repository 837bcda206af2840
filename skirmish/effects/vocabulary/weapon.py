"""Weapons, and the kinds of damage that they do."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field

from skirmish.effects.vocabulary.words import Count, DamageKindId, Steps, Weapon, forbid
from skirmish.packs import DiceField, Entry, Model, authoring_check


class DamageKind(Entry):
    """Fire, cold and the like. It means what resistances and conditions make of it."""


class Band(Model):
    """A range band."""

    up_to: Steps
    """How far it goes."""
    attack: Annotated[int, Field(ge=-19, le=19)] = 0
    """Added to the attack roll. For a bow it widens or narrows criticals too (B2)."""
    damage: Annotated[int, Field(ge=-100, le=100)] = 0
    """Added to the damage roll."""


class WeaponKind(Entry):
    """A weapon. It stands in for its wielder's own, in whatever it gives."""

    use: Weapon = "melee"
    """How it is used. A `bow` or `magic` weapon replaces whatever the figure shot with."""
    dice: DiceField | None = None
    """Its damage: by default that of the unit's own weapon of this use, or else of its melee."""
    strikes: Annotated[int, Field(ge=1, le=10)] | None = None
    """How many blows or shots one attack is."""
    reach: Annotated[float, Field(ge=0, le=20)] = 0
    """In melee: it strikes across a gap this wide, past figures but not through rock."""
    bands: Annotated[tuple[Band, ...], Field(max_length=20)] = ()
    """For a missile: its range bands, nearest first. The last is its range."""
    reload: Count | None = None
    """For a missile: how many of its turns must pass between shots."""
    kind: DamageKindId | None = None
    """The kind of damage that it does."""

    @authoring_check
    def _fits_its_use(self) -> Self:
        if self.use == "melee":
            forbid(self, ("bands", "reload"), "it goes with `use: bow` or `magic`")
        else:
            forbid(self, ("reach",), "a missile's range is the last of its `bands`")
        if any(near.up_to >= far.up_to for near, far in pairwise(self.bands)):
            raise ValueError("each band must go farther than the one before")
        return self

"""Temperaments: how a computer player leans. They change its choices, and no rule."""

from typing import Annotated

from pydantic import Field

from skirmish.packs import Entry

Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0, le=1000)]
Few = Annotated[int, Field(ge=1, le=12)]


class TemperamentEntry(Entry):
    """A computer player's temperament. A weight that is left out keeps its usual value."""

    finishing: Weight | None = None
    """How much a chance to kill counts, beside the damage itself."""
    bearer_worth: Weight | None = None
    """The points that each item adds to the figure that carries it. A foot soldier is 20."""
    cohesion: Weight | None = None
    """The points for ending a charge beside a friend (F2)."""
    patience: Weight | None = None
    """The points that a charge must promise each figure, to give up a line worth holding."""
    caution: Share | None = None
    """The share of its health at which a bearer leaves the fight."""
    thrift: Weight | None = None
    """The points that one mana, or one charge of an ability, must earn."""
    dragon_odds: Annotated[float, Field(ge=-1000, le=1000)] | None = None
    """How many times a monster's might it wants to spare, beyond the enemy's, before a fight that
    it need not have. Below 0 it fights even when the enemy is the stronger."""
    raid_odds: Weight | None = None
    """The share of the enemy's might that must stay in line during a raid that it need not make."""
    thieves: Few | None = None
    """How many figures go for the hoard in a raid."""
    decoys: Few | None = None
    """How many figures draw the monster off in a raid."""
    recruiting: Weight | None = None
    """Where there is kit: how much it likes to spend on more figures. 1 is the usual."""
    arming: Weight | None = None
    """The same, on kit, promotions and cures for those who fight hand to hand."""
    archery: Weight | None = None
    """The same, on archers and whatever helps a figure to shoot."""
    haste: Weight | None = None
    """The same, on a longer stride."""

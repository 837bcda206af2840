"""Content: skills (P2), injuries (P4), and each faction's custom in a campaign (P9)."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from skirmish.effects import Effects, Tagged
from skirmish.games.dragon_lairs.rules.content.armies import Coins, FactionId, SpellId, UnitId
from skirmish.games.dragon_lairs.rules.content.kit import ProfileChange
from skirmish.packs import Entry, Model, Ref

SkillId: TypeAlias = Annotated[str, Ref("skills")]
InjuryId: TypeAlias = Annotated[str, Ref("injuries")]
InjuryKind: TypeAlias = Literal["wound", "lasting", "scar"]
Factor: TypeAlias = Annotated[float, Field(ge=0, le=100)]


class Mark(Effects):
    """Something that becomes part of one figure."""

    figures: Tagged = Tagged()
    """Who can come by it: tags of role, unit or faction. By default anyone."""
    offered: bool = True
    """With false it is never drawn, and only those who have it already keep it."""
    profile: ProfileChange = ProfileChange()
    """What it adds to the figure's printed numbers."""


class Skill(Mark):
    """What a figure may learn at a new rank (P2)."""

    spells: tuple[SpellId, ...] = ()
    """Spells that it teaches."""
    needs: tuple[SkillId, ...] = ()
    """It is offered only to a figure that has all of these."""
    rule: str = "P2"
    """The rulebook's id for it."""


class Injury(Mark):
    """What a fall may leave (P4)."""

    kind: InjuryKind = "lasting"
    """A `wound` is gone after one battle, a `lasting` injury needs a surgeon, a `scar` helps."""
    rule: str = "P4"
    """The rulebook's id for it."""


class Raising(Model):
    """Recruits from the enemy's fallen."""

    unit: UnitId
    """What they come back as."""
    per_felled: Annotated[int, Field(ge=1, le=100)]
    """One joins for each this many enemies felled in a battle, while the roster has room."""


class Perks(Entry):
    """What a custom or a holding changes between battles. Several add up."""

    raises: Raising | None = None
    """Recruits from the enemy's fallen."""
    coins_per_felled: Coins = 0
    """Coins after a battle for each enemy felled."""
    experience: Annotated[int, Field(ge=0, le=10)] = 0
    """More experience for each figure that comes through a battle on its feet."""
    skills_offered: Annotated[int, Field(ge=-2, le=10)] = 0
    """Added to the number of skills to pick from."""
    market_pieces: Annotated[int, Field(ge=-10, le=10)] = 0
    """Added to the number of uncommon pieces in its market."""
    wages: Factor = 1
    """Its wages are multiplied by this."""
    recruits: Factor = 1
    """So are the prices of its recruits."""
    surgeon: Factor = 1
    """So are the surgeon's fees."""


class Custom(Perks):
    """A faction's own rule between battles (P9). It holds where the option `ranks` is on."""

    faction: FactionId
    """Whose it is."""

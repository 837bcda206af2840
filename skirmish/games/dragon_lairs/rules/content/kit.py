"""Content: the slots that kit fills (H1), and what kit, skills and injuries do to a profile."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from skirmish.effects import Tagged
from skirmish.packs import Entry, Model, Ref

SlotId: TypeAlias = Annotated[str, Ref("slots")]
Rarity: TypeAlias = Literal["common", "uncommon", "rare"]
Shift: TypeAlias = Annotated[int, Field(ge=-100, le=100)]


class Slot(Entry):
    """A place on a figure for one piece of kit (H1)."""

    figures: Tagged = Tagged()
    """Who has it, of the units that do not list their own `slots`. By default everyone."""


class ProfileChange(Model):
    """What is added to a figure's printed numbers. Health and stride never fall to nothing."""

    health: Shift = 0
    """Added to its full health."""
    attack: Shift = 0
    """Added to its attack."""
    evasion: Shift = 0
    """Added to its evasion."""
    armour: Shift = 0
    """Added to its armour."""
    stride: Annotated[float, Field(ge=-20, le=20)] = 0
    """Added to its steps for each pip of a move roll."""
    mana: Shift = 0
    """Added to its mana for a battle."""

"""An account of a battle fought off screen: what its players write down."""

from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from skirmish.kernel import Refusal
from skirmish.packs import Model, Trail

DRAW = "draw"
NOBODY = "nobody"

Tally: TypeAlias = Annotated[int, Field(ge=0, le=1000)]


class DeedsAccount(Model):
    """What a figure did that earns experience (P1)."""

    hoards: Tally | None = None
    """Hoards that it carried clear."""
    monsters: Tally | None = None
    """Monsters that it wounded and that were then slain."""
    aided: bool | None = None
    """It healed a friend or played an instrument."""
    heroes: Tally | None = None
    """Heroes among its kills. By default those whose `felled_by` names it."""
    felled: Tally | None = None
    """Its other kills that earn experience. By default they are worked out."""


class SideAccount(Model):
    """How one side fared. A figure is given by its id or its name."""

    fallen: tuple[str, ...] = ()
    """Its figures that fell."""
    kills: dict[str, Tally | None] = Field(default_factory=dict)
    """How many enemies and monsters each figure felled."""
    routed: bool = False
    """It conceded or fled. A side that lost two thirds routs in any case (A3)."""
    rounds_held: Tally = 0
    """Rounds that it ended alone on the prize ground (A4)."""
    hired_fallen: Tally = 0
    """How many fell of the unsold troops that joined it as the first plunderer (E11)."""
    score: Annotated[float, Field(ge=0, le=1e12)] | None = None
    """Its score, if the players kept it (A4). By default it is worked out."""
    felled_by: dict[str, str | None] = Field(default_factory=dict)
    """For any of its fallen, the figure that felled it (P1), or the monster's lair (H6)."""
    deeds: dict[str, DeedsAccount | None] = Field(default_factory=dict)
    """By figure."""
    fought: bool = True
    """False if it conceded before any blow was struck, and so earns no experience (P1)."""
    uses: dict[str, Tally | None] = Field(default_factory=dict)
    """By the id of a consumable piece, the uses that were spent in this battle (H5)."""
    used_up: tuple[str, ...] = ()
    """The ids of pieces that are gone."""
    kit: dict[str, dict[str, Annotated[int, Field(ge=0, le=1_000_000)]]] = Field(
        default_factory=dict
    )
    """By piece, its counters at the end, as the referee's page tallies them."""


class LairAccount(Model):
    """What befell a lair."""

    plundered_by: str | None = None
    """The side that won its hoard."""
    slain_by: str | None = None
    """The side that slew its monster, or `nobody` if it fell to no side."""
    wounds: Annotated[int, Field(ge=0, le=10_000)] = 0
    """The health that its monster has lost, if it lives (V5)."""
    wounded_by: tuple[str, ...] = ()
    """The ids of the figures that hurt it."""
    states_seen: tuple[str, ...] = ()
    """The states that it was in, for the bestiary."""


class Account(Model):
    """A battle fought off screen."""

    battle: Annotated[int, Field(ge=1, le=1000)]
    """Its number in the campaign."""
    scenario: str | None = None
    """Its scenario's id."""
    muster: str | None = None
    """The template's mark for the armies and hoards that it was written for."""
    winner: str | None
    """A side, whose allies win with it, or `draw`."""
    rounds: Annotated[int, Field(ge=1)] | None = None
    """How many rounds it lasted."""
    sides: dict[str, SideAccount | None] = Field(default_factory=dict)
    """By side."""
    lairs: dict[str, LairAccount | None] = Field(default_factory=dict)
    """By lair."""
    dropped: dict[str, dict[str, str | None] | None] = Field(default_factory=dict)
    """By side and item, the side that picked up what a fallen bearer dropped (E13)."""


class Flaw(NamedTuple):
    """What is wrong with the value at a path in an account, or with its key."""

    path: Trail
    message: str
    on_key: bool = False


class Impossible(Refusal):
    """An account that cannot be true, with all that was found wrong."""

    def __init__(self, *flaws: Flaw) -> None:
        super().__init__("\n".join(flaw.message for flaw in flaws))
        self.flaws = flaws

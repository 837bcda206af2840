"""A battle takes a set-up record and returns a result record.

A campaign writes the one and reads the other, and knows nothing else of the fighting, so a
battle fought on a real table can be entered in place of a played one.
"""

from typing import Literal

from pydantic import Field

from skirmish.games.dragon_lairs.rules.content import Ground, Post
from skirmish.geometry import Point
from skirmish.packs import Model


class PieceSetup(Model):
    """A piece of a figure's kit (H1)."""

    id: str
    item: str
    counters: dict[str, int] = Field(default_factory=dict)


class FigureSetup(Model):
    id: str
    """Unique in the battle."""
    unit: str
    name: str = ""
    health: int | None = None
    """By default its full health."""
    veteran: bool = False
    carries: tuple[str, ...] = ()
    counters: dict[str, int] = Field(default_factory=dict)
    kit: tuple[PieceSetup, ...] = ()
    skills: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()
    rank: int = 0
    lent: bool = False
    """It is here for this battle alone, and neither earns nor gives experience (P1)."""


class SideSetup(Model):
    id: str
    name: str
    faction: str
    post: Post
    figures: tuple[FigureSetup, ...]
    gear: tuple[str, ...] = ()
    """Items with no bearer. The battle itself adds the `troops` that they bring."""
    level: int = 0
    purse: int = 0
    counters: dict[str, int] = Field(default_factory=dict)
    pieces: dict[str, dict[str, int]] = Field(default_factory=dict)
    """The counters of its items, by item. Those named `uses <ability>` are uses spent."""


class BroughtArmy(Model):
    """A player's own warband, in place of a side's army in a single battle (P8)."""

    name: str
    faction: str
    figures: tuple[FigureSetup, ...]
    items: tuple[str, ...] = ()
    """Its gear, and the artifacts that are still to be given a bearer."""
    level: int = 0
    counters: dict[str, int] = Field(default_factory=dict)
    pieces: dict[str, dict[str, int]] = Field(default_factory=dict)


class LairSetup(Model):
    id: str
    monster: str
    at: Point
    coins: int
    items: tuple[str, ...]
    alive: bool = True
    """A dead monster's hoard may still lie there, unguarded."""
    robbers: tuple[str, ...] = ()
    """Sides that it hunts first among equally near prey (K5)."""
    name: str = ""
    """The name that its monster has earned (V5)."""
    health: int | None = None
    """By default its full health."""
    skills: tuple[str, ...] = ()
    old_enemies: tuple[str, ...] = ()
    """Figures that have hurt it before."""


class BattleSetup(Model):
    scenario: str
    ground: Ground
    sides: tuple[SideSetup, ...]
    lairs: tuple[LairSetup, ...] = ()
    unsold: tuple[str, ...] = ()
    """Auctioned items whose troops join the first plunderer (E11)."""


class Deeds(Model):
    """What a figure did that earns experience (P1). The lent and the summoned do not count."""

    felled: int = 0
    """Enemies other than heroes."""
    heroes: int = 0
    """Enemy heroes felled."""
    hoards: int = 0
    """Hoards carried clear."""
    monsters: int = 0
    """Monsters that it wounded and that were then slain."""
    aided: bool = False
    """It healed a friend or played an instrument."""


class SideResult(Model):
    id: str
    score: float = 0
    routed: bool = False
    """It routed or conceded."""
    fallen: tuple[str, ...] = ()
    """Figure ids, those who came for this battle alone among them."""
    kills: dict[str, int] = Field(default_factory=dict)
    """Enemies felled, by figure id."""
    earned: int = 0
    """Coins that effects gave it, less those that it paid."""
    given: tuple[str, ...] = ()
    """Items that effects gave it. Those that they took are among the spoils."""
    counters: dict[str, int] = Field(default_factory=dict)
    """Its counters that last for a campaign."""
    figure_counters: dict[str, dict[str, int]] = Field(default_factory=dict)
    """The same, by figure id."""
    pieces: dict[str, dict[str, int]] = Field(default_factory=dict)
    """The same, by each item that it brought or won, whoever has that now."""
    kit: dict[str, dict[str, int]] = Field(default_factory=dict)
    """The same, by the id of each piece of kit."""
    used_up: tuple[str, ...] = ()
    """The ids of pieces of kit that are gone (H5). They are not among the spoils."""
    deeds: dict[str, Deeds] = Field(default_factory=dict)
    """By figure id."""
    felled_by: dict[str, str] = Field(default_factory=dict)
    """For each of its fallen that a monster felled, that monster's lair (H6)."""
    fought: bool = True
    """False if it conceded before any of its figures had attacked or been attacked (P1)."""


class LairResult(Model):
    id: str
    plundered_by: str | None = None
    """The side that has its whole hoard now."""
    slain_by: str | None = None
    """The side that gained a level for it."""
    slain: bool = False
    wounds: int = 0
    """The health that a living monster has lost (V5)."""
    wounded_by: tuple[str, ...] = ()
    """Figure ids."""
    states_seen: tuple[str, ...] = ()


class Spoil(Model):
    """An item that left its owner on the table. These count after the hoards are shared out."""

    item: str
    owner: str
    taker: str | None
    """None when it was lost."""
    how: Literal["picked-up", "left-on-field", "lost"]
    lair: str | None = None
    """For one that was lost: the lair whose monster has it now (V5)."""


class BattleResult(Model):
    winner: str | None
    """The top-scoring side of the winning alliance, or None for a draw."""
    winners: tuple[str, ...] = ()
    rounds: int
    reason: str = ""
    sides: tuple[SideResult, ...]
    lairs: tuple[LairResult, ...] = ()
    spoils: tuple[Spoil, ...] = ()

"""The switches of the board games (G3, G10-G18), and those that the children's games share."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from skirmish.packs import Model

Share: TypeAlias = Literal["none", "half", "all"]
Variant: TypeAlias = Literal["slingers", "long_horse", "heavy_horse", "crossbows"]
Listing: TypeAlias = Annotated[str, Field(max_length=400)]


class BoardOptions(Model):
    toss: Literal["after", "before"] = "after"
    """Whether the lot for the first turn is cast after deployment or before it (G3)."""
    repeat: Literal["none", "any", "extra"] = "none"
    """Which of a turn's moves may go to a figure that has moved already (G10)."""
    shift: Literal["none", "each", "second"] = "none"
    """Who may shift figures after the screen is lifted (G11)."""
    shift_figures: Annotated[int, Field(ge=1, le=3)] = 3
    """How many figures they may shift (G11)."""
    share_cells: bool = False
    """A die's cells may be shared among figures (G12)."""
    pass_allowance: bool = False
    """A figure may pass its own allowance on a die (G12)."""
    die_per_kind: bool = False
    """A die is rolled for each kind of figure (G12)."""
    diagonals: bool = False
    """Figures may move diagonally (G13)."""
    save_turns: bool = False
    """A skipped turn is saved for later (G13)."""
    trample: bool = False
    """A figure may enter a friend's cell, and removes the friend (G13)."""
    cap: Annotated[int, Field(ge=0, le=99)] = 0
    """The most removals in any turn, or 0 for no cap; 3 suits small boards (G13)."""
    equals_fall: bool = False
    """A frontal attack on an equal removes both, as in The Wall (G8)."""
    board: Listing = ""
    """Another board, as columns x rows: 10x10, 12x7, 8x10 (G14)."""
    army: Listing = ""
    """Other numbers for every army, like horse:8 foot:20 archers:2 (G14)."""
    second_army: Listing = ""
    """Other numbers for the second seat's army alone (G14)."""
    allowances: Listing = ""
    """Other allowances for every army, like horse:6 foot:2 (G14)."""
    second_allowances: Listing = ""
    """Other allowances for the second seat's army alone (G14)."""
    slingers: Share = "none"
    """How many of the archers are slingers (G14)."""
    move_and_shoot: bool = False
    """Shooters move and shoot, where the game says one or the other (G14)."""
    long_horse: Share = "none"
    """How many of the horse are long, and fill two cells (G15)."""
    long_horse_bonus: bool = False
    """Long horse gets 2 more cells on a die (G15)."""
    heavy_horse: Share = "none"
    """How many of the horse are heavy (G16)."""
    crossbows: Share = "none"
    """How many of the archers have crossbows that pierce (G16)."""
    rear_shots: bool = False
    """With facing, shooters may fire any way, rearwards too (G17)."""
    counted_shots: bool = False
    """With facing, shots are counted (G17)."""
    withdrawal: bool = False
    """A player may withdraw after a turn, and keep the survivors (G18)."""


class ChildrensOptions(Model):
    players: Annotated[int, Field(ge=2, le=6)] = 2
    """How many play a children's game (G19-G21)."""
    figures: Annotated[int, Field(ge=0, le=200)] = 0
    """The size of each army in a children's game, or 0 for the usual one (G19-G21)."""

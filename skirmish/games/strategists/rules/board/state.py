"""The state of a game on square cells. Figures and quotas are replaced whole, never changed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from skirmish.battle import common
from skirmish.games.strategists.rules.content import Emblem, Fronts, Shots, Turn
from skirmish.games.strategists.rules.switches import BoardOptions
from skirmish.geometry.grid import Cell, Facing, Grid, Zone, cell_name
from skirmish.kernel import Refusal

ALL = ""
"""The key of cells that every kind shares."""


@dataclass(frozen=True, slots=True)
class Troop:
    """One kind of figure in one army, with the game's and the options' changes made."""

    unit: str
    kind: str
    """What it counts as, in quotas and frontal tables."""
    name: str
    letter: str
    emblem: Emblem
    count: int
    move: int
    range: int
    diagonal_range: int
    shots: Shots
    move_and_shoot: bool
    long: bool
    heavy: bool
    pierces: bool


class Figure(NamedTuple):
    id: str
    side: str
    unit: str
    cells: tuple[Cell, ...]
    """One, or a long horse's head and tail."""
    facing: Facing


class Quota(NamedTuple):
    """What is left of a turn. None is no limit."""

    kinds: dict[str, int] | None = None
    extra: int = 0
    figures: int | None = None
    cells: dict[str, int] | None = None
    """By kind, or under ALL."""
    long_bonus: int = 0
    """Cells that only long horse may use (G15)."""
    removals: int | None = None
    gone: tuple[str, ...] = ()
    """The figures that have had a go."""
    unfinished: tuple[str, Literal["move", "shoot"]] | None = None
    """The last figure to go, and the half of its go that it has left."""


@dataclass(slots=True, kw_only=True)
class Side(common.Side):
    zone: Zone
    facing: Facing
    """Away from its home edge."""
    troops: dict[str, Troop]
    """By unit."""
    deployed: bool = False
    saved_turns: int = 0
    survivors: dict[str, int] | None = None
    """By unit, what it had when it withdrew (G18)."""


@dataclass(slots=True, kw_only=True)
class BoardGame(common.Battle):
    """The phases are `toss`, `deployment`, `shift`, `between` (two turns), `turn` and `over`."""

    play: Literal["board"] = "board"
    sides: dict[str, Side]
    grid: Grid
    turn_rule: Turn
    fronts: Fronts | None
    first_turn_cap: int | None
    quiet_turns: int
    options: BoardOptions
    figures: dict[str, Figure] = field(default_factory=dict)
    """Those on the board. Change them through `put` and `remove`."""
    quota: Quota = field(default_factory=Quota)
    turns: int = 0
    """How many have begun, in all."""
    last_removal: int = 0
    """The turn of the latest removal."""
    draw_offered: int = 0
    """The turn of the latest offer."""
    screened: bool = True
    """Each side's figures are still hidden from the others (G3)."""
    shifting: tuple[str, ...] = ()
    """Who has yet to shift (G11)."""
    occupants: Annotated[dict[Cell, Figure], Field(exclude=True)] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.occupants = {cell: it for it in self.figures.values() for cell in it.cells}

    def copy(self) -> Self:
        twin = common.Battle.copy(self)
        twin.figures, twin.occupants = dict(self.figures), dict(self.occupants)
        return twin

    @property
    def has_facing(self) -> bool:
        return self.fronts is not None and self.fronts.facing

    def troop(self, figure: Figure) -> Troop:
        return self.sides[figure.side].troops[figure.unit]

    def army(self, side: str) -> list[Figure]:
        return [it for it in self.figures.values() if it.side == side]

    def put(self, figure: Figure) -> None:
        """Set a figure down, lifting it from where it stood."""
        if earlier := self.figures.get(figure.id):
            for cell in earlier.cells:
                del self.occupants[cell]
        self.figures[figure.id] = figure
        for cell in figure.cells:
            self.occupants[cell] = figure

    def remove(self, ids: Iterable[str]) -> None:
        for each in ids:
            for cell in self.figures.pop(each).cells:
                del self.occupants[cell]

    def own_figure(self, side: str, cell: Cell, rule: str) -> Figure:
        """The figure that an order names by its cell."""
        figure = self.occupants.get(cell)
        if figure is None:
            raise Refusal(f"no figure stands on {cell_name(cell)}", rule)
        if figure.side != side:
            raise Refusal(f"the figure on {cell_name(cell)} is not yours", rule)
        return figure

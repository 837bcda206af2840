"""The state of a battle. Only units, pieces and sides change in place, so copies are shallow."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, Self, TypeAlias

from pydantic import BeforeValidator, Field, InstanceOf, PlainSerializer

from skirmish.battle import common
from skirmish.games.northern_war.rules.content import (
    Arm,
    Codex,
    Formation,
    KeyFigure,
    Marker,
    Options,
    Post,
)
from skirmish.geometry.grid import Cell, Facing, Grid, Zone, cell_name, parse_cell, relative
from skirmish.kernel import Refusal, unknown

Named: TypeAlias = Annotated[
    Cell, BeforeValidator(parse_cell), PlainSerializer(cell_name, return_type=str)
]
"""A cell that is saved by its name, and so can be a key."""
Condition: TypeAlias = Literal["ranks", "stragglers", "fugitives"]
PieceKind: TypeAlias = Literal["courier", "limber", "caisson", "ladder"]

LINE = 7
"""The active bayonets that make a line (N5)."""
FAR_LEFT = -1000


@dataclass(eq=False, kw_only=True)
class Unit:
    """A company, a squadron or a gun, or the loose men that are left of one."""

    id: str
    name: str
    side: str
    kind: str
    arm: Arm
    status: str
    privates: int
    key_figures: tuple[KeyFigure, ...]
    pikemen: int = 0
    """Among the privates. Like a gun's gunners, they are the last of them to fall."""
    gunners: int = 0
    at: Cell | None = None
    facing: Facing = "north"
    order: Marker = "hold"
    formation: Formation = "line"
    state: Condition = "ranks"
    loaded: bool = True
    charges: int = 0
    fired: bool = False
    """Its muskets have fired in this turn."""
    acted: bool = False
    """It has begun its go in this phase."""
    stays_in: int = 0
    """The round in which it stays where it is, after the extra cell (N14)."""

    @property
    def cell(self) -> Cell:
        assert self.at, "it is not deployed"
        return self.at

    @property
    def figures(self) -> int:
        return self.privates + len(self.key_figures)

    @property
    def bayonets(self) -> int:
        keys = self.key_figures
        return self.privates + ("officer" in keys) + ("sergeant" in keys)

    @property
    def is_line(self) -> bool:
        return self.bayonets >= LINE

    @property
    def has_gun(self) -> bool:
        return "gun" in self.key_figures

    def lose_privates(self, count: int) -> None:
        self.privates -= count
        self.pikemen = min(self.pikemen, self.privates)
        self.gunners = min(self.gunners, self.privates)


@dataclass(eq=False)
class Piece:
    """A courier, limber, caisson or ladder. It is a marker, and no figure."""

    id: str
    side: str
    kind: PieceKind
    gun: str | None = None
    """The gun that a limber or caisson came with."""
    at: Cell | None = None
    charges: int = 0
    moved: bool = False


class Work(NamedTuple):
    """A fortification on the board."""

    kind: str
    holder: str | None
    hits_left: int
    """At 0 it is breached."""


class Go(NamedTuple):
    """The go that is under way in the movement phase. It may take several orders."""

    units: tuple[str, ...]
    start: Cell
    allowance: int
    spent: int = 0
    diagonals: int = 0
    pivoted: bool = False
    """A gun has had its free quarter turn (N13)."""
    limbers: tuple[str, ...] = ()
    caissons: tuple[str, ...] = ()
    """Those that have come with their guns so far."""


@dataclass(slots=True, kw_only=True)
class Side(common.Side):
    faction: str
    facing: Facing = "north"
    """Towards the enemy's edge."""
    zone: Zone
    columns: dict[Post, int]
    """Of its rear cells, from its own left."""
    rear: dict[Post, Cell] = field(default_factory=dict)
    fortifications: tuple[str, ...] = ()
    """Those that it places."""
    staff: int = 0
    strength: int = 0
    dead: int = 0
    deserted: int = 0
    deployed: bool = False


@dataclass(slots=True, kw_only=True)
class Battle(common.Battle):
    """The phases are `toss`, `deployment`, `morale`, `artillery`, `movement` and `over`."""

    codex: Annotated[InstanceOf[Codex], Field(exclude=True)]
    sides: dict[str, Side]
    grid: Grid
    home_rows: int | None = None
    turns: int
    options: Options
    terrain: dict[Named, str] = field(default_factory=dict)
    works: dict[Named, Work] = field(default_factory=dict)
    units: dict[str, Unit] = field(default_factory=dict)
    """Those that have any figure left."""
    ranks: dict[Named, tuple[str, ...]] = field(default_factory=dict)
    """The units in close order in each cell, from the first line back."""
    pieces: dict[str, Piece] = field(default_factory=dict)
    column: int = FAR_LEFT
    """How far from its owner's left this phase has come (N10)."""
    go: Go | None = None

    def copy(self) -> Self:
        twin = common.Battle.copy(self)
        twin.units = {key: common.twin_of(it) for key, it in self.units.items()}
        twin.pieces = {key: common.twin_of(it) for key, it in self.pieces.items()}
        twin.ranks, twin.works = dict(self.ranks), dict(self.works)
        return twin

    def enemy_of(self, side: str) -> str:
        return next(key for key in self.sides if key != side)

    def lines(self, cell: Cell) -> list[Unit]:
        return [self.units[it] for it in self.ranks.get(cell, ())]

    def front(self, cell: Cell) -> Unit | None:
        """The first line, which stands for the cell's side, arm, facing, order and formation."""
        ids = self.ranks.get(cell)
        return self.units[ids[0]] if ids else None

    def loose(self, cell: Cell) -> list[Unit]:
        """The stragglers and fugitives in a cell."""
        return [it for it in self.units.values() if it.state != "ranks" and it.at == cell]

    def cells_of(self, side: str) -> list[Cell]:
        """Where a side stands in close order, by column from its left, and from the front."""
        facing = self.sides[side].facing
        cells = [cell for cell, ids in self.ranks.items() if self.units[ids[0]].side == side]
        return sorted(cells, key=lambda it: (relative(it, facing)[0], -relative(it, facing)[1]))

    def pieces_at(self, cell: Cell, kind: PieceKind) -> list[Piece]:
        return [it for it in self.pieces.values() if it.at == cell and it.kind == kind]

    def is_fortified(self, cell: Cell) -> bool:
        """Whether an unbreached fortification stands there."""
        work = self.works.get(cell)
        return work is not None and work.hits_left > 0

    def leave_ranks(self, unit: Unit) -> None:
        left = tuple(it for it in self.ranks.get(unit.cell, ()) if it != unit.id)
        if left:
            self.ranks[unit.cell] = left
        else:
            self.ranks.pop(unit.cell, None)

    def enter_ranks(self, unit: Unit, cell: Cell) -> None:
        """It becomes the cell's last line, and takes the markers of those there."""
        if host := self.front(cell):
            unit.facing, unit.order, unit.formation = host.facing, host.order, host.formation
        unit.at, unit.state = cell, "ranks"
        self.ranks[cell] = (*self.ranks.get(cell, ()), unit.id)

    def discard(self, unit: Unit) -> None:
        self.leave_ranks(unit)
        del self.units[unit.id]

    def own_lines(self, side: str, cell: Cell, rule: str) -> list[Unit]:
        """The units in the cell that an order names."""
        lines = self.lines(cell)
        if not lines or lines[0].side != side:
            raise Refusal(f"you have no unit in close order on {cell_name(cell)}", rule)
        return lines

    def own_unit(self, side: str, key: str) -> Unit:
        own = [it.id for it in self.units.values() if it.side == side]
        if key not in own:
            raise unknown("unit of yours", key, own)
        return self.units[key]

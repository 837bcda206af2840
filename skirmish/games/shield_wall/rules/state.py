"""The state of a battle. Every field is immutable or replaced whole, so copies are shallow."""

from copy import copy
from dataclasses import dataclass, field
from typing import Literal, Self, TypeAlias

from skirmish.battle import common
from skirmish.battle.duels import Duel, Fighter
from skirmish.battle.omens import Omens
from skirmish.geometry import Point
from skirmish.geometry.blocks import Block
from skirmish.kernel import Refusal, unknown

Command: TypeAlias = Literal["shield-wall", "charge", "fall-back"]
Rank: TypeAlias = Literal["chief", "hero"]
Phase: TypeAlias = Literal["deployment", "omen", "leader", "movement", "shooting", "over"]

WOUNDS: dict[Rank, int] = {"chief": 3, "hero": 2}


@dataclass(slots=True, eq=False)
class Unit:
    """A unit, or a lone archer."""

    id: str
    name: str
    kind: str
    side: str
    archer: bool
    strength: int
    """The figures that it began with. Its base keeps their width."""
    figures: int
    at: Point = (0.0, 0.0)
    facing: float = 0.0
    command: Command | None = None
    charged: bool = False
    """It made contact under a charge (W7)."""
    moved: bool = False
    shot: bool = False

    @property
    def block(self) -> Block:
        if self.archer:
            return Block(self.at, self.facing, 1, 1)
        return Block(self.at, self.facing, self.strength / 2, 2)


@dataclass(slots=True)
class Leader:
    id: str
    name: str
    side: str
    rank: Rank
    unit: str | None = None
    """The unit that he stays with. None once his side has no unit left."""
    wounds: int = 0

    @property
    def dead(self) -> bool:
        return self.wounds >= WOUNDS[self.rank]

    @property
    def fighter(self) -> Fighter:
        return Fighter(self.id, self.name, self.side, self.wounds, WOUNDS[self.rank])


@dataclass(slots=True)
class Side:
    id: str
    name: str
    faction: str
    zone: tuple[Point, Point]
    facing: float
    deployed: bool = False
    disgraced: bool = False
    """Its chief has lost respect (W13)."""
    challenged_in: int | None = None

    @property
    def out(self) -> None:
        """Of two sides, neither can leave while the battle goes on."""


@dataclass(slots=True, kw_only=True)
class Battle(common.Battle):
    table: Point
    turns: int
    sides: dict[str, Side]
    units: dict[str, Unit] = field(default_factory=dict)
    leaders: dict[str, Leader] = field(default_factory=dict)
    phase: Phase = "deployment"
    """The earliest phase still open. An order of a later one closes it."""
    omens: Omens = field(default_factory=Omens)
    duel: Duel | None = None

    def copy(self) -> Self:
        twin = common.Battle.copy(self)  # A dataclass with slots has no bare `super()`.
        twin.units = {key: copy(it) for key, it in self.units.items()}
        twin.leaders = {key: copy(it) for key, it in self.leaders.items()}
        return twin

    def enemy_of(self, side: str) -> str:
        return next(key for key in self.sides if key != side)

    def standing(self, side: str) -> list[Unit]:
        return [it for it in self.units.values() if it.side == side and it.figures]

    def enemies(self, unit: Unit) -> list[Unit]:
        return [it for it in self.units.values() if it.side != unit.side and it.figures]

    def living(self, side: str) -> dict[Rank, Leader]:
        return {it.rank: it for it in self.leaders.values() if it.side == side and not it.dead}

    def named(self, unit_id: str, side: str | None = None) -> Unit:
        """The unit that an order names, which must be on the table and, if given, of a side."""
        if unit_id not in self.units:
            raise unknown("unit", unit_id, self.units)
        unit = self.units[unit_id]
        if not unit.figures:
            raise Refusal(f"{unit.name} is destroyed", "W11")
        if side not in (None, unit.side):
            raise Refusal(f"{unit.name} is not of the side {side}", "W5")
        return unit

"""A game of skittles as plain data (G21)."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypeAlias

from skirmish.battle.common import Battle, Side
from skirmish.games.strategists.rules.skittles.options import SkittlesOptions
from skirmish.geometry import Point

Status: TypeAlias = Literal["waiting", "standing", "lying", "cleared"]

LONGEST_GAME = 60
"""The rounds after which a game to the last figure goes to whoever has most standing."""


@dataclass(frozen=True, slots=True)
class Zone:
    at: Point
    radius: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Skittle:
    id: str
    side: str | None
    """None in the army that is nobody's."""
    number: int
    at: Point
    commander: bool = False
    status: Status = "standing"
    lying: float = 0.0
    """The way that it fell, in degrees."""

    @property
    def fallen(self) -> bool:
        return self.status in ("lying", "cleared")

    @property
    def on_floor(self) -> bool:
        return self.status in ("standing", "lying")


@dataclass(slots=True, kw_only=True)
class Bowler(Side):
    mark: Point | None
    """Where its ball starts. None if it does not shoot."""
    zone: Zone | None
    """None if it has no army."""
    size: int
    deployed: bool
    felled: int = 0
    """Enemies only."""
    shots: int = 0


@dataclass(slots=True, kw_only=True)
class SkittlesGame(Battle):
    play: Literal["skittles"] = "skittles"
    sides: dict[str, Bowler]
    options: SkittlesOptions
    figures: dict[str, Skittle] = field(default_factory=dict)
    shots_left: int = 0

    def copy(self) -> Self:
        twin = Battle.copy(self)
        twin.figures = dict(self.figures)
        return twin

    @property
    def one_army(self) -> bool:
        """Whether one army stands against everybody's shots."""
        return self.options.advance or self.options.together

    @property
    def target(self) -> str | None:
        """Whose that one army is."""
        return None if self.options.together else list(self.sides)[-1]

    @property
    def last_round(self) -> int:
        is_limited = self.one_army or self.options.victory != "last"
        return self.options.rounds if is_limited else LONGEST_GAME

    def shooters(self) -> list[str]:
        return [key for key in self.playing() if self.sides[key].mark]

    def army(self, side: str | None) -> list[Skittle]:
        """Its figures that have not fallen, with those of later waves."""
        return [it for it in self.figures.values() if it.side == side and not it.fallen]

    def on_floor(self) -> list[Skittle]:
        return [it for it in self.figures.values() if it.on_floor]

    def team_of(self, side: str) -> list[str]:
        """The side and its team-mates, in seat order."""
        seats, teams = list(self.sides), self.options.teams or len(self.sides)
        return seats[seats.index(side) % teams :: teams]

    def teams(self) -> list[list[str]]:
        """Those with anybody still in. Without teams, each player is one."""
        teams = dict.fromkeys(tuple(self.team_of(it)) for it in self.playing())
        return [list(it) for it in teams]

    def enemies(self, side: str) -> list[Skittle]:
        team = self.team_of(side)
        return [
            it for it in self.figures.values() if it.side not in team and it.status == "standing"
        ]

    def change(self, figure: Skittle, **changes: Any) -> None:
        self.figures[figure.id] = replace(figure, **changes)

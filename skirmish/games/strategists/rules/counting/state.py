"""A counting game: armies that are only numbers, and the dice that lie on the table."""

from dataclasses import dataclass
from typing import Literal

from skirmish.battle.common import Battle, Side
from skirmish.games.strategists.rules.counting.options import CountingOptions
from skirmish.kernel import D6, D20, Dice


@dataclass(slots=True, kw_only=True)
class Army(Side):
    strength: int
    """How many figures it began with."""
    figures: int
    faces: tuple[int, ...] = ()
    """Its own faces of the colour die (G20)."""
    allies: tuple[str, ...] = ()
    allied_until: int | None = None
    """The last round of a temporary alliance."""


@dataclass(frozen=True, slots=True)
class Roll:
    side: str
    count: int
    colour: int | None = None
    whose: str | None = None
    """The owner of the colour. A common face has none."""


@dataclass(slots=True, kw_only=True)
class CountingGame(Battle):
    play: Literal["counting"] = "counting"
    phase: str = "toss"
    """`toss`, then in each turn `roll` and perhaps `losses`, and at last `over`."""
    sides: dict[str, Army]
    options: CountingOptions
    turns: int = 0
    roll: Roll | None = None
    """The latest roll."""
    has_offered: bool = False
    """The roller has made this turn's offer of an alliance."""

    @property
    def roller(self) -> str:
        assert self.turn, "it is nobody's turn"
        return self.turn

    @property
    def count_die(self) -> Dice:
        return D20 if self.options.big_die else D6

    @property
    def colour_die(self) -> Dice | None:
        return {"d6": D6, "d20": D20}.get(self.options.colour_die)

    def seat_of(self, side: str) -> str:
        """Who decides and rolls for an army (G20)."""
        return next(iter(self.sides)) if self.options.one_player else side

    def owner(self, face: int) -> str | None:
        return next((key for key, army in self.sides.items() if face in army.faces), None)

    def victims_in_order(self, side: str) -> list[str]:
        """The other armies, as each would become its fixed victim. Play goes to the left (G19)."""
        others, victim = self.order_from(side)[1:], self.options.victim
        if victim == "right":
            return others[::-1]
        passed = {"next-but-one": 1, "opposite": len(self.sides) // 2 - 1}.get(victim, 0)
        return others[passed:] + others[:passed]

    def opponents(self, side: str) -> list[str]:
        """The armies still standing against this one, going round the table from it."""
        allies = self.sides[side].allies
        others = self.order_from(side)[1:]
        return [key for key in others if key not in allies and not self.sides[key].out]

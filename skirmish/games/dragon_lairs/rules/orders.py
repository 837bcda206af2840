"""The orders that a side can give, as they arrive from people, computers and rule cases."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from skirmish.games.dragon_lairs.rules.content.scenarios import Degrees, Spot
from skirmish.games.dragon_lairs.rules.state import Habit, Pace, Task
from skirmish.packs import Model


class _ForOneOrMany(Model):
    figure: str | None = None
    figures: tuple[str, ...] = ()
    """Members of one formation, on one roll (M3)."""

    @model_validator(mode="after")
    def _names_somebody(self) -> Self:
        if (self.figure is None) == (not self.figures):
            raise ValueError("give `figure` or `figures`")
        if len(set(self.figures)) != len(self.figures):
            raise ValueError("name each figure once")
        return self

    @property
    def movers(self) -> tuple[str, ...]:
        return self.figures if self.figure is None else (self.figure,)


class Move(_ForOneOrMany):
    """With no destination it only rolls, or with `face` only turns on the spot."""

    to: Spot | None = None
    by: Spot | None = None
    """An offset for every figure named."""
    places: dict[str, Spot] | None = None
    """A destination for each member, to change a formation's shape."""
    via: Annotated[tuple[Spot, ...], Field(max_length=20)] = ()
    pace: Pace | None = None
    """By default a walk, or what was rolled already."""
    face: Degrees | None = None
    keep_shape: bool = True
    """With `by`, whether all go as far as the slowest, or each as far as it can."""

    @model_validator(mode="after")
    def _has_one_destination(self) -> Self:
        if sum(each is not None for each in (self.to, self.by, self.places)) > 1:
            raise ValueError("give only one of `to`, `by` and `places`")
        if len(self.movers) > 1 and (self.to or self.via):
            raise ValueError("a formation moves with `by` or `places`, not `to` or `via`")
        if self.via and not (self.to or self.by):
            raise ValueError("`via` needs a destination")
        if self.places is not None and set(self.places) != set(self.movers):
            raise ValueError("`places` needs one destination for each figure named")
        return self


class Charge(_ForOneOrMany):
    """Walk at an enemy on one roll. Each figure that then touches an enemy attacks."""

    target: str


class Attack(Model):
    """A melee attack, a shot or a challenge."""

    figure: str
    target: str


class Volley(Model):
    figures: tuple[str, ...]
    target: str


_Squad = Annotated[tuple[str, ...], Field(min_length=1, max_length=1000)]
Manner = Literal["natural", "volley", "charge", "formation"]


class Advance(Model):
    """A squad's move, on as few rolls as M3 allows (T7). With no destination it only rolls."""

    figures: tuple[str, ...] = ()
    to: Spot | None = None
    """Where the middle of those that can move is to go."""
    pace: Pace = "walk"
    """For those that have not rolled, and are not in the air."""
    face: Degrees | None = None
    attack: bool = False
    """Whether each that ends with an enemy in reach then attacks."""
    keep_going: bool = False
    """Whether those that fall short have a standing order to go on (T8)."""
    moves: Annotated[tuple[Move, ...], Field(max_length=1000)] = ()
    """In place of `figures`: each member's own move, in the order in which they go."""

    @model_validator(mode="after")
    def _is_given_one_way(self) -> Self:
        if bool(self.figures) == bool(self.moves):
            raise ValueError("give `figures` or `moves`")
        if self.moves and (self.to or self.face is not None or self.keep_going):
            raise ValueError("with `moves`, each move has its own destination and facing")
        if self.keep_going and not self.to:
            raise ValueError("`keep_going` needs a destination")
        return self


class Assault(Model):
    """A squad goes for one enemy, each figure as it can (T7)."""

    figures: _Squad
    target: str
    manner: Manner = "natural"
    """By nature a figure attacks, or else shoots, or else charges unless it has a bow."""


class AllAttack(Model):
    """Each figure that can strike from where it stands does, at the enemy of its choice (T7)."""

    figures: tuple[str, ...] = ()
    """In the order in which they strike. By default, the whole side."""
    targets: dict[str, str] = Field(default_factory=dict)
    """By figure, an enemy to prefer for as long as it can be struck."""
    shoot: bool = True
    press_on: bool = False
    """Whether one whose enemies have fallen, and that has not moved, charges the next."""


class Standing(Model):
    """Give a squad a standing order, or with no `task` withdraw it (T8)."""

    figures: _Squad
    task: Task | None = None
    to: Spot | None = None
    face: Degrees | None = None

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if (self.task == "go") != (self.to is not None):
            raise ValueError("the task `go` needs `to`, and no other takes it")
        return self


class SetReactions(Model):
    """T9. One that is left out stays as it is."""

    second_rank: Habit | None = None
    free_attack: Habit | None = None


class Disengage(Model):
    """With no `to`, a `move` gives the path once the rolls are seen."""

    figure: str
    to: Spot | None = None
    face: Degrees | None = None


class Use(Model):
    figure: str
    ability: str
    target: str | None = None
    at: Spot | None = None
    free: bool | None = None
    """Whether a spell is the figure's free one (E8). By default it is whenever it can be."""


class Placement(Model):
    at: Spot
    facing: Degrees = 0


Formation = Literal["line", "block", "wings", "loose"]


class Deploy(Model):
    """A place for every figure, or else a ready formation."""

    places: dict[str, Placement] | None = None
    formation: Formation = "line"
    reactions: SetReactions | None = None


class Orders(Model):
    """Every order, under its name. A reply has exactly one of them."""

    deploy: Deploy | None = None
    move: Move | None = None
    charge: Charge | None = None
    attack: Attack | None = None
    shoot: Attack | None = None
    volley: Volley | None = None
    advance: Advance | None = None
    assault: Assault | None = None
    all_attack: AllAttack | None = None
    standing: Standing | None = None
    reactions: SetReactions | None = None
    disengage: Disengage | None = None
    use: Use | None = None
    challenge: Attack | None = None
    end_turn: str | None = None
    """The side's id."""
    concede: str | None = None
    """The side's id. It is taken out of turn too."""

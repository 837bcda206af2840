"""Conditions: what must hold of a figure, an attack or the battle."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field

from skirmish.effects.vocabulary.words import (
    CounterId,
    DamageKindId,
    ItemId,
    Share,
    StatusId,
    Steps,
    TerrainId,
    Weapon,
    Whole,
    forbid,
)
from skirmish.packs import Id, Model, authoring_check

OF_AN_ATTACK = ("weapon", "arc", "charging", "damage_kind", "damage")
OF_TWO_FIGURES = ("against", "range_at_most", "range_at_least", *OF_AN_ATTACK)


class Tagged(Model):
    """A test of a figure's tags: its role, unit and faction ids, and the `tags` of both."""

    tags: tuple[Id, ...] = ()
    """It has all of these."""
    any_tags: tuple[Id, ...] = ()
    """It has at least one of these."""
    not_tags: tuple[Id, ...] = ()
    """It has none of these."""


class Bounds(Model):
    """A number's limits. A plain number in its place means exactly that."""

    at_least: Whole | None = None
    """The least that it may be."""
    at_most: Whole | None = None
    """The most that it may be."""

    @authoring_check
    def _has_room(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("give `at_least`, `at_most` or both")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError("this never holds: `at_least` is above `at_most`")
        return self

    def admit(self, number: int) -> bool:
        return (self.at_least is None or number >= self.at_least) and (
            self.at_most is None or number <= self.at_most
        )


def _exactly(value: object) -> object:
    return value if isinstance(value, dict | Bounds) else {"at_least": value, "at_most": value}


Number: TypeAlias = Annotated[
    Bounds, BeforeValidator(_exactly, json_schema_input_type=int | Bounds)
]


class Condition(Tagged):
    """Everything given must hold of the figure that the effect falls on."""

    against: Tagged | None = None
    """The other figure in the attack or event has these tags."""
    weapon: tuple[Weapon, ...] = ()
    """The attack, made or suffered, is with one of these."""
    arc: tuple[Literal["front", "flank", "rear"], ...] = ()
    """The attack, made or suffered, comes through one of these arcs of its target."""
    range_at_most: Steps | None = None
    """The two figures are no farther apart than this."""
    range_at_least: Steps | None = None
    """The two figures are at least this far apart."""
    charging: bool | None = None
    """The attack, made or suffered, is a charge."""
    health_at_most: Share | None = None
    """It has at most this share of its health left: 0.5 is half."""
    health_at_least: Share | None = None
    """It has at least this share of its health left."""
    terrain: tuple[TerrainId, ...] = ()
    """Its centre is in one of these kinds of terrain."""
    in_formation: bool | None = None
    """It touches a friend."""
    braced: bool | None = None
    """It held its ground in its last turn."""
    options: dict[str, str] = Field(default_factory=dict)
    """The battle's options have these values."""
    carries: tuple[ItemId, ...] = ()
    """It carries all of these items, or its army has them as gear."""
    has_status: tuple[StatusId, ...] = ()
    """All of these statuses lie on it, or on its army."""
    counters: dict[CounterId, Number] = Field(default_factory=dict)
    """These counters have these values."""
    round: Number | None = None
    """It is this round."""
    damage_kind: tuple[DamageKindId, ...] = ()
    """The damage, dealt or suffered, is of one of these kinds."""
    damage: Number | None = None
    """That damage is this much."""
    side: tuple[Id, ...] = ()
    """It fights for one of these sides of the scenario."""
    chance: Annotated[int, Field(ge=1, le=99)] | None = None
    """A d100 shows this or less. Only directly in the `when` of a trigger or an action."""
    not_: "Condition | None" = Field(None, alias="not")
    """This does not hold."""
    any_: "tuple[Condition, ...]" = Field((), alias="any")
    """At least one of these holds."""
    all_: "tuple[Condition, ...]" = Field((), alias="all")
    """Every one of these holds."""

    @property
    def parts(self) -> "tuple[Condition, ...]":
        """The conditions directly inside it."""
        return (*([self.not_] if self.not_ else []), *self.any_, *self.all_)

    @authoring_check
    def _can_hold(self) -> Self:
        for name in ("range", "health"):
            least, most = getattr(self, f"{name}_at_least"), getattr(self, f"{name}_at_most")
            if least is not None and most is not None and least > most:
                raise ValueError(f"this never holds: `{name}_at_least` is above `{name}_at_most`")
        for inner in self.parts:
            forbid(inner, ("chance",), "put it beside `not`, `any` or `all`, not inside")
        return self


def forbid_tests(when: Condition | None, names: tuple[str, ...], why: str) -> None:
    """Refuse these tests, however deep in a condition they lie."""
    forbid(when, names, why)
    for inner in when.parts if when else ():
        forbid_tests(inner, names, why)

"""Amounts: dice, or a number read from the event or a counter."""

from math import ceil
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Discriminator, Field, Tag, model_validator

from skirmish.effects.vocabulary.words import CounterId, ItemId, Whole, forbid
from skirmish.packs import DiceField, Entry, Model, authoring_check

Quantity: TypeAlias = Literal["damage", "distance", "round", "lost-health", "kills"]


class Counter(Entry):
    """A number that effects keep, change and test. It never falls below 0."""

    kept_by: Literal["figure", "item", "army", "battle"] = "figure"
    """Who has one of its own. An item's goes wherever the item goes."""
    item: ItemId | None = None
    """For `kept_by: item`: which."""
    lasts: Literal["battle", "campaign"] = "battle"
    """Whether it starts afresh in each battle."""
    starts: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """Its first value."""
    at_most: Annotated[int, Field(ge=1, le=1_000_000)] = 1_000_000
    """It never rises above this."""

    @model_validator(mode="after")
    def _has_a_keeper(self) -> Self:
        if (self.kept_by == "item") != (self.item is not None):
            raise ValueError("`kept_by: item` and `item` go together")
        if self.starts > self.at_most:
            raise ValueError("`starts` is above `at_most`")
        return self

    @authoring_check
    def _outlives_the_battle(self) -> Self:
        if self.kept_by == "battle":
            forbid(self, ("lasts",), "only a figure, an item or an army outlasts a battle")
        return self

    def bounded(self, value: int) -> int:
        return min(max(value, 0), self.at_most)


class Measure(Model):
    """A number read when it is needed, and rounded up. Give `of` or `counter`."""

    of: Quantity | None = None
    """The event's damage or distance, the round, or the holder's lost health or kills."""
    counter: CounterId | None = None
    """The holder's counter."""
    times: Annotated[float, Field(ge=-1000, le=1000)] = 1
    """It is multiplied by this: 0.5 is half."""
    at_most: Whole | None = None
    """It is never more than this."""

    @model_validator(mode="after")
    def _reads_one_thing(self) -> Self:
        if (self.of is None) == (self.counter is None):
            raise ValueError("give exactly one of `of` and `counter`")
        return self

    def scaled(self, read: float) -> int:
        value = ceil(round(read * self.times, 6))
        return value if self.at_most is None else min(value, self.at_most)


def _form(value: object) -> str:
    if isinstance(value, dict | Measure):
        return "[measure]"
    return "[loss]" if isinstance(value, int) and value < 0 else "[dice]"


_Dice = Annotated[DiceField, Tag("[dice]")]
_Measure = Annotated[Measure, Tag("[measure]")]
Amount: TypeAlias = Annotated[
    _Dice | _Measure,
    Discriminator(lambda value: "[measure]" if _form(value) == "[measure]" else "[dice]"),
]
Change: TypeAlias = Annotated[
    _Dice | _Measure | Annotated[Whole, Tag("[loss]")], Discriminator(_form)
]
"""An amount, or a negative number."""

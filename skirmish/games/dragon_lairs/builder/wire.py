"""What crosses between the builder's page and the server."""

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.builder.plan import Plan
from skirmish.games.dragon_lairs.views.figure_sheet import FigureSheet

__all__ = ["Offer", "Plan", "Review"]


class Described(TypedDict):
    id: str
    name: str
    text: str
    words: list[str]


class OfferedUnit(Described):
    role: str
    cost: int
    most: int | None
    """None if only the warband's size limits it."""
    sheet: FigureSheet


class OfferedKit(Described):
    price: int
    slots: list[str]
    fits: list[str]
    """Units."""


class OfferedFaction(Described):
    customs: list[Described]
    budget: int
    fewest: int
    most: int
    units: list[OfferedUnit]
    kit: list[OfferedKit]
    starting: list[str]
    """The unit of each figure in its usual warband."""


class Offer(TypedDict):
    factions: list[OfferedFaction]
    slots: dict[str, str]
    """Their names."""
    mods: dict[str, str]
    """The names of those that are installed."""


class ReviewedFigure(TypedDict):
    cost: int
    sheet: FigureSheet


class Review(TypedDict):
    plan: Plan
    """With every name filled in."""
    figures: list[ReviewedFigure]
    left: int
    faults: list[str]
    file: str | None
    """The text of its warband file, once it has no fault."""

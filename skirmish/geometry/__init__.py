"""The open table: distances, contact, sight and paths. It knows no ruleset.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.geometry.measures import (
    CONTACT,
    FLANK_FROM,
    REAR_FROM,
    Arc,
    Point,
    ahead,
    arc,
    bearing,
    either_flank,
    is_pincer,
    path_gap,
    path_length,
    point_along,
    rounded,
    towards,
    turn_to,
)
from skirmish.geometry.outlines import Area, outline_fault
from skirmish.geometry.table import Table
from skirmish.geometry.walks import Walk

__all__ = [
    "CONTACT",
    "FLANK_FROM",
    "REAR_FROM",
    "Arc",
    "Area",
    "Point",
    "Table",
    "Walk",
    "ahead",
    "arc",
    "bearing",
    "either_flank",
    "is_pincer",
    "outline_fault",
    "path_gap",
    "path_length",
    "point_along",
    "rounded",
    "towards",
    "turn_to",
]

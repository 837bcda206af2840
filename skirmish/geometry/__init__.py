"""The open table: distances, contact, sight and paths. It knows no ruleset.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.geometry.measures import (
    CONTACT,
    Arc,
    Point,
    ahead,
    arc,
    bearing,
    path_gap,
    path_length,
    point_along,
    rounded,
    towards,
)
from skirmish.geometry.outlines import Area, outline_fault
from skirmish.geometry.table import Table
from skirmish.geometry.walks import Walk

__all__ = [
    "CONTACT",
    "Arc",
    "Area",
    "Point",
    "Table",
    "Walk",
    "ahead",
    "arc",
    "bearing",
    "outline_fault",
    "path_gap",
    "path_length",
    "point_along",
    "rounded",
    "towards",
]

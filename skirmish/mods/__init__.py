"""A modder's tools, and the mods that a player can switch on.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.mods.cases import CaseResult, run_cases
from skirmish.mods.checking import Report, check
from skirmish.mods.installing import install, pack, remove
from skirmish.mods.library import Mod, available, installed, resolve, with_required
from skirmish.mods.origins import Origin, origins
from skirmish.mods.scaffold import create
from skirmish.mods.schemas import FILE_TYPES, json_schema

__all__ = [
    "FILE_TYPES",
    "CaseResult",
    "Mod",
    "Origin",
    "Report",
    "available",
    "check",
    "create",
    "install",
    "installed",
    "json_schema",
    "origins",
    "pack",
    "remove",
    "resolve",
    "run_cases",
    "with_required",
]

"""Where games are kept: one SQLite file each, or memory for a game that is not saved.

The database libraries are slow to import, so what needs them stays out of this file: import
`skirmish.storage.save` in the call that opens a save.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.storage.folder import delete_save, home, save_names
from skirmish.storage.memory import MemoryStore
from skirmish.storage.records import (
    FRAME,
    LEDGER,
    Backup,
    Change,
    Checkpoint,
    Conflict,
    Header,
    Holdings,
    Listing,
    Mark,
    Snapshot,
    Store,
)

__all__ = [
    "FRAME",
    "LEDGER",
    "Backup",
    "Change",
    "Checkpoint",
    "Conflict",
    "Header",
    "Holdings",
    "Listing",
    "Mark",
    "MemoryStore",
    "Snapshot",
    "Store",
    "delete_save",
    "home",
    "save_names",
]

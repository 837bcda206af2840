"""Skirmish: a fantasy skirmish campaign engine.

The names in `__all__` are the public API, which docs/api.md describes. The modules under this one
are internal. Each name is imported when first used, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from skirmish.version import __version__

__all__ = [
    "BotPrompt",
    "Game",
    "Hint",
    "Question",
    "Refusal",
    "__version__",
    "delete_game",
    "open_game",
    "saved_games",
    "simulate_battles",
    "simulate_campaigns",
    "start_battle",
    "start_campaign",
]

if TYPE_CHECKING:
    from skirmish._api import (
        BotPrompt,
        Game,
        Hint,
        Question,
        Refusal,
        delete_game,
        open_game,
        saved_games,
        simulate_battles,
        simulate_campaigns,
        start_battle,
        start_campaign,
    )
else:  # Out of a type checker's sight, so that it still reports a misspelt name.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("skirmish._api"), name)

    def __dir__() -> list[str]:
        return list(__all__)

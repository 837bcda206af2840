"""The computer players for Strategists. Each family of games has its own."""

from importlib import import_module
from typing import Any

from skirmish.ai.choice import Adviser, Choice
from skirmish.kernel import Prompt, Reply
from skirmish.packs import Entry


def _family(prompt: Prompt[Any]) -> Any:
    """The module named after the game's `play`. It has `player` and `describe_order`."""
    return import_module(f"{__name__}.{prompt.view.play}")


class FamilyPlayer(Adviser):
    """Passes each question to the player of the game's family."""

    def __init__(self, level: str) -> None:
        self.level = level

    def choose(self, prompt: Prompt[Any]) -> Choice:
        player: Adviser = _family(prompt).player(self.level)
        return player.choose(prompt)


def battle_player(level: str, temperament: Entry | None) -> Adviser:
    """Strategists' packs have no temperaments, so the level alone decides."""
    return FamilyPlayer(level)


def describe_order(prompt: Prompt[Any], order: Reply) -> str:
    words: str = _family(prompt).describe_order(prompt, order)
    return words


__all__ = ["battle_player", "describe_order"]

"""Computer players. Each game's own player is imported when that game first asks a question."""

from importlib import import_module
from typing import Any

from skirmish.kernel import Player, Prompt, RandomPlayer, Reply, unknown

PLAYER_NAMES = ("ai", "normal", "random")


def computer(name: str) -> Player:
    """The player of that name, for any battle or campaign. `ai` means `normal`."""
    if name not in PLAYER_NAMES:
        raise unknown("player", name, PLAYER_NAMES)
    return RandomPlayer() if name == "random" else _AnyGame()


class _AnyGame:
    """Passes each question to the player for its game."""

    def __init__(self) -> None:
        self._players: dict[str, Player] = {}

    def answer(self, prompt: Prompt[Any]) -> Reply:
        rules: Any = prompt.rules
        game = "campaign" if hasattr(rules, "battle_rules") else rules.content.ruleset
        if game not in self._players:
            module = import_module(f"{__name__}.{game.replace('-', '_')}")
            self._players[game] = (
                module.CampaignPlayer(self) if game == "campaign" else module.BattlePlayer()
            )
        return self._players[game].answer(prompt)


__all__ = ["PLAYER_NAMES", "computer"]

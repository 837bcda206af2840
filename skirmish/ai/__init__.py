"""Computer players, by name: the built-in levels with their temperaments, and users' bots."""

from skirmish.ai.choice import Choice
from skirmish.ai.levels import Computer
from skirmish.ai.names import LEVELS, PLAYER_NAMES, bot_name, level_of, temperament_in, temperaments
from skirmish.kernel import Player, RandomPlayer


def computer(name: str) -> Player:
    """The player of that name, for any battle or campaign. A bot's file is run to get it."""
    if bot := bot_name(name):
        from skirmish.ai.bots import load_bot

        return load_bot(bot)
    level, temperament = level_of(name)
    return RandomPlayer() if level == "random" else Computer(level, temperament)


__all__ = [
    "LEVELS",
    "PLAYER_NAMES",
    "Choice",
    "Computer",
    "bot_name",
    "computer",
    "level_of",
    "temperament_in",
    "temperaments",
]

"""Computer players, by name: the built-in levels with their temperaments, and users' bots.

Internal, but for `BotPrompt`: the public API is in `skirmish` itself.
"""

from skirmish.ai.bot_prompt import BotPrompt
from skirmish.ai.bots import BotFailure, load_bot
from skirmish.ai.choice import Choice
from skirmish.ai.hints import Hint, hint
from skirmish.ai.levels import Computer
from skirmish.ai.names import LEVELS, PLAYER_NAMES, bot_name, level_of, temperament_in, temperaments
from skirmish.kernel import Player, RandomPlayer


def computer(name: str) -> Player:
    """The player of that name, for any battle or campaign. A bot's file is run to get it."""
    if bot := bot_name(name):
        return load_bot(bot)
    level, temperament = level_of(name)
    return RandomPlayer() if level == "random" else Computer(level, temperament)


__all__ = [
    "LEVELS",
    "PLAYER_NAMES",
    "BotFailure",
    "BotPrompt",
    "Choice",
    "Computer",
    "Hint",
    "bot_name",
    "computer",
    "hint",
    "level_of",
    "temperament_in",
    "temperaments",
]

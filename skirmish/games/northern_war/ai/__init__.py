"""The computer players for Northern War.

Each cell weighs the goes that it could make (`manoeuvre`) in figures: those that it should kill,
less those that it would put at risk (`situation`), and the ground gained towards its `aims`. A cell
splits or joins another where that is worth more (`regrouping`). `easy` sees neither risks nor
flanks, and `hard` tries its best goes against the enemy's reply.
"""

from skirmish.ai.choice import Adviser
from skirmish.games.northern_war.ai.hard import HardPlayer
from skirmish.games.northern_war.ai.player import BattlePlayer, EasyPlayer
from skirmish.games.northern_war.ai.wording import describe_order
from skirmish.packs import Entry

_PLAYERS = {"easy": EasyPlayer, "normal": BattlePlayer, "hard": HardPlayer}


def battle_player(level: str, temperament: Entry | None) -> Adviser:
    """Northern War's packs have no temperaments, so the level alone decides."""
    return _PLAYERS[level]()


__all__ = ["battle_player", "describe_order"]

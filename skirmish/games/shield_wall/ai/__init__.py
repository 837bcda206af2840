"""The computer players for Shield Wall battles.

A turn is a leader's action (`orders`), a move for each unit (`manoeuvre`) and one volley. `normal`
ranks these by the figures that each should win or save. `easy` walks at the nearest enemy, and
`hard` tries `normal`'s alternatives against the enemy's expected reply.
"""

from skirmish.ai.choice import Adviser
from skirmish.games.shield_wall.ai.easy import EasyPlayer
from skirmish.games.shield_wall.ai.hard import HardPlayer
from skirmish.games.shield_wall.ai.player import BattlePlayer
from skirmish.games.shield_wall.ai.wording import describe_order
from skirmish.packs import Entry

_PLAYERS = {"easy": EasyPlayer, "normal": BattlePlayer, "hard": HardPlayer}


def battle_player(level: str, temperament: Entry | None) -> Adviser:
    """Shield Wall's packs have no temperaments, so the level alone decides."""
    return _PLAYERS[level]()


__all__ = ["BattlePlayer", "battle_player", "describe_order"]

"""The computer players for the games on square cells. They know the parts, and no game by name.

A turn is built one go at a time (`turn`), each weighed by what it removes (`worth`), how near it
comes to a removal (`approach`) and whether it can be answered (`threats`). `easy` looks at few
figures and no threats. `hard` builds several turns and plays each out against the enemy's reply.
"""

from skirmish.ai.choice import Adviser
from skirmish.games.strategists.ai.board.hard import HardPlayer
from skirmish.games.strategists.ai.board.players import BoardPlayer, EasyPlayer
from skirmish.games.strategists.ai.board.wording import describe_order

_PLAYERS = {"easy": EasyPlayer, "normal": BoardPlayer, "hard": HardPlayer}


def player(level: str) -> Adviser:
    return _PLAYERS[level]()


__all__ = ["describe_order", "player"]

"""The computer players for Dragon Lairs battles.

For `normal`, `agenda` lists a turn's jobs in the seat's plan. Each job is a small function that
looks at the `Situation` and gives one order with its reason, or nothing. A `Temperament` weighs
the choices. `easy` is a beginner with habits of its own, and `hard` looks ahead.
"""

from importlib import import_module

from skirmish.ai.choice import Adviser
from skirmish.games.dragon_lairs.ai.conceding import Conceding
from skirmish.games.dragon_lairs.ai.player import BattlePlayer
from skirmish.games.dragon_lairs.ai.temperament import Temperament, temperament_of
from skirmish.games.dragon_lairs.ai.wording import describe_order
from skirmish.packs import Entry


def battle_player(level: str, temperament: Entry | None) -> Adviser:
    weights = temperament_of(temperament)
    if level == "normal":
        return Conceding(BattlePlayer(weights))
    kind = getattr(import_module(f"{__name__}.{level}"), f"{level.title()}Player")
    player: Adviser = kind(weights)
    return Conceding(player)


__all__ = ["BattlePlayer", "Temperament", "battle_player", "describe_order"]

"""The computer player for Dragon Lairs battles.

`agenda` lists a turn's jobs in the seat's plan. Each job is a small function that looks at the
`Situation` and gives one order with its reason, or nothing. A `Temperament` weighs the choices.
"""

from skirmish.ai.dragon_lairs.player import BattlePlayer
from skirmish.ai.dragon_lairs.situation import Choice
from skirmish.ai.dragon_lairs.temperament import Temperament

__all__ = ["BattlePlayer", "Choice", "Temperament"]

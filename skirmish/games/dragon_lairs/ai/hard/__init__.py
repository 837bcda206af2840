"""The `hard` player, which searches each figure's moves against the enemy's best reply.

`trial_table` is a light copy of the table with the odds of any attack on it. `reply` works out the
enemy's next turn there, over all its dice. `search` weighs a figure's options by both, as
boldly as `urgency` says. `moves` and `turn` give the orders, and `last_blow` chooses whom to fight
in a race. The work is bounded by counts of options, so games repeat.
"""

from skirmish.games.dragon_lairs.ai.hard.player import HardPlayer

__all__ = ["HardPlayer"]

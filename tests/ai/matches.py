"""Battles between named players."""

from skirmish.ai import computer
from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.ruleset import RULESET, DragonLairs
from skirmish.kernel import Position, play_out
from skirmish.packs import load_content

RULES = DragonLairs(load_content(RULESET.schema))


def match(scenario, seed, first, others="normal", rounds=99):
    """The last state and the playout. `first` plays the side that is listed first."""
    position = Position(RULES.start(BattleRequest(scenario)), seed)
    sides = enumerate(position.state.sides)
    players = {side: computer(str(others if seat else first)) for seat, side in sides}
    return position.state, play_out(RULES, position, players, lambda it: it.round > rounds)

"""Battles between named players."""

from skirmish.ai import computer
from skirmish.kernel import Position, play_out
from skirmish.packs import load_content
from skirmish.rulesets import BattleRequest
from skirmish.rulesets.dragon_lairs import RULESET, DragonLairs

RULES = DragonLairs(load_content(RULESET.schema))


def match(scenario, seed, first, others="normal", rounds=99):
    """The last state and the playout. `first` plays the side that is listed first."""
    position = Position(RULES.start(BattleRequest(scenario)), seed)
    sides = enumerate(position.state.sides)
    players = {side: computer(str(others if seat else first)) for seat, side in sides}
    return position.state, play_out(RULES, position, players, lambda it: it.round > rounds)

"""Every shipped battle, started fresh, for the suite that each ruleset must pass."""

from functools import cache

from skirmish.battle import BattleRequest, ruleset
from skirmish.kernel import Game, Position, RandomPlayer
from skirmish.packs import Entry, load_content
from skirmish.registry import game_ids


@cache
def content_of(ruleset_id):
    return load_content(ruleset(ruleset_id).schema)


def rules_of(ruleset_id):
    return ruleset(ruleset_id).rules(content_of(ruleset_id))


SCENARIOS = [
    (ruleset_id, scenario)
    for ruleset_id in game_ids()
    for scenario in content_of(ruleset_id).entries("scenarios", Entry)
]


def start(ruleset_id, scenario, seed):
    rules = rules_of(ruleset_id)
    return Game(rules, Position(rules.start(BattleRequest(scenario)), seed))


def play_one(game):
    """One random answer, or one step that needs none."""
    questions = game.questions()
    return game.consult(RandomPlayer(), questions[0]) if questions else game.advance()

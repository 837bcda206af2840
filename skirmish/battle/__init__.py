"""What games share: sides, turns, previews, rule cases, omens and duels.

Internal: the public API is in `skirmish` itself.
"""

from skirmish import registry
from skirmish.battle.rule_cases import Case, CaseFile, CaseStep, Mismatch
from skirmish.battle.ruleset import BattleRequest, BattleRules, Ruleset
from skirmish.battle.verdict import Verdict


def ruleset(ruleset_id: str) -> Ruleset:
    found: Ruleset = registry.game(ruleset_id).load("ruleset")
    return found


__all__ = [
    "BattleRequest",
    "BattleRules",
    "Case",
    "CaseFile",
    "CaseStep",
    "Mismatch",
    "Ruleset",
    "Verdict",
    "ruleset",
]

"""The rule systems. Each is imported when first asked for, and none imports another.

Internal: the public API is in `skirmish` itself.
"""

from importlib import import_module

from skirmish.battle.rule_cases import Case, CaseFile, CaseStep, Mismatch
from skirmish.battle.ruleset import BattleRequest, BattleRules, Ruleset, Verdict
from skirmish.kernel import unknown

RULESET_IDS = ("dragon-lairs", "shield-wall", "strategists", "northern-war")


def ruleset(ruleset_id: str) -> Ruleset:
    if ruleset_id not in RULESET_IDS:
        raise unknown("ruleset", ruleset_id, RULESET_IDS)
    found: Ruleset = import_module(f"{__name__}.{ruleset_id.replace('-', '_')}").RULESET
    return found


__all__ = [
    "RULESET_IDS",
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

"""Strategists: a family of games on square cells, and three children's games."""

from skirmish.packs import Schema
from skirmish.rulesets.base import Ruleset
from skirmish.rulesets.strategists.cases import CaseFile
from skirmish.rulesets.strategists.content import KINDS, Codex
from skirmish.rulesets.strategists.options import Options
from skirmish.rulesets.strategists.rules import Strategists, check_content, offered

RULESET = Ruleset(
    id="strategists",
    name="Strategists",
    schema=Schema("strategists", KINDS, (check_content,)),
    rules=Strategists,
    case_file=CaseFile,
    options=Options,
    offered=offered,
)

__all__ = ["RULESET", "Codex", "Strategists"]

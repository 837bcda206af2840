"""The rules, content, options and rule cases, put together."""

from skirmish.battle.ruleset import Ruleset
from skirmish.games.strategists.battle_rules import Strategists, check_content, offered
from skirmish.games.strategists.rules.cases import CaseFile
from skirmish.games.strategists.rules.content import KINDS, Codex
from skirmish.games.strategists.rules.options import Options
from skirmish.packs import Schema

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

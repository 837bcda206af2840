"""Dragon Lairs: fantasy skirmish on an open table. Modules follow the rulebook's chapters."""

from skirmish.packs import Schema
from skirmish.rulesets.base import Ruleset
from skirmish.rulesets.dragon_lairs.cases import CaseFile
from skirmish.rulesets.dragon_lairs.checks import check_content
from skirmish.rulesets.dragon_lairs.content import KINDS, Codex, Options
from skirmish.rulesets.dragon_lairs.rules import DragonLairs
from skirmish.rulesets.dragon_lairs.state import Battle

RULESET = Ruleset(
    id="dragon-lairs",
    name="Dragon Lairs",
    schema=Schema("dragon-lairs", KINDS, (check_content,)),
    rules=DragonLairs,
    case_file=CaseFile,
    options=Options,
)

__all__ = ["RULESET", "Battle", "Codex", "DragonLairs"]

"""Northern War: muskets, guns, forts and panic on square cells."""

from skirmish.packs import Schema
from skirmish.rulesets.base import Ruleset
from skirmish.rulesets.northern_war.cases import CaseFile
from skirmish.rulesets.northern_war.checks import check_content
from skirmish.rulesets.northern_war.content import KINDS, Codex, Options
from skirmish.rulesets.northern_war.rules import NorthernWar, offered
from skirmish.rulesets.northern_war.state import Battle

RULESET = Ruleset(
    id="northern-war",
    name="Northern War",
    schema=Schema("northern-war", KINDS, (check_content,)),
    rules=NorthernWar,
    case_file=CaseFile,
    options=Options,
    offered=offered,
)

__all__ = ["RULESET", "Battle", "Codex", "NorthernWar"]

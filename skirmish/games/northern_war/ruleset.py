"""The rules, content, options and rule cases, put together."""

from skirmish.battle.ruleset import Ruleset
from skirmish.games.northern_war.battle_rules import NorthernWar, offered
from skirmish.games.northern_war.cases import CaseFile
from skirmish.games.northern_war.rules.checks import check_content
from skirmish.games.northern_war.rules.content import KINDS, Codex, Options
from skirmish.games.northern_war.rules.state import Battle
from skirmish.packs import Schema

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

"""Dragon Lairs: fantasy skirmish on an open table. Modules follow the rulebook's chapters."""

from skirmish.battle.ruleset import Ruleset
from skirmish.games.dragon_lairs.battle_rules import DragonLairs
from skirmish.games.dragon_lairs.cases import CaseFile
from skirmish.games.dragon_lairs.rules.content import KINDS, Codex, Options
from skirmish.games.dragon_lairs.rules.content_checks import check_content
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.packs import Schema

RULESET = Ruleset(
    id="dragon-lairs",
    name="Dragon Lairs",
    schema=Schema("dragon-lairs", KINDS, (check_content,)),
    rules=DragonLairs,
    case_file=CaseFile,
    options=Options,
)

__all__ = ["RULESET", "Battle", "Codex", "DragonLairs"]

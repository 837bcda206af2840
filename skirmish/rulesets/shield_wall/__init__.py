"""Shield Wall: Viking-age units, an omen deck and duels."""

from skirmish.packs import Schema
from skirmish.rulesets.base import Ruleset
from skirmish.rulesets.omens import check_deck
from skirmish.rulesets.shield_wall.cases import CaseFile
from skirmish.rulesets.shield_wall.content import KINDS, Codex, Options
from skirmish.rulesets.shield_wall.forces import check_content
from skirmish.rulesets.shield_wall.rules import ShieldWall
from skirmish.rulesets.shield_wall.state import Battle

RULESET = Ruleset(
    id="shield-wall",
    name="Shield Wall",
    schema=Schema("shield-wall", KINDS, (check_content, check_deck)),
    rules=ShieldWall,
    case_file=CaseFile,
    options=Options,
)

__all__ = ["RULESET", "Battle", "Codex", "ShieldWall"]

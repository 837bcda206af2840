"""The rules, content, options and rule cases, put together."""

from skirmish.battle.omens import DECK, check_deck
from skirmish.battle.ruleset import Ruleset
from skirmish.games.shield_wall.battle_rules import ShieldWall
from skirmish.games.shield_wall.cases import CaseFile
from skirmish.games.shield_wall.rules.content import KINDS, Codex, Options
from skirmish.games.shield_wall.rules.forces import check_content
from skirmish.games.shield_wall.rules.state import Battle
from skirmish.packs import Schema

RULESET = Ruleset(
    id="shield-wall",
    name="Shield Wall",
    schema=Schema("shield-wall", KINDS, (check_content, check_deck), (DECK, "content/shield-wall")),
    rules=ShieldWall,
    case_file=CaseFile,
    options=Options,
)

__all__ = ["RULESET", "Battle", "Codex", "ShieldWall"]

"""The rules, content, options and rule cases, put together."""

from skirmish.battle.omens import DECK
from skirmish.battle.ruleset import Ruleset
from skirmish.games.dragon_lairs.battle_rules import DragonLairs
from skirmish.games.dragon_lairs.cases import CaseFile
from skirmish.games.dragon_lairs.rules.content import KINDS, Codex, Options
from skirmish.games.dragon_lairs.rules.content.switches import CONTENT_FORMAT
from skirmish.games.dragon_lairs.rules.content_checks import check_content
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.games.dragon_lairs.views.raids import raids
from skirmish.games.dragon_lairs.views.scene import standing_figures
from skirmish.packs import Content, Schema


def _heroes(content: Content) -> dict[str, list[str]]:
    codex = Codex(content)
    return {faction: codex.heroes(faction) for faction in codex.factions}


def _kit_by_slot(content: Content) -> dict[str, list[str]]:
    codex = Codex(content)
    return {
        f"Kit: {slot.name}": kit
        for key, slot in codex.slots.items()
        if (kit := [id for id, it in codex.items.items() if it.is_kit and it.slots[0] == key])
    }


RULESET = Ruleset(
    id="dragon-lairs",
    name="Dragon Lairs",
    schema=Schema(
        "dragon-lairs", KINDS, (check_content,), (DECK, "content/dragon-lairs"), CONTENT_FORMAT
    ),
    rules=DragonLairs,
    case_file=CaseFile,
    options=Options,
    options_with=lambda content: Codex(content).options_model,
    standing_figures=standing_figures,
    raids=raids,
    heroes=_heroes,
    gear_groups=_kit_by_slot,
)

__all__ = ["RULESET", "Battle", "Codex", "DragonLairs"]

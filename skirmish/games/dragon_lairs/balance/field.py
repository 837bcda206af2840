"""Where things are tried: the mirror match's field, and a hunt for a monster that has none."""

from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Json

RULESET = CAMPAIGN = "dragon-lairs"
FIELD = "pitched-battle"
HUNT = "lone-hunt"
OURS, THEIRS = "south", "north"


def hunts_wanted(codex: Codex) -> dict[str, Json]:
    """The usual hunt, with each monster that is in no scenario in the dragon's place."""
    placed = {site.monster for it in codex.scenarios.values() for site in it.lairs.values()}
    usual = codex.scenarios[HUNT].model_dump(mode="json", round_trip=True, exclude_defaults=True)
    return {
        f"tried-hunt-{key}": usual
        | {
            "name": "a plain hunt",
            "lairs": {lair: site | {"monster": key} for lair, site in usual["lairs"].items()},
        }
        for key in codex.monsters
        if key not in placed and usual.get("lairs")
    }

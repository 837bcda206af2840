from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.bearers import planned_bearers
from skirmish.games.dragon_lairs.campaign.export import WarbandFile
from skirmish.games.dragon_lairs.campaign.pieces import make
from skirmish.games.dragon_lairs.campaign.rules import CampaignRules
from skirmish.play import catalogue


def test_e2_kit_that_adds_health_does_not_move_an_artifact():
    rules = CampaignRules(catalogue.load("dragon-lairs"))
    figures = [{"unit": "spearman", "name": it} for it in ("Wat", "Odo")]
    own = {"name": "Ours", "faction": "humans", "figures": figures, "items": ["victory-banner"]}
    file = WarbandFile(format="skirmish-warband", version=1, ruleset="dragon-lairs", **own)
    context = rules.context(rules.start("dragon-lairs", [file, "orcs"], {"kit": True}))
    warband = context.state.warbands["humans"]
    wat, odo = warband.roster
    hearty = next(
        key
        for key, it in rules.codex.items.items()
        if it.is_kit and it.profile.health > 0 and rules.codex.fits(key, odo.unit, "humans")
    )
    assert planned_bearers(context, warband) == {"victory-banner": wat.id}
    warband.roster = (wat, replace(odo, kit=(make(warband, hearty),)))
    assert planned_bearers(context, warband) == {"victory-banner": wat.id}

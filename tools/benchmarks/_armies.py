"""Harder versions of a scenario, for the speed benchmark."""

from random import Random

from skirmish.effects import has_tags
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.muster import enlist, wearing
from skirmish.games.dragon_lairs.rules.setup_and_result import BroughtArmy, FigureSetup
from skirmish.kernel import Json
from skirmish.packs import Content

SKILLS_EACH = 2
APART = 3


def at_close_quarters(content: Content, scenario_id: str, times: int) -> Content:
    """Its two armies, each `times` as large, in lines a short charge apart on a bare table."""
    codex = Codex(content)
    scenario = codex.scenarios[scenario_id].model_dump(mode="json", round_trip=True)
    width, depth = scenario["table"][0] * times, scenario["table"][1]
    scenario |= {"table": [width, depth], "terrain": [], "prize_ground": None}
    bands = ((0, depth / 2 - APART / 2), (depth / 2 + APART / 2, depth))
    for side, (south, north) in zip(scenario["sides"].values(), bands, strict=True):
        side["zone"] = [[0, south], [width, north]]
        warband = codex.factions[side["faction"]].warband
        side["army"] = {unit: count * times for unit, count in warband.items()}
    return content.with_entries({"scenarios": {scenario_id: scenario}})


def outfitted(content: Content, scenario_id: str, seed: int) -> dict[str, Json]:
    """Its armies, with kit in every slot that can be filled and two skills a figure, all by lot."""
    codex, lots = Codex(content), Random(seed)
    return {
        key: BroughtArmy(
            name=key,
            faction=side.faction,
            figures=tuple(
                _outfit(codex, figure, side.faction, lots)
                for figure in enlist(codex, side.faction, codex.factions[side.faction].warband, key)
            ),
        ).model_dump(mode="json")
        for key, side in codex.scenarios[scenario_id].sides.items()
    }


def _outfit(codex: Codex, figure: FigureSetup, faction: str, lots: Random) -> FigureSetup:
    kit = [
        key
        for key, item in codex.items.items()
        if item.is_kit and item.faction in (None, faction) and codex.fits(key, figure.unit, faction)
    ]
    filled: set[str] = set()
    for key in lots.sample(kit, len(kit)):
        if filled.isdisjoint(codex.items[key].slots):
            filled.update(codex.items[key].slots)
            figure = wearing(codex, figure, key)
    tags = codex.tags(figure.unit, faction)
    skills = [
        key
        for key, skill in codex.skills.items()
        if skill.offered and not skill.needs and has_tags(skill.figures, tags)
    ]
    return figure.model_copy(update={"skills": tuple(lots.sample(skills, SKILLS_EACH))})

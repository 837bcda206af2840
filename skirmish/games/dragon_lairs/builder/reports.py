"""What the builder's page shows: all that is on offer, and how a plan stands."""

from skirmish.games.dragon_lairs.builder.files import file_of, text_of
from skirmish.games.dragon_lairs.builder.plan import (
    Plan,
    PlannedFigure,
    coins_left,
    completed,
    cost_of,
    faults,
    kit_for,
    units_for,
)
from skirmish.games.dragon_lairs.builder.wire import Described, OfferedFaction, Review
from skirmish.games.dragon_lairs.campaign.customs import describe_custom
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup, PieceSetup
from skirmish.games.dragon_lairs.views.descriptions import describe_item, describe_unit
from skirmish.games.dragon_lairs.views.figure_sheet import FigureSheet, sheet
from skirmish.packs import Entry


def offered_factions(codex: Codex) -> list[OfferedFaction]:
    return [_faction(codex, it) for it in codex.factions if codex.heroes(it)]


def review(codex: Codex, plan: Plan) -> Review:
    plan = completed(codex, plan)
    broken = list(dict.fromkeys(faults(codex, plan)))
    return {
        "plan": plan,
        "figures": [
            {"cost": cost_of(codex, it), "sheet": _sheet(codex, plan.faction, it)}
            for it in plan.figures
        ],
        "left": coins_left(codex, plan),
        "faults": broken,
        "file": None if broken else text_of(file_of(codex, plan)),
    }


def _faction(codex: Codex, id: str) -> OfferedFaction:
    faction = codex.factions[id]
    units = {key: codex.units[key] for key in units_for(codex, id)}
    return {
        **_described(id, faction, []),
        "customs": [
            _described(key, it, describe_custom(codex, it))
            for key, it in codex.customs.items()
            if it.faction == id
        ],
        "budget": faction.building.budget,
        "fewest": faction.building.fewest,
        "most": faction.building.most,
        "units": [
            {
                **_described(
                    key, it, describe_unit(codex, key)[1:]
                ),  # The first repeats its sheet.
                "role": it.role,
                "cost": it.cost,
                "most": it.most if it.most < faction.building.most else None,
                "sheet": _sheet(codex, id, PlannedFigure(unit=key)),
            }
            for key, it in units.items()
        ],
        "kit": [
            {
                **_described(key, codex.items[key], describe_item(codex, key)),
                "price": codex.items[key].price or 0,
                "slots": list(codex.items[key].slots),
                "fits": [it for it in units if codex.fits(key, it, id)],
            }
            for key in kit_for(codex, id)
        ],
        "starting": [it for it in units for _ in range(faction.warband.get(it, 0))],
    }


def _described(id: str, entry: Entry, words: list[str]) -> Described:
    return {"id": id, "name": entry.name, "text": entry.text, "words": words}


def _sheet(codex: Codex, faction: str, figure: PlannedFigure) -> FigureSheet:
    kit = tuple(PieceSetup(id=it, item=it) for it in figure.kit)
    return sheet(codex, FigureSetup(id="planned", unit=figure.unit, kit=kit), faction)

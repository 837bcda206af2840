"""Kit, skills and injuries that a referee chooses for a scenario's armies."""

from collections.abc import Mapping

from skirmish.effects import has_tags
from skirmish.games.dragon_lairs.referee.wire import ArmyToFit, OnOffer, Outfit
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.outfit_checks import check_outfit
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleSetup, FigureSetup, PieceSetup
from skirmish.kernel import unknown


def armies_to_fit(codex: Codex, setup: BattleSetup) -> list[ArmyToFit]:
    return [
        {
            "id": side.id,
            "name": side.name,
            "figures": [
                {
                    "id": it.id,
                    "name": it.name,
                    "unit": it.unit,
                    "kit": [each.item for each in it.kit],
                }
                for it in side.figures
            ],
            "units": [
                {
                    "id": unit,
                    "name": codex.units[unit].name,
                    "offers": _offers(codex, unit, side.faction),
                }
                for unit in dict.fromkeys(it.unit for it in side.figures)
            ],
        }
        for side in setup.sides
    ]


def _offers(codex: Codex, unit: str, faction: str) -> list[OnOffer]:
    tags = codex.tags(unit, faction)
    offers: list[OnOffer] = [
        {"kind": "kit", "id": key, "name": it.name_for(faction), "slots": list(it.slots)}
        for key, it in codex.items.items()
        if it.is_kit and codex.fits(key, unit, faction)
    ]
    offers += [
        {"kind": "skills", "id": key, "name": it.name, "slots": []}
        for key, it in codex.skills.items()
        if has_tags(it.figures, tags)
    ]
    offers += [
        {"kind": "injuries", "id": key, "name": it.name, "slots": []}
        for key, it in codex.injuries.items()
        if has_tags(it.figures, tags)
    ]
    return sorted(offers, key=lambda it: it["name"])


def fitted_out(codex: Codex, setup: BattleSetup, outfits: Mapping[str, Outfit]) -> BattleSetup:
    """Each named figure has its outfit in place of the scenario's, and a rank for each skill."""
    known = [it.id for side in setup.sides for it in side.figures]
    for key in outfits:
        if key not in known:
            raise unknown("figure", key, known)

    def fitted(figure: FigureSetup, faction: str) -> FigureSetup:
        if (outfit := outfits.get(figure.id)) is None:
            return figure
        kit = tuple(PieceSetup(id=f"{figure.id}/{it}", item=it) for it in outfit.kit)
        figure = figure.model_copy(update=dict(outfit) | {"kit": kit, "rank": len(outfit.skills)})
        check_outfit(codex, figure, faction)
        return figure

    sides = tuple(
        side.model_copy(update={"figures": tuple(fitted(it, side.faction) for it in side.figures)})
        for side in setup.sides
    )
    return setup.model_copy(update={"sides": sides})

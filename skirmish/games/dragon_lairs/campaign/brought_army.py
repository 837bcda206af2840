"""A warband file as an army for a single battle (P8).

Everyone on its roster fights, at full health. Its coins, stash and captives stay at home.
"""

from skirmish.games.dragon_lairs.campaign.export import SavedFigure, WarbandFile
from skirmish.games.dragon_lairs.campaign.numbers import GrowthNumbers
from skirmish.games.dragon_lairs.campaign.state import VETERAN_KILLS
from skirmish.games.dragon_lairs.rules.content import Codex, Faction, Injury, Item, Skill, Unit
from skirmish.games.dragon_lairs.rules.setup_and_result import BroughtArmy, FigureSetup, PieceSetup
from skirmish.kernel import Refusal


def army_of(codex: Codex, file: WarbandFile) -> BroughtArmy:
    codex.content.get("factions", file.faction, Faction)
    items = {it: codex.content.get("items", it, Item) for it in file.items}
    bound = {it: at for it, at in file.cursed.items() if it in items}
    figures = tuple(
        _figure(codex, file.faction, saved, tuple(it for it in bound if bound[it] == at))
        for at, saved in enumerate(file.figures)
    )
    usable = (
        key
        for key, item in items.items()
        if item.bearer is None or any(codex.fits(key, it.unit, file.faction) for it in figures)
    )
    return BroughtArmy(
        name=file.name,
        faction=file.faction,
        figures=figures,
        items=tuple(usable),
        level=file.level,
        counters=file.counters,
        pieces=file.pieces,
    )


def _figure(
    codex: Codex, faction: str, saved: SavedFigure, carries: tuple[str, ...]
) -> FigureSetup:
    """The battle gives it and its kit their ids."""
    content = codex.content
    content.get("units", saved.unit, Unit)
    for skill in saved.skills:
        content.get("skills", skill, Skill)
    for injury in saved.injuries:
        content.get("injuries", injury, Injury)
    filled: set[str] = set()
    for piece in saved.kit:
        item = content.get("items", piece.item, Item)
        if not (item.is_kit and codex.fits(piece.item, saved.unit, faction)):
            raise Refusal(f"{saved.name} cannot wear {item.name}", "H1")
        if filled & set(item.slots):
            raise Refusal(f"{saved.name} has no free slot for {item.name}", "H1")
        filled |= set(item.slots)
    return FigureSetup(
        id="",
        unit=saved.unit,
        name=saved.name,
        veteran=saved.kills >= VETERAN_KILLS and not saved.xp,  # Ranks take its place (P2).
        carries=carries,
        counters=saved.counters,
        kit=tuple(PieceSetup(id="", item=it.item, counters=it.counters) for it in saved.kit),
        skills=tuple(dict.fromkeys(saved.skills)),
        injuries=tuple(dict.fromkeys(saved.injuries)),
        rank=GrowthNumbers().rank_at(saved.xp),
    )

"""A warband file, and what a faction builds from, in the terminal."""

from pathlib import Path

from skirmish.games.dragon_lairs.builder.files import codex_with
from skirmish.games.dragon_lairs.builder.plan import PlannedFigure, cost_of
from skirmish.games.dragon_lairs.builder.reports import offered_factions
from skirmish.games.dragon_lairs.campaign.brought_army import army_of
from skirmish.games.dragon_lairs.campaign.export import EVERY_CLASH, with_imports
from skirmish.games.dragon_lairs.play.campaign_type import read_warband
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import unknown
from skirmish.terminal.screen import Screen, print_json, table
from skirmish.text.words import counted


def show_file(path: Path, *, as_json: bool) -> None:
    """By the file's own definitions."""
    file = read_warband(path)
    codex = Codex(with_imports(codex_with().content, [file], {EVERY_CLASH: "theirs"}))
    figures = army_of(codex, file).figures
    kits = [tuple(piece.item for piece in it.kit) for it in figures]
    costs = [
        cost_of(codex, PlannedFigure(unit=it.unit, kit=kit))
        for it, kit in zip(figures, kits, strict=True)
    ]
    lines = list(zip(figures, kits, costs, strict=True))
    if as_json:
        listed = [
            it.model_dump(include={"name", "unit", "skills", "injuries"})
            | {"kit": kit, "cost": cost}
            for it, kit, cost in lines
        ]
        own = file.model_dump(include={"name", "faction", "coins", "level", "items"})
        print_json(own | {"cost": sum(costs), "figures": listed})
        return
    rows = []
    for it, kit, cost in lines:
        has = [codex.items[key].name for key in kit]
        has += [codex.skills[key].name for key in it.skills]
        has += [codex.injuries[key].name for key in it.injuries]
        rows.append((it.name, codex.units[it.unit].name, ", ".join(has), str(cost)))
    screen = Screen()
    screen.heading(f"{file.name} ({codex.factions[file.faction].name})")
    screen.show(table(("Figure", "Unit", "Has", "Cost"), rows))
    if file.items:
        screen.say(f"Items: {', '.join(codex.items[it].name for it in file.items)}.")
    size, total = counted(len(figures), "figure"), counted(sum(costs), "coin")
    screen.say(f"{size} for {total}, and {file.coins} in the purse.")


def show_offers(codex: Codex, id: str, *, as_json: bool) -> None:
    factions = {it["id"]: it for it in offered_factions(codex)}
    if id not in factions:
        raise unknown("faction", id, factions)
    faction = factions[id]
    if as_json:
        print_json(faction)
        return
    screen = Screen()
    screen.heading(faction["name"])
    size = f"{faction['fewest']} to {faction['most']} figures"
    screen.say(f"{faction['budget']} coins buy {size}, one of them a hero, and their kit.")
    units = [
        (it["id"], it["role"], str(it["cost"]), "" if it["most"] is None else str(it["most"]))
        for it in faction["units"]
    ]
    screen.show(table(("Unit", "Role", "Cost", "Limit"), units, ["Unit"]))
    screen.say("")
    kit = [
        (it["id"], " and ".join(it["slots"]), str(it["price"]), " ".join(it["words"]))
        for it in faction["kit"]
    ]
    screen.show(table(("Kit", "Slot", "Price", "What it does"), kit, ["Kit"]))

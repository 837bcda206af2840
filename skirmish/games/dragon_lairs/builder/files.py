"""A plan as a warband file, and back."""

from collections.abc import Sequence
from pathlib import Path

from skirmish.games.dragon_lairs.builder.plan import Plan, coins_left, completed, faults
from skirmish.games.dragon_lairs.campaign.export import WarbandFile, export_warband
from skirmish.games.dragon_lairs.campaign.pieces import make
from skirmish.games.dragon_lairs.campaign.state import Campaign, Member, Warband
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.ruleset import RULESET
from skirmish.kernel import Refusal
from skirmish.packs import Entry, validate
from skirmish.play import catalogue


def codex_with(mods: Sequence[Path] = ()) -> Codex:
    return Codex(catalogue.load(RULESET.id, mods))


def file_of(codex: Codex, plan: Plan) -> WarbandFile:
    """Refuses a plan that breaks any limit, naming each."""
    plan = completed(codex, plan)
    if broken := list(dict.fromkeys(faults(codex, plan))):
        raise Refusal("; ".join(broken), "P8")
    warband = Warband(plan.faction, plan.name, plan.faction)
    warband.coins = coins_left(codex, plan)
    warband.built_cost = sum(codex.units[it.unit].cost for it in plan.figures)
    warband.roster = tuple(
        Member(
            f"{warband.id}-{number}",
            it.unit,
            it.name,
            kit=tuple(make(warband, item, codex.items[item].price) for item in it.kit),
        )
        for number, it in enumerate(plan.figures, 1)
    )
    alone = Campaign("", "", {warband.id: warband}, {})
    return _without_shipped(codex, export_warband(codex.content, alone, warband.id))


def _without_shipped(codex: Codex, file: WarbandFile) -> WarbandFile:
    """Only what mods brought is written down, so a later release's numbers are no clash."""
    shipped = codex_with().content
    definitions = {}
    for kind, entries in file.definitions.items():
        known, ours = shipped.entries(kind, Entry), codex.content.entries(kind, Entry)
        if modded := {id: it for id, it in entries.items() if known.get(id) != ours[id]}:
            definitions[kind] = modded
    art = {
        kind: {id: it for id, it in pictures.items() if id in definitions[kind]}
        for kind, pictures in file.art.items()
        if kind in definitions
    }
    return file.model_copy(update={"definitions": definitions, "art": art})


def text_of(file: WarbandFile) -> str:
    return file.model_dump_json(indent=2, exclude_defaults=True) + "\n"


def plan_of(codex: Codex, file: WarbandFile) -> Plan:
    """Its budget is what it costs, and the coins that it has left."""
    earned = (file.level, file.items, file.dead, file.captives, file.stash)
    if any(earned) or any(it.battles or it.xp or it.skills or it.injuries for it in file.figures):
        raise Refusal(
            f"{file.name} has been on campaign, and building would lose what it earned; "
            "use its file as it is, in a quick battle or a new campaign"
        )
    figures = [
        {"unit": it.unit, "name": it.name, "kit": [piece.item for piece in it.kit]}
        for it in file.figures
    ]
    given = {"faction": file.faction, "name": file.name, "budget": 0, "figures": figures}
    plan = completed(codex, validate(Plan, given, "the warband file"))
    return plan.model_copy(update={"budget": file.coins - coins_left(codex, plan)})

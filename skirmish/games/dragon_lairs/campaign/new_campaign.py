"""A campaign before its first step: its warbands, its lairs and the place of every artifact."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from skirmish.games.dragon_lairs.campaign import holdings, pieces
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.definition import Definition
from skirmish.games.dragon_lairs.campaign.export import (
    Clash,
    ImportClash,
    SavedFigure,
    SavedPiece,
    WarbandFile,
)
from skirmish.games.dragon_lairs.campaign.graph import lair_sites
from skirmish.games.dragon_lairs.campaign.lairs import restock
from skirmish.games.dragon_lairs.campaign.roster import new_members
from skirmish.games.dragon_lairs.campaign.state import (
    Artifact,
    Campaign,
    Captive,
    LairMemory,
    Member,
    Piece,
    Warband,
)
from skirmish.games.dragon_lairs.rules.content import Codex, Faction, Unit
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Entry
from skirmish.text.words import listed

_FORMER_CAPTOR = "another campaign"
"""The seat of whoever holds an imported warband's captives. No id has a space."""


def found(
    codex: Codex,
    definition_id: str,
    entrants: Sequence[str | WarbandFile],
    options: Mapping[str, Any],
    keepers: Mapping[str, str],
) -> Campaign:
    definition = codex.content.get("campaigns", definition_id, Definition)
    entrants = entrants or definition.warbands
    if len(entrants) not in (suits := definition.suits):
        wanted = f"{suits[0]} to {suits[-1]}" if len(suits) > 1 else str(suits[0])
        raise Refusal(f"{definition.name} is for {wanted} warbands, not {len(entrants)}", "K1")
    chosen = codex.options(options, "options")
    switches = definition.options.model_dump() | chosen.model_dump()
    context = Context(codex, Campaign(definition_id, definition.first, {}, switches))
    state = context.state
    lay_out(context)
    seat_all(context, entrants, keepers)
    return state


def seat_all(
    context: Context, entrants: Sequence[str | WarbandFile], keepers: Mapping[str, str]
) -> None:
    """Add warbands, after those that there are."""
    imports: dict[str, WarbandFile] = {}
    for entrant in entrants:
        if isinstance(entrant, str):
            _raise(context, entrant)
        else:
            imports[_admit(context, entrant).id] = entrant
    _share_out_artifacts(context, imports, keepers)
    for seat, file in imports.items():
        _restore_items(context, context.state.warbands[seat], file)


def reseat(context: Context, seat: str, file: WarbandFile) -> None:
    """Put another warband in a seat. It brings no artifact."""
    _restore_items(context, _admit(context, file, seat), file)


def lay_out(context: Context) -> None:
    """Fill every lair, and put every artifact where it lies while no warband holds it."""
    for lair, site in lair_sites(context.codex.scenarios, context.definition).items():
        context.state.lairs[lair] = LairMemory(lair, site.monster)
        restock(context, lair)
    for item_id, item in context.codex.items.items():
        if item.unique:
            holdings.move(context, item_id, *holdings.home_of(context, item_id), "start")


def _seat(state: Campaign, faction: str, name: str, id: str | None = None) -> Warband:
    names = [each.name for each in state.warbands.values() if each.id != id]
    seats = range(2, len(names) + 2)
    id = id or next(
        it for it in (faction, *(f"{faction}-{n}" for n in seats)) if it not in state.warbands
    )
    name = next(it for it in (name, *(f"{name} {n}" for n in seats)) if it not in names)
    state.warbands[id] = Warband(id, name, faction)
    return state.warbands[id]


def _raise(context: Context, entrant: str) -> None:
    """Seat a faction's usual warband. As `FACTION/HERO`, that hero leads it (P9)."""
    codex, (key, _, hero) = context.codex, entrant.partition("/")
    faction = codex.content.get("factions", key, Faction)
    army, heroes = faction.warband, codex.heroes(key)
    if hero:
        if hero not in heroes:
            raise unknown("hero", hero, heroes)
        army = {hero: 1} | {unit: count for unit, count in army.items() if unit not in heroes}
    warband = _seat(context.state, key, faction.name)
    warband.roster = new_members(context, warband, army)


def _admit(context: Context, file: WarbandFile, seat: str | None = None) -> Warband:
    """Seat an imported warband, within the campaign's caps (K7)."""
    content, caps = context.codex.content, context.definition.import_caps
    content.get("factions", file.faction, Faction)
    warband = _seat(context.state, file.faction, file.name, seat)
    warband.income = None if file.income is None else min(file.income, file.coins)
    most = file.coins if caps.coins is None else caps.coins + (warband.income or 0)
    warband.brought = min(file.coins, most)
    warband.level = file.level if caps.levels is None else min(file.level, caps.levels)
    warband.has_plundered, warband.counters = file.has_plundered, file.counters
    warband.built_cost = file.built_cost
    warband.gear = tuple(it for it in dict.fromkeys(file.items) if not context.item(it).unique)

    warband.stash = tuple(_piece(context, warband, it) for it in file.stash)
    saved = (*file.figures, *file.dead, *(it.figure for it in file.captives))
    members = iter([_member(context, warband, at, it) for at, it in enumerate(saved, 1)])
    warband.roster = tuple(next(members) for _ in file.figures)
    warband.dead = tuple(pieces.strip(warband, next(members)) for _ in file.dead)
    warband.captives = tuple(
        Captive(next(members), _FORMER_CAPTOR, it.captor) for it in file.captives
    )
    return warband


def _member(context: Context, warband: Warband, number: int, saved: SavedFigure) -> Member:
    content = context.codex.content
    content.get("units", saved.unit, Unit)
    for kind, ids in (("skills", saved.skills + saved.offer), ("injuries", saved.injuries)):
        for id in ids:
            content.get(kind, id, Entry)
            if ids.count(id) > 1:
                raise Refusal(f"{saved.name} has '{id}' twice; keep one", "K7")
    kit = tuple(_piece(context, warband, it) for it in saved.kit)
    member = replace(Member(f"{warband.id}-{number}", **dict(saved)), kit=kit)
    return pieces.dressed_anew(context, warband, member)


def _piece(context: Context, warband: Warband, saved: SavedPiece) -> Piece:
    if not (item := context.item(saved.item)).is_kit:
        raise Refusal(f"{warband.name} brings {item.name} as kit, and here it is not kit", "K7")
    return replace(pieces.make(warband, saved.item, saved.paid), counters=saved.counters)


def _restore_items(context: Context, warband: Warband, file: WarbandFile) -> None:
    for item in context.state.items_of(warband.id):
        holdings.mark(context, warband, item, file.pieces.get(item, {}))
        if (at := file.cursed.get(item)) is not None and at < len(warband.roster):
            warband.bearers = warband.bearers | {item: warband.roster[at].id}


def _share_out_artifacts(
    context: Context, imports: Mapping[str, WarbandFile], keepers: Mapping[str, str]
) -> None:
    """An imported artifact takes the place of the campaign's own, history and all (K7)."""
    state = context.state
    claims = {
        item: seats
        for item in state.artifacts
        if (seats := [seat for seat, file in imports.items() if item in file.items])
    }
    for item, keeper in keepers.items():
        if item not in claims:
            raise unknown("imported artifact", item, claims)
        if keeper not in claims[item]:
            raise unknown("owner", keeper, claims[item])
    if clashes := [
        Clash(item, tuple(seats), f"{listed(seats)} each bring {context.item(item).name}")
        for item, seats in claims.items()
        if len(seats) > 1 and item not in keepers
    ]:
        raise ImportClash(clashes)
    for item, seats in claims.items():
        keeper = keepers.get(item, seats[0])
        state.artifacts[item] = Artifact("away", history=imports[keeper].history.get(item, ()))
        holdings.move(context, item, "warband", keeper, "import", "brought from another campaign")

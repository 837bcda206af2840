"""Marches (Y2), and whom they bring together (Y3)."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, pairwise
from math import ceil
from random import Random

from skirmish.games.dragon_lairs.campaign import graph
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.definition import MOST_WARBANDS
from skirmish.games.dragon_lairs.campaign.events import MarchEvent, WarbandEvent
from skirmish.games.dragon_lairs.campaign.land import March
from skirmish.games.dragon_lairs.campaign.marches import holdings, outcomes, scouting, tales
from skirmish.games.dragon_lairs.campaign.marches.content import Find
from skirmish.games.dragon_lairs.campaign.marches.lots import by_weight, generator
from skirmish.games.dragon_lairs.campaign.marches.news import land_event
from skirmish.games.dragon_lairs.campaign.marches.tables import Encounter, Host, fixture_for
from skirmish.games.dragon_lairs.campaign.orders import MARCH, MarchTo
from skirmish.games.dragon_lairs.campaign.roster import amend
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.kernel import Names, Question, Refusal, Step, unknown


def ways(context: Context, seat: str) -> dict[str, tuple[str, ...]]:
    """By each site that a warband can reach, its own first, the path there."""
    land = context.land
    here, barred = land.positions[seat], {it for key, it in land.homes.items() if key != seat}
    paths: dict[str, tuple[str, ...]] = {here: (here,)}
    paths |= {it: (here, it) for it in land.neighbours(here) if it not in barred}
    for via in land.neighbours(here):
        if land.sites[via].holder == seat and not holdings.monster_at(context, via):
            paths |= {
                it: (here, via, it) for it in land.neighbours(via) if it not in {*paths, *barred}
            }
    return paths


def questions(context: Context) -> list[Question]:
    land = context.land
    text = f"Season {land.season}: where do you march? Name your own site to stay."
    return [
        Question(seat, MARCH, str(land.season), text, detail={"to": list(ways(context, seat))})
        for seat in context.state.warbands
        if seat not in land.marches and not land.is_last_season
    ]


def give_order(context: Context, step: Step, warband: Warband, order: str | MarchTo) -> None:
    land, order = context.land, MarchTo(to=order) if isinstance(order, str) else order
    if order.to not in (paths := ways(context, warband.id)):
        if order.to not in land.sites:
            raise unknown("site", order.to, paths)
        why = (
            "is another's home"
            if order.to in land.homes.values() and order.to != land.homes[warband.id]
            else "is too far"
        )
        raise Refusal(f"{land.sites[order.to].name} {why}; choose from {', '.join(paths)}", "Y2")
    path = paths[order.to]
    march = March(path, len(path) > 1 if order.raid is None else order.raid)
    context.amend_land(marches=land.marches | {warband.id: march})
    step.emit(WarbandEvent(type="march-ready", warband=warband.id, names={"warband": warband.name}))


def resolve(context: Context, step: Step) -> None:
    """Show every march, move the warbands, and open the season's battles."""
    state, rng = context.state, generator(step, "the season's tables")
    if context.land.is_last_season:
        met = _last_battle(context)
    else:
        marches = {seat: march for seat in state.warbands if (march := context.land.marches[seat])}
        for seat, march in marches.items():
            names: Names = {
                "warband": state.warbands[seat].name,
                "path": [context.land.sites[it].name for it in march.path],
            }
            step.emit(MarchEvent(type="march", warband=seat, path=list(march.path), names=names))
        met = _on_the_roads(context, marches)
        stopped = {seat for it in met for seat in it.warbands}
        met += _at_the_sites(
            context, step, {key: it for key, it in marches.items() if key not in stopped}, rng
        )
    scouting.look_about(context)
    seats = list(state.warbands)
    met.sort(key=lambda it: min(map(seats.index, it.warbands)))
    state.fixtures = tuple(fixture_for(context, it, rng) for it in met)
    step.reveal()


def _last_battle(context: Context) -> list[Encounter]:
    """Y8: a table has room for the four with the most renown."""
    land = context.land
    seats = [it.id for it in graph.ranking(context.state)[:MOST_WARBANDS]]
    marches = {it: March((land.positions[it], land.last_site)) for it in seats}
    context.amend_land(
        marches=marches, positions=land.positions | dict.fromkeys(seats, land.last_site)
    )
    return [Encounter("last", land.last_site, seats, lair=land.sites[land.last_site].lair)]


def _on_the_roads(context: Context, marches: dict[str, March]) -> list[Encounter]:
    """Enemies who take one road from its two ends meet on it. Both are still where they began."""
    met: list[Encounter] = []
    for (one, ours), (other, theirs) in combinations(marches.items(), 2):
        is_busy = any({one, other} & set(it.warbands) for it in met)
        shared = set(pairwise(ours.path)) & set(pairwise(theirs.path[::-1]))
        if shared and not (is_busy or holdings.are_friends(context, one, other)):
            met.append(Encounter("road", min(shared)[1], (one, other)))
    return met


def _at_the_sites(
    context: Context, step: Step, marches: dict[str, March], rng: Random
) -> list[Encounter]:
    state, arrivals = context.state, defaultdict(list)
    for seat, march in marches.items():
        arrivals[march.path[-1]].append(seat)
    context.amend_land(
        positions=context.land.positions | {key: it.path[-1] for key, it in marches.items()}
    )
    met = []
    for site, seats in arrivals.items():
        holder = context.land.sites[site].holder
        rng.shuffle(seats)
        # Those who stayed, or hold it, defend. The last to come find no room.
        seats.sort(key=lambda it: (it != holder, len(marches[it].path) > 1))
        for seat in seats[MOST_WARBANDS:]:
            step.emit(land_event(context, "crowded-out", site, state.warbands[seat]))
            outcomes.fall_back(context, step, state.warbands[seat])
        seats[:] = [*seats[1:2], seats[0], *seats[2:MOST_WARBANDS]]
        if len(seats) > 1 and not context.options.allied:
            garrison = holdings.defenders_of(context, site)
            met.append(
                Encounter(
                    "meeting",
                    site,
                    seats,
                    lair=holdings.monster_at(context, site),
                    garrison=garrison,
                )
            )
        elif encounter := _alone(context, step, site, seats, marches, rng):
            met.append(encounter)
    return met


def _alone(
    context: Context,
    step: Step,
    site_id: str,
    seats: list[str],
    marches: dict[str, March],
    rng: Random,
) -> Encounter | None:
    """A warband, or allies, with no rival at the site."""
    site, warband = context.land.sites[site_id], context.state.warbands[seats[0]]
    for seat in seats:
        if len(marches[seat].path) == 1:
            _mend_a_wound(context, step, context.state.warbands[seat], site_id)
    if lair := holdings.monster_at(context, site_id):
        raiders = [it for it in seats if marches[it].raids]
        return Encounter("raid", site_id, raiders, lair=lair) if raiders else None
    if context.site_kind(site_id).role == "ruin":
        return _search(context, step, warband, site_id, rng)
    army = holdings.defenders_of(context, site_id)
    if army and site.holder and holdings.can_be_taken(context, warband, site_id):
        host = Host(
            f"The garrison of {site.name}", context.state.warbands[site.holder].faction, army
        )
        return Encounter("assault", site_id, seats[:1], host)
    outcomes.occupy(context, step, warband, site_id)
    return None


def _mend_a_wound(context: Context, step: Step, warband: Warband, site: str) -> None:
    """That of its most experienced wounded figure."""
    for member in sorted(warband.roster, key=lambda it: -it.xp):
        whole = tuple(it for it in member.injuries if context.codex.injuries[it].kind != "wound")
        if whole != member.injuries:
            amend(context, warband, replace(member, injuries=whole))
            step.emit(land_event(context, "mended", site, warband, figure=member.name))
            return


def is_picked_clean(context: Context, site: str) -> bool:
    searched = context.land.sites[site].searched_in
    return searched is not None and context.land.season - searched <= context.plan.ruin_rests


def _search(
    context: Context, step: Step, warband: Warband, site: str, rng: Random
) -> Encounter | None:
    if is_picked_clean(context, site):
        step.emit(land_event(context, "empty", site, warband))
        return None
    context.amend_site(site, searched_in=context.land.season)
    finds = context.site_kind(site).finds
    find = finds[by_weight(rng, {at: it.weight for at, it in enumerate(finds)}) or 0]
    if find.guards:
        return Encounter("ruin", site, [warband.id], _guards(context, find), find=find)
    tales.come_about(
        context,
        step,
        warband,
        tales.leader_of(context, warband),
        find,
        context.land.sites[site].name,
    )
    return None


def _guards(context: Context, find: Find) -> Host:
    codex, times = context.codex, context.plan.land_strength.get(context.options.difficulty, 1)
    own = (faction for it in find.guards if (faction := codex.units[it].faction))
    faction = find.guards_of or next(own, next(iter(codex.factions)))
    army = {unit: ceil(round(count * times, 6)) for unit, count in find.guards.items()}
    return Host(find.guards_name or codex.factions[faction].name, faction, army)

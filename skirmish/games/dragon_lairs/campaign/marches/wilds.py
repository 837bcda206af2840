"""Monsters on the map (Y7): where they start, and what they do each season."""

from dataclasses import replace
from random import Random

from skirmish.games.dragon_lairs.campaign import grudges, holdings
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.lairs import restock
from skirmish.games.dragon_lairs.campaign.marches.holdings import monster_at
from skirmish.games.dragon_lairs.campaign.marches.news import land_event
from skirmish.games.dragon_lairs.campaign.state import LairMemory
from skirmish.kernel import Step

_LEAST_GATHERED = 40
_SKILLS_BY_DIFFICULTY = {"easy": -2, "normal": 0, "hard": 2}


def dwellers(context: Context) -> list[str]:
    """The monsters that a generated map may have, beside those that its plan names."""
    plan = context.plan
    return [
        it
        for it in context.codex.monsters
        if it not in (plan.sleeper, *plan.far_apart, *plan.without)
    ]


def settle_in(context: Context, site: str, monster: str) -> str:
    """Give a monster a lair at a site. Returns the lair's id."""
    lairs = context.state.lairs
    lair = next(
        it
        for it in (monster, *(f"{monster}-{n}" for n in range(2, len(lairs) + 3)))
        if it not in lairs
    )
    lairs[lair] = LairMemory(lair, monster)
    restock(context, lair)
    context.amend_site(site, lair=lair)
    return lair


def harden(context: Context, step: Step, lair: str, skills: int = 0) -> None:
    """Teach a monster so many skills: two more on a hard land, and two fewer on an easy one."""
    for _ in range(skills + _SKILLS_BY_DIFFICULTY[context.options.difficulty]):
        grudges.teach(context, step, lair)


def vary_hoards(context: Context, rng: Random) -> None:
    """So that a hoard is worth scouting: its coins vary, and some have a stray artifact."""
    state = context.state
    for key, lair in state.lairs.items():
        state.lairs[key] = replace(lair, coins=5 * round(lair.coins * rng.uniform(0.75, 1.25) / 5))
    # So that they do not all grow worse in one season.
    context.amend_land(
        left_alone={key: -rng.randrange(context.plan.worse_every) for key in state.lairs}
    )
    strays = [
        key
        for key, it in state.artifacts.items()
        if it.place == "away" and context.item(key).rarity
    ]
    bare = [
        key for key in state.lairs if not any(it in state.artifacts for it in state.hoard_of(key))
    ]
    count = min(len(strays) // 2, (len(bare) + 1) // 2)
    for item, lair_id in zip(rng.sample(strays, count), rng.sample(bare, count), strict=True):
        holdings.move(context, item, "hoard", lair_id, "start")


def is_dragon(context: Context, lair: str) -> bool:
    codex = context.codex
    return codex.units[codex.monsters[context.state.lairs[lair].monster].unit].role == "dragon"


def stir(context: Context, step: Step) -> list[str]:
    """Returns the holdings whose income a dragon has taken."""
    preyed_on = []
    for lair in [key for key, it in context.state.lairs.items() if it.alive]:
        if lair in context.land.avenging:
            preyed_on += _gather(context, step, lair)
        else:
            _grow(context, step, lair)
        if context.codex.monsters[context.state.lairs[lair].monster].roams:
            _roam(context, step, lair)
    return preyed_on


def _gather(context: Context, step: Step, lair_id: str) -> list[str]:
    """From the two nearest of the robber's holdings, until its hoard is what it was."""
    state, land, codex = context.state, context.land, context.codex
    den, robber = land.site_of(lair_id), state.warbands[land.avenging[lair_id]]
    assert den
    roads = land.distances(den.id)
    held = [
        it.id
        for it in land.sites.values()
        if it.holder == robber.id and it.id != land.homes[robber.id]
    ]
    victims = sorted(held, key=lambda it: roads[it])[:2]
    for site in victims:
        context.amend_site(site, garrison=0)
        step.emit(land_event(context, "preys", site, robber, lair_id))
    lair = state.lairs[lair_id]
    coins = lair.coins + _LEAST_GATHERED + sum(2 * context.site_kind(it).income for it in victims)
    full = codex.hoards[codex.monsters[lair.monster].hoard].coins
    state.lairs[lair_id] = replace(lair, coins=min(coins, full))
    if coins >= full:
        context.amend_land(
            avenging={key: it for key, it in land.avenging.items() if key != lair_id}
        )
    return victims


def _grow(context: Context, step: Step, lair_id: str) -> None:
    land, lair, plan = context.land, context.state.lairs[lair_id], context.plan
    seasons = land.left_alone.get(lair_id, 0) + 1
    context.amend_land(left_alone=land.left_alone | {lair_id: seasons})
    wounds = lair.wounds // 2 if seasons > 1 else lair.wounds
    context.state.lairs[lair_id] = replace(
        lair, coins=lair.coins + plan.hoard_growth, wounds=wounds
    )
    site = land.site_of(lair_id)
    if (
        site
        and seasons > 0
        and seasons % plan.worse_every == 0
        and grudges.teach(context, step, lair_id)
    ):
        step.emit(land_event(context, "worse", site.id, lair=lair_id))


def _roam(context: Context, step: Step, lair: str) -> None:
    """It stays, or goes to a neighbouring site where nobody stands and no other lair lies."""
    land = context.land
    here = land.site_of(lair)
    assert here and monster_at(context, here.id)
    free = [
        it
        for it in land.neighbours(here.id)
        if land.sites[it].lair is None
        and it not in (land.last_site, *land.positions.values())
        and context.site_kind(it).role != "home"
    ]
    if (to := step.draw([here.id, *free], "where a pack roams")) != here.id:
        context.amend_site(here.id, lair=None)
        context.amend_site(to, lair=lair)
        step.emit(land_event(context, "roams", to, lair=lair))

"""A season (Y2): an event, camp, marches and battles. Then the next, or the end (Y8)."""

from dataclasses import replace
from math import ceil

from skirmish.games.dragon_lairs.campaign import battle_setup, camp, fixtures, graph, market, shop
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import CampaignOverEvent, ChapterEvent, SeasonEvent
from skirmish.games.dragon_lairs.campaign.land import PastSeason
from skirmish.games.dragon_lairs.campaign.marches import holdings, marching, scouting, tales, wilds
from skirmish.games.dragon_lairs.campaign.marches.content import SiteKind
from skirmish.games.dragon_lairs.campaign.marches.lots import generator
from skirmish.games.dragon_lairs.campaign.marches.news import land_event, tally
from skirmish.games.dragon_lairs.campaign.marches.survey import survey
from skirmish.games.dragon_lairs.campaign.opening import enter_imports, raise_levy
from skirmish.kernel import Names, Step


def go_on(context: Context, step: Step) -> None:
    """The next thing that needs no order: a map, the next muster, or the next season."""
    state = context.state
    if state.land is None:
        _found(context, step)
    elif state.fixtures:
        _muster_next(context, step)
        return
    else:
        _close_season(context)
    if context.land.is_last_season:
        _end(context, step)
    else:
        _open_season(context, step)


def after_events(context: Context, step: Step) -> None:
    state = context.state
    state.lots, state.phase = shop.lots(context) + market.rare_lots(context, step), "auction"


def after_marches(context: Context, step: Step) -> None:
    battle_setup.reveal(context, step)
    marching.resolve(context, step)
    fixtures.tell_hosts_apart(context.state)
    context.state.phase = "opening"


def _found(context: Context, step: Step) -> None:
    state, plan, options = context.state, context.plan, context.options
    rng = generator(step, "the map")
    kinds = {
        key: it
        for key, it in context.codex.content.entries("sites", SiteKind).items()
        if plan.sites or key not in plan.without
    }
    state.land, monsters = survey(
        plan, kinds, wilds.dwellers(context), list(state.warbands), options.seasons, rng
    )
    if options.allied or len(state.warbands) == 1:
        par = plan.renown.par.get(options.difficulty, 0) * options.seasons * len(state.warbands)
        context.amend_land(par=ceil(par))
    for site, monster in monsters.items():
        wilds.harden(context, step, wilds.settle_in(context, site, monster))
    wilds.vary_hoards(context, rng)
    for warband in state.warbands.values():
        enter_imports(context, step, warband)


def _open_season(context: Context, step: Step) -> None:
    state = context.state
    context.amend_land(season=context.land.season + 1, marches={})
    land = context.land
    step.emit(SeasonEvent(type="season", season=land.season, seasons=land.seasons))
    preyed_on = wilds.stir(context, step) if land.season > 1 else []
    if land.is_last_season:
        lair = wilds.settle_in(context, land.last_site, context.plan.sleeper)
        wilds.harden(context, step, lair, land.seasons // context.plan.worse_every + 1)
        step.emit(land_event(context, "wakes", land.last_site, lair=lair))
    scouting.look_about(context)
    for warband in state.warbands.values():
        if context.has_injuries:  # Nobody is then made to rest, so any who do were told to.
            warband.roster = tuple(replace(it, condition="fit") for it in warband.roster)
        holdings.collect(context, step, warband, preyed_on)
        raise_levy(context, step, warband)
    tally(context)
    for warband in state.warbands.values() if context.plan.events else ():
        tales.draw(context, step, warband)
    state.phase = "events"


def _muster_next(context: Context, step: Step) -> None:
    """Each fixture has a step of its own, and then all spend their aid at once."""
    state = context.state
    with state.turned_to(fixtures.unmustered(state)[0]):
        _open_battle(context, step)
    if not fixtures.unmustered(state):
        state.phase = "camp"


def _open_battle(context: Context, step: Step) -> None:
    state, table = context.state, context.scenario
    step.emit(
        ChapterEvent(
            type="chapter",
            number=state.number,
            chapter_id="",
            scenario=state.scenario,
            single=False,
            title=table.name,
            story=table.text,
        )
    )
    camp.muster(context, step)


def _close_season(context: Context) -> None:
    state, land = context.state, context.land
    tally(context)
    living = {key: lair for key in land.sites if (lair := holdings.monster_at(context, key))}
    past = PastSeason(
        land.season,
        {seat: it.path for seat, it in land.marches.items() if it},
        land.positions,
        {key: it.holder for key, it in land.sites.items() if it.holder},
        {site: state.lairs[lair].monster for site, lair in living.items()},
        {seat: it.renown for seat, it in state.warbands.items()},
    )
    context.amend_land(past=(*land.past, past))


def _end(context: Context, step: Step) -> None:
    state, endings = context.state, context.definition.endings
    state.phase, state.winner = "over", graph.leader(state)
    state.ending = next((key for key, it in endings.items() if graph.holds(state, it.when)), None)
    story = graph.with_names(state, endings[state.ending].text) if state.ending else ""
    names: Names = {"winner": state.warbands[state.winner].name} if state.winner else {}
    step.emit(
        CampaignOverEvent(
            type="campaign-over", winner=state.winner, ending=state.ending, story=story, names=names
        )
    )

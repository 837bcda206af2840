"""Staging the rule case of an event (Y6): one warband, and as much of a map as it needs."""

from dataclasses import replace

from skirmish.games.dragon_lairs import cases
from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.definition import Definition
from skirmish.games.dragon_lairs.campaign.land import Asked, Land, Site, Told
from skirmish.games.dragon_lairs.campaign.marches import tales
from skirmish.games.dragon_lairs.campaign.marches.content import MapPlan, SiteKind
from skirmish.games.dragon_lairs.campaign.marches.news import tally
from skirmish.games.dragon_lairs.campaign.members import member_from
from skirmish.games.dragon_lairs.campaign.new_campaign import lay_out
from skirmish.games.dragon_lairs.campaign.state import Campaign, Member, Warband
from skirmish.games.dragon_lairs.rules.content import Codex, Faction
from skirmish.games.dragon_lairs.rules.outfit_checks import check_outfit
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Content

_ID = "rule-case"
_ALL_ON = {"kit": True, "ranks": True, "injuries": True}


def with_map(content: Content) -> Content:
    definition = Definition.model_construct(warbands=(), map=MapPlan.model_construct(sleeper=""))
    nowhere = SiteKind.model_construct(tables=())
    return content.with_entries({"campaigns": {_ID: definition}, "sites": {_ID: nowhere}})


def stage(codex: Codex, case: cases.Case) -> Campaign:
    """Refuses an event that could not come to the case's warband."""
    given = case.event
    assert given
    options = codex.options(case.options.model_dump(), "options").model_dump()
    context = Context(codex, Campaign(_ID, "", {}, _ALL_ON | options))
    lay_out(context)
    warband = _warband(context, given)
    context.state.land, context.state.phase = _land(context, given), "events"
    tally(context)
    when = tales.event_of(context, given.id).when
    if not tales.holds(context, warband, when):
        raise Refusal(f"'{given.id}' cannot come to this warband: its `when` does not hold", "Y6")
    named = tales.leader_of(context, warband)
    if when.figure:
        named = tales.figures_that_fit(context, warband, when.figure)[0]
    context.amend_land(asked={warband.id: Asked(given.id, named.id)})
    return context.state


def _warband(context: Context, given: cases.CaseEvent) -> Warband:
    name = context.codex.content.get("factions", given.faction, Faction).name
    warband = Warband(given.faction, name, given.faction, coins=given.coins, fame=given.renown)
    context.state.warbands[warband.id] = warband
    warband.roster = tuple(_member(context, warband, *it) for it in given.figures.items())
    for item in given.gear:
        if context.item(item).unique:
            holdings.move(context, item, "warband", warband.id, "start")
        else:
            warband.gear += (item,)
    return warband


def _member(context: Context, warband: Warband, key: str, given: cases.EventFigure) -> Member:
    figure = FigureSetup(id=key, unit=given.unit, skills=given.skills, injuries=given.injuries)
    check_outfit(context.codex, figure, warband.faction)
    return replace(member_from(context, warband, figure), xp=given.experience)


def _land(context: Context, given: cases.CaseEvent) -> Land:
    seat, sites = given.faction, {}
    for at, kind in enumerate((given.at or _ID, *given.holds)):
        name = context.codex.content.get("sites", kind, SiteKind).name
        sites[str(at)] = Site(str(at), kind, name, (0, 0), holder=seat if at else None)
    for event, choice in given.chose.items():
        if choice not in (choices := tales.event_of(context, event).choices):
            raise unknown("choice", choice, choices)
    story = tuple(Told(0, seat, *it) for it in given.chose.items())
    here = {seat: "0"}
    return Land(sites, (), "0", here, here, given.season + 1, given.season, story=story)

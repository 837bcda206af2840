"""Events (Y6): which comes to a warband, what it may answer, and what comes of that."""

import re
from dataclasses import replace

from skirmish.effects import has_tags
from skirmish.games.dragon_lairs.campaign import camp_effects, pieces
from skirmish.games.dragon_lairs.campaign.bearers import curse_on
from skirmish.games.dragon_lairs.campaign.camper import Camper
from skirmish.games.dragon_lairs.campaign.casualties import injuries_for
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import TaleEvent
from skirmish.games.dragon_lairs.campaign.land import Asked, Told
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.marches import scouting
from skirmish.games.dragon_lairs.campaign.marches.event_content import (
    NAMES,
    Circumstances,
    EventChoice,
    FigureTest,
    MapEvent,
    Outcome,
)
from skirmish.games.dragon_lairs.campaign.marches.foretelling import in_one_line, terms_of
from skirmish.games.dragon_lairs.campaign.marches.lots import by_weight, generator
from skirmish.games.dragon_lairs.campaign.marches.news import earn, tally
from skirmish.games.dragon_lairs.campaign.members import hero_of, is_hero, rank_of
from skirmish.games.dragon_lairs.campaign.orders import EVENT
from skirmish.games.dragon_lairs.campaign.question_details import EventDetail
from skirmish.games.dragon_lairs.campaign.roster import amend, find, new_members
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.games.dragon_lairs.campaign.story import with_line
from skirmish.kernel import Dice, Question, Refusal, Step, unknown

_NAMED = re.compile(rf"\{{({'|'.join(NAMES)})\}}")
_D100 = Dice(1, 100)


def event_of(context: Context, key: str) -> MapEvent:
    return context.codex.content.get("events", key, MapEvent)


def draw(context: Context, step: Step, warband: Warband) -> None:
    land, rng = context.land, generator(step, "the season's event")
    met = {it.event for it in land.story if it.warband == warband.id}
    weights = {
        key: it.weight
        for key, it in context.codex.content.entries("events", MapEvent).items()
        if key not in met and key not in context.plan.without and holds(context, warband, it.when)
    }
    if key := by_weight(rng, weights):
        test = event_of(context, key).when.figure
        figure = (
            rng.choice(figures_that_fit(context, warband, test))
            if test
            else leader_of(context, warband)
        )
        context.amend_land(asked=land.asked | {warband.id: Asked(key, figure.id)})


def leader_of(context: Context, warband: Warband) -> Member:
    return hero_of(context, warband) or warband.roster[0]


def holds(context: Context, warband: Warband, when: Circumstances) -> bool:
    state, land = context.state, context.land
    items = [
        *state.items_of(warband.id),
        *(it.item for it, _ in pieces.all_pieces(context, warband)),
    ]
    counts = (
        (when.season, land.season),
        (when.coins, warband.coins),
        (when.roster, len(warband.roster)),
        (when.dead, len(warband.dead)),
        (when.artifacts, sum(it in state.artifacts for it in items)),
    )
    chosen = {it.event: it.choice for it in land.story if it.warband == warband.id}
    return (
        all(bounds is None or bounds.admit(number) for bounds, number in counts)
        and (not when.at or land.sites[land.positions[warband.id]].kind in when.at)
        and (
            not when.holds
            or any(it.holder == warband.id and it.kind in when.holds for it in land.sites.values())
        )
        and (when.figure is None or bool(figures_that_fit(context, warband, when.figure)))
        and (not when.has or any(it in items for it in when.has))
        and when.leads in (None, all(it.renown <= warband.renown for it in state.warbands.values()))
        and all(
            key in chosen and chosen[key] in (ids or [chosen[key]])
            for key, ids in when.chose.items()
        )
    )


def figures_that_fit(context: Context, warband: Warband, test: FigureTest) -> list[Member]:
    return [
        it
        for it in warband.roster
        if has_tags(test, context.codex.tags(it.unit, warband.faction))
        and (not test.skills or set(test.skills) & set(it.skills))
        and (not test.injuries or set(test.injuries) & set(it.injuries))
        and test.injured in (None, bool(_ills(context, it)))
        and (test.rank is None or test.rank.admit(rank_of(context, it)))
    ]


def _ills(context: Context, member: Member) -> list[str]:
    return [it for it in member.injuries if context.codex.injuries[it].kind != "scar"]


def is_open(context: Context, warband: Warband, choice: EventChoice) -> bool:
    return choice.costs <= warband.coins and (
        choice.needs is None or holds(context, warband, choice.needs)
    )


def with_names(context: Context, warband: Warband, figure: Member, text: str) -> str:
    site = context.land.sites[context.land.positions[warband.id]]
    names = {"figure": figure.name, "site": site.name, "warband": warband.name}
    return _NAMED.sub(lambda it: names[it[1]], text)


def named_figure(context: Context, warband: Warband) -> Member:
    """The one that its event names. A referee may have struck that off meanwhile."""
    figure = context.land.asked[warband.id].figure
    return next((it for it in warband.roster if it.id == figure), leader_of(context, warband))


def questions(context: Context) -> list[Question]:
    found = []
    for seat, asked in context.land.asked.items():
        warband, event = context.state.warbands[seat], event_of(context, asked.event)
        figure = named_figure(context, warband)
        terms = [
            terms_of(
                context.codex,
                key,
                it,
                with_names(context, warband, figure, it.text),
                figure.name,
                is_open(context, warband, it),
            )
            for key, it in event.choices.items()
        ]
        labels = {it["id"]: in_one_line(it) for it in terms if it["open"]}
        detail: EventDetail = {
            "name": event.name,
            "figure": figure.id,
            "labels": labels,
            "choices": terms,
        }
        text = with_names(context, warband, figure, event.text)
        found.append(Question(seat, EVENT, asked.event, text, tuple(labels), dict(detail)))
    return found


def answer(context: Context, step: Step, warband: Warband, key: str) -> None:
    asked, figure = context.land.asked[warband.id], named_figure(context, warband)
    event = event_of(context, asked.event)
    if key not in event.choices:
        raise unknown("answer", key, event.choices)
    if not is_open(context, warband, choice := event.choices[key]):
        raise Refusal(f"'{key}' is not open to {warband.name}", "Y6")
    scene = with_names(context, warband, figure, event.text)
    deed = with_names(context, warband, figure, choice.text)
    _tell(step, warband, asked.event, f"{scene} {deed}")
    if choice.costs:
        enter(context.state, step, warband, "event", event.name, -choice.costs)
    goes_well = choice.chance == 100 or step.roll(_D100, warband.id, event.name)[0] <= choice.chance
    outcome = come_about(
        context,
        step,
        warband,
        figure,
        choice if goes_well else choice.fails,
        event.name,
        asked.event,
    )
    told = Told(
        context.land.season, warband.id, asked.event, key, scene, f"{deed} {outcome}".strip()
    )
    waiting = {seat: it for seat, it in context.land.asked.items() if seat != warband.id}
    context.amend_land(asked=waiting, story=(*context.land.story, told))
    step.reveal()


def come_about(
    context: Context,
    step: Step,
    warband: Warband,
    figure: Member,
    outcome: Outcome,
    name: str,
    event: str | None = None,
) -> str:
    """Returns its story, as it was told."""
    if story := with_names(context, warband, figure, outcome.story):
        _tell(step, warband, event, story)
    camp_effects.carry_out(step, outcome.do, Camper(context, warband, figure.id), name)
    warband.roster = tuple(
        replace(it, xp=it.xp + outcome.experience_for_all) for it in warband.roster
    )
    _befall(context, step, warband, find(warband.roster, figure.id), outcome, name)
    if outcome.joins and len(warband.roster) < context.definition.roster_limit:
        unit = context.codex.levy(warband.faction) if outcome.joins == "levy" else outcome.joins
        (member,) = new_members(context, warband, {unit: 1})
        warband.roster += (with_line(context, member, "joined", f"by way of {name}"),)
        _tell(step, warband, event, f"{member.name} joins, as {context.codex.units[unit].name}.")
    if outcome.rumour:
        scouting.hear_rumour(context, step, warband)
    earn(context, step, warband, outcome.renown, name)
    tally(context)
    return story


def _befall(
    context: Context, step: Step, warband: Warband, figure: Member, outcome: Outcome, name: str
) -> None:
    injuries = [
        it for it in figure.injuries if not (outcome.mends and it in _ills(context, figure))
    ]
    if outcome.injury and context.has_injuries:
        for injury in step.drawn(injuries_for(context, warband, figure, outcome.injury), 1, name):
            injuries.append(injury)
            _tell(
                step, warband, None, f"{figure.name} now has {context.codex.injuries[injury].name}."
            )
    amend(
        context,
        warband,
        replace(figure, xp=figure.xp + outcome.experience, injuries=tuple(injuries)),
    )
    must_stay = (
        is_hero(context, figure) or curse_on(context, warband, figure) or len(warband.roster) == 1
    )
    if outcome.leaves and not must_stay:
        pieces.strip(warband, figure)
        warband.roster = tuple(it for it in warband.roster if it.id != figure.id)
        warband.bearers = {item: it for item, it in warband.bearers.items() if it != figure.id}


def _tell(step: Step, warband: Warband, event: str | None, story: str) -> None:
    step.emit(
        TaleEvent(
            type="tale",
            warband=warband.id,
            event=event,
            story=story,
            names={"warband": warband.name},
        )
    )

"""The way through a campaign (K1): the standing, who takes which side, branches and endings."""

import re
from collections.abc import Mapping

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.definition import Chapter, Definition, When
from skirmish.games.dragon_lairs.campaign.state import Campaign, Fixture, Warband
from skirmish.games.dragon_lairs.rules.content.scenarios import LairSite, Scenario

_NAMED_IN_STORIES = re.compile(r"\{(winner|loser|leader|trailer)\}")


def ranking(state: Campaign) -> list[Warband]:
    """Most renown first, which only a map gives; then victories, total score and seat order."""
    return sorted(state.warbands.values(), key=lambda it: (-it.renown, -it.victories, -it.score))


def leader(state: Campaign) -> str | None:
    """Who would win if it ended now. A lone warband must have won more than it lost."""
    first, *others = ranking(state)
    if state.land and state.land.par is not None:
        return first.id if sum(it.renown for it in (first, *others)) >= state.land.par else None
    if not others:
        defeats = sum(first.id in losers(state, at) for at in range(len(state.battles)))
        return first.id if first.victories > defeats else None
    marks = {(it.renown, it.victories, it.score) for it in (first, others[0])}
    return first.id if len(marks) > 1 else None


def losers(state: Campaign, battle: int = -1) -> list[str]:
    """The warbands that lost a battle, by default the last. A draw has none."""
    if not state.battles or (record := state.battles[battle]).winner is None:
        return []
    return [it.id for it in record.sides if it.id in state.warbands and it.id not in record.winners]


def candidates(state: Campaign, who: int | str) -> list[str]:
    """The warbands that `who` can mean, likeliest first, so that even a draw fills every side."""
    seats = list(state.warbands)
    if isinstance(who, int):
        return seats[who - 1 : who]
    if who == "other":
        return seats
    ranked = [each.id for each in ranking(state)]
    if who in ("winner", "loser") and state.battles:
        last, beaten = state.battles[-1], losers(state)
        scores = {side.id: side.score for side in last.sides}
        ranked.sort(key=lambda it: -scores.get(it, 0))
        ranked.sort(key=lambda it: (it != last.winner, it not in last.winners, it in beaten))
    return ranked if who in ("winner", "leader") else ranked[::-1]


def meant(state: Campaign, who: int | str) -> list[str]:
    """The warbands of which `who` is strictly true."""
    if who == "winner":
        return list(state.battles[-1].winners) if state.battles else []
    if who == "loser":
        return losers(state)
    if who == "leader":
        return [each for each in state.warbands if each == leader(state)]
    last_two = {(it.renown, it.victories, it.score) for it in ranking(state)[-2:]}
    if who == "trailer" and len(last_two) < 2:
        return []
    return candidates(state, who)[:1]


def holds(state: Campaign, when: When | None) -> bool:
    """Whether a branch's or an ending's test holds after a battle."""
    if when is None:
        return True
    last = state.battles[-1]
    marks = [it.renown if state.land else it.victories for it in ranking(state)] + [0]
    lead = marks[0] - marks[1]
    won_by = [side.post for side in last.sides if side.id in last.winners]
    return (
        (when.winner is None or any(it in last.winners for it in meant(state, when.winner)))
        and (when.won_by is None or when.won_by in won_by)
        and when.draw in (None, last.winner is None)
        and (when.leader is None or leader(state) in meant(state, when.leader))
        and when.tied in (None, lead == 0)
        and lead >= (when.lead_at_least or 0)
        and len(state.battles) >= (when.battles_at_least or 0)
        and all(state.lairs[lair].alive for lair in when.alive)
        and not any(state.lairs[lair].alive for lair in when.slain)
        and all(state.lairs[lair].times_plundered for lair in when.plundered)
        and all(_is_held_by(state, item, who) for item, who in when.holds.items())
    )


def _is_held_by(state: Campaign, item: str, who: int | str) -> bool:
    holder = state.holder_of(item)
    if who in ("anyone", "nobody"):
        return (holder is None) == (who == "nobody")
    return holder in meant(state, who)


def fallbacks(scenarios: Mapping[str, Scenario], scenario: str) -> list[str]:
    """A scenario, then each that may be fought in its place."""
    chain = [scenario]
    while (last := scenarios[chain[-1]]).needed_lairs and last.fallback in scenarios:
        if last.fallback is None or last.fallback in chain:
            break
        chain.append(last.fallback)
    return chain


def lair_sites(scenarios: Mapping[str, Scenario], definition: Definition) -> dict[str, LairSite]:
    """Every lair that a campaign can reach, as the first scenario that has it shows it."""
    sites: dict[str, LairSite] = {}
    for chapter in definition.battles.values():
        for scenario in fallbacks(scenarios, chapter.scenario):
            for lair, site in scenarios[scenario].lairs.items():
                sites.setdefault(lair, site)
    return sites


def choose_battle(context: Context) -> None:
    """Fix what is fought next, and by whom."""
    scenario = _scenario_to_fight(context)
    context.state.fixtures = (
        Fixture(scenario, _posts(context, context.codex.scenarios[scenario])),
    )


def _scenario_to_fight(context: Context) -> str:
    scenarios, lairs = context.codex.scenarios, context.state.lairs
    *needy, last = fallbacks(scenarios, context.chapter.scenario)
    return next(
        (it for it in needy if any(lairs[lair].alive for lair in scenarios[it].needed_lairs)), last
    )


def picks(chapter: Chapter, planned: Scenario, fought: Scenario) -> dict[str, int | str]:
    """Who is to take each side. A fallback's sides match by id if they can, or else by order."""
    if not chapter.sides:
        return {side: seat for seat, side in enumerate(fought.sides, 1)}
    if all(side in fought.sides for side in chapter.sides):
        return dict(chapter.sides)
    twin = dict(zip(planned.sides, fought.sides, strict=False))
    return {twin[side]: who for side, who in chapter.sides.items() if side in twin}


def _posts(context: Context, scenario: Scenario) -> dict[str, str]:
    """A seat for each side of the scenario. Seat numbers choose first, and `other` last."""
    state = context.state
    wanted = picks(context.chapter, context.codex.scenarios[context.chapter.scenario], scenario)
    posts: dict[str, str] = {}
    for side in sorted(wanted, key=lambda it: (isinstance(wanted[it], str), wanted[it] == "other")):
        if free := [it for it in candidates(state, wanted[side]) if it not in posts.values()]:
            posts[side] = free[0]
    for side in [each for each in scenario.sides if each not in posts]:
        seat = f"{side}-host"
        while seat in state.warbands or seat in posts.values():
            seat += "-host"
        posts[side] = seat
    return {side: posts[side] for side in scenario.sides}


def way_on(context: Context) -> str | None:
    """The battle or ending that follows the one just settled, if there is one."""
    state, definition = context.state, context.definition
    capped = len(state.battles) >= definition.max_battles
    to = next((it.to for it in context.chapter.next if holds(state, it.when)), None)
    if to in definition.endings or (to is not None and not capped):
        return to
    return next((key for key, it in definition.endings.items() if holds(state, it.when)), None)


def title(context: Context, chapter: Chapter, fought: str) -> str:
    """A battle's name. A fallback goes by its own."""
    if context.state.land:
        return context.scenario.name or f"Season {context.land.season}"
    return (fought == chapter.scenario and chapter.name) or context.codex.scenarios[fought].name


def story(context: Context) -> str:
    chapter = context.chapter
    as_planned = context.state.scenario == chapter.scenario
    text = chapter.story if as_planned else chapter.fallback_story
    return with_names(context.state, text or context.scenario.text)


def with_names(state: Campaign, text: str) -> str:
    return _NAMED_IN_STORIES.sub(lambda it: state.warbands[candidates(state, it[1])[0]].name, text)

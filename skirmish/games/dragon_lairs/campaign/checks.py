"""What can be wrong with a campaign file beyond its shape, found before anyone plays it (K1)."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from skirmish.games.dragon_lairs.campaign.definition import Chapter, Definition, When
from skirmish.games.dragon_lairs.campaign.graph import fallbacks, lair_sites, picks
from skirmish.games.dragon_lairs.campaign.marches.checks import check_maps, unknown_names
from skirmish.games.dragon_lairs.campaign.marches.content import MapPlan
from skirmish.games.dragon_lairs.rules.content import Codex, Scenario
from skirmish.kernel import advice
from skirmish.packs import Content, Fault, Trail

_Found: TypeAlias = Iterator[tuple[Trail, str]]


def check_campaigns(content: Content) -> Iterator[Fault]:
    codex = Codex(content)
    yield from check_maps(codex)
    for id, definition in content.entries("campaigns", Definition).items():
        if definition.map:
            endings = _check_endings_on_a_map(codex, definition, definition.map)
            yield from (Fault("campaigns", id, path, message) for path, message in endings)
            continue
        found = [*_check_graph(definition), *_check_lairs(codex.scenarios, definition)]
        lairs = list(lair_sites(codex.scenarios, definition))
        for key, chapter in definition.battles.items():
            faults = _check_chapter(codex, definition, chapter, lairs)
            found += [(("battles", key, *path), message) for path, message in faults]
        sides = [it for each in definition.battles.values() for it in _sides(codex, each)]
        for key, ending in definition.endings.items():
            found += _check_test(codex, ending.when, ("endings", key, "when"), lairs, sides)
        yield from (Fault("campaigns", id, path, message) for path, message in found)


def _check_endings_on_a_map(codex: Codex, definition: Definition, plan: MapPlan) -> _Found:
    """A lair goes by its monster's id, and only one that is sure to be there can be tested."""
    drawn = (it.monster for it in plan.sites.values() if it.monster)
    lairs = [plan.sleeper, *plan.far_apart, *drawn]
    for key, ending in definition.endings.items():
        path = ("endings", key)
        yield from unknown_names(
            (*path, "text"), ending.text, ("winner", "loser", "leader", "trailer")
        )
        if ending.when and ending.when.won_by:
            yield (*path, "when", "won_by"), "on a map the sides are drawn by lot; test `winner`"
        else:
            yield from _check_test(codex, ending.when, (*path, "when"), lairs, [])


def _check_graph(definition: Definition) -> _Found:
    battles, places = definition.battles, [*definition.battles, *definition.endings]
    for key in definition.endings:
        if key in battles:
            yield ("endings", key), f"'{key}' is a battle too; give the ending another id"
    if definition.first not in battles:
        start = definition.first
        yield ("start",), f"unknown battle '{start}'; {advice(start, battles)}"
        return
    astray = [
        (("battles", key, "next", at, "to"), branch.to)
        for key, chapter in battles.items()
        for at, branch in enumerate(chapter.next)
        if branch.to not in places
    ]
    for path, to in astray:
        yield path, f"unknown battle or ending '{to}'; {advice(to, places)}"
    reached = [definition.first]
    for key in reached:
        onward = dict.fromkeys(branch.to for branch in battles[key].next)
        reached += [to for to in onward if to in battles and to not in reached]
    # A battle that seems unreachable may be the one that a misspelt branch meant.
    for key in () if astray else battles:
        if key not in reached:
            yield ("battles", key), f"no branch leads to '{key}'; add it to a `next`, or drop it"


def _check_lairs(scenarios: Mapping[str, Scenario], definition: Definition) -> _Found:
    sites = lair_sites(scenarios, definition)
    for key, chapter in definition.battles.items():
        path = ("battles", key, "scenario")
        chain = fallbacks(scenarios, chapter.scenario)
        if scenarios[chain[-1]].needed_lairs and definition.max_battles > 1:
            needs = f"scenario '{chain[-1]}' needs a monster that may be dead by then"
            yield path, f"{needs}; give it a `fallback` that needs none"
        for scenario in chain:
            for lair, site in scenarios[scenario].lairs.items():
                if site.monster != sites[lair].monster:
                    here = f"lair '{lair}' keeps '{site.monster}' in scenario '{scenario}'"
                    yield path, f"{here} but '{sites[lair].monster}' earlier; rename one lair"


def _check_chapter(
    codex: Codex, definition: Definition, chapter: Chapter, lairs: list[str]
) -> _Found:
    planned = codex.scenarios[chapter.scenario]
    strangers = [side for side in chapter.sides if side not in planned.sides]
    for side in strangers:
        yield ("sides", side), f"unknown side '{side}'; {advice(side, planned.sides)}"
    for at, trigger in enumerate(chapter.script):
        if trigger.event != "camp":
            yield ("script", at, "event"), "only `camp` happens here; move it to the scenario"
    seats = [who for who in chapter.sides.values() if isinstance(who, int)]
    if len(set(seats)) < len(seats):
        yield ("sides",), "a seat takes two sides; name each seat once"
    elif seats and len(seats) == len(chapter.sides) and min(seats) > definition.suits[0]:
        yield ("sides",), f"with {definition.suits[0]} warbands nobody fights; name a lower seat"
    needed = len(chapter.sides) or definition.suits[-1]
    for scenario in () if strangers else fallbacks(codex.scenarios, chapter.scenario):
        if len(picks(chapter, planned, codex.scenarios[scenario])) < needed:
            few = f"scenario '{scenario}' has too few sides for {needed} warbands"
            yield ("scenario",), f"{few}; choose another, or say in `sides` who fights"
    for at, branch in enumerate(chapter.next):
        path = ("next", at, "when")
        yield from _check_test(codex, branch.when, path, lairs, _sides(codex, chapter))
        if at and chapter.next[at - 1].when is None:
            yield (
                ("next", at),
                "the branch before this has no `when` and is always taken; swap them",
            )


def _check_test(
    codex: Codex, when: When | None, path: Trail, lairs: list[str], sides: list[str]
) -> _Found:
    if when is None:
        return
    if when.won_by is not None and when.won_by not in sides:
        yield (*path, "won_by"), f"unknown side '{when.won_by}'; {advice(when.won_by, sides)}"
    for key in ("alive", "slain", "plundered"):
        for at, lair in enumerate(getattr(when, key)):
            if lair not in lairs:
                yield (*path, key, at), f"unknown lair '{lair}'; {advice(lair, lairs)}"
    for item in when.holds:
        if not codex.items[item].unique:
            yield (*path, "holds", item), f"'{item}' is no artifact; test one that is `unique`"


def _sides(codex: Codex, chapter: Chapter) -> list[str]:
    chain = fallbacks(codex.scenarios, chapter.scenario)
    return [side for scenario in chain for side in codex.scenarios[scenario].sides]

"""What can be wrong with sites, objectives, events and maps beyond their shape (Y1 to Y6)."""

import re
from collections.abc import Iterator, Sequence

from skirmish.games.dragon_lairs.campaign.definition import Definition
from skirmish.games.dragon_lairs.campaign.marches.content import Engagement, SiteKind
from skirmish.games.dragon_lairs.campaign.marches.event_content import (
    NAMES,
    Circumstances,
    MapEvent,
    Outcome,
)
from skirmish.games.dragon_lairs.campaign.marches.map_checks import map_faults
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.content_checks import scenario_faults
from skirmish.games.dragon_lairs.rules.effect_checks import Finding, name_faults, parts_of
from skirmish.kernel import advice
from skirmish.packs import Fault, Trail


def check_maps(codex: Codex) -> Iterator[Fault]:
    content = codex.content
    for key, kind in content.entries("sites", SiteKind).items():
        yield from (Fault("sites", key, *it) for it in _site_faults(codex, kind))
    objectives = content.entries("objectives", Engagement)
    as_scenarios = Codex(content.with_entries({"scenarios": objectives}))
    for key, objective in objectives.items():
        findings = [*_occasion_faults(objective), *scenario_faults(as_scenarios, key)]
        yield from (Fault("objectives", key, *it) for it in findings)
    for key, event in content.entries("events", MapEvent).items():
        yield from (Fault("events", key, *it) for it in _event_faults(codex, event))
    yield from name_faults(codex, parts_of(codex, ("sites", "weather", "objectives", "events")))
    for key, definition in content.entries("campaigns", Definition).items():
        if definition.map:
            for path, message in map_faults(codex, definition.map, definition.suits[-1]):
                yield Fault("campaigns", key, ("map", *path), message, of_absence=True)


def unknown_names(path: Trail, text: str, known: Sequence[str] = NAMES) -> Iterator[Finding]:
    for name in re.findall(r"\{([^{}]*)\}", text):
        if name not in known:
            yield path, f"nothing fills in {{{name}}}; {advice(name, known)}"


def _site_faults(codex: Codex, kind: SiteKind) -> Iterator[Finding]:
    for at, find in enumerate(kind.finds):
        yield from _outcome_faults(codex, ("finds", at), find)
    if offers := kind.offers:
        yield from _joiner_faults(codex, ("offers", "recruit"), offers.recruit)
        if offers.blessing and codex.items[offers.blessing].bearer is not None:
            yield ("offers", "blessing"), "a blessing is army gear; name an item with no `bearer`"


def _occasion_faults(objective: Engagement) -> Iterator[Finding]:
    if len(objective.lairs) > 1:
        yield ("lairs",), "a site has one monster; keep one lair"
    for at, occasion in enumerate(objective.occasions):
        path, sides = ("occasions", at), len(objective.sides)
        if occasion in ("raid", "last") and not objective.lairs:
            yield path, f"`{occasion}` is fought against a monster; add one of `lairs`"
        elif occasion in ("road", "assault", "ruin") and (objective.lairs or sides != 2):
            yield path, f"`{occasion}` is fought by two sides, with no lair"
        elif occasion == "meeting" and sides < 2:
            yield path, "a `meeting` needs two sides or more"


def _event_faults(codex: Codex, event: MapEvent) -> Iterator[Finding]:
    yield from unknown_names(("text",), event.text)
    yield from _earlier_choice_faults(codex, ("when",), event.when)
    for key, choice in event.choices.items():
        path = ("choices", key)
        yield from unknown_names((*path, "text"), choice.text)
        yield from _outcome_faults(codex, path, choice)
        yield from _outcome_faults(codex, (*path, "fails"), choice.fails)
        if choice.needs:
            yield from _earlier_choice_faults(codex, (*path, "needs"), choice.needs)
        if choice.chance == 100 and choice.fails != Outcome():
            yield (*path, "fails"), "this choice never fails; give it a `chance` under 100"


def _earlier_choice_faults(codex: Codex, path: Trail, when: Circumstances) -> Iterator[Finding]:
    for event, answers in when.chose.items():
        known = codex.content.get("events", event, MapEvent).choices
        for at, answer in enumerate(answers):
            if answer not in known:
                message = f"event '{event}' has no choice '{answer}'; {advice(answer, known)}"
                yield (*path, "chose", event, at), message


def _outcome_faults(codex: Codex, path: Trail, outcome: Outcome) -> Iterator[Finding]:
    yield from unknown_names((*path, "story"), outcome.story)
    if outcome.joins != "levy":
        yield from _joiner_faults(codex, (*path, "joins"), outcome.joins)


def _joiner_faults(codex: Codex, path: Trail, unit: str | None) -> Iterator[Finding]:
    if unit and codex.units[unit].role in ("monster", "dragon"):
        yield path, "a monster cannot join a warband"

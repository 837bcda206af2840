"""Faults in effects that only the rest of the content shows: names, and scripts that cannot run."""

from collections.abc import Iterable, Iterator
from typing import get_args

from skirmish.effects import Action, Condition, Tagged, every_action
from skirmish.effects.vocabulary import BATTLE_EVENTS
from skirmish.games.dragon_lairs.rules.content import KINDS, Codex, Scenario
from skirmish.games.dragon_lairs.rules.content.armies import Role
from skirmish.kernel import Refusal, advice
from skirmish.packs import Entry, Fault, Model, Trail

Finding = tuple[Trail, str]
Part = tuple[str, str, Trail, Model]
"""A record, with the kind and id of its entry and the way to it."""
_NO_SIDE = ("wild", "neutral")


def parts_of(codex: Codex, kinds: Iterable[str] = KINDS) -> list[Part]:
    """Every condition, test of tags and action in these kinds of content."""
    return [
        (kind, key, trail, part)
        for kind in kinds
        for key, entry in codex.content.entries(kind, Entry).items()
        for trail, part in _walk(entry, ())
    ]


def _walk(value: object, trail: Trail) -> Iterator[tuple[Trail, Model]]:
    if isinstance(value, Tagged | Action):
        yield trail, value
    below: Iterable[tuple[str | int, object]] = ()
    if isinstance(value, Model):
        below = ((name.removesuffix("_"), part) for name, part in value)
    elif isinstance(value, dict):
        below = value.items()
    elif isinstance(value, tuple):
        below = enumerate(value)
    for key, part in below:
        if isinstance(part, Model | dict | tuple) and part:
            yield from _walk(part, (*trail, key))


def name_faults(codex: Codex, parts: list[Part]) -> Iterator[Fault]:
    """Tags, options, states and sides that an effect names and nothing has."""
    tags = {*get_args(Role), *codex.units, *codex.factions}
    tags.update(
        tag for kind in (codex.units, codex.factions) for it in kind.values() for tag in it.tags
    )
    for kind, key, trail, part in parts:
        entry = codex.content.get(kind, key, Entry)
        scenarios = [entry] if isinstance(entry, Scenario) else codex.scenarios.values()
        sides = sorted({side for each in scenarios for side in each.sides})
        findings = (
            _in_action(codex, part, sides)
            if isinstance(part, Action)
            else _in_test(codex, part, tags, sides)
        )
        for below, message in findings:
            yield Fault(kind, key, (*trail, *below), message, of_absence=True)


def _in_action(codex: Codex, action: Action, sides: list[str]) -> Iterator[Finding]:
    states = sorted({state for each in codex.monsters.values() for state in each.states})
    if action.state and action.state not in states:
        yield (
            ("state",),
            f"no monster has the state '{action.state}'; {advice(action.state, states)}",
        )
    known = [*sides, *(_NO_SIDE if action.summon else ())]
    if action.side and action.side not in known:
        yield ("side",), f"unknown side '{action.side}'; {advice(action.side, known)}"


def _in_test(codex: Codex, test: Model, tags: set[str], sides: list[str]) -> Iterator[Finding]:
    for name in ("tags", "any_tags", "not_tags"):
        for index, tag in enumerate(getattr(test, name)):
            if tag not in tags:
                yield (name, index), f"nothing has the tag '{tag}'; {advice(tag, sorted(tags))}"
    if not isinstance(test, Condition):
        return
    for index, side in enumerate(test.side):
        if side not in sides:
            yield ("side", index), f"unknown side '{side}'; {advice(side, sides)}"
    for name, text in test.options.items():
        try:
            codex.options({name: text})
        except Refusal as refusal:
            yield ("options", name), str(refusal)


def script_faults(scenario: Scenario) -> Iterator[Finding]:
    width, height = scenario.table
    for index, trigger in enumerate(scenario.script):
        trail = ("script", index)
        if trigger.event in ("camp", "pick-up"):
            home = "a campaign's battle" if trigger.event == "camp" else "an item"
            yield (*trail, "event"), f"`{trigger.event}` belongs to {home}, not to a scenario"
        for action in every_action(trigger.do):
            if action.at and (action.at[0] > width or action.at[1] > height):
                yield trail, f"`at` is off the table, which is {width:g} by {height:g}"
        for at, action in enumerate(trigger.do if trigger.event in BATTLE_EVENTS else ()):
            if lack := _lacks_without_a_figure(action):
                yield (
                    (*trail, "do", at),
                    f"`{trigger.event}` happens to no figure, so `{action.verb}` needs {lack}",
                )


def _lacks_without_a_figure(action: Action) -> str | None:
    if action.verb in ("coins", "win", "lose") and not action.side:
        return "a `side`"
    placed = action.verb in ("terrain", "clear_terrain", "teleport", "push", "pull", "move")
    wild = action.summon and action.side in (None, *_NO_SIDE)
    if (placed or wild or action.within is not None) and not action.at:
        return "`at`"
    if (
        not action.happens_once
        and not action.counter
        and action.who != "everyone"
        and action.within is None
    ):
        return "`who: everyone`, and a `when` to pick among them"
    return None

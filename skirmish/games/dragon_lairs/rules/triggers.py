"""Setting triggers off.

A trigger is chosen at the moment of its event, while a falling bearer still holds its things,
and queued. `actions.resolve` carries the queue out once the rule that caused it has finished.
"""

from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from skirmish.effects import Condition, Encounter, Trigger, TriggerEvent, every_action, holds
from skirmish.games.dragon_lairs.rules.active_effects import facts_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import ChanceEvent
from skirmish.games.dragon_lairs.rules.figure_facts import FigureFacts
from skirmish.games.dragon_lairs.rules.sources import (
    SCRIPT,
    Source,
    ground_sources,
    known_of,
    reaches,
    sources_for,
)
from skirmish.games.dragon_lairs.rules.state import Figure, Usage
from skirmish.geometry import Point, path_length, point_along
from skirmish.kernel import Dice, Step

_D100 = Dice(1, 100)
_STRIDE = 0.25
"""How closely a path is searched for terrain."""


class Triggered(NamedTuple):
    source: Source
    trigger: Trigger
    figure: Figure
    other: Figure | None
    encounter: Encounter | None
    usage_key: str


def nobody() -> Figure:
    """Stands for the scenario as the doer of what its script does. It is never on the table."""
    return Figure(id="", name="", unit="", side=None, faction=None, health=0, presence="left")


def listens(field: Battlefield, figure: Figure, event: TriggerEvent) -> bool:
    """Whether anything might answer a figure's event. Most often nothing would."""
    if event not in field.trigger_events:
        return False
    if field.referee or event in field.ground_events:  # A real table may have any terrain.
        return True
    known = known_of(field, figure)
    if "events" not in known:
        sources = sources_for(field, figure)
        known["events"] = {
            each.event
            for it in sources
            for each in it.effects.triggers
            if reaches(field, it, each.who, figure)
        }
    return event in known["events"]


def set_off(
    field: Battlefield,
    event: TriggerEvent,
    figure: Figure,
    other: Figure | None = None,
    encounter: Encounter | None = None,
    item: str | None = None,
) -> None:
    """Queue what answers a figure's event. With `item`, only that item's triggers answer."""
    if listens(field, figure, event):
        found = answers(field, event, facts_of(field, figure), other, encounter)
        field.triggered.extend(
            it for it in found if item is None or it.source.key == f"item {item}"
        )


def answers(
    field: Battlefield,
    event: TriggerEvent,
    facts: FigureFacts,
    other: Figure | None = None,
    encounter: Encounter | None = None,
) -> list[Triggered]:
    """The triggers that an event would set off, their chances aside."""
    figure = facts.figure
    if other and not other.id:
        other = None
    if other and not encounter:
        encounter = meeting(field, figure, other)
    fired: dict[tuple[str, int], Triggered] = {}  # One source never counts twice (C6).
    for source in sources_for(field, figure) + ground_sources(field, figure, facts.terrain):
        for index, trigger in enumerate(source.effects.triggers):
            if (
                trigger.event == event
                and reaches(field, source, trigger.who, figure)
                and holds(trigger.when, facts, field.option_text, encounter)
                and not (field.answering and trigger.strikes)
            ):
                key = _usage_key(source, index)
                found = Triggered(source, trigger, figure, other, encounter, key)
                if has_uses(field, found):
                    fired.setdefault((source.key, index), found)
    return list(fired.values())


def set_off_for_all(field: Battlefield, event: TriggerEvent) -> None:
    """Queue what answers an event of the whole battle: once for each thing, the script first."""
    if event not in field.trigger_events:
        return
    found = answers(field, event, facts_of(field, nobody()))
    for figure in (it for it in field.standing() if listens(field, it, event)):
        own = answers(field, event, facts_of(field, figure))
        found += [each for each in own if each.source.key != SCRIPT]
    once: dict[str, Triggered] = {}
    for each in found:
        once.setdefault(each.usage_key, each)
    field.triggered.extend(once.values())


def set_off_by_path(field: Battlefield, figure: Figure, path: list[Point], leaps: bool) -> None:
    """Queue what answers a move, and each kind of terrain that it entered on the way."""
    set_off(field, "moved", figure)
    if figure.airborne or not listens(field, figure, "entered"):
        return
    strides = 0 if leaps else ceil(path_length(path) / _STRIDE)
    points = [point_along(path, it * _STRIDE) for it in range(strides)] or [path[0]]
    kinds = [field.table.kinds_at(each) for each in (*points, path[-1])]
    entered = [it for before, now in pairwise(kinds) for it in now if leaps or it not in before]
    for kind in dict.fromkeys(entered):
        enter_terrain(field, figure, kind)


def enter_terrain(field: Battlefield, figure: Figure, kind: str) -> None:
    facts = replace(facts_of(field, figure), terrain=(kind,))
    field.triggered.extend(answers(field, "entered", facts))


def _usage_key(source: Source, index: int) -> str:
    holder = source.holder.id if source.holder else f"side {source.side}"
    return f"{holder}/{source.key} {index}"


def has_uses(field: Battlefield, triggered: Triggered) -> bool:
    uses = triggered.trigger.uses
    return not uses or field.state.usage.get(triggered.usage_key, Usage()).times < uses


def goes_off(field: Battlefield, step: Step, triggered: Triggered) -> bool:
    """Roll its chance, and spend one of its uses if it works."""
    trigger, figure = triggered.trigger, triggered.figure
    if not has_uses(field, triggered):
        return False
    if not is_lucky(field, step, trigger.when, figure, triggered.source.name):
        return False
    if trigger.uses:
        usage = field.state.usage
        usage[triggered.usage_key] = Usage(usage.get(triggered.usage_key, Usage()).times + 1)
    return True


def is_lucky(
    field: Battlefield, step: Step, when: Condition | None, figure: Figure, source: str
) -> bool:
    if when is None or when.chance is None:
        return True
    (face,) = step.roll(_D100, field.dice_owner(figure), source)
    step.emit(ChanceEvent(type="chance", source=source, face=face, chance=when.chance))
    return face <= when.chance


def meeting(field: Battlefield, figure: Figure, other: Figure) -> Encounter:
    """What lies between two figures outside an attack."""
    return Encounter(field.tags(other), _gap(field, figure, other))


def may_rise(field: Battlefield, figure: Figure) -> bool:
    """Whether a trigger of its own is waiting to revive."""
    own = (each.trigger for each in field.triggered if each.figure is figure)
    return any(action.revive for trigger in own for action in every_action(trigger.do))


def _gap(field: Battlefield, figure: Figure, other: Figure) -> float:
    # One of the two may have fallen, and so be off the index.
    upright, rest = (figure, other) if figure.presence == "standing" else (other, figure)
    if upright.presence != "standing" or not rest.id:
        return 0.0
    return field.table.gap_to(upright.id, rest.at, field.profile(rest).radius)

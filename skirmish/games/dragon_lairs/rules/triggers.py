"""Setting triggers off.

A trigger is chosen at the moment of its event, while a falling bearer still holds its things,
and queued. `actions.resolve` carries the queue out once the rule that caused it has finished.
"""

from typing import NamedTuple

from skirmish.effects import Encounter, Trigger, TriggerEvent, holds
from skirmish.games.dragon_lairs.rules.active_effects import (
    Source,
    facts_of,
    ground_sources,
    reaches,
    sources_for,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.state import Figure


class Triggered(NamedTuple):
    source: Source
    trigger: Trigger
    figure: Figure
    other: Figure | None


def set_off(
    field: Battlefield,
    event: TriggerEvent,
    figure: Figure,
    other: Figure | None = None,
    encounter: Encounter | None = None,
    item: str | None = None,
) -> None:
    """Queue what answers a figure's event. With `item`, only that item's triggers answer."""
    if event not in field.codex.trigger_events:
        return
    if other and not encounter:
        encounter = meeting(field, figure, other)
    sources = sources_for(field, figure) + ground_sources(
        field, figure, field.terrain_under(figure)
    )
    fired: dict[tuple[str, int], Triggered] = {}  # One source never counts twice (C6).
    for source in sources:
        for index, trigger in enumerate(source.effects.triggers):
            if (
                trigger.event == event
                and (item is None or source.key == f"item {item}")
                and reaches(field, source, trigger.who, figure)
                and holds(trigger.when, facts_of(field, figure), field.option_text, encounter)
            ):
                fired.setdefault((source.key, index), Triggered(source, trigger, figure, other))
    field.triggered.extend(fired.values())


def meeting(field: Battlefield, figure: Figure, other: Figure) -> Encounter:
    """What lies between two figures outside an attack."""
    return Encounter(field.tags(other), _gap(field, figure, other))


def may_rise(field: Battlefield, figure: Figure) -> bool:
    """Whether a trigger of its own is waiting to revive."""
    own = (each.trigger for each in field.triggered if each.figure is figure)
    return any(action.revive for trigger in own for action in trigger.do)


def _gap(field: Battlefield, figure: Figure, other: Figure) -> float:
    # One of the two may have fallen, and so be off the index.
    upright, rest = (figure, other) if figure.presence == "standing" else (other, figure)
    if upright.presence != "standing":
        return 0.0
    return field.table.gap_to(upright.id, rest.at, field.unit(rest).radius)

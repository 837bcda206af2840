"""The things with effects that are on the table, who has each, and whom each reaches."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.effects import (
    Effects,
    has_tags,
)
from skirmish.effects.vocabulary import OWN
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.outfit import belongings
from skirmish.games.dragon_lairs.rules.state import Figure, Side

SCRIPT = "scenario"
"""The key of the scenario's own effects, which lie on every figure."""


class Source(NamedTuple):
    """Something with effects, and who has it."""

    key: str
    name: str
    effects: Effects
    holder: Figure | None
    side: str | None


def works_for(field: Battlefield, item: str, figure: Figure) -> bool:
    """Whether an item allows this bearer (E13)."""
    bearer = field.codex.items[item].bearer
    return bearer is not None and has_tags(bearer, field.tags(figure))


def own_sources(field: Battlefield, figure: Figure) -> list[Source]:
    """What a figure is and has, the ground aside."""
    codex = field.codex
    found: list[tuple[str, str, Effects]] = [
        (f"unit {figure.unit}", field.unit(figure).name, field.unit(figure))
    ]
    if figure.faction:
        faction = codex.factions[figure.faction]
        found.append((f"faction {figure.faction}", faction.name, faction))
    for timed in figure.statuses:
        if timed.active:
            status = codex.statuses[timed.status]
            found.append((f"status {timed.status}", status.name, status))
    found += belongings(codex, figure)
    return [Source(key, name, effects, figure, figure.side) for key, name, effects in found]


def ground_sources(field: Battlefield, figure: Figure, terrain: tuple[str, ...]) -> list[Source]:
    kinds = field.codex.terrain
    return [
        Source(f"terrain {it}", kinds[it].name, kinds[it], figure, figure.side) for it in terrain
    ]


def _army_sources(field: Battlefield, side: Side) -> Iterator[Source]:
    codex = field.codex
    for key in side.gear:
        if (item := codex.items[key]).bearer is None:
            yield Source(f"item {key}", item.name_for(side.faction), item, None, side.id)
    for timed in side.statuses:
        if timed.active:
            status = codex.statuses[timed.status]
            yield Source(f"status {timed.status}", status.name, status, None, side.id)


def shared_sources(field: Battlefield) -> list[Source]:
    """Every source on the table that reaches beyond its holder."""
    found: list[Source] | None = field.effects.get("shared")
    if found is None:
        found = field.effects["shared"] = [
            source
            for side in field.state.sides.values()
            if not side.out
            for source in _army_sources(field, side)
        ]
        if field.script:
            found.append(
                Source(SCRIPT, field.script.name or "The scenario", field.script, None, None)
            )
        verdicts: dict[str, bool] = {}
        for figure in field.standing():
            for source in own_sources(field, figure):
                if source.key not in verdicts:
                    verdicts[source.key] = source.effects.reaches_others
                if verdicts[source.key]:
                    found.append(source)
    return found


def sources_for(field: Battlefield, figure: Figure) -> list[Source]:
    """A figure's own sources, then the others that might reach it."""
    others = [each for each in shared_sources(field) if each.holder is not figure]
    return (
        own_sources(field, figure) + others
        if figure.id
        else [it for it in others if it.key == SCRIPT]
    )


def reaches(field: Battlefield, source: Source, who: str, figure: Figure) -> bool:
    """Whether a figure is among those that a source's `who` names."""
    if who == "everyone" or source.key == SCRIPT:
        return True
    if who == "enemies":
        # Wild monsters are not an enemy army (E10).
        return figure.side is not None and field.teams[source.side] != field.teams[figure.side]
    if source.holder is figure:
        return True
    if (who in OWN and source.holder) or field.is_keeper(figure):
        return False
    if who == "friends":
        if source.holder:
            return not field.are_enemies(source.holder, figure)
        return field.teams[source.side] == field.teams[figure.side]
    return source.side == figure.side

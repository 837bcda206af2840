"""The things with effects that are on the table, who has each, and whom each reaches."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from skirmish.effects import (
    Effects,
    has_tags,
)
from skirmish.effects.vocabulary import OWN
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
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
    return [Source(*thing, figure, figure.side) for thing in field.makeup(figure).things]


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
        found += [
            Source(*thing, figure, figure.side)
            for figure in field.standing()
            for thing in field.makeup(figure).shared
        ]
    return found


def sources_for(field: Battlefield, figure: Figure) -> list[Source]:
    """A figure's own sources, then the others that might reach it. Read it, never change it."""
    if not figure.id:
        return [it for it in shared_sources(field) if it.key == SCRIPT]
    worked_out = field.own_effects.setdefault(figure.id, {})
    found: list[Source] | None = worked_out.get("sources")
    if found is None:
        others = [each for each in shared_sources(field) if each.holder is not figure]
        found = worked_out["sources"] = own_sources(field, figure) + others
    return found


def known_of(field: Battlefield, figure: Figure) -> dict[Any, Any]:
    """Where to keep what follows from a figure's sources alone, and holds no figure."""
    found = field.known.get(figure.id)
    if found is None:
        if "known" not in field.effects:
            shared = [
                (it.key, it.name, it.side, it.holder and (it.holder.id, it.holder.kin))
                for it in shared_sources(field)
            ]
            field.effects["known"] = field.findings.under(tuple(shared))
        makeup = figure.id and field.makeup(figure)
        key = (figure.id, figure.side, figure.kin, field.is_keeper(figure), makeup)
        found = field.known[figure.id] = field.effects["known"].setdefault(key, {})
    return found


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

"""What a referee can tick for a figure: only what the rules and this battle's content allow."""

from collections.abc import Collection
from typing import NamedTuple

from skirmish.games.dragon_lairs.referee.measured_field import Marks, MeasuredField
from skirmish.games.dragon_lairs.rules.active_effects import bonuses
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.turns import can_brace
from skirmish.kernel import Refusal


class Tick(NamedTuple):
    id: str
    label: str
    on: bool
    role: str = ""
    """`attacker` or `target`, if it matters only to that figure of an attack."""


def ticks_of(field: MeasuredField, figure: Figure) -> list[Tick]:
    marks, unit = field.top.marks_of(figure.id), field.profile(figure)
    found = [Tick("moved", "Moved or charged", figure.moved, "attacker")]
    if not field.is_keeper(figure):
        found.append(Tick("formation", "In formation", marks.formation))
    if can_brace(field, figure):
        found.append(Tick("braced", "Braced", figure.braced, "target"))
    found.append(Tick("pincer", "In a pincer", marks.pincer, "target"))
    if unit.fly:
        found.append(Tick("airborne", "Airborne", figure.airborne))
    found += [
        Tick(f"terrain {key}", f"In {kind.name.lower()}", key in marks.terrain)
        for key, kind in field.codex.terrain.items()
        if kind.modifiers or kind.triggers or kind.abilities or not kind.blocks_bases
    ]
    for key, (holder, reach) in _auras(field, figure).items():
        inside = marks.near.get(holder.id, reach + 1) <= reach
        found.append(Tick(key, f"Within {reach:g} of {holder.name}", inside))
    return found


def tick(field: MeasuredField, figure: Figure, ticked: Collection[str]) -> None:
    """Replace all that is ticked for a figure."""
    offered = [each.id for each in ticks_of(field, figure)]
    for each in ticked:
        if each not in offered:
            raise Refusal(f"'{each}' cannot apply to {figure.name}; tick {', '.join(offered)}")
    near: dict[str, float] = {}
    for key, (holder, reach) in _auras(field, figure).items():
        if key in ticked:
            near[holder.id] = min(reach, near.get(holder.id, reach))
    terrain = tuple(sorted(key for key in field.codex.terrain if f"terrain {key}" in ticked))
    field.top.marks[figure.id] = Marks("formation" in ticked, "pincer" in ticked, terrain, near)
    figure.moved, figure.airborne = "moved" in ticked, "airborne" in ticked
    figure.braced = "braced" in ticked and not figure.airborne


def _auras(field: MeasuredField, figure: Figure) -> dict[str, tuple[Figure, float]]:
    return {
        f"aura {it.holder} {it.modifier.within:g}": (field.figures[it.holder], it.modifier.within)
        for it in bonuses(field, figure, field.terrain_under(figure)).auras
        if it.holder and it.holder != figure.id and it.modifier.within is not None
    }

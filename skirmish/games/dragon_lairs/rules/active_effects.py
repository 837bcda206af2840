"""Which effects reach a figure: its unit, faction, statuses, gear, ground, and others' auras.

Nothing here is saved. The lists are worked out on demand and kept on the field until
something that has effects comes or goes.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from dataclasses import field as default
from math import inf
from typing import NamedTuple

from skirmish.effects import (
    Effects,
    Encounter,
    Modifier,
    Trait,
    could_hold,
    has_tags,
    holds_now,
    measured,
)
from skirmish.effects.vocabulary import OWN
from skirmish.games.dragon_lairs.rules import counters
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.state import Figure, Side

ALL_ROLLS = ("attack", "evasion", "damage", "armour")
SCRIPT = "scenario"
"""The key of the scenario's own effects, which lie on every figure."""


class Term(NamedTuple):
    """One labelled number added to a roll."""

    label: str
    add: int
    rule: str


class Factor(NamedTuple):
    """One labelled number by which damage is multiplied."""

    label: str
    times: float


class Source(NamedTuple):
    """Something with effects, and who has it."""

    key: str
    name: str
    effects: Effects
    holder: Figure | None
    side: str | None


class Bonus(NamedTuple):
    """A modifier that reaches a figure, if its condition holds at the time."""

    key: str
    term: Term
    modifier: Modifier
    holder: Figure | None


@dataclass(slots=True)
class Bonuses:
    rolls: dict[str, list[Bonus]] = default(default_factory=dict)
    powers: list[Bonus] = default(default_factory=list)
    """Those that give traits, reach or free spells."""
    auras: list[Bonus] = default(default_factory=list)
    takes: list[Bonus] = default(default_factory=list)
    """Resistances and weaknesses."""


@dataclass(slots=True)
class FigureFacts:
    """The plain facts about one figure that conditions test. A tape measure could give them."""

    field: Battlefield
    figure: Figure
    tags: frozenset[str]
    health_share: float
    terrain: tuple[str, ...]
    in_formation: bool
    braced: bool
    auras: tuple[str, ...] = ()
    """The keys of the auras that it stands in."""

    @property
    def items(self) -> list[str]:
        army = self.field.army_of(self.figure)
        return [*(held.item for held in self.figure.carries), *(army.gear if army else ())]

    @property
    def statuses(self) -> list[str]:
        army = self.field.army_of(self.figure)
        held = (*self.figure.statuses, *(army.statuses if army else ()))
        return [each.status for each in held if each.active]

    @property
    def side(self) -> str | None:
        return self.figure.side

    @property
    def round(self) -> int:
        return self.field.state.round

    @property
    def lost_health(self) -> int:
        figure = self.figure
        return self.field.profile(figure).health - figure.health if figure.unit else 0

    @property
    def kills(self) -> int:
        return self.figure.kills

    @property
    def options(self) -> Mapping[str, str]:
        return self.field.option_text

    def counter(self, name: str) -> int:
        return counters.read(self.field, self.figure, name)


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
    for held in figure.carries:
        if works_for(field, held.item, figure):
            item = codex.items[held.item]
            found.append((f"item {held.item}", item.name_for(figure.faction), item))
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
        return field.teams[source.side] == field.teams[figure.side]
    return source.side == figure.side


def _gather(field: Battlefield, figure: Figure, sources: list[Source]) -> Bonuses:
    found = Bonuses()
    tags = field.tags(figure)
    defector = figure.side is not None and field.is_keeper(figure)
    for source in sources:
        for index, modifier in enumerate(source.effects.modifiers):
            if not (
                reaches(field, source, modifier.who, figure)
                and could_hold(modifier.when, tags, field.option_text)
            ) or (defector and modifier.who == "enemies" and modifier.add > 0):
                continue
            term = Term(
                modifier.label or source.name, modifier.add, modifier.rule or source.effects.rule
            )
            bonus = Bonus(f"{source.key} {index}", term, modifier, source.holder)
            for roll in named_rolls(field, modifier.rolls):
                found.rolls.setdefault(roll, []).append(bonus)
            if modifier.takes:
                found.takes.append(bonus)
            if modifier.gives_power:
                found.powers.append(bonus)
            if modifier.within is not None and source.holder:
                found.auras.append(bonus)
    return found


def named_rolls(field: Battlefield, rolls: tuple[str, ...]) -> tuple[str, ...]:
    """Spell out "all rolls" (C6)."""
    if "all" not in rolls:
        return rolls
    with_move = field.options.all_rolls_include_move or "move" in rolls
    return (*ALL_ROLLS, "move") if with_move else ALL_ROLLS


def bonuses(field: Battlefield, figure: Figure, terrain: tuple[str, ...]) -> Bonuses:
    try:
        found: Bonuses = field.own_effects[figure.id][terrain]
    except KeyError:
        sources = sources_for(field, figure) + ground_sources(field, figure, terrain)
        found = _gather(field, figure, sources)
        field.own_effects.setdefault(figure.id, {})[terrain] = found
    return found


def facts_of(field: Battlefield, figure: Figure) -> FigureFacts:
    """Measure a figure's facts on the table. One that has fallen keeps only its tags."""
    share = figure.health / field.profile(figure).health if figure.unit else 1
    if figure.presence != "standing":
        return FigureFacts(field, figure, field.tags(figure), share, (), False, False)
    terrain = field.terrain_under(figure)
    referee = field.referee
    in_formation = referee.in_formation(figure) if referee else bool(field.friends_touching(figure))
    facts = FigureFacts(
        field, figure, field.tags(figure), share, terrain, in_formation, figure.braced
    )
    if auras := bonuses(field, figure, terrain).auras:
        facts.auras = tuple(
            each.key
            for each in auras
            if each.holder is figure
            or (
                each.holder
                and field.table.gap(each.holder.id, figure.id) <= (each.modifier.within or 0)
            )
        )
    return facts


def _in_force(
    candidates: list[Bonus], facts: FigureFacts, encounter: Encounter | None
) -> list[Bonus]:
    found: dict[str, Bonus] = {}  # One source never counts twice (C6).
    for bonus in candidates:
        modifier = bonus.modifier
        if modifier.within is not None and bonus.holder and bonus.key not in facts.auras:
            continue
        if modifier.when is None or holds_now(modifier.when, facts, encounter):
            found[bonus.key] = bonus
    return list(found.values())


def terms(
    field: Battlefield, facts: FigureFacts, roll: str, encounter: Encounter | None = None
) -> list[Term]:
    """What content and the army's level (L9) add to one of a figure's rolls."""
    figure = facts.figure
    candidates = bonuses(field, figure, facts.terrain).rolls.get(roll)
    found = []
    for bonus in _in_force(candidates, facts, encounter) if candidates else ():
        if not (per := bonus.modifier.per):
            found.append(bonus.term)
            continue
        holder = (
            facts if bonus.holder in (None, figure) else facts_of(field, bonus.holder or figure)
        )
        if times := measured(per, holder, encounter):
            found.append(bonus.term._replace(add=bonus.term.add * times))
    level = figure.side and field.state.sides[figure.side].level
    if level and not field.is_keeper(figure) and roll in named_rolls(field, ("all",)):
        found.append(Term("Level", level, "L9"))
    return found


def resistances(field: Battlefield, facts: FigureFacts, encounter: Encounter) -> list[Factor]:
    """What multiplies damage of the encounter's kind when the figure suffers it."""
    if encounter.kind is None:
        return []
    candidates = bonuses(field, facts.figure, facts.terrain).takes
    return [
        Factor(each.term.label, each.modifier.takes[encounter.kind])
        for each in _in_force(candidates, facts, encounter)
        if encounter.kind in each.modifier.takes
    ]


def sight(field: Battlefield, figure: Figure) -> float:
    limits = (each.modifier.sight for each in powers(field, figure))
    return min((each for each in limits if each is not None), default=inf)


def powers(field: Battlefield, figure: Figure) -> list[Bonus]:
    candidates = bonuses(field, figure, field.terrain_under(figure)).powers
    return _in_force(candidates, facts_of(field, figure), None) if candidates else candidates


def trait(field: Battlefield, figure: Figure, name: Trait) -> Term | None:
    """The source of a trait that the figure has now."""
    if not bonuses(field, figure, field.terrain_under(figure)).powers:
        return None
    for bonus in powers(field, figure):
        if name in bonus.modifier.traits:
            return bonus.term
    return None

"""Which effects reach a figure: its unit, faction, statuses, gear, ground, and others' auras.

Nothing here is saved. The lists are worked out on demand and kept among the field's findings.
"""

from dataclasses import dataclass
from dataclasses import field as default
from math import inf
from typing import NamedTuple

from skirmish.effects import (
    Encounter,
    Modifier,
    Trait,
    could_hold,
    holds_now,
    measured,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.figure_facts import FigureFacts
from skirmish.games.dragon_lairs.rules.sources import (
    Source,
    ground_sources,
    known_of,
    reaches,
    sources_for,
)
from skirmish.games.dragon_lairs.rules.state import Figure

ALL_ROLLS = ("attack", "evasion", "damage", "armour")


class Term(NamedTuple):
    """One labelled number added to a roll."""

    label: str
    add: int
    rule: str


class Factor(NamedTuple):
    """One labelled number by which damage is multiplied."""

    label: str
    times: float


class Bonus(NamedTuple):
    """A modifier that reaches a figure, if its condition holds at the time."""

    key: str
    term: Term
    modifier: Modifier
    holder: str | None
    """The id of the figure that it comes from."""


@dataclass(slots=True)
class Bonuses:
    rolls: dict[str, list[Bonus]] = default(default_factory=dict)
    powers: list[Bonus] = default(default_factory=list)
    """Those that give traits, reach or free spells."""
    traits: dict[Trait, list[Bonus]] = default(default_factory=dict)
    limits: list[Bonus] = default(default_factory=list)
    """Those on seeing and on being seen."""
    auras: list[Bonus] = default(default_factory=list)
    takes: list[Bonus] = default(default_factory=list)
    """Resistances and weaknesses."""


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
            bonus = Bonus(
                f"{source.key} {index}", term, modifier, source.holder.id if source.holder else None
            )
            _file(field, found, bonus)
    return found


def _file(field: Battlefield, found: Bonuses, bonus: Bonus) -> None:
    modifier = bonus.modifier
    for roll in named_rolls(field, modifier.rolls):
        found.rolls.setdefault(roll, []).append(bonus)
    for name in modifier.traits:
        found.traits.setdefault(name, []).append(bonus)
    if modifier.takes:
        found.takes.append(bonus)
    if modifier.gives_power:
        found.powers.append(bonus)
    if modifier.sight is not None or modifier.seen_within is not None:
        found.limits.append(bonus)
    if modifier.within is not None and bonus.holder:
        found.auras.append(bonus)


def named_rolls(field: Battlefield, rolls: tuple[str, ...]) -> tuple[str, ...]:
    """Spell out "all rolls" (C6)."""
    if "all" not in rolls:
        return rolls
    with_move = field.options.all_rolls_include_move or "move" in rolls
    return (*ALL_ROLLS, "move") if with_move else ALL_ROLLS


def bonuses(field: Battlefield, figure: Figure, terrain: tuple[str, ...]) -> Bonuses:
    try:
        found: Bonuses = field.known[figure.id][terrain]
    except KeyError:
        known = known_of(field, figure)
        if terrain not in known:
            sources = sources_for(field, figure) + ground_sources(field, figure, terrain)
            known[terrain] = _gather(field, figure, sources)
        found = known[terrain]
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
        gap, own = field.table.gap, figure.id
        facts.auras = tuple(
            [
                key
                for key, _, modifier, holder in auras
                if holder == own or (holder and gap(holder, own) <= (modifier.within or 0))
            ]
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
        holder = facts
        if bonus.holder and bonus.holder != figure.id:
            holder = facts_of(field, field.figures[bonus.holder])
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
    if not (candidates := bonuses(field, facts.figure, facts.terrain).takes):
        return []
    return [
        Factor(each.term.label, each.modifier.takes[encounter.kind])
        for each in _in_force(candidates, facts, encounter)
        if encounter.kind in each.modifier.takes
    ]


def sight(field: Battlefield, figure: Figure) -> float:
    if not (found := bonuses(field, figure, field.terrain_under(figure)).limits):
        return inf
    limits = (each.modifier.sight for each in _holding(field, figure, found))
    return min((each for each in limits if each is not None), default=inf)


def hidden_beyond(field: Battlefield, figure: Figure) -> float:
    if not (found := bonuses(field, figure, field.terrain_under(figure)).limits):
        return inf
    limits = (each.modifier.seen_within for each in _holding(field, figure, found))
    return min((each for each in limits if each is not None), default=inf)


def powers(field: Battlefield, figure: Figure) -> list[Bonus]:
    found = bonuses(field, figure, field.terrain_under(figure)).powers
    return _holding(field, figure, found) if found else found


def trait(field: Battlefield, figure: Figure, name: Trait) -> Term | None:
    """The source of a trait that the figure has now."""
    found = bonuses(field, figure, field.terrain_under(figure)).traits.get(name)
    return held[0].term if found and (held := _holding(field, figure, found)) else None


def _holding(field: Battlefield, figure: Figure, candidates: list[Bonus]) -> list[Bonus]:
    """Those in force outside any attack. The figure is measured only if one depends on it."""
    if any(it.modifier.when or it.modifier.within is not None for it in candidates):
        return _in_force(candidates, facts_of(field, figure), None)
    return list({it.key: it for it in candidates}.values())

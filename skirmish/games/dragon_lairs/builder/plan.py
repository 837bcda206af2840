"""A warband as a player plans it, what it may hold, and the limits that it breaks (P8)."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, StringConstraints

from skirmish.games.dragon_lairs.campaign.orders import LONGEST_NAME
from skirmish.games.dragon_lairs.rules.content import Codex, Faction, Item, Unit
from skirmish.games.dragon_lairs.rules.content.armies import MOST_FIGURES, Coins
from skirmish.games.dragon_lairs.rules.muster import enlist
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup
from skirmish.packs import Model
from skirmish.text.words import counted, folded, listed

Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]


class PlannedFigure(Model):
    unit: str
    name: Name = ""
    """With none it gets one of its people's."""
    kit: Annotated[tuple[str, ...], Field(max_length=100)] = ()


class Plan(Model):
    faction: str
    name: Name = ""
    """By default its faction's."""
    budget: Coins | None = None
    """By default that of a starting warband."""
    figures: Annotated[tuple[PlannedFigure, ...], Field(max_length=MOST_FIGURES)] = ()


def units_for(codex: Codex, faction: str) -> list[str]:
    """Its heroes, and then those that it starts with or recruits."""
    starting = codex.factions[faction].warband
    return codex.heroes(faction) + [
        key
        for key, it in codex.units.items()
        if not (it.role == "hero" or it.is_monster or it.promoted_from or it.for_hire)
        and (key in starting or (it.faction == faction and it.recruitable))
    ]


def kit_for(codex: Codex, faction: str) -> list[str]:
    """The common kinds, and the faction's own."""
    return [
        key
        for key, it in codex.items.items()
        if it.is_kit and (it.faction == faction if it.faction else it.rarity in (None, "common"))
    ]


def completed(codex: Codex, plan: Plan) -> Plan:
    """With every name and its budget filled in. Refuses an unknown id."""
    faction = codex.content.get("factions", plan.faction, Faction)
    taken = [FigureSetup(id="", unit=it.unit, name=it.name) for it in plan.figures if it.name]
    figures = []
    for figure in plan.figures:
        codex.content.get("units", figure.unit, Unit)
        for item in figure.kit:
            codex.content.get("items", item, Item)
        if not figure.name:
            taken += enlist(codex, plan.faction, {figure.unit: 1}, plan.faction, taken)
        figures.append(figure.model_copy(update={"name": figure.name or taken[-1].name}))
    budget = faction.building.budget if plan.budget is None else plan.budget
    filled = {"name": plan.name or faction.name, "budget": budget, "figures": tuple(figures)}
    return plan.model_copy(update=filled)


def cost_of(codex: Codex, figure: PlannedFigure) -> int:
    return codex.units[figure.unit].cost + sum(codex.items[it].price or 0 for it in figure.kit)


def coins_left(codex: Codex, plan: Plan) -> int:
    assert plan.budget is not None, "the plan is completed"
    return plan.budget - sum(cost_of(codex, it) for it in plan.figures)


def faults(codex: Codex, plan: Plan) -> Iterator[str]:
    """Each limit that a completed plan breaks."""
    yield from _roster_faults(codex, plan)
    for figure in plan.figures:
        yield from _kit_faults(codex, plan.faction, figure)
    names = [it.name for it in plan.figures]
    if not all(it.isprintable() for it in (plan.name, *names)):
        yield "a name is one line of printable characters"
    uses = Counter(map(folded, names))
    for key, name in {folded(it): it for it in names}.items():
        if uses[key] > 1:
            yield f"{uses[key]} figures are called {name!r}; each needs a name of its own"
    if (left := coins_left(codex, plan)) < 0:
        yield f"it costs {counted(-left, 'coin')} more than its budget of {plan.budget}"


def _roster_faults(codex: Codex, plan: Plan) -> Iterator[str]:
    faction, offered = codex.factions[plan.faction], units_for(codex, plan.faction)
    limits, size = faction.building, len(plan.figures)
    if (heroes := sum(codex.units[it.unit].role == "hero" for it in plan.figures)) != 1:
        choice = listed(codex.heroes(plan.faction), "or") or f"{faction.name} have none"
        yield f"a warband has one hero ({choice}), and this has {heroes}"
    if not limits.fewest <= size <= limits.most:
        yield f"a warband has {limits.fewest} to {limits.most} figures, and this has {size}"
    for key, count in Counter(it.unit for it in plan.figures).items():
        unit = codex.units[key]
        if unit.promoted_from:
            yield f"{unit.name} is a promotion, which is earned in a campaign"
        elif key not in offered:
            yield f"{faction.name} cannot take {unit.name}; choose from {', '.join(offered)}"
        elif count > unit.most and unit.role != "hero":
            yield f"the limit for {unit.name} is {unit.most}, and this has {count}"


def _kit_faults(codex: Codex, faction: str, figure: PlannedFigure) -> Iterator[str]:
    worn: dict[str, str] = {}
    for key in figure.kit:
        item = codex.items[key]
        if key not in kit_for(codex, faction):
            yield f"{item.name} is neither common kit nor this faction's own"
        elif not codex.fits(key, figure.unit, faction):
            yield f"{item.name} does not fit the unit {codex.units[figure.unit].name}"
        elif slot := next((it for it in item.slots if it in worn), None):
            place = codex.slots[slot].name.lower()
            yield f"{figure.name} has one {place} slot, for {worn[slot]} or {item.name}"
        worn |= dict.fromkeys(item.slots, item.name)

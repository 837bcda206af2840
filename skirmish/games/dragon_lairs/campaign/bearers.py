"""Who carries what into battle (E2, K6).

An item whose bearer nobody chose goes to the figure that last bore it, or else the sturdiest, so
that no artifact stays in camp by accident. One that would help nobody does stay there.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from skirmish.effects import could_hold
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.roster import able, planned_roster, starting_health
from skirmish.games.dragon_lairs.campaign.state import Basket, Member, Warband
from skirmish.games.dragon_lairs.rules.content.kit import ProfileChange
from skirmish.games.dragon_lairs.rules.muster import can_bear


def planned_items(context: Context, warband: Warband) -> tuple[str, ...]:
    """What it owns, and what lies in its basket."""
    basket = context.state.baskets.get(warband.id, Basket())
    return tuple(dict.fromkeys(context.state.items_of(warband.id) + basket.items))


def cursed_bearer(context: Context, warband: Warband, item: str) -> Member | None:
    """The figure that a cursed item will not leave while it lives."""
    figure = warband.bearers.get(item) if context.item(item).cursed else None
    return next((it for it in warband.roster if it.id == figure), None)


def curse_on(context: Context, warband: Warband, member: Member) -> str | None:
    """A cursed item that a figure bears."""
    items = context.state.items_of(warband.id)
    return next((it for it in items if cursed_bearer(context, warband, it) == member), None)


def possible_bearers(context: Context, warband: Warband, item: str) -> list[Member]:
    if context.item(item).bearer is None:
        return []
    if bound := cursed_bearer(context, warband, item):
        return able([bound])
    roster = able(planned_roster(context, warband))
    return [it for it in roster if can_bear(context.codex, item, it.unit, warband.faction)]


def planned_bearers(context: Context, warband: Warband) -> dict[str, str | None]:
    """A figure, or None for the camp, for each item that needs a bearer."""
    chosen = context.state.baskets.get(warband.id, Basket()).bearers
    bearers: dict[str, str | None] = {}

    def merit(member: Member) -> float:
        # Each item that it bears already is one more thing to lose when it falls.
        load = [*bearers.values(), *chosen.values()].count(member.id)
        # Kit is left out, so that buying some never moves an artifact.
        return starting_health(context.codex, replace(member, kit=())) / (1 + load)

    for item in planned_items(context, warband):
        if context.item(item).bearer is None:
            continue
        possible = {
            it.id: it
            for it in possible_bearers(context, warband, item)
            if not in_the_way(context, bearers, it, item)
        }
        if bound := cursed_bearer(context, warband, item):
            bearers[item] = bound.id
        elif item in chosen and chosen[item] in (None, *possible):
            bearers[item] = chosen[item]
        elif not (possible and (context.item(item).cursed or helps(context, warband, item))):
            bearers[item] = None
        elif warband.bearers.get(item) in possible:
            bearers[item] = warband.bearers[item]
        else:
            bearers[item] = max(possible.values(), key=merit).id
    return bearers


def in_the_way(
    context: Context, bearers: Mapping[str, str | None], member: Member, item: str
) -> str | None:
    """Another artifact that a figure bears in one of an item's slots (H1)."""
    slots = set(context.item(item).slots)
    borne = (it for it, figure in bearers.items() if figure == member.id and it != item)
    return next((it for it in borne if slots & set(context.item(it).slots)), None)


def hand_on(context: Context, warband: Warband) -> None:
    """Find other bearers for what the unpaid would have borne (P6)."""
    if set(warband.bearers.values()) - {it.id for it in able(warband.roster)}:
        planned = planned_bearers(context, warband).items()
        warband.bearers = {item: it for item, it in planned if it and item in warband.bearers}


def helps(context: Context, warband: Warband, item_id: str) -> bool:
    """Whether an item could do anything for the army that this warband will field."""
    item = context.item(item_id)
    if item.bearer is not None and not possible_bearers(context, warband, item_id):
        return False
    units = [member.unit for member in able(planned_roster(context, warband))]
    units += troops(context, planned_items(context, warband))
    for side, seat in context.state.posts.items():
        if seat == warband.id:
            units += [it for it, n in context.scenario.sides[side].reinforcements.items() if n]
    return is_felt(context, item_id, units, warband.faction)


def troops(context: Context, items: Iterable[str]) -> list[str]:
    return [unit for item in items for unit, count in context.item(item).troops.items() if count]


def is_felt(context: Context, item_id: str, units: Sequence[str], faction: str) -> bool:
    """Whether an item does anything, short of its bearer's fall, for an army of these units."""
    item, options = context.item(item_id), context.options
    if context.state.scenario:
        options = context.scenario.options.overlaid(options)
    acts = any(it.event != "fall" for it in item.triggers)
    if acts or item.abilities or item.troops or item.weapons or item.profile != ProfileChange():
        return True
    army, switches = (
        [context.codex.tags(unit, faction) for unit in units],
        options.as_text(context.codex.switches),
    )
    return any(
        modifier.who == "enemies" or any(could_hold(modifier.when, tags, switches) for tags in army)
        for modifier in item.modifiers
    )

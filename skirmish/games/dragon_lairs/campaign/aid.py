"""Aid for the weaker side (P7), reckoned from the public strengths as camp is pitched."""

from collections import defaultdict

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import AidEvent, BasketEvent, basket_event
from skirmish.games.dragon_lairs.campaign.members import item_strength, strength
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.games.dragon_lairs.rules.muster import enlist
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup
from skirmish.kernel import Names, Refusal, Step, unknown


def side_strength(context: Context, post: str) -> int:
    """That of whoever takes a side of the scenario: a warband, or the scenario's own army."""
    codex, side = context.codex, context.scenario.sides[post]
    if warband := context.state.warbands.get(context.state.posts[post]):
        return strength(context, warband)
    army = side.army or codex.factions[side.faction].warband
    cost = sum(codex.units[unit].cost * count for unit, count in army.items())
    return cost + sum(item_strength(context, it) for it in side.gear)


def grant(context: Context, step: Step) -> None:
    """Allies count together against the strongest enemy, and share their aid evenly."""
    state = context.state
    alliances = defaultdict(list)
    for post in state.posts:
        alliance = context.scenario.sides[post].alliance
        alliances[f"alliance {alliance}" if alliance else post].append(post)
    totals = {
        key: sum(side_strength(context, it) for it in each) for key, each in alliances.items()
    }
    for key, posts in alliances.items():
        gap = max(totals.values()) - totals[key]
        warbands = [it for it in state.fighting if it.id in map(state.posts.get, posts)]
        for warband in warbands if gap else ():
            coins = int(round(gap * context.growth.aid / len(warbands), 6))
            warband.underdog = True
            context.amend_basket(warband.id, aid=coins)
            names: Names = {"warband": warband.name}
            step.emit(AidEvent(type="aid", warband=warband.id, gap=gap, coins=coins, names=names))


def for_hire(context: Context, warband: Warband) -> dict[str, int]:
    """Hired swords, and their prices in aid."""
    return {
        key: unit.cost
        for key, unit in context.codex.units.items()
        if unit.for_hire and unit.faction in (None, warband.faction) and context.has_ranks
    }


def why_not_hire(context: Context, warband: Warband, unit: str) -> Refusal | None:
    name, basket = context.codex.units[unit].name, context.state.baskets[warband.id]
    if not warband.underdog:
        return Refusal("only the weaker side has aid to hire with", "P7")
    if unit not in (prices := for_hire(context, warband)):
        return Refusal(f"{name} is not for hire; choose from {', '.join(prices)}", "P7")
    if sum(it.unit == unit for it in basket.hired) >= context.codex.units[unit].most:
        return Refusal(f"there is no other {name} to be had", "P7")
    if prices[unit] > basket.aid:
        return Refusal(f"{name} asks {prices[unit]} coins, and you have {basket.aid} of aid", "P7")
    return None


def hire(context: Context, warband: Warband, unit: str) -> BasketEvent:
    if unit not in context.codex.units:
        raise unknown("unit", unit, for_hire(context, warband))
    if refusal := why_not_hire(context, warband, unit):
        raise refusal
    codex, basket = context.codex, context.state.baskets[warband.id]
    others = (*warband.roster, *basket.recruits, *basket.hired)
    taken = [FigureSetup(id=it.id, unit=it.unit, name=it.name) for it in others]
    (sword,) = enlist(codex, warband.faction, {unit: 1}, f"{warband.id}-aid", taken)
    hired = (*basket.hired, Member(sword.id, unit, sword.name))
    context.amend_basket(warband.id, hired=hired, aid=basket.aid - codex.units[unit].cost)
    return basket_event(warband.id, "aided", thing=f"{sword.name} ({codex.units[unit].name})")


def send_back(context: Context, warband: Warband, sword: Member) -> BasketEvent:
    basket = context.state.baskets[warband.id]
    context.amend_basket(
        warband.id,
        hired=tuple(it for it in basket.hired if it != sword),
        aid=basket.aid + context.codex.units[sword.unit].cost,
    )
    return basket_event(warband.id, "aid-returned", thing=sword.name)

"""Random legal orders between battles, for the property suites and for search."""

from random import Random

from skirmish.games.dragon_lairs.campaign import shop
from skirmish.games.dragon_lairs.campaign.bearers import curse_on, planned_bearers, possible_bearers
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.roster import able, planned_roster
from skirmish.games.dragon_lairs.campaign.state import Auction, Warband
from skirmish.games.dragon_lairs.campaign.trade import is_tradable
from skirmish.kernel import Reply


def sample_bid(auction: Auction, warband: Warband, rng: Random) -> Reply:
    if rng.random() < 0.4:
        return {"pass": True}
    return {"bid": rng.randint(auction.least, min(warband.coins, auction.least + 30))}


def sample_camp(context: Context, warband: Warband, rng: Random) -> Reply:
    state, basket = context.state, context.state.baskets[warband.id]
    staying = [it for it in able(warband.roster) if it.id not in basket.dismissed]
    spare = [it for it in staying[1:] if context.codex.units[it.unit].role != "hero"]
    spare = [it for it in spare if not curse_on(context, warband, it)]
    name = f"Number {rng.randrange(1000)}"
    roster = planned_roster(context, warband)
    kinds: list[list[Reply]] = [
        [{"ready": True}],
        [{"buy": it} for it in context.codex.items if not shop.why_not_buy(context, warband, it)],
        [
            {"recruit": unit}
            for unit in shop.recruitable(context, warband)
            if not shop.why_not_recruit(context, warband, unit)
        ],
        [{"take_back": it} for it in (*basket.items, *(each.id for each in basket.recruits))],
        [
            {"equip": {"item": item, "figure": figure}}
            for item in planned_bearers(context, warband)
            for figure in (None, *(it.id for it in possible_bearers(context, warband, item)))
            if figure or not context.item(item).cursed
        ],
        [
            {"sell": item}
            for item in state.items_of(warband.id)
            if not shop.why_not_sell(context, warband, item)
        ],
        _trades(context, warband, rng),
        [{"dismiss": it.id} for it in spare if not basket.dismissed],
        [{"rename": {"figure": it.id, "name": name}} for it in roster]
        if all(it.name != name for it in warband.roster + basket.recruits)
        else [],
    ]
    return rng.choice(rng.choice([orders for orders in kinds if orders]))


def _trades(context: Context, warband: Warband, rng: Random) -> list[Reply]:
    state = context.state
    trades: list[Reply] = []
    for other in state.warbands.values():
        for item in state.artifacts:
            if other is warband or not is_tradable(context, item):
                continue
            if state.holder_of(item) == warband.id:
                give, take = {"items": [item]}, {"coins": rng.randint(0, other.coins)}
                trades.append({"trade": {"to": other.id, "give": give, "take": take}})
            elif state.holder_of(item) == other.id:
                price = {"coins": rng.randint(0, shop.coins_left(context, warband))}
                trades.append({"trade": {"to": other.id, "give": price, "take": {"items": [item]}}})
    return trades

"""Random legal orders between battles, for the property suites and for search."""

from random import Random

from skirmish.games.dragon_lairs.campaign import (
    aid,
    captives,
    growth,
    market,
    pieces,
    shop,
    surgeon,
    wages,
)
from skirmish.games.dragon_lairs.campaign.bearers import curse_on, planned_bearers, possible_bearers
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.orders import Purchase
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
        *_kit_orders(context, warband, rng),
        *_growth_orders(context, warband, rng),
    ]
    return rng.choice(rng.choice([orders for orders in kinds if orders]))


def _kit_orders(context: Context, warband: Warband, rng: Random) -> list[list[Reply]]:
    if not context.has_kit:
        return []
    basket, member = context.state.baskets[warband.id], rng.choice(planned_roster(context, warband))
    owned = [piece for piece, _ in pieces.all_pieces(context, warband)]
    purchases = [
        {"item": item, "for": rng.choice([None, member.id, member.unit]), "aid": with_aid}
        for item in market.on_sale(context, warband)
        for with_aid in (False, True)
    ]
    return [
        [
            {"buy": it}
            for it in purchases
            if not market.why_not_buy(context, warband, Purchase.model_validate(it))
        ],
        [{"take_back": it.id} for it in owned if it.id in basket.bought],
        [{"sell": it.id} for it in owned if not it.lent],
        [{"equip": {"item": it.id}} for it in owned],
        [
            {"equip": {"item": it.id, "figure": member.id}}
            for it in owned
            if not pieces.why_not_wear(context, warband, member, it.item)
        ],
        [
            {"trade": {"to": other, "give": {"pieces": [it.id]}}}
            for it in warband.stash
            for other in context.state.warbands
            if other != warband.id and not it.lent
        ],
    ]


def _growth_orders(context: Context, warband: Warband, rng: Random) -> list[list[Reply]]:
    if not (context.has_ranks or context.has_injuries):
        return []
    roster = planned_roster(context, warband)
    sleeper = rng.choice(roster)
    rests = sleeper.condition != "resting"
    return [
        [{"skill": {"figure": it.id, "skill": skill}} for it in roster for skill in it.offer],
        [
            {"promote": {"figure": it.id, "unit": unit}}
            for it in roster
            for unit in growth.promotions(context, warband, it)
            if not growth.why_not_promote(context, warband, it, unit)
        ],
        [
            {"treat": {"figure": it.id, "injury": injury}}
            for it in roster
            for injury in it.injuries
            if not surgeon.why_not_treat(context, warband, it, injury)
        ],
        [{"rest": {"figure": sleeper.id, "rests": rests}}]
        * (not wages.why_not_rest(context, warband, sleeper, rests)),
        [
            {"ransom": it.member.id}
            for it in warband.captives
            if not captives.why_not_ransom(context, warband, it.member.id)
        ],
        [
            {"hire": unit}
            for unit in aid.for_hire(context, warband)
            if not aid.why_not_hire(context, warband, unit)
        ],
        [{"take_back": it.id} for it in context.state.baskets[warband.id].hired],
    ]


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

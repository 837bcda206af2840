"""What the shop sells, at what price, and why it will not (E2, E10, E12, K4).

The same answers serve an order, a screen and the computer. None depends on another's basket.
"""

from math import ceil

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import by_custom, offers_to
from skirmish.games.dragon_lairs.campaign.holdings import holder_name
from skirmish.games.dragon_lairs.campaign.members import has_lost_its_hero, heroes_for
from skirmish.games.dragon_lairs.campaign.roster import planned_roster
from skirmish.games.dragon_lairs.campaign.state import Basket, Warband
from skirmish.games.dragon_lairs.campaign.wages import wages_due
from skirmish.games.dragon_lairs.rules.content.armies import Auction
from skirmish.games.dragon_lairs.rules.muster import can_bear
from skirmish.kernel import Refusal


def price_of(context: Context, item_id: str) -> int | None:
    """None for an item that this shop would never sell."""
    item, artifact = context.item(item_id), context.state.artifacts.get(item_id)
    if context.is_prize(item_id) or item.is_kit or (artifact and context.state.league_round):
        return None
    if item.rarity:
        return context.chapter.shop.prices.get(item_id)
    second_hand = (
        item.resale.price if item.resale and artifact and artifact.place == "shop" else None
    )
    return context.chapter.shop.prices.get(
        item_id, second_hand if item.price is None else item.price
    )


def recruit_price(context: Context, unit: str, warband: Warband | None = None) -> int:
    """Give the warband, for its faction's custom to count (P9)."""
    price = context.codex.units[unit].cost * context.definition.recruit_factor
    return by_custom(context, warband, "recruits", price) if warband else ceil(round(price, 6))


def recruitable(context: Context, warband: Warband) -> list[str]:
    starting = context.codex.factions[warband.faction].warband
    local = [it.recruit for it in offers_to(context, warband) if it.recruit]
    return [
        key
        for key, unit in context.codex.units.items()
        if key in local
        or (
            (unit.faction == warband.faction or key in starting)
            and unit.recruitable
            and unit.role != "hero"
            and not (unit.is_monster or unit.promoted_from)
            and (context.has_ranks or not unit.needs_ranks)
        )
    ] + (heroes_for(context, warband) if has_lost_its_hero(context, warband) else [])


def auction_terms(context: Context, item_id: str) -> Auction:
    """A rare piece or artifact opens at half its price (H3)."""
    item = context.item(item_id)
    return item.auction or Auction(opening=(item.price or 0) // 2)


def lots(context: Context) -> tuple[str, ...]:
    """The items to be auctioned before this battle."""
    shop, artifacts = context.chapter.shop, context.state.artifacts
    return tuple(
        key
        for key, item in context.codex.items.items()
        if item.auction
        and shop.stocks(key)
        and key not in shop.prices
        and (key not in artifacts or artifacts[key].place == "shop")
    )


def coins_left(context: Context, warband: Warband) -> int:
    """What it can still spend. Wages are kept back, so that no purchase costs it a figure (P6)."""
    left = unspent(context, warband)
    if context.in_the_field:
        return min(left, 0)
    if context.state.phase != "camp" or not context.has_ranks:
        return left
    return max(left - wages_due(context, warband), min(left, 0))


def unspent(context: Context, warband: Warband) -> int:
    """Its coins, less the price of its basket."""
    if context.state.phase != "camp":
        return warband.coins
    basket = context.state.baskets.get(warband.id, Basket())
    return (
        warband.coins
        - sum(price_of(context, item) or 0 for item in basket.items)
        - sum(recruit_price(context, member.unit, warband) for member in basket.recruits)
    )


def why_not_buy(context: Context, warband: Warband, item_id: str) -> Refusal | None:
    state, item = context.state, context.item(item_id)
    name, artifact = item.name_for(warband.faction), state.artifacts.get(item_id)
    price, rule = price_of(context, item_id), item.rule or None
    if item_id in state.items_of(warband.id):
        return Refusal(f"you own {name} already", "E2")
    if item_id in state.baskets.get(warband.id, Basket()).items:
        return Refusal(f"{name} is in your basket already", "E2")
    if context.is_prize(item_id):
        return Refusal(f"{name} is not sold: it goes to each battle's winner", rule)
    if artifact and state.league_round and not artifact.holder:
        return Refusal(f"in a league, {name} is sold only by sealed bids", "U5")
    if artifact and artifact.holder:
        where = "lies in the" if artifact.place == "hoard" else "is held by"
        return Refusal(f"{name} {where} {holder_name(context, artifact)}", "E13")
    if price is None:
        auctioned = item.auction or (item.rarity and context.has_kit)
        return Refusal(f"{name} is {'sold by auction' if auctioned else 'not for sale'}", rule)
    if not context.chapter.shop.stocks(item_id):
        return Refusal(f"{name} is out of stock before this battle", "K1")
    if item.needs_plunder and not warband.has_plundered:
        return Refusal(f"{name} is sold only to a warband that has plundered a lair", rule)
    return why_not_pay(context, warband, name, price, "E2")


def why_not_recruit(context: Context, warband: Warband, unit: str) -> Refusal | None:
    name, limit = context.codex.units[unit].name, context.definition.roster_limit
    if unit not in (units := recruitable(context, warband)):
        choices = f"; choose from {', '.join(units)}" if units else ""
        return Refusal(f"{warband.name} cannot recruit {name}{choices}", "K4")
    if len(planned_roster(context, warband)) >= limit:
        return Refusal(f"the roster is full at {limit} figures; dismiss one first", "K4")
    return why_not_pay(context, warband, name, recruit_price(context, unit, warband), "K4")


def why_not_sell(context: Context, warband: Warband, item_id: str) -> Refusal | None:
    item, name = context.item(item_id), context.item(item_id).name_for(warband.faction)
    if item_id not in context.state.items_of(warband.id):
        return Refusal(f"you do not own {name}", "E8")
    if item.cursed:
        return Refusal(f"{name} is cursed, and cannot be sold", "K6")
    if item.resale is None:
        return Refusal(f"the shop does not buy {name}", "E8")
    if item.bearer is not None and any(
        can_bear(context.codex, item_id, member.unit, warband.faction) for member in warband.roster
    ):
        return Refusal(f"only a warband that cannot use {name} may sell it", "E8")
    return None


def why_not_pay(
    context: Context, warband: Warband, name: str, price: int, rule: str
) -> Refusal | None:
    if price <= (left := coins_left(context, warband)):
        return None
    if context.in_the_field:
        return Refusal(f"the enemy is in sight: {name} must wait for the next camp", "Y2")
    wages = " after wages" * (left < unspent(context, warband))
    return Refusal(f"the price of {name} is {price} coins, and you have {left} left{wages}", rule)

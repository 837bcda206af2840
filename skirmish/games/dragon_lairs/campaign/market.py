"""The market (H3), and buying, selling and fitting kit (H1, H4, H7). It all happens at once."""

from collections import Counter
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import pieces, shop
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import customs_of
from skirmish.games.dragon_lairs.campaign.events import BasketEvent, basket_event
from skirmish.games.dragon_lairs.campaign.orders import Equip, Purchase
from skirmish.games.dragon_lairs.campaign.roster import able, find, planned_roster
from skirmish.games.dragon_lairs.campaign.secrecy import keep_secret, pay_in_secret
from skirmish.games.dragon_lairs.campaign.state import Basket, Member, Piece, Warband
from skirmish.games.dragon_lairs.rules.content.kit import Rarity
from skirmish.kernel import Dice, Refusal, Step, unknown

_D100 = Dice(1, 100)


def price_of(context: Context, item: str) -> int:
    return context.chapter.shop.prices.get(item, context.item(item).price or 0)


def kinds(context: Context, rarity: Rarity, warband: Warband | None = None) -> list[str]:
    """The kinds that a warband's market may have, or with none those that anyone's may."""
    codex, stall = context.codex, context.chapter.shop
    # A `stock` that names no kit speaks only of the shop.
    is_listed = any(codex.items[it].is_kit for it in stall.stock or ())
    faction = warband.faction if warband else None
    units = {key for key, it in codex.units.items() if it.faction == faction}
    units |= {it.unit for it in warband.roster} if warband else set()
    return [
        key
        for key, item in codex.items.items()
        if item.is_kit
        and (item.price is not None or key in stall.prices)
        and (item.rarity or "common") == rarity
        and item.faction in (None, faction)
        and (stall.stocks(key) if is_listed else key not in stall.without)
        and (warband is None or any(codex.fits(key, unit, faction) for unit in units))
    ]


def stock(context: Context, step: Step, warband: Warband) -> None:
    numbers = context.definition.market
    count = numbers.uncommon + sum(it.market_pieces for it in customs_of(context, warband))
    drawn = step.drawn(kinds(context, "uncommon", warband), count, "the market")
    if step.roll(_D100, None, "the market's rare piece")[0] <= numbers.rare_chance:
        drawn += step.drawn(kinds(context, "rare", warband), 1, "the market")
    context.amend_basket(warband.id, market=tuple(pieces.make(warband, it) for it in drawn))


def rare_lots(context: Context, step: Step) -> tuple[str, ...]:
    """The rare piece or artifact that every other camp auctions."""
    state, every = context.state, context.definition.market.auction_every
    camp = state.land.season if state.land else state.dated
    if not (context.has_kit and every) or camp % every:
        return ()
    artifacts = [
        key
        for key, it in state.artifacts.items()
        if it.place == "away"
        and context.item(key).rarity
        and key not in context.chapter.shop.without
    ]
    return tuple(step.drawn([*kinds(context, "rare"), *artifacts], 1, "the auction's lot"))


def on_sale(context: Context, warband: Warband) -> dict[str, int | None]:
    """How many are left of each kind. Common kinds never run out."""
    if not context.has_kit:
        return {}
    market = context.state.baskets.get(warband.id, Basket()).market
    if context.in_the_field:
        return {
            it: None for it in kinds(context, "common", warband) if context.item(it).lasting_uses
        }
    return {**dict.fromkeys(kinds(context, "common", warband)), **Counter(it.item for it in market)}


def wearers(context: Context, warband: Warband, order: Purchase) -> list[Member]:
    """Whom a purchase is for: a figure, or those of a unit who will fight and lack one."""
    roster = planned_roster(context, warband)
    if order.to is None:
        return []
    if named := [it for it in roster if it.id == order.to]:
        return named
    if order.to not in (known := [*(it.id for it in roster), *(it.unit for it in roster)]):
        raise unknown("figure or unit of yours", order.to, dict.fromkeys(known))
    alike = [it for it in able(roster) if it.unit == order.to]
    return [it for it in alike if all(piece.item != order.item for piece in it.kit)]


def why_not_buy(context: Context, warband: Warband, order: Purchase) -> Refusal | None:
    item, name = context.item(order.item), context.item_name(order.item, warband)
    if not item.is_kit:
        return Refusal(f"{name} is not kit: buy it for the warband, and for no one figure", "H1")
    if not context.has_kit:
        return Refusal(f"{name} is kit, which is sold only where the option `kit` is on", "H3")
    if order.item not in (left := on_sale(context, warband)):
        return Refusal(f"this market has no {name}", "H3")
    members = wearers(context, warband, order)
    if order.to and not members:
        unit = context.codex.units[order.to].name
        return Refusal(f"every {unit} who will fight has {name} already", "H7")
    for member in members:
        if refusal := pieces.why_not_wear(context, warband, member, order.item):
            return refusal
    count, most = len(members) or 1, left[order.item]
    if most is not None and count > most:
        return Refusal(f"the market has only {most} of {name}, not {count}; name a figure", "H3")
    price, what = count * price_of(context, order.item), f"{count} of {name}" if count > 1 else name
    if not order.aid:
        return shop.why_not_pay(context, warband, what, price, "H3")
    if not item.lasting_uses:
        return Refusal(f"aid buys only hired swords and consumables, and not {name}", "P7")
    if price > (aid := context.state.baskets[warband.id].aid):
        return Refusal(f"the price of {what} is {price} coins, and you have {aid} of aid", "P7")
    return None


def buy(context: Context, step: Step, warband: Warband, order: Purchase) -> None:
    if refusal := why_not_buy(context, warband, order):
        raise refusal
    keep_secret(context, warband)
    price, name = price_of(context, order.item), context.item_name(order.item, warband)
    members: list[Member | None] = [*wearers(context, warband, order)]
    for member in members or [None]:
        basket = context.state.baskets[warband.id]
        shown = next((it for it in basket.market if it.item == order.item), None)
        piece = replace(shown or pieces.make(warband, order.item), paid=price, lent=order.aid)
        context.amend_basket(
            warband.id,
            market=tuple(it for it in basket.market if it is not shown),
            bought=(*basket.bought, piece.id),
            aid=basket.aid - price * order.aid,
        )
        note = f"{name} for {member.name if member else 'the stash'}"
        if order.aid:
            step.emit(basket_event(warband.id, "aided", thing=note))
        else:
            pay_in_secret(context, step, warband, "purchase", f"bought {note}", price, order.item)
        _place(context, warband, piece, member)


def just_bought(context: Context, warband: Warband, name: str) -> Piece | None:
    """The latest piece of this id or kind that was bought in this camp, and is still at hand."""
    owned = {piece.id: piece for piece, _ in pieces.all_pieces(context, warband)}
    bought = [owned[it] for it in context.state.baskets[warband.id].bought if it in owned]
    return next((it for it in reversed(bought) if name in (it.id, it.item)), None)


def put_back(context: Context, step: Step, warband: Warband, piece: Piece) -> None:
    pieces.take_out(context, warband, piece.id)
    basket, paid = context.state.baskets[warband.id], piece.paid or 0
    is_common = (context.item(piece.item).rarity or "common") == "common"
    context.amend_basket(
        warband.id,
        market=basket.market if is_common else (*basket.market, Piece(piece.id, piece.item)),
        bought=tuple(it for it in basket.bought if it != piece.id),
        aid=basket.aid + paid * piece.lent,
    )
    name = context.item_name(piece.item, warband)
    if piece.lent:
        step.emit(basket_event(warband.id, "aid-returned", thing=name))
    else:
        pay_in_secret(context, step, warband, "purchase", f"put back {name}", -paid, piece.item)


def sell(context: Context, step: Step, warband: Warband, name: str) -> None:
    piece, _ = pieces.find_piece(context, warband, name)
    called = context.item_name(piece.item, warband)
    if context.in_the_field:
        raise Refusal(f"the enemy is in sight: {called} can be sold in the next camp", "Y2")
    if piece.lent:
        raise Refusal(f"{called} is only lent; take it back instead", "P7")
    keep_secret(context, warband)
    pieces.take_out(context, warband, piece.id)
    coins = pieces.sale_price(context, piece)
    pay_in_secret(context, step, warband, "sale", f"sold {called}", -coins, piece.item)


def equip(context: Context, warband: Warband, order: Equip) -> BasketEvent:
    piece, _ = pieces.find_piece(context, warband, order.item)
    member = None if order.figure is None else find(planned_roster(context, warband), order.figure)
    if member and (refusal := pieces.why_not_wear(context, warband, member, piece.item)):
        raise refusal
    keep_secret(context, warband)
    pieces.take_out(context, warband, piece.id)
    _place(context, warband, piece, member and find(planned_roster(context, warband), member.id))
    name = context.item_name(piece.item, warband)
    if member is None:
        return basket_event(warband.id, "stashed", item=name)
    return basket_event(warband.id, "fitted", figure=member.name, item=name)


def _place(context: Context, warband: Warband, piece: Piece, member: Member | None) -> None:
    if member:
        pieces.put_on(context, warband, member, piece)
    else:
        warband.stash += (piece,)

"""A warband's own camp: what it can buy, what it has, and what it must decide."""

from skirmish.games.dragon_lairs.campaign import aid, market, pieces, shop, wages
from skirmish.games.dragon_lairs.campaign.bearers import (
    helps,
    planned_bearers,
    planned_items,
    possible_bearers,
)
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.orders import LONGEST_NAME
from skirmish.games.dragon_lairs.campaign.report_camp_types import (
    CampOffers,
    ItemOffer,
    KitKind,
    OwnPiece,
    RecruitOffer,
)
from skirmish.games.dragon_lairs.campaign.report_decisions import decisions
from skirmish.games.dragon_lairs.campaign.report_figures import (
    figure_report,
    is_heard_of,
    member_report,
    piece_report,
)
from skirmish.games.dragon_lairs.campaign.report_map import prospects_of
from skirmish.games.dragon_lairs.campaign.roster import planned_roster
from skirmish.games.dragon_lairs.campaign.rules import CampaignRules
from skirmish.games.dragon_lairs.campaign.state import Basket, Campaign, Warband
from skirmish.games.dragon_lairs.campaign.trade import is_tradable
from skirmish.games.dragon_lairs.views.descriptions import describe_item, describe_unit
from skirmish.kernel import Refusal, unknown


def offers(rules: CampaignRules, view: Campaign, seat: str) -> CampOffers:
    """A warband's camp: every item and recruit, its roster with the basket in it, and its bearers.

    `locked` is why the order would be refused, or null. `open` is whether it may give one now.
    """
    if seat not in view.warbands:
        raise unknown("warband", seat, view.warbands)
    context, warband = rules.context(view), view.warbands[seat]
    basket = view.baskets.get(seat, Basket()) if view.phase == "camp" else Basket()
    bearers = planned_bearers(context, warband)
    in_camp = view.phase == "camp" and seat in view.baskets
    on_sale, owned = market.on_sale(context, warband), _pieces(context, warband, basket)
    kinds = [*on_sale, *(it["item"] for it in owned)]
    if view.auction and context.item(view.auction.item).is_kit:
        kinds.append(view.auction.item)
    return {
        "warband": seat,
        "open": in_camp and not basket.ready,
        "coins": warband.coins,
        "coins_left": shop.coins_left(context, warband),
        "roster_limit": context.definition.roster_limit,
        "longest_name": LONGEST_NAME,
        "items": [_item(context, warband, basket, item) for item in _shown_items(context)],
        "recruits": [
            _unit(
                context,
                unit,
                shop.recruit_price(context, unit, warband),
                sum(member.unit == unit for member in basket.recruits),
                shop.why_not_recruit(context, warband, unit),
            )
            for unit in shop.recruitable(context, warband)
        ],
        "roster": [
            {
                **figure_report(context, warband, member, bearers),
                "in_basket": member in basket.recruits,
                "slots": list(context.codex.slots_of(member.unit, warband.faction))
                if context.has_kit
                else [],
                "wage": wages.wage_of(context, warband, member),
                "can_rest": in_camp
                and not wages.why_not_rest(context, warband, member, member.condition != "resting"),
            }
            for member in planned_roster(context, warband)
        ],
        "dismissed": list(basket.dismissed),
        "bearers": [
            {
                "item": item,
                "name": context.item_name(item, warband),
                "figure": bearers[item],
                "choices": [it.id for it in possible_bearers(context, warband, item)],
            }
            for item in planned_items(context, warband)
            if item in bearers
        ],
        "has_kit": context.has_kit,
        "kinds": {item: _kind(context, warband, item) for item in dict.fromkeys(kinds)},
        "market": [
            {
                "item": item,
                "price": market.price_of(context, item),
                "left": left,
                "lendable": bool(context.item(item).lasting_uses),
            }
            for item, left in on_sale.items()
        ],
        "pieces": owned,
        "wages": shop.unspent(context, warband) - shop.coins_left(context, warband),
        "aid": basket.aid,
        "for_hire": [
            _unit(context, unit, price, 0, aid.why_not_hire(context, warband, unit))
            for unit, price in aid.for_hire(context, warband).items()
            if basket.aid
        ],
        "hired": [member_report(context, warband, it) for it in basket.hired],
        "decisions": decisions(context, warband) if in_camp else [],
        "prospects": prospects_of(context, warband) if view.land else {},
    }


def _shown_items(context: Context) -> list[str]:
    """Kit is in the market instead."""
    priced = context.chapter.shop.prices if context.has_kit else {}
    return [
        key
        for key, item in context.codex.items.items()
        if not item.is_kit and (key in priced or is_heard_of(context, key))
    ]


def _fits(context: Context, warband: Warband, item: str) -> list[str]:
    """Army gear is felt by anyone."""
    units = dict.fromkeys(it.unit for it in planned_roster(context, warband))
    is_borne = context.item(item).bearer is not None
    return [it for it in units if not is_borne or context.codex.fits(item, it, warband.faction)]


def _kind(context: Context, warband: Warband, item_id: str) -> KitKind:
    item = context.item(item_id)
    return {
        "id": item_id,
        "name": item.name_for(warband.faction),
        "text": item.text,
        "words": describe_item(context.codex, item_id, context.options),
        "rarity": item.rarity or "common",
        "slots": list(item.slots),
        "fits": _fits(context, warband, item_id),
    }


def _pieces(context: Context, warband: Warband, basket: Basket) -> list[OwnPiece]:
    return [
        {
            **piece_report(context, warband, piece),
            "figure": wearer.id if wearer else None,
            "sells_for": pieces.sale_price(context, piece),
            "just_bought": piece.id in basket.bought,
        }
        for piece, wearer in pieces.all_pieces(context, warband)
    ]


def _item(context: Context, warband: Warband, basket: Basket, item_id: str) -> ItemOffer:
    item = context.item(item_id)
    sells = item.resale and not shop.why_not_sell(context, warband, item_id)
    return {
        "id": item_id,
        "name": item.name_for(warband.faction),
        "text": item.text,
        "words": describe_item(context.codex, item_id, context.options),
        "price": shop.price_of(context, item_id),
        "unique": item.unique,
        "owned": item_id in context.state.items_of(warband.id),
        "in_basket": item_id in basket.items,
        "locked": _worded(shop.why_not_buy(context, warband, item_id)),
        "helps": helps(context, warband, item_id),
        "changes_odds": bool(item.modifiers or item.weapons or item.slots),
        "tradable": is_tradable(context, item_id),
        "sells_for": item.resale.coins if item.resale and sells else None,
        "slots": list(item.slots),
        "fits": _fits(context, warband, item_id),
    }


def _unit(
    context: Context, unit_id: str, price: int, joining: int, refusal: Refusal | None
) -> RecruitOffer:
    unit = context.codex.units[unit_id]
    stats = {key: getattr(unit, key) for key in ("health", "attack", "evasion", "armour")}
    weapons = {key: str(dice) for key in ("melee", "bow", "magic") if (dice := getattr(unit, key))}
    return {
        "id": unit_id,
        "name": unit.name,
        "text": unit.text,
        "role": unit.role,
        "words": describe_unit(context.codex, unit_id),
        "profile": stats | weapons,
        "price": price,
        "in_basket": joining,
        "locked": _worded(refusal),
    }


def _worded(refusal: Refusal | None) -> str | None:
    return str(refusal) if refusal else None

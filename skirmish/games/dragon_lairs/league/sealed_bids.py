"""Auctions by sealed bids (U5). Lots are open for a round, and sold as the next one opens."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from skirmish.games.dragon_lairs.campaign import holdings, market, shop
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.log import log
from skirmish.games.dragon_lairs.league.standings import ranking
from skirmish.games.dragon_lairs.league.state import Lot
from skirmish.kernel import Refusal, Step, unknown

OVER_THE_SECOND = 10
MOST_BID = 1_000_000

Bidder: TypeAlias = Callable[[Context, Warband, Lot], int]
"""What a warband that placed no bid offers: the computer's price, and for a person 0."""


def put_up(club: Club, step: Step) -> None:
    """A shop's artifacts are lots too, as many camps could not sell one thing."""
    league, context = club.league, club.context
    stall, artifacts = club.plan.shop, league.campaign.artifacts
    prices = {
        key: price
        for key, it in artifacts.items()
        if it.place == "shop" and stall.stocks(key) and (price := _shop_price(club, key))
    }
    for item in (*shop.lots(context), *market.rare_lots(context, step)):
        prices[item] = shop.auction_terms(context, item).opening
    league.lots = tuple(Lot(item, price) for item, price in prices.items())
    for lot in league.lots:
        if lot.item not in league.forfeited:
            log(club, step, "lot", thing=context.item(lot.item).name, coins=lot.opening)
    for item in league.forfeited:
        add_forfeited(club, step, item)


def _shop_price(club: Club, key: str) -> int | None:
    item = club.codex.items[key]
    return (
        club.plan.shop.prices.get(key) or item.price or (item.resale and item.resale.price) or None
    )


def add_forfeited(club: Club, step: Step, item: str) -> None:
    """U4. It opens at half its price, or of the strength that one with no price adds."""
    league, context = club.league, club.context
    opening = (_shop_price(club, item) or context.growth.strength.artifact) // 2
    league.lots = (*(it for it in league.lots if it.item != item), Lot(item, opening))
    log(club, step, "lot", thing=context.item(item).name, coins=opening)


def why_not_bid(context: Context, warband: Warband, item: str) -> Refusal | None:
    name = context.item_name(item, warband)
    if item in context.state.items_of(warband.id):
        return Refusal(f"you own {name} already", "E2")
    if context.item(item).needs_plunder and not warband.has_plundered:
        rule = context.item(item).rule or None
        return Refusal(f"{name} is sold only to a warband that has plundered a lair", rule)
    return None


def bid(club: Club, warband: str, item: str, coins: int) -> None:
    """It replaces an earlier bid, and 0 withdraws one. Nothing is logged, as bids are sealed."""
    league, bidder = club.league, club.playing(warband)
    lots = {it.item: it for it in league.lots}
    if item not in lots:
        raise unknown("lot", item, lots)
    if coins and (objection := why_not_bid(club.context, bidder, item)):
        raise objection
    if coins and not lots[item].opening <= coins <= MOST_BID:
        raise Refusal(f"bid from {lots[item].opening} to {MOST_BID} coins, or 0 for none", "U5")
    bids = {key: it for key, it in (lots[item].bids | {warband: coins}).items() if it}
    league.lots = tuple((lots | {item: replace(lots[item], bids=bids)}).values())


def sell(club: Club, step: Step, computers: Bidder) -> None:
    """A bid counts for no more than its bidder has when the lot comes up."""
    league, context = club.league, club.context
    lowest_first = [club.warband(it) for it in reversed(ranking(league))]
    for lot in league.lots:
        name, artifact = context.item(lot.item).name, league.campaign.artifacts.get(lot.item)
        if artifact and artifact.holder:
            continue  # A fresh hoard has gathered it meanwhile.
        offers = [
            (min(lot.bids.get(it.id) or computers(context, it, lot), it.coins), it)
            for it in lowest_first
            if not why_not_bid(context, it, lot.item)
        ]
        offers = sorted(
            (it for it in offers if it[0] >= max(1, lot.opening)), key=lambda it: -it[0]
        )
        if not offers:
            log(club, step, "unsold", thing=name)
            continue
        (best, buyer), *others = offers
        price = min(best, others[0][0] + OVER_THE_SECOND) if others else lot.opening
        holdings.gain(context, step, buyer, lot.item, "auction", f"{name}, won at auction", price)
        league.forfeited = tuple(it for it in league.forfeited if it != lot.item)
        log(club, step, "sold", buyer.id, thing=name, coins=price)
    league.lots = ()
    artifacts = league.campaign.artifacts
    league.forfeited = tuple(it for it in league.forfeited if not artifacts[it].holder)

"""The auction (E11): open bids in an order drawn by lot, one step a bid.

A warband that passes is out for good, and one that cannot raise passes without being asked.
"""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import holdings, shop
from skirmish.games.dragon_lairs.campaign.camp import pitch
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import (
    BidEvent,
    BidPassedEvent,
    LotEvent,
    UnsoldEvent,
)
from skirmish.games.dragon_lairs.campaign.orders import AUCTION, Orders
from skirmish.games.dragon_lairs.campaign.question_details import AuctionDetail
from skirmish.games.dragon_lairs.campaign.state import Auction, Warband
from skirmish.kernel import Names, Question, Refusal, Step


def question(context: Context, auction: Auction) -> Question:
    state = context.state
    bidder = state.warbands[auction.bidders[0]]
    stands = f"{state.warbands[auction.leader].name} bid {auction.bid}. " if auction.leader else ""
    text = (
        f"Auction for {context.item(auction.item).name}. {stands}"
        f"Bid {auction.least} to {bidder.coins} coins, or pass."
    )
    detail: AuctionDetail = {
        "item": auction.item,
        "bid": auction.bid,
        "leader": auction.leader,
        "least": auction.least,
        "most": bidder.coins,
    }
    return Question(bidder.id, AUCTION, auction.item, text, detail=dict(detail))


def next_lot(context: Context, step: Step) -> None:
    """Put up the next item, or with none left pitch camp."""
    state = context.state
    if not state.lots:
        pitch(context, step)
        return
    item, state.lots = state.lots[0], state.lots[1:]
    terms = shop.auction_terms(context, item)
    keen = [each for each in state.fighting if item not in state.items_of(each.id)]
    bidders = step.shuffled(keen, "the order of bidding")
    seats = [each.id for each in bidders]
    names: Names = {"item": context.item(item).name, "bidders": [it.name for it in bidders]}
    step.emit(LotEvent(type="lot", item=item, opening=terms.opening, bidders=seats, names=names))
    _go_on(context, step, Auction(item, tuple(seats), terms.opening))


def play(context: Context, auction: Auction, orders: Orders, step: Step) -> None:
    seat, *others = auction.bidders
    bidder, item = context.state.warbands[seat], context.item(auction.item)
    if orders.pass_:
        step.emit(_passed(bidder, auction.item, None))
        _go_on(context, step, replace(auction, bidders=tuple(others)))
        return
    if orders.bid is None:
        raise Refusal(f"the auction for {item.name} comes first: bid or pass", "E2")
    if orders.bid < auction.least:
        raise Refusal(f"bid at least {auction.least}, or pass", "E11")
    if orders.bid > bidder.coins:
        raise Refusal(f"you cannot bid {orders.bid} with {bidder.coins} coins", "E11")
    names: Names = {"warband": bidder.name}
    step.emit(BidEvent(type="bid", warband=seat, item=auction.item, coins=orders.bid, names=names))
    least = orders.bid + shop.auction_terms(context, auction.item).raise_by
    _go_on(context, step, Auction(auction.item, (*others, seat), least, orders.bid, seat))


def _go_on(context: Context, step: Step, auction: Auction) -> None:
    """Find the next warband that can raise, or bring the hammer down."""
    state, item = context.state, context.item(auction.item)
    while auction.bidders and auction.bidders[0] != auction.leader:
        bidder = state.warbands[auction.bidders[0]]
        if bidder.coins >= auction.least:
            state.auction = auction
            return
        step.emit(_passed(bidder, auction.item, auction.least))
        auction = replace(auction, bidders=auction.bidders[1:])
    state.auction = None
    if auction.leader:
        buyer, note = state.warbands[auction.leader], f"{item.name}, won at auction"
        holdings.gain(context, step, buyer, auction.item, "auction", note, auction.bid)
        return
    joins = bool(item.auction and item.auction.unsold_joins_plunderer)
    if joins:
        state.unsold += (auction.item,)
    joins = joins and bool(context.scenario.lairs)
    step.emit(
        UnsoldEvent(
            type="unsold", item=auction.item, joins_plunderer=joins, names={"item": item.name}
        )
    )


def _passed(bidder: Warband, item: str, short_of: int | None) -> BidPassedEvent:
    return BidPassedEvent(
        type="bid-passed",
        warband=bidder.id,
        item=item,
        short_of=short_of,
        names={"warband": bidder.name},
    )

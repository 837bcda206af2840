"""What a correction does to baskets and bids. Gear, recruits and lots are not paid for yet."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import shop
from skirmish.games.dragon_lairs.campaign.bearers import planned_items
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.corrections import secrets
from skirmish.games.dragon_lairs.campaign.events import AuctionNoticeEvent, basket_event
from skirmish.games.dragon_lairs.campaign.pieces import strip
from skirmish.games.dragon_lairs.campaign.roster import able, amend, new_members, planned_roster
from skirmish.games.dragon_lairs.campaign.secrecy import keep_secret
from skirmish.games.dragon_lairs.campaign.state import Basket, Member, Warband
from skirmish.kernel import Names, Step
from skirmish.text.words import folded


@contextmanager
def baskets_set_aside(context: Context, step: Step, seats: list[str]) -> Iterator[None]:
    """Hide these warbands' baskets from a correction, then put back what can still be had.

    Each must be ready again whether or not it lost anything, since being ready is public.
    """
    state = context.state
    aside = {seat: it for seat, it in state.baskets.items() if seat in seats}
    state.baskets |= {
        seat: replace(it, items=(), recruits=(), dismissed=(), bearers={}, ready=False)
        for seat, it in aside.items()
    }
    real = {seat: secrets.set_aside(context, state.warbands[seat]) for seat in aside}
    yield
    for seat, basket in aside.items():
        warband, undone = state.warbands[seat], []
        if not secrets.restore(context, step, warband, real[seat], basket):
            basket = replace(basket, recruits=tuple(replace(it, kit=()) for it in basket.recruits))
            undone = ["this camp's kit, skills and cures"]
        if dropped := undone + _refill(context, warband, basket):
            step.emit(basket_event(seat, "corrected", dropped=dropped))


def bid_again(context: Context, step: Step) -> None:
    """Put the lot up afresh: with other purses, neither its bids nor its passes can stand."""
    state = context.state
    if auction := state.auction:
        state.auction, state.lots = None, (auction.item, *state.lots)
        names: Names = {"item": context.item(auction.item).name}
        step.emit(
            AuctionNoticeEvent(
                type="notice", auction="begins-again", item=auction.item, names=names
            )
        )


def withdraw_lot(context: Context, step: Step, item: str) -> None:
    """An artifact that has been moved is neither auctioned nor left over for a plunderer."""
    state = context.state
    state.lots = tuple(it for it in state.lots if it != item)
    state.unsold = tuple(it for it in state.unsold if it != item)
    if state.auction and state.auction.item == item:
        state.auction = None
        names: Names = {"item": context.item(item).name}
        step.emit(AuctionNoticeEvent(type="notice", auction="called-off", item=item, names=names))


def _refill(context: Context, warband: Warband, old: Basket) -> list[str]:
    """Choose again all that was chosen. Returns the names of what can no longer be."""
    baskets, seat, dropped = context.state.baskets, warband.id, []
    leaving = [it for it in warband.roster if it.id in old.dismissed]
    if any(it not in leaving for it in able(warband.roster)):
        context.amend_basket(seat, dismissed=tuple(it.id for it in leaving))
        for member in (it for it in leaving if it.kit):
            keep_secret(context, warband)
            amend(context, warband, strip(warband, member))
    else:
        dropped += [f"the dismissal of {it.name}" for it in leaving]
    for item in old.items:
        if shop.why_not_buy(context, warband, item):
            dropped.append(context.item_name(item, warband))
        else:
            context.amend_basket(seat, items=(*baskets[seat].items, item))
    ids: dict[str | None, str | None] = {it.id: it.id for it in planned_roster(context, warband)}
    for recruit in old.recruits:
        ids.pop(recruit.id, None)  # A figure that the referee added may have taken its id.
        if shop.why_not_recruit(context, warband, recruit.unit):
            dropped.append(recruit.name)
            strip(warband, recruit)
        else:
            member = _enlisted_again(context, warband, recruit)
            context.amend_basket(seat, recruits=(*baskets[seat].recruits, member))
            ids[recruit.id] = member.id
    bearers = {
        item: ids.get(figure)
        for item, figure in old.bearers.items()
        if item in planned_items(context, warband) and (figure is None or figure in ids)
    }
    context.amend_basket(seat, bearers=bearers)
    return dropped


def _enlisted_again(context: Context, warband: Warband, recruit: Member) -> Member:
    """The same recruit, under another id or name only if its own has been taken."""
    others = warband.roster + context.state.baskets[warband.id].recruits
    (spare,) = new_members(context, warband, {recruit.unit: 1})
    if any(it.id == recruit.id for it in others + warband.dead):
        recruit = replace(recruit, id=spare.id)
    if any(folded(it.name) == folded(recruit.name) for it in others):
        recruit = replace(recruit, name=spare.name)
    return recruit

"""Camp (E2): one secret phase in which every warband that will fight fills a basket.

Nothing is paid until all are ready, so a purchase can be taken back and the order in which
seats answer makes no difference.
"""

from copy import copy
from dataclasses import replace

from skirmish.effects import describe_tags
from skirmish.games.dragon_lairs.campaign import holdings, shop
from skirmish.games.dragon_lairs.campaign.bearers import (
    planned_bearers,
    planned_items,
    possible_bearers,
)
from skirmish.games.dragon_lairs.campaign.context import Affairs, tell
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.orders import CAMP, Equip, Orders, Rename
from skirmish.games.dragon_lairs.campaign.roster import able, find, new_members, planned_roster
from skirmish.games.dragon_lairs.campaign.state import Campaign, Facade, Member, Warband
from skirmish.games.dragon_lairs.campaign.trade import offer
from skirmish.kernel import Question, Refusal, Reply, Step, unknown
from skirmish.text.words import folded


def questions(affairs: Affairs) -> list[Question]:
    state = affairs.state
    text = f"Camp before battle {state.number}: buy, recruit and choose bearers, then be ready."
    return [
        Question(seat, CAMP, state.chapter, text)
        for seat, basket in state.baskets.items()
        if not basket.ready
    ]


def comes_back(state: Campaign, seat: str, order: Reply) -> bool:
    """Whether a warband that is ready takes that back, which it may until all the others are."""
    if state.phase != "camp" or seat not in state.baskets or order != {"ready": False}:
        return False
    return state.baskets[seat].ready and not all(it.ready for it in state.baskets.values())


def play(affairs: Affairs, warband: Warband, orders: Orders, step: Step) -> None:
    if orders.buy is not None:
        _note(step, warband, _buy(affairs, warband, orders.buy))
    elif orders.recruit is not None:
        _note(step, warband, _recruit(affairs, warband, orders.recruit))
    elif orders.take_back is not None:
        _note(step, warband, _take_back(affairs, warband, orders.take_back))
    elif orders.equip:
        _note(step, warband, _equip(affairs, warband, orders.equip))
    elif orders.dismiss is not None:
        _note(step, warband, _dismiss(affairs, warband, orders.dismiss))
    elif orders.rename:
        _note(step, warband, _rename(affairs, warband, orders.rename))
    elif orders.sell is not None:
        _sell(affairs, warband, orders.sell, step)
    elif orders.trade:
        offer(affairs, warband, orders.trade, step)
    elif orders.ready:
        affairs.amend_basket(warband.id, ready=True)
        tell(step, "camp-ready", f"{warband.name}: ready for battle.", warband=warband.id)
    elif orders.ready is False:
        _come_back(affairs, warband, step)
    else:
        raise Refusal("the auction is over; buy, recruit or be ready", "E2")


def pay_for_baskets(affairs: Affairs, step: Step) -> None:
    """Apply every basket in seat order, behind a facade that lasts until deployment is shown."""
    state = affairs.state
    state.facade = Facade(
        {key: copy(it) for key, it in state.warbands.items()}, {**state.artifacts}
    )
    for item in state.artifacts:
        _draw_for(affairs, item, step)
    for seat, basket in state.baskets.items():
        warband = state.warbands[seat]
        bearers = planned_bearers(affairs, warband)
        warband.roster = planned_roster(affairs, warband)
        for item in basket.items:
            price, note = shop.price_of(affairs, item), f"bought {affairs.item_name(item, warband)}"
            holdings.gain(affairs, step, warband, item, "purchase", note, price or 0)
        for member in basket.recruits:
            note = f"recruited {_called(affairs, member)}"
            enter(state, step, warband, "recruit", note, -shop.recruit_price(affairs, member.unit))
        warband.bearers = {item: figure for item, figure in bearers.items() if figure}
    state.phase = "battle"
    step.reveal()


def _draw_for(affairs: Affairs, item: str, step: Step) -> None:
    """If several chose one artifact, the lot decides, and the others are not charged."""
    baskets = affairs.state.baskets
    rivals = [seat for seat, basket in baskets.items() if item in basket.items]
    if len(rivals) < 2:
        return
    rivals.remove(step.draw(rivals, "the shop's lot"))
    for seat in rivals:
        affairs.amend_basket(seat, items=tuple(it for it in baskets[seat].items if it != item))
        words = f"Another warband drew the lot for {affairs.item(item).name}; you keep your coins."
        tell(step, "lot-lost", words, warband=seat, item=item, seen_by=[seat])


def _come_back(affairs: Affairs, warband: Warband, step: Step) -> None:
    if not affairs.state.baskets[warband.id].ready:
        raise Refusal(f"{warband.name} is not ready yet", "E2")
    affairs.amend_basket(warband.id, ready=False)
    tell(step, "camp-reopened", f"{warband.name}: back in camp.", warband=warband.id)


def _note(step: Step, warband: Warband, words: str) -> None:
    tell(step, "basket", words, warband=warband.id, seen_by=[warband.id])


def _called(affairs: Affairs, member: Member) -> str:
    return f"{member.name} ({affairs.codex.units[member.unit].name})"


def _buy(affairs: Affairs, warband: Warband, item: str) -> str:
    if refusal := shop.why_not_buy(affairs, warband, item):
        raise refusal
    affairs.amend_basket(warband.id, items=(*affairs.state.baskets[warband.id].items, item))
    return _in_basket(affairs, warband, affairs.item_name(item, warband))


def _recruit(affairs: Affairs, warband: Warband, unit: str) -> str:
    if unit not in affairs.codex.units:
        raise unknown("unit", unit, shop.recruitable(affairs, warband))
    if refusal := shop.why_not_recruit(affairs, warband, unit):
        raise refusal
    (member,) = new_members(affairs, warband, {unit: 1})
    affairs.amend_basket(warband.id, recruits=(*affairs.state.baskets[warband.id].recruits, member))
    return _in_basket(affairs, warband, _called(affairs, member))


def _in_basket(affairs: Affairs, warband: Warband, name: str) -> str:
    return f"In the basket: {name}. {shop.coins_left(affairs, warband)} coins left."


def _take_back(affairs: Affairs, warband: Warband, thing: str) -> str:
    basket = affairs.state.baskets[warband.id]
    if thing in basket.dismissed:
        limit = affairs.definition.roster_limit
        if basket.recruits and len(planned_roster(affairs, warband)) >= limit:
            raise Refusal(f"the roster is full at {limit} figures; take a recruit back first", "K4")
        affairs.amend_basket(
            warband.id, dismissed=tuple(it for it in basket.dismissed if it != thing)
        )
        return f"{find(warband.roster, thing).name} stays after all."
    if thing in basket.items:
        affairs.amend_basket(warband.id, items=tuple(it for it in basket.items if it != thing))
        name = affairs.item_name(thing, warband)
    elif meant := [it for it in basket.recruits if thing in (it.id, it.unit)]:
        affairs.amend_basket(
            warband.id,
            recruits=tuple(it for it in basket.recruits if it != meant[-1]),
            bearers={key: it for key, it in basket.bearers.items() if it != meant[-1].id},
        )
        name = _called(affairs, meant[-1])
    elif thing in affairs.codex.items or thing in affairs.codex.units:
        raise Refusal(f"'{thing}' is not in your basket", "E2")
    else:
        chosen = [*basket.items, *(it.id for it in basket.recruits), *basket.dismissed]
        raise unknown("thing to take back", thing, chosen)
    return f"Taken back: {name}. {shop.coins_left(affairs, warband)} coins left."


def _equip(affairs: Affairs, warband: Warband, order: Equip) -> str:
    item = affairs.item(order.item)
    name = item.name_for(warband.faction)
    if order.item not in planned_items(affairs, warband):
        raise Refusal(f"you do not own {name}", "K6")
    if item.bearer is None:
        raise Refusal(f"{name} needs no bearer: the whole army has it", item.rule or "K6")
    words = f"{name} will stay in camp."
    if order.figure is not None:
        member = find(planned_roster(affairs, warband), order.figure)
        if member.condition == "resting":
            raise Refusal(f"{member.name} misses this battle, and can bear nothing", "K3")
        if member not in possible_bearers(affairs, warband, order.item):
            needs = f"its bearer must be: {describe_tags(item.bearer, affairs.codex.content)}"
            raise Refusal(f"{member.name} cannot bear {name}; {needs}", item.rule or "K6")
        words = f"{member.name} will bear {name}."
    bearers = affairs.state.baskets[warband.id].bearers | {order.item: order.figure}
    affairs.amend_basket(warband.id, bearers=bearers)
    return words


def _dismiss(affairs: Affairs, warband: Warband, figure: str) -> str:
    basket = affairs.state.baskets[warband.id]
    member = find(planned_roster(affairs, warband), figure)
    if member in basket.recruits:
        return _take_back(affairs, warband, figure)
    if affairs.codex.units[member.unit].role == "hero":
        raise Refusal(f"{member.name} leads the warband, and cannot be dismissed", "K4")
    dismissed = (*basket.dismissed, figure)
    if all(it.id in dismissed for it in able(warband.roster)):
        raise Refusal(f"{member.name} is the last who can fight", "K4")
    affairs.amend_basket(warband.id, dismissed=dismissed)
    return f"{member.name} will leave when the warband marches."


def _rename(affairs: Affairs, warband: Warband, order: Rename) -> str:
    recruits = affairs.state.baskets[warband.id].recruits
    member = find(warband.roster + recruits, order.figure)
    if not order.name.isprintable():
        raise Refusal("a name is one line of printable characters")
    others = [folded(it.name) for it in warband.roster + recruits if it != member]
    if folded(order.name) in others:
        raise Refusal(f"the name '{order.name}' is already in use in this warband")

    def renamed(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(replace(it, name=order.name) if it == member else it for it in members)

    warband.roster = renamed(warband.roster)
    affairs.amend_basket(warband.id, recruits=renamed(recruits))
    return f"{member.name} is now called {order.name}."


def _sell(affairs: Affairs, warband: Warband, item: str, step: Step) -> None:
    if refusal := shop.why_not_sell(affairs, warband, item):
        raise refusal
    resale, note = affairs.item(item).resale, f"sold {affairs.item_name(item, warband)}"
    assert resale
    holdings.lose(affairs, step, warband, item, "sale", note, resale.coins)
    if item in affairs.state.artifacts:
        holdings.send_home(affairs, item, f"sold by {warband.name}")
    step.reveal()

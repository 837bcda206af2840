"""Camp (E2): one secret phase in which every warband that will fight fills a basket.

Gear and recruits are not paid for until all are ready, so the order in which seats answer makes no
difference. Kit, skills and cures touch no other warband, and take effect at once.
"""

from dataclasses import replace

from skirmish.effects import describe_tags
from skirmish.games.dragon_lairs.campaign import (
    aid,
    camp_effects,
    captives,
    growth,
    holdings,
    market,
    pieces,
    shop,
    surgeon,
    wages,
)
from skirmish.games.dragon_lairs.campaign.bearers import (
    curse_on,
    cursed_bearer,
    hand_on,
    in_the_way,
    planned_bearers,
    planned_items,
    possible_bearers,
)
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import (
    BasketChange,
    BasketEvent,
    LotLostEvent,
    WarbandEvent,
    basket_event,
)
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.marches.holdings import fortify
from skirmish.games.dragon_lairs.campaign.orders import CAMP, Equip, Orders, Purchase, Rename
from skirmish.games.dragon_lairs.campaign.roster import (
    able,
    amend,
    find,
    new_members,
    planned_roster,
)
from skirmish.games.dragon_lairs.campaign.secrecy import as_known, keep_secret
from skirmish.games.dragon_lairs.campaign.state import (
    Basket,
    Campaign,
    Member,
    PublicHoldings,
    Warband,
)
from skirmish.games.dragon_lairs.campaign.story import with_line
from skirmish.games.dragon_lairs.campaign.trade import offer
from skirmish.kernel import Names, Question, Refusal, Reply, Step, unknown
from skirmish.text.words import folded


def pitch(context: Context, step: Step) -> None:
    state = context.state
    state.baskets = {warband.id: Basket() for warband in state.fighting}
    state.phase = "camp"
    camp_effects.set_off(context, step)
    for warband in state.fighting:
        if context.has_kit:
            market.stock(context, step, warband)
        warband.roster = tuple(
            growth.with_offer(context, step, warband, it) for it in warband.roster
        )
    if context.has_ranks and state.fixtures and not state.single:
        aid.grant(context, step)


def muster(context: Context, step: Step) -> None:
    """Before a battle on a map, only a warband whose aid will hire somebody has anything to do."""
    state = context.state
    state.baskets |= {warband.id: Basket() for warband in state.fighting}
    if context.has_ranks:
        aid.grant(context, step)
    for warband in state.fighting:
        swords = aid.for_hire(context, warband)
        context.amend_basket(
            warband.id, ready=all(aid.why_not_hire(context, warband, it) for it in swords)
        )


def questions(context: Context) -> list[Question]:
    state = context.state
    return [
        Question(seat, CAMP, state.chapter, _asked(context, seat))
        for seat, basket in state.baskets.items()
        if not basket.ready
    ]


def _asked(context: Context, seat: str) -> str:
    state = context.state
    if context.in_the_field:
        where = state.fixtures[state.place_of(seat)].where
        assert where
        return f"Before {where.name}: spend your aid, then be ready."
    if state.land:
        return f"Camp in season {state.land.season}: buy, recruit and fortify, then be ready."
    if state.league_round:
        return (
            f"Camp in round {state.league_round}: buy, recruit and choose bearers, then be ready."
        )
    return f"Camp before battle {state.number}: buy, recruit and choose bearers, then be ready."


def comes_back(state: Campaign, seat: str, order: Reply) -> bool:
    """Whether a warband that is ready takes that back, which it may until all the others are."""
    if state.phase != "camp" or seat not in state.baskets or order != {"ready": False}:
        return False
    return state.baskets[seat].ready and not all(it.ready for it in state.baskets.values())


def play(context: Context, warband: Warband, orders: Orders, step: Step) -> None:
    if orders.buy is not None:
        _buy(context, step, warband, orders.buy)
    elif orders.recruit is not None:
        step.emit(_recruit(context, warband, orders.recruit))
    elif orders.take_back is not None:
        _take_back(context, step, warband, orders.take_back)
    elif orders.equip:
        equip = market.equip if _is_piece(context, orders.equip.item) else _equip
        step.emit(equip(context, warband, orders.equip))
    elif orders.dismiss is not None:
        step.emit(_dismiss(context, warband, orders.dismiss))
    elif orders.rename:
        step.emit(_rename(context, warband, orders.rename))
    elif orders.sell is not None and _is_piece(context, orders.sell):
        market.sell(context, step, warband, orders.sell)
    elif orders.sell is not None:
        _sell(context, warband, orders.sell, step)
    elif orders.trade:
        offer(context, warband, orders.trade, step)
    elif orders.ready:
        context.amend_basket(warband.id, ready=True)
        step.emit(
            WarbandEvent(type="camp-ready", warband=warband.id, names={"warband": warband.name})
        )
    elif orders.ready is False:
        _come_back(context, warband, step)
    else:
        _see_to_figures(context, warband, orders, step)


def _see_to_figures(context: Context, warband: Warband, orders: Orders, step: Step) -> None:
    if orders.skill:
        growth.learn(context, step, warband, orders.skill)
    elif orders.promote:
        growth.promote(context, step, warband, orders.promote)
    elif orders.treat:
        surgeon.treat(context, step, warband, orders.treat)
    elif orders.rest:
        step.emit(wages.rest(context, warband, orders.rest))
    elif orders.ransom is not None:
        captives.ransom(context, step, warband, orders.ransom)
    elif orders.fortify:
        fortify(context, step, warband, orders.fortify)
    elif orders.hire is not None:
        step.emit(aid.hire(context, warband, orders.hire))
    elif orders.march is not None:
        raise Refusal("marches come once every warband is ready, and only on a map", "Y2")
    else:
        raise Refusal("the auction is over; buy, recruit or be ready", "E2")


def _is_piece(context: Context, name: str) -> bool:
    """Whether an order names kit. What is no item's id is taken for a piece's."""
    item = context.codex.items.get(name)
    return item.is_kit if item else any(it.is_kit for it in context.codex.items.values())


def pay_for_baskets(context: Context, step: Step) -> None:
    """Apply every basket in seat order, behind a facade that lasts until deployment is shown."""
    state = context.state
    state.facade = PublicHoldings(
        {key: as_known(it, state.baskets.get(key)) for key, it in state.warbands.items()},
        {**state.artifacts},
    )
    for item in state.artifacts:
        _draw_for(context, item, step)
    for seat in state.baskets:
        growth.keep_a_hero(context, step, state.warbands[seat])
    for seat, basket in state.baskets.items():
        warband = state.warbands[seat]
        bearers = planned_bearers(context, warband)
        warband.roster = planned_roster(context, warband)
        for item in basket.items:
            price, note = shop.price_of(context, item), f"bought {context.item_name(item, warband)}"
            holdings.gain(context, step, warband, item, "purchase", note, price or 0)
        for member in basket.recruits:
            note = f"recruited {member.name} ({context.codex.units[member.unit].name})"
            price = shop.recruit_price(context, member.unit, warband)
            enter(state, step, warband, "recruit", note, -price)
        warband.bearers = {item: figure for item, figure in bearers.items() if figure}
    state.phase = "battle" if state.fixtures else "marches"
    for place in range(len(state.fixtures)) if context.has_ranks else ():
        with state.turned_to(place):
            for warband in state.fighting:
                wages.pay_wages(context, step, warband)
                hand_on(context, warband)
    step.reveal()


def _draw_for(context: Context, item: str, step: Step) -> None:
    """If several chose one artifact, the lot decides, and the others are not charged."""
    baskets = context.state.baskets
    rivals = [seat for seat, basket in baskets.items() if item in basket.items]
    if len(rivals) < 2:
        return
    rivals.remove(step.draw(rivals, "the shop's lot"))
    for seat in rivals:
        context.amend_basket(seat, items=tuple(it for it in baskets[seat].items if it != item))
        names: Names = {"item": context.item(item).name}
        step.emit(
            LotLostEvent(type="lot-lost", warband=seat, item=item, seen_by=[seat], names=names)
        )


def _come_back(context: Context, warband: Warband, step: Step) -> None:
    if not context.state.baskets[warband.id].ready:
        raise Refusal(f"{warband.name} is not ready yet", "E2")
    context.amend_basket(warband.id, ready=False)
    step.emit(
        WarbandEvent(type="camp-reopened", warband=warband.id, names={"warband": warband.name})
    )


def _recruit_names(context: Context, member: Member) -> dict[str, str]:
    return {"figure": member.name, "unit": context.codex.units[member.unit].name}


def _buy(context: Context, step: Step, warband: Warband, order: str | Purchase) -> None:
    order = Purchase(item=order) if isinstance(order, str) else order
    if context.item(item := order.item).is_kit or order.to or order.aid:
        market.buy(context, step, warband, order)
        return
    if refusal := shop.why_not_buy(context, warband, item):
        raise refusal
    context.amend_basket(warband.id, items=(*context.state.baskets[warband.id].items, item))
    step.emit(_with_coins_left(context, warband, "added", item=context.item_name(item, warband)))


def _recruit(context: Context, warband: Warband, unit: str) -> BasketEvent:
    if unit not in context.codex.units:
        raise unknown("unit", unit, shop.recruitable(context, warband))
    if refusal := shop.why_not_recruit(context, warband, unit):
        raise refusal
    (member,) = new_members(context, warband, {unit: 1})
    member = with_line(context, member, "joined", "as a recruit")
    context.amend_basket(warband.id, recruits=(*context.state.baskets[warband.id].recruits, member))
    return _with_coins_left(context, warband, "added", **_recruit_names(context, member))


def _with_coins_left(
    context: Context, warband: Warband, change: BasketChange, **names: str
) -> BasketEvent:
    event = basket_event(warband.id, change, **names)
    event["coins_left"] = shop.coins_left(context, warband)
    return event


def _take_back(context: Context, step: Step, warband: Warband, thing: str) -> None:
    swords = [it for it in context.state.baskets[warband.id].hired if thing in (it.id, it.unit)]
    if piece := market.just_bought(context, warband, thing):
        market.put_back(context, step, warband, piece)
    elif swords:
        step.emit(aid.send_back(context, warband, swords[-1]))
    elif pieces.owns(context, warband, thing):
        raise Refusal("only a piece that was bought in this camp can be put back; sell it", "H4")
    else:
        step.emit(_take_from_basket(context, warband, thing))


def _take_from_basket(context: Context, warband: Warband, thing: str) -> BasketEvent:
    basket = context.state.baskets[warband.id]
    if thing in basket.dismissed:
        limit = context.definition.roster_limit
        if basket.recruits and len(planned_roster(context, warband)) >= limit:
            raise Refusal(f"the roster is full at {limit} figures; take a recruit back first", "K4")
        context.amend_basket(
            warband.id, dismissed=tuple(it for it in basket.dismissed if it != thing)
        )
        return basket_event(warband.id, "stays", figure=find(warband.roster, thing).name)
    if thing in basket.items:
        context.amend_basket(warband.id, items=tuple(it for it in basket.items if it != thing))
        names = {"item": context.item_name(thing, warband)}
    elif meant := [it for it in basket.recruits if thing in (it.id, it.unit)]:
        context.amend_basket(
            warband.id,
            recruits=tuple(it for it in basket.recruits if it != meant[-1]),
            bearers={key: it for key, it in basket.bearers.items() if it != meant[-1].id},
        )
        pieces.strip(warband, meant[-1])
        names = _recruit_names(context, meant[-1])
    elif thing in context.codex.items or thing in context.codex.units:
        raise Refusal(f"'{thing}' is not in your basket", "E2")
    else:
        chosen = [*basket.items, *(it.id for it in basket.recruits), *basket.dismissed]
        raise unknown("thing to take back", thing, chosen)
    return _with_coins_left(context, warband, "taken-back", **names)


def _equip(context: Context, warband: Warband, order: Equip) -> BasketEvent:
    item = context.item(order.item)
    name = item.name_for(warband.faction)
    if order.item not in planned_items(context, warband):
        raise Refusal(f"you do not own {name}", "K6")
    if item.bearer is None:
        raise Refusal(f"{name} needs no bearer: the whole army has it", item.rule or "K6")
    bound = cursed_bearer(context, warband, order.item)
    if bound and order.figure != bound.id:
        raise Refusal(f"{name} is cursed, and will not leave {bound.name}", "K6")
    if item.cursed and order.figure is None:
        raise Refusal(f"{name} is cursed, and will not stay in camp", "K6")
    event = basket_event(warband.id, "left-in-camp", item=name)
    if order.figure is not None:
        member = find(planned_roster(context, warband), order.figure)
        if member.condition == "resting":
            raise Refusal(f"{member.name} misses this battle, and can bear nothing", "K3")
        if item.slots and (refusal := pieces.why_not_wear(context, warband, member, order.item)):
            raise refusal
        if other := in_the_way(context, planned_bearers(context, warband), member, order.item):
            raise Refusal(f"{member.name} bears {context.item(other).name} in that slot", "H1")
        if member not in possible_bearers(context, warband, order.item):
            needs = f"its bearer must be: {describe_tags(item.bearer, context.codex.content)}"
            raise Refusal(f"{member.name} cannot bear {name}; {needs}", item.rule or "K6")
        event = basket_event(warband.id, "borne", figure=member.name, item=name)
    bearers = context.state.baskets[warband.id].bearers | {order.item: order.figure}
    context.amend_basket(warband.id, bearers=bearers)
    return event


def _dismiss(context: Context, warband: Warband, figure: str) -> BasketEvent:
    basket = context.state.baskets[warband.id]
    member = find(planned_roster(context, warband), figure)
    if member in basket.recruits:
        return _take_from_basket(context, warband, figure)
    if context.codex.units[member.unit].role == "hero":
        raise Refusal(f"{member.name} leads the warband, and cannot be dismissed", "K4")
    if curse := curse_on(context, warband, member):
        name = context.item_name(curse, warband)
        raise Refusal(f"{member.name} bears {name}, which is cursed, and cannot leave", "K6")
    dismissed = (*basket.dismissed, figure)
    if all(it.id in dismissed for it in able(warband.roster)):
        raise Refusal(f"{member.name} is the last who can fight", "K4")
    if member.kit:
        keep_secret(context, warband)
        amend(context, warband, pieces.strip(warband, member))
    context.amend_basket(warband.id, dismissed=dismissed)
    return basket_event(warband.id, "dismissed", figure=member.name)


def _rename(context: Context, warband: Warband, order: Rename) -> BasketEvent:
    recruits = context.state.baskets[warband.id].recruits
    member = find(warband.roster + recruits, order.figure)
    if not order.name.isprintable():
        raise Refusal("a name is one line of printable characters")
    others = [folded(it.name) for it in warband.roster + recruits if it != member]
    if folded(order.name) in others:
        raise Refusal(f"the name '{order.name}' is already in use in this warband")

    def renamed(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(replace(it, name=order.name) if it == member else it for it in members)

    warband.roster = renamed(warband.roster)
    context.amend_basket(warband.id, recruits=renamed(recruits))
    return basket_event(warband.id, "renamed", before=member.name, figure=order.name)


def _sell(context: Context, warband: Warband, item: str, step: Step) -> None:
    if refusal := shop.why_not_sell(context, warband, item):
        raise refusal
    resale, note = context.item(item).resale, f"sold {context.item_name(item, warband)}"
    assert resale
    holdings.lose(context, step, warband, item, "sale", note, resale.coins)
    if item in context.state.artifacts:
        holdings.send_home(context, item, f"sold by {warband.name}")
    step.reveal()

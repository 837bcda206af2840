"""Trades (K6): artifacts, kit, captives and coins change hands in the open, if both agree."""

from dataclasses import replace
from functools import partial

from skirmish.games.dragon_lairs.campaign import captives, holdings, pieces
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import GoodsTraded, TradeEvent, basket_event
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.narration import goods_words
from skirmish.games.dragon_lairs.campaign.orders import TRADE, Goods, Trade
from skirmish.games.dragon_lairs.campaign.question_details import TradeDetail
from skirmish.games.dragon_lairs.campaign.secrecy import as_known, make_known
from skirmish.games.dragon_lairs.campaign.shop import coins_left, price_of, recruit_price, unspent
from skirmish.games.dragon_lairs.campaign.state import Basket, Warband
from skirmish.kernel import Question, Refusal, Step, unknown
from skirmish.text.words import listed


def is_tradable(context: Context, item_id: str) -> bool:
    item = context.item(item_id)
    return item.unique and item.tradable and not (item.cursed or context.is_prize(item_id))


def offer(context: Context, maker: Warband, trade: Trade, step: Step) -> None:
    state = context.state
    if trade.to not in (others := [seat for seat in state.warbands if seat != maker.id]):
        raise unknown("other warband", trade.to, others)
    taker = state.warbands[trade.to]
    if not any(it.items or it.pieces or it.captives for it in (trade.give, trade.take)):
        things = "an artifact, a piece or a captive" if context.has_kit else "an artifact"
        raise Refusal(f"a trade needs {things} on one side or the other", "K6")
    given = _checked(context, maker, taker, trade.give, coins_left(context, maker))
    # The other's basket is secret, so only what all can see may refuse the offer.
    known = as_known(taker, state.baskets.get(taker.id))
    taken = _checked(context, known, maker, trade.take, known.coins)
    terms = f"{goods_words(given, trade.give.coins)} for {goods_words(taken, trade.take.coins)}"
    text = f"{maker.name} would give you {terms}."
    gain, choices = trade.give.coins - trade.take.coins, ["accept", "decline"]
    if taker.coins + gain < 0 or not all(
        pieces.owns(context, taker, it) for it in trade.take.pieces
    ):
        text, choices = f"{text} You no longer have all that.", ["decline"]
    elif dropped := _affordable(context, taker, gain)[1]:
        text += f" To pay, you would put back {listed(dropped)}."
    detail: TradeDetail = {
        "from": maker.id,
        "to": trade.to,
        "give": _traded(trade.give),
        "take": _traded(trade.take),
    }
    answer = step.ask(Question(taker.id, TRADE, maker.id, text, tuple(choices), dict(detail)))
    step.reveal()
    context.amend_basket(maker.id, trades_offered=state.baskets[maker.id].trades_offered + 1)
    event: TradeEvent = {
        "type": "trade-declined" if answer == "decline" else "trade",
        "from": maker.id,
        "to": taker.id,
        "give": _traded(trade.give),
        "take": _traded(trade.take),
        "names": {"from": maker.name, "to": taker.name, "give": given, "take": taken},
    }
    if answer == "decline":
        event["seen_by"] = [maker.id, taker.id]
        step.emit(event)
        return
    step.emit(event)
    _hand_over(context, step, maker, taker, trade.give)
    _hand_over(context, step, taker, maker, trade.take)
    if taker.id in state.baskets:
        _reopen_camp(context, step, taker)


def _checked(
    context: Context, owner: Warband, getter: Warband, goods: Goods, coins: int
) -> list[str]:
    """The names of the goods, which are refused unless the owner can part with them."""
    names = [context.item(item).name for item in goods.items]
    worn = (piece for member in owner.roster for piece in member.kit)
    owned = {it.id: it for it in (*worn, *owner.stash) if not it.lent}
    held = {it.member.id: it for it in getter.captives if it.captor == owner.id}
    for piece in goods.pieces:
        if piece not in owned:
            raise unknown(f"piece of {owner.name}", piece, owned)
        names.append(context.item(owned[piece].item).name)
    for figure in goods.captives:
        if figure not in held:
            raise unknown(f"captive held by {owner.name}", figure, held)
        names.append(held[figure].member.name)
    if len({*goods.pieces, *goods.captives}) < len(goods.pieces + goods.captives):
        raise Refusal("name each piece and captive once", "H1")
    for item in goods.items:
        name = context.item(item).name
        if context.item(item).is_kit:
            raise Refusal(f"{name} is kit: name the piece, by its own id", "H1")
        if not context.item(item).unique:
            raise Refusal(f"only artifacts are traded, and {name} is not one", "K6")
        if not is_tradable(context, item):
            raise Refusal(f"{name} cannot be traded", "K6")
        if context.state.holder_of(item) != owner.id:
            raise Refusal(f"{name} is not held by {owner.name}", "K6")
        if goods.items.count(item) > 1:
            raise Refusal(f"there is only one {name}; name it once", "E13")
    if goods.coins > coins:
        raise Refusal(f"{owner.name} can pay {coins} coins, not {goods.coins}", "K6")
    return names


def _traded(goods: Goods) -> GoodsTraded:
    traded = GoodsTraded(coins=goods.coins, items=list(goods.items))
    if goods.pieces or goods.captives:
        traded["pieces"], traded["captives"] = list(goods.pieces), list(goods.captives)
    return traded


def _hand_over(context: Context, step: Step, giver: Warband, getter: Warband, goods: Goods) -> None:
    if goods.coins:
        enter(context.state, step, giver, "trade", f"paid to {getter.name}", -goods.coins)
        enter(context.state, step, getter, "trade", f"paid by {giver.name}", goods.coins)
    for item in goods.items:
        name = context.item(item).name
        holdings.lose(context, step, giver, item, "trade", f"{name} traded to {getter.name}")
        holdings.gain(context, step, getter, item, "trade", f"{name} traded from {giver.name}")
    for piece_id in goods.pieces:
        piece = pieces.take_out(context, giver, piece_id)
        make_known(context, giver, partial(pieces.outfit_without, piece_id=piece_id))
        name = context.item(piece.item).name
        enter(
            context.state, step, giver, "trade", f"{name} traded to {getter.name}", item=piece.item
        )
        holdings.gain_piece(
            context, step, getter, piece, "trade", f"{name} traded from {giver.name}"
        )
    for figure in goods.captives:
        captives.release(context, step, getter, figure, "in a trade")


def _affordable(context: Context, warband: Warband, gain: int) -> tuple[Basket, list[str]]:
    """Its basket once it has gained or lost coins, and the latest choices that must go from it."""
    basket, dropped = context.state.baskets.get(warband.id, Basket()), []
    left = unspent(context, warband) + gain
    while left < 0:
        if basket.recruits:
            recruit = basket.recruits[-1]
            dropped.append(f"{recruit.name} ({context.codex.units[recruit.unit].name})")
            left += recruit_price(context, recruit.unit, warband)
            basket = replace(basket, recruits=basket.recruits[:-1])
        else:
            dropped.append(context.item_name(basket.items[-1], warband))
            left += price_of(context, basket.items[-1]) or 0
            basket = replace(basket, items=basket.items[:-1])
    return basket, dropped


def _reopen_camp(context: Context, step: Step, warband: Warband) -> None:
    """It may now want other bearers, and gives up its latest choices if it cannot pay for them."""
    basket, dropped = _affordable(context, warband, 0)
    for recruit in context.state.baskets[warband.id].recruits[len(basket.recruits) :]:
        pieces.strip(warband, recruit)
    context.state.baskets[warband.id] = replace(basket, ready=False)
    for name in dropped:
        step.emit(basket_event(warband.id, "pays-for-trade", dropped=[name]))

"""Trades (K6): artifacts and coins change hands in the open, if both warbands agree."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.context import Affairs, tell
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.orders import TRADE, Goods, Trade
from skirmish.games.dragon_lairs.campaign.shop import coins_left, price_of, recruit_price
from skirmish.games.dragon_lairs.campaign.state import Basket, Warband
from skirmish.kernel import Question, Refusal, Step, unknown
from skirmish.text.words import listed


def is_tradable(affairs: Affairs, item_id: str) -> bool:
    item = affairs.item(item_id)
    return item.unique and item.tradable and not affairs.is_prize(item_id)


def offer(affairs: Affairs, maker: Warband, trade: Trade, step: Step) -> None:
    state = affairs.state
    if trade.to not in (others := [seat for seat in state.warbands if seat != maker.id]):
        raise unknown("other warband", trade.to, others)
    taker = state.warbands[trade.to]
    if not trade.give.items and not trade.take.items:
        raise Refusal("a trade needs an artifact on one side or the other", "K6")
    _check(affairs, maker, trade.give, coins_left(affairs, maker))
    # The other's basket is secret, so only the coins that all can see may refuse the offer.
    _check(affairs, taker, trade.take, taker.coins)
    terms = f"{_worded(affairs, trade.give)} for {_worded(affairs, trade.take)}"
    text = f"{maker.name} would give you {terms}."
    if dropped := _affordable(affairs, taker, trade.give.coins - trade.take.coins)[1]:
        text += f" To pay, you would put back {listed(dropped)}."
    detail = {"from": maker.id, **trade.model_dump(mode="json")}
    answer = step.ask(Question(taker.id, TRADE, maker.id, text, ("accept", "decline"), detail))
    step.reveal()
    affairs.amend_basket(maker.id, trades_offered=state.baskets[maker.id].trades_offered + 1)
    if answer == "decline":
        words = f"{taker.name}: no to {terms}."
        tell(step, "trade-declined", words, seen_by=[maker.id, taker.id], **detail)
        return
    tell(step, "trade", f"{maker.name} and {taker.name} trade {terms}.", **detail)
    _hand_over(affairs, step, maker, taker, trade.give)
    _hand_over(affairs, step, taker, maker, trade.take)
    if taker.id in state.baskets:
        _reopen_camp(affairs, step, taker)


def _check(affairs: Affairs, owner: Warband, goods: Goods, coins: int) -> None:
    for item in goods.items:
        name = affairs.item(item).name
        if not affairs.item(item).unique:
            raise Refusal(f"only artifacts are traded, and {name} is not one", "K6")
        if not is_tradable(affairs, item):
            raise Refusal(f"{name} cannot be traded", "K6")
        if affairs.state.holder_of(item) != owner.id:
            raise Refusal(f"{name} is not held by {owner.name}", "K6")
        if goods.items.count(item) > 1:
            raise Refusal(f"there is only one {name}; name it once", "E13")
    if goods.coins > coins:
        raise Refusal(f"{owner.name} can pay {coins} coins, not {goods.coins}", "K6")


def _worded(affairs: Affairs, goods: Goods) -> str:
    coins = [f"{goods.coins} coins"] if goods.coins else []
    return listed([affairs.item(item).name for item in goods.items] + coins) or "nothing"


def _hand_over(affairs: Affairs, step: Step, giver: Warband, getter: Warband, goods: Goods) -> None:
    if goods.coins:
        enter(affairs.state, step, giver, "trade", f"paid to {getter.name}", -goods.coins)
        enter(affairs.state, step, getter, "trade", f"paid by {giver.name}", goods.coins)
    for item in goods.items:
        name = affairs.item(item).name
        holdings.lose(affairs, step, giver, item, "trade", f"{name} traded to {getter.name}")
        holdings.gain(affairs, step, getter, item, "trade", f"{name} traded from {giver.name}")


def _affordable(affairs: Affairs, warband: Warband, gain: int) -> tuple[Basket, list[str]]:
    """Its basket once it has gained or lost coins, and the latest choices that must go from it."""
    basket, dropped = affairs.state.baskets.get(warband.id, Basket()), []
    left = coins_left(affairs, warband) + gain
    while left < 0:
        if basket.recruits:
            recruit = basket.recruits[-1]
            dropped.append(f"{recruit.name} ({affairs.codex.units[recruit.unit].name})")
            left += recruit_price(affairs, recruit.unit)
            basket = replace(basket, recruits=basket.recruits[:-1])
        else:
            dropped.append(affairs.item_name(basket.items[-1], warband))
            left += price_of(affairs, basket.items[-1]) or 0
            basket = replace(basket, items=basket.items[:-1])
    return basket, dropped


def _reopen_camp(affairs: Affairs, step: Step, warband: Warband) -> None:
    """It may now want other bearers, and gives up its latest choices if it cannot pay for them."""
    basket, dropped = _affordable(affairs, warband, 0)
    affairs.state.baskets[warband.id] = replace(basket, ready=False)
    for name in dropped:
        words = f"Taken back to pay for the trade: {name}."
        tell(step, "basket", words, warband=warband.id, forced=True, seen_by=[warband.id])

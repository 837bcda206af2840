"""Bidding, shopping, choosing bearers and trading. Only `hard` does these its own way."""

from typing import Any

from skirmish.ai.choice import LASTING, Choice
from skirmish.games.dragon_lairs.ai.campaign import chores, marching
from skirmish.games.dragon_lairs.ai.campaign.shopping import Shopper
from skirmish.games.dragon_lairs.ai.temperament import temperament_of
from skirmish.games.dragon_lairs.campaign import Campaign, CampaignRules, captives, pieces, shop
from skirmish.games.dragon_lairs.campaign.bearers import cursed_bearer, helps, planned_bearers
from skirmish.games.dragon_lairs.campaign.camp_effects import choices_of
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.orders import AUCTION, CHOICE, EVENT, MARCH, TRADE
from skirmish.games.dragon_lairs.campaign.trade import is_tradable
from skirmish.kernel import Json, Prompt
from skirmish.packs import Entry

_NERVE = (0.85, 1.5)
"""The range of what it thinks a lot is worth, against its sober value: a rival loses it too."""
_TRADE_MARGIN = 1.15
_LEVY_COUNTS = 0.6
"""Free foot crowd the table, and fight for less than their cost."""


def between_battles(
    prompt: Prompt[Any], temperament: Entry | None = None, level: str = "normal"
) -> Choice:
    """The reply to a question of the auction or the camp."""
    rules, view, question = prompt.rules, prompt.view, prompt.question
    assert isinstance(rules, CampaignRules) and isinstance(view, Campaign)
    context = rules.context(view)
    if context.has_kit and LASTING not in prompt.plan:
        prompt.plan[LASTING] = {"taste": prompt.rng.getrandbits(32)}
    is_hard = level == "hard"
    taste = None if is_hard else prompt.plan.get(LASTING, {}).get("taste", 0)
    stores = Shopper(context, view.warbands[question.seat], temperament_of(temperament), taste)
    if question.kind == AUCTION:
        return _bid(stores, prompt)
    if question.kind == MARCH:
        temper = marching.BOLD if is_hard else marching.USUAL
        return marching.march(context, stores.warband, prompt.rng, temper)
    if question.kind == EVENT:
        return marching.answer(stores, question)
    if question.kind == CHOICE:
        best = max(choices_of(stores.context, question), key=lambda it: stores.outcome(it.do))
        return Choice({"answer": best.text}, "It leaves the warband the strongest")
    if question.kind == TRADE:
        if "accept" in question.choices and _gains_by(stores, question.detail or {}):
            return Choice({"answer": "accept"}, "The trade brings in more than it gives away")
        return Choice({"answer": "decline"}, "The trade brings in too little for what it costs")
    return (
        _sale(stores)
        or chores.skill(stores.outfitter)
        or chores.stash(stores.outfitter)
        or _offer(stores)
        or marching.fortify(context, stores.warband)
        or _purchase(stores)
        or chores.rest(stores.outfitter)
        or chores.spend_aid(stores.outfitter)
        or _bearer(stores)
        or Choice({"ready": True}, "Nothing else that the purse can buy is worth its price")
    )


def _purchase(stores: Shopper) -> Choice | None:
    order = stores.best_purchase()
    return Choice(order, "Nothing else adds as much strength for its price") if order else None


def _bid(stores: Shopper, prompt: Prompt[Any]) -> Choice:
    auction, coins = stores.context.state.auction, stores.warband.coins
    assert auction
    nerve = prompt.plan.setdefault("nerve", prompt.rng.uniform(*_NERVE))
    forgone = stores.buying_power(coins) - stores.buying_power(coins - auction.least)
    lot, price = stores.context.item(auction.item).name, auction.least
    if price > coins:
        return Choice({"pass": True}, f"The purse does not hold {price} coins")
    if stores.worth(auction.item) * nerve >= forgone:
        return Choice({"bid": price}, f"{lot} is worth more than {price} coins buy in the shop")
    return Choice({"pass": True}, f"{price} coins buy more in the shop than {lot} is worth")


def _gains_by(stores: Shopper, trade: Json) -> bool:
    """Whether an offer leaves it better off, counting what the rival would gain as a loss."""
    rival = Shopper(stores.context, stores.context.state.warbands[trade["from"]])
    gets, gives = trade["give"], trade["take"]
    coins_a_point = 1.5

    def value(item: str) -> float:
        resale = stores.context.item(item).resale
        return max(stores.worth(item) * coins_a_point, resale.coins if resale else 0)

    def loss(item: str) -> float:
        """Never less than the shop's price, which is what getting it back would take."""
        return max(value(item), rival.worth(item), stores.context.item(item).price or 0)

    gained = gets["coins"] + sum(map(value, gets["items"]))
    lost = gives["coins"] + sum(map(loss, gives["items"]))
    gained += _kit_and_captives(stores.context, gets, dearly=False)
    lost += _kit_and_captives(stores.context, gives, dearly=True)
    return bool(gained >= lost * _TRADE_MARGIN and gained > 0)


def _kit_and_captives(context: Context, goods: Json, dearly: bool) -> int:
    """It parts with a piece for its price, and counts one that it gets at what that sells for."""
    warbands = context.state.warbands.values()
    kit = {piece.id: piece for it in warbands for piece, _ in pieces.all_pieces(context, it)}
    held = {it.member.id: it for each in warbands for it in each.captives}
    return sum(
        (context.item(kit[it].item).price or 0) if dearly else pieces.sale_price(context, kit[it])
        for it in goods.get("pieces", ())
        if it in kit
    ) + sum(captives.ransom_of(context, held[it]) for it in goods.get("captives", ()))


def _sale(stores: Shopper) -> Choice | None:
    context, warband = stores.context, stores.warband
    for item in context.state.items_of(warband.id):
        if not shop.why_not_sell(context, warband, item):
            return Choice({"sell": item}, f"{context.item(item).name} is worth more as coins")
    return None


def _offer(stores: Shopper) -> Choice | None:
    """Once in a camp, offer coins for an artifact that is of use here and of none to its holder."""
    context, warband = stores.context, stores.warband
    state = context.state
    if state.baskets[warband.id].trades_offered:
        return None
    for item in state.artifacts:
        holder, resale = state.holder_of(item), context.item(item).resale
        if holder in (None, warband.id) or not is_tradable(context, item):
            continue
        assert holder
        worth = stores.worth(item)
        price = round(max(worth, resale.coins if resale else 0) * 1.25)
        if (
            worth > 0
            and price <= shop.coins_left(context, warband)
            and not helps(context, state.warbands[holder], item)
        ):
            terms = {"to": holder, "give": {"coins": price}, "take": {"items": [item]}}
            reason = f"{context.item(item).name} is of use here, and of none to its holder"
            return Choice({"trade": terms}, reason)
    return None


def _bearer(stores: Shopper) -> Choice | None:
    """Give each item to its best bearer, or leave in camp one that would do more harm than good."""
    context = stores.context
    levy = context.codex.units[context.codex.levy(stores.army.enemy_faction)]
    for item, figure in planned_bearers(context, stores.warband).items():
        rallied = context.definition.free_foot * levy.cost * context.item(item).rallies_foes
        rallied *= not context.has_ranks
        best = stores.bearer(item) if stores.worth_now(item) > rallied * _LEVY_COUNTS else None
        if context.item(item).cursed:
            best = cursed_bearer(context, stores.warband, item) or stores.bearer(item)
        if figure != (chosen := best.id if best else None):
            name = context.item(item).name
            reason = (
                f"{best.name} would make the most of {name}"
                if best
                else f"{name} would do more harm than good in this battle"
            )
            return Choice({"equip": {"item": item, "figure": chosen}}, reason)
    return None

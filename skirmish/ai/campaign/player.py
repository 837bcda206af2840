"""Bidding, shopping, choosing bearers and trading. Battles go to a battle player."""

from typing import Any

from skirmish.ai.campaign.quartermaster import Quartermaster
from skirmish.campaign import Campaign, CampaignRules, shop
from skirmish.campaign.bearers import helps, planned_bearers
from skirmish.campaign.orders import AUCTION, CAMP, TRADE
from skirmish.campaign.trade import is_tradable
from skirmish.kernel import Json, Player, Prompt, Reply

_NERVE = (0.85, 1.5)
"""The range of what it thinks a lot is worth, against its sober value: a rival loses it too."""
_TRADE_MARGIN = 1.15
_LEVY_COUNTS = 0.6
"""Free foot crowd the table, and fight for less than their cost."""


class CampaignPlayer:
    def __init__(self, battle_player: Player) -> None:
        self.battle_player = battle_player

    def answer(self, prompt: Prompt[Any]) -> Reply:
        rules, view, question = prompt.rules, prompt.view, prompt.question
        assert isinstance(rules, CampaignRules) and isinstance(view, Campaign)
        if question.kind not in (AUCTION, CAMP, TRADE):
            if question.kind == "deploy":
                prompt.plan.clear()  # The last battle's plan means nothing in this one.
            return self.battle_player.answer(prompt.narrowed(rules.battle_rules, view.battle))
        stores = Quartermaster(rules.affairs(view), view.warbands[question.seat])
        if question.kind == AUCTION:
            return _bid(stores, prompt)
        if question.kind == TRADE:
            return {"answer": "accept" if _gains_by(stores, question.detail or {}) else "decline"}
        return (
            _sale(stores)
            or _offer(stores)
            or stores.best_purchase()
            or _bearer(stores)
            or {"ready": True}
        )


def _bid(stores: Quartermaster, prompt: Prompt[Any]) -> Reply:
    auction, coins = stores.affairs.state.auction, stores.warband.coins
    assert auction
    nerve = prompt.plan.setdefault("nerve", prompt.rng.uniform(*_NERVE))
    forgone = stores.buying_power(coins) - stores.buying_power(coins - auction.least)
    if auction.least <= coins and stores.worth(auction.item) * nerve >= forgone:
        return {"bid": auction.least}
    return {"pass": True}


def _gains_by(stores: Quartermaster, trade: Json) -> bool:
    """Whether an offer leaves it better off, counting what the rival would gain as a loss."""
    rival = Quartermaster(stores.affairs, stores.affairs.state.warbands[trade["from"]])
    gets, gives = trade["give"], trade["take"]
    coins_a_point = 1.5

    def value(item: str) -> float:
        resale = stores.affairs.item(item).resale
        return max(stores.worth(item) * coins_a_point, resale.coins if resale else 0)

    gained = gets["coins"] + sum(map(value, gets["items"]))
    lost = gives["coins"] + sum(max(value(it), rival.worth(it)) for it in gives["items"])
    return bool(gained >= lost * _TRADE_MARGIN and gained > 0)


def _sale(stores: Quartermaster) -> Reply | None:
    affairs, warband = stores.affairs, stores.warband
    for item in affairs.state.items_of(warband.id):
        if not shop.why_not_sell(affairs, warband, item):
            return {"sell": item}
    return None


def _offer(stores: Quartermaster) -> Reply | None:
    """Once in a camp, offer coins for an artifact that is of use here and of none to its holder."""
    affairs, warband = stores.affairs, stores.warband
    state = affairs.state
    if state.baskets[warband.id].trades_offered:
        return None
    for item in state.artifacts:
        holder, resale = state.holder_of(item), affairs.item(item).resale
        if holder in (None, warband.id) or not is_tradable(affairs, item):
            continue
        assert holder
        worth = stores.worth(item)
        price = round(max(worth, resale.coins if resale else 0) * 1.25)
        if (
            worth > 0
            and price <= shop.coins_left(affairs, warband)
            and not helps(affairs, state.warbands[holder], item)
        ):
            return {"trade": {"to": holder, "give": {"coins": price}, "take": {"items": [item]}}}
    return None


def _bearer(stores: Quartermaster) -> Reply | None:
    """Give each item to its best bearer, or leave in camp one that would do more harm than good."""
    affairs = stores.affairs
    levy = affairs.codex.units[affairs.codex.levy(stores.army.enemy_faction)]
    for item, figure in planned_bearers(affairs, stores.warband).items():
        rallied = affairs.definition.free_foot * levy.cost * affairs.item(item).rallies_foes
        best = stores.bearer(item) if stores.worth_now(item) > rallied * _LEVY_COUNTS else None
        if figure != (chosen := best.id if best else None):
            return {"equip": {"item": item, "figure": chosen}}
    return None

"""One warband's judgement of what it owns and could buy, in coins."""

from collections.abc import Iterable

from skirmish.effects import Action
from skirmish.games.dragon_lairs.ai.campaign.outfitting import Outfitter
from skirmish.games.dragon_lairs.ai.campaign.worth import Army, actions_worth, item_worth
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.campaign import market, shop
from skirmish.games.dragon_lairs.campaign.bearers import (
    in_the_way,
    planned_bearers,
    planned_items,
    possible_bearers,
)
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.orders import Purchase
from skirmish.games.dragon_lairs.campaign.roster import able, planned_roster, starting_health
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.games.dragon_lairs.rules.content.kit import ProfileChange
from skirmish.kernel import Reply

_NEXT_BATTLE_COUNTS = 0.6
"""What a later battle counts for against the one before: the lead is made early."""
_RECRUIT_SURVIVES = 0.75
_KIT_SURVIVES = 0.9
_CONSUMABLE_SERVES = 1.7
_WORTH_BUYING = 0.3
"""Points a coin. Below it, coins are better kept for the next shop."""


class Shopper:
    def __init__(
        self,
        context: Context,
        warband: Warband,
        leaning: Temperament | None = None,
        taste: int | None = 0,
    ) -> None:
        self.context = context
        self.warband = warband
        state = context.state
        rivals = [each.faction for each in state.fighting if each.id != warband.id]
        self.army = Army(
            context.codex,
            warband.faction,
            [member.unit for member in able(planned_roster(context, warband))],
            rivals[0] if rivals else warband.faction,
            context.scenario.options.overlaid(context.options).as_text(context.codex.switches),
        )
        leaning = leaning if leaning and context.has_kit else Temperament()
        self.outfitter = Outfitter(context, warband, self.army.enemy_faction, leaning, taste)
        left = context.definition.max_battles - state.dated + 1
        self.battles_left = max(
            1, state.land.seasons - state.land.season + 1 if state.land else left
        )

    def lasting(self, keeps: float = 1.0) -> float:
        """How many battles' worth something that is kept will give."""
        return sum((_NEXT_BATTLE_COUNTS * keeps) ** later for later in range(self.battles_left))

    def bearer(self, item_id: str) -> Member | None:
        """The best fighter for an item that acts through its bearer; else the safest figure."""
        item, codex = self.context.item(item_id), self.context.codex
        own = bool(item.abilities) or any(
            each.who in ("self", "bearer") or each.within is not None for each in item.modifiers
        )
        own |= bool(item.weapons) or any(
            each.who != "army" and each.event != "fall"
            for each in item.triggers
            if each.event != "pick-up"
        )

        own |= item.profile != ProfileChange()
        bearers = possible_bearers(self.context, self.warband, item_id)
        if item.slots:
            others = planned_bearers(self.context, self.warband)
            bearers = [it for it in bearers if not in_the_way(self.context, others, it, item_id)]
        if item.cursed and item_worth(self.army, item, self.army.units[0]) < 0:
            # Somebody must bear it, so let it spoil the least.
            return min(bearers, key=lambda it: codex.units[it.unit].cost, default=None)

        def merit(member: Member) -> tuple[float, int]:
            unit = codex.units[member.unit]
            safety = starting_health(codex, member) * (1.5 if unit.bow or unit.magic else 1)
            return unit.cost if own else safety, member.kills

        return max(bearers, key=merit, default=None)

    def worth_now(self, item_id: str) -> float:
        """Its worth in the coming battle alone."""
        item = self.context.item(item_id)
        if item.needs_kit and item.bearer is not None:
            return max((self.outfitter.best_wearer(item_id) or [0.0])[0], 0.0)
        bearer = self.bearer(item_id)
        if item.bearer is not None and bearer is None:
            return 0.0
        return item_worth(self.army, item, bearer.unit if bearer else None)

    def worth(self, item_id: str) -> float:
        kept = self.context.item(item_id).lasts == "campaign"
        return self.worth_now(item_id) * (self.lasting() if kept else 1)

    def outcome(self, actions: Iterable[Action]) -> float:
        """What these actions in camp would be worth to it."""
        owned = self.context.state.items_of(self.warband.id)
        worth = 0.0
        for action in actions:
            if action.give:
                is_free = action.give not in owned and not self.context.state.holder_of(action.give)
                worth += self.worth(action.give) * is_free
            elif action.take:
                worth -= self.worth(action.take) * (action.take in owned)
            elif action.choose:
                worth += max(self.outcome(it.do) for it in action.choose)
            else:
                times = self.lasting() if action.become else 1
                worth += actions_worth(self.army, [action]) * times
        return worth

    def bargains(self) -> list[tuple[float, int, Reply]]:
        """All that the shop would sell, if only there were coins: points a coin, price, order."""
        context, warband, outfitter = self.context, self.warband, self.outfitter
        found: list[tuple[float, int, Reply]] = []
        for item in context.codex.items:
            price = shop.price_of(context, item)
            if price is not None and item not in planned_items(context, warband):
                worth = self.worth(item) * outfitter.liking(item)
                found.append((worth / max(1, price), price, {"buy": item}))
        for unit in shop.recruitable(context, warband):
            price, profile = shop.recruit_price(context, unit, warband), context.codex.units[unit]
            wanted = {"musician": 0.2, "cavalry": 1.1}.get(profile.role, 1.0)
            wanted *= outfitter.liking(unit) * outfitter.leaning.recruiting
            wanted *= outfitter.leaning.archery if profile.bow else 1
            # The levy fills the ranks for nothing, so a recruit counts fully only for this battle.
            worth = profile.cost * wanted * self.lasting(_RECRUIT_SURVIVES / 2)
            found.append((worth / max(1, price), price, {"recruit": unit}))
        kept = self.lasting(_KIT_SURVIVES)
        for offers, brief in (
            (outfitter.kit_offers(), min(kept, _CONSUMABLE_SERVES)),
            (outfitter.figure_offers(), 1),
        ):
            for gain, price, lasts, order in offers:
                found.append((gain * (kept if lasts else brief) / max(1, price), price, order))
        least = 0 if self.battles_left == 1 else _WORTH_BUYING
        return sorted((each for each in found if each[0] > least), key=lambda each: -each[0])

    def is_open(self, order: Reply) -> bool:
        context, warband = self.context, self.warband
        if isinstance(thing := order.get("buy"), dict):
            return not market.why_not_buy(context, warband, Purchase.model_validate(thing))
        if thing:
            return not shop.why_not_buy(context, warband, thing)
        return "recruit" not in order or not shop.why_not_recruit(
            context, warband, order["recruit"]
        )

    def best_purchase(self) -> Reply | None:
        left = shop.coins_left(self.context, self.warband)
        return next(
            (it for _, price, it in self.bargains() if price <= left and self.is_open(it)), None
        )

    def buying_power(self, coins: int) -> float:
        """The points that so many coins would buy, those left over counting for the next shop."""
        points = 0.0
        for rate, price, order in self.bargains():
            while 0 < price <= coins and self.is_open(order):
                points, coins = points + rate * price, coins - price
                if "recruit" not in order:
                    break
        return points + coins * _WORTH_BUYING * (self.battles_left > 1)

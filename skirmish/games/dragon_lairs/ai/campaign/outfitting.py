"""What kit, skills, promotions and cures would add to a warband's figures, from their effects."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from math import sqrt
from random import Random

from skirmish.games.dragon_lairs.ai.campaign.figures import (
    Outlook,
    Shape,
    fair_gain,
    gain_from,
    shape_of,
    worth_of,
)
from skirmish.games.dragon_lairs.ai.monster_ways import banes, kinds_dealt
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.campaign import captives, growth, market, surgeon
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.roster import able, planned_roster
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.kernel import Reply, derive

_WHIM = 0.5
"""Its estimates are rough, so each warband errs in its own way: by about this share."""
_EACH_MORE = 0.97
"""What one more of a kind counts for: a warband that is all alike has one answer to everything."""
_EACH_MORE_AURA = 0.5
_A_BANE = 2
"""What a piece counts for if it deals what a monster of the next battle fears."""

Offer = tuple[float, int, bool, Reply]
"""Points in one battle, price, whether it lasts, and the order."""


class Outfitter:
    def __init__(
        self,
        context: Context,
        warband: Warband,
        enemy: str,
        leaning: Temperament,
        taste: int | None,
    ) -> None:
        self.context, self.warband, self.leaning = context, warband, leaning
        self._outlook = Outlook(context.codex, warband.faction, enemy, leaning.haste)
        self._taste = taste
        self.roster = planned_roster(context, warband)
        self.fighters = able(self.roster)

    def liking(self, thing: str) -> float:
        """This warband's own opinion of a thing, which it keeps for the whole campaign."""
        if self._taste is None or not self.context.has_kit:
            return 1.0
        return _liking(self._taste, thing)

    def worth(self, member: Member) -> float:
        return worth_of(self._outlook, shape_of(member))

    def gain(self, before: Member, after: Member) -> float:
        """The difference, as its temperament weighs it."""
        return (self.worth(after) - self.worth(before)) * self._weight(after.unit)

    def _weight(self, unit: str, gives_a_shot: bool = False) -> float:
        shoots = gives_a_shot or self.context.codex.units[unit].bow is not None
        return self.leaning.archery if shoots else self.leaning.arming

    @cached_property
    def _shapes(self) -> dict[Shape, Member]:
        """Of the fighters who are alike, the most experienced."""
        return {shape_of(it): it for it in sorted(self.fighters, key=lambda it: it.xp)}

    @cached_property
    def _worn(self) -> Counter[str]:
        return Counter(piece.item for it in self.fighters for piece in it.kit)

    def best_wearer(self, item_id: str) -> tuple[float, Member] | None:
        item, weapons = self.context.item(item_id), self.context.codex.weapons
        fewer = (_EACH_MORE_AURA if item.reaches_others else _EACH_MORE) ** self._worn[item_id]
        shoots = any(weapons[it].use != "melee" for it in item.weapons)
        gains = [
            (_sobered(gain, fair_gain(item)) * self._weight(shape.unit, shoots) * fewer, member)
            for shape, member in self._shapes.items()
            if (gain := gain_from(self._outlook, shape, item_id)) is not None
        ]
        return max(gains, key=lambda it: (it[0], it[1].xp), default=None)

    def best_skill(self, member: Member) -> str:
        def gain(skill: str) -> float:
            after = replace(member, skills=(*member.skills, skill))
            # Half a point, so that its liking still counts among skills that it cannot value.
            return (self.worth(after) - self.worth(member) + 0.5) * self.liking(skill)

        return max(member.offer, key=gain)

    def kit_offers(self) -> Iterator[Offer]:
        for item in market.on_sale(self.context, self.warband):
            if best := self.best_wearer(item):
                order = {"buy": {"item": item, "for": best[1].id}}
                lasts = not self.context.item(item).lasting_uses
                points = best[0] * self.liking(item) * (_A_BANE if self._is_bane(item) else 1)
                yield points, market.price_of(self.context, item), lasts, order

    def _is_bane(self, item: str) -> bool:
        codex, sites = self.context.codex, self.context.scenario.lairs.values()
        dealt = kinds_dealt(codex, self.context.item(item))
        return any(dealt & banes(codex, it.monster) for it in sites)

    def figure_offers(self) -> Iterator[Offer]:
        """Promotions, cures and ransoms."""
        context, warband = self.context, self.warband
        for member in self.roster:
            for unit, fee in growth.promotions(context, warband, member).items():
                gain = self.gain(member, growth.promoted(context, warband, member, unit))
                order: Reply = {"promote": {"figure": member.id, "unit": unit}}
                yield gain * self.liking(unit), fee, True, order
            for injury in member.injuries:
                if (coins := surgeon.fee(context, warband, injury)) is not None:
                    left = tuple(it for it in member.injuries if it != injury)
                    gain = self.gain(member, replace(member, injuries=left))
                    lasts = context.codex.injuries[injury].kind == "lasting"
                    yield gain, coins, lasts, {"treat": {"figure": member.id, "injury": injury}}
        for captive in warband.captives:
            if context.state.land and not captive.member.skills:
                continue  # On a map a raw figure can wait for a rescue (Y4).
            price = captives.ransom_of(context, captive)
            yield self.worth(captive.member), price, True, {"ransom": captive.member.id}


def _sobered(gain: float, fair: float) -> float:
    """An estimate far above what the price suggests is partly the estimate's own error."""
    return sqrt(gain * fair) if gain > fair > 0 else gain


@lru_cache(maxsize=4096)
def _liking(taste: int, thing: str) -> float:
    return Random(derive(taste, thing)).lognormvariate(0, _WHIM)

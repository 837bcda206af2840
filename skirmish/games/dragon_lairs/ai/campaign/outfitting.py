"""What kit, skills, promotions and cures would add to a warband's figures, from their effects."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from skirmish.games.dragon_lairs.ai.campaign.worth import Army, figure_worth
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.campaign import captives, growth, market, pieces, surgeon
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.roster import able, planned_roster
from skirmish.games.dragon_lairs.campaign.state import Member, Piece, Warband
from skirmish.games.dragon_lairs.rules.content import Codex, Item
from skirmish.games.dragon_lairs.rules.content.growth import Mark
from skirmish.kernel import Reply, derive

_WHIM = 0.35
"""Its estimates are rough, so each warband errs in its own way: by about this share."""
_EACH_MORE = 0.93
"""What one more of a kind counts for: a warband that is all alike has one answer to everything."""
_EACH_MORE_AURA = 0.5

Offer = tuple[float, int, bool, Reply]
"""Points in one battle, price, whether it lasts, and the order."""


@lru_cache(maxsize=8192)
def _worth(
    codex: Codex,
    factions: tuple[str, str],
    unit: str,
    has: tuple[tuple[str, ...], ...],
    haste: float,
) -> float:
    ours, theirs = factions
    army = Army(codex, theirs, [], ours, {}).enemy()
    kit, skills, injuries = has
    things: list[Item | Mark] = [codex.items[it] for it in kit]
    things += [*(codex.skills[it] for it in skills), *(codex.injuries[it] for it in injuries)]
    return figure_worth(army, unit, things, haste)


class Outfitter:
    def __init__(
        self, context: Context, warband: Warband, enemy: str, leaning: Temperament, taste: int
    ) -> None:
        self.context, self.warband, self.leaning = context, warband, leaning
        self._factions, self._taste = (warband.faction, enemy), taste
        self.roster = planned_roster(context, warband)
        self.fighters = able(self.roster)

    def liking(self, thing: str) -> float:
        """This warband's own opinion of a thing, which it keeps for the whole campaign."""
        return _liking(self._taste, thing) if self.context.has_kit else 1.0

    def worth(self, member: Member) -> float:
        has = (tuple(it.item for it in member.kit), member.skills, member.injuries)
        return _worth(self.context.codex, self._factions, member.unit, has, self.leaning.haste)

    def gain(self, before: Member, after: Member, item: Item | None = None) -> float:
        """The difference, as its temperament weighs it."""
        codex = self.context.codex
        shoots = codex.units[after.unit].bow is not None or any(
            codex.weapons[it].use != "melee" for it in (item.weapons if item else ())
        )
        weight = self.leaning.archery if shoots else self.leaning.arming
        return (self.worth(after) - self.worth(before)) * weight

    def best_wearer(self, item_id: str) -> tuple[float, Member] | None:
        context, item = self.context, self.context.item(item_id)
        worn = [piece.item for it in self.fighters for piece in it.kit]
        fewer = (_EACH_MORE_AURA if item.reaches_others else _EACH_MORE) ** worn.count(item_id)
        gains = [
            (self.gain(it, pieces.wearing(context, it, Piece("", item_id)), item) * fewer, it)
            for it in self.fighters
            if context.codex.fits(item_id, it.unit, self.warband.faction)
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
                yield best[0] * self.liking(item), market.price_of(self.context, item), lasts, order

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
            price = captives.ransom_of(context, captive)
            yield self.worth(captive.member), price, True, {"ransom": captive.member.id}


@lru_cache(maxsize=4096)
def _liking(taste: int, thing: str) -> float:
    return Random(derive(taste, thing)).lognormvariate(0, _WHIM)

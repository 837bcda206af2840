"""What the computer sees to in camp that costs it no coins: skills, the stash, aid and rest."""

from dataclasses import replace

from skirmish.ai.choice import Choice
from skirmish.games.dragon_lairs.ai.campaign.outfitting import Outfitter
from skirmish.games.dragon_lairs.campaign import aid, market, wages
from skirmish.games.dragon_lairs.campaign.orders import Purchase

_WORTH_CHANGING = 0.2
"""Points. Less would let two pieces change places for ever."""
_TOO_HURT = 0.55
"""The share of its worth below which a wounded figure is better off in camp."""


def skill(outfitter: Outfitter) -> Choice | None:
    for member in outfitter.roster:
        if member.offer:
            order = {"skill": {"figure": member.id, "skill": outfitter.best_skill(member)}}
            return Choice(order, f"Of the skills on offer, it does most for {member.name}")
    return None


def stash(outfitter: Outfitter) -> Choice | None:
    """Hand out whatever helps somebody, and sell the rest."""
    context, warband = outfitter.context, outfitter.warband
    for piece in warband.stash:
        name, best = context.item(piece.item).name, outfitter.best_wearer(piece.item)
        if best and best[0] > _WORTH_CHANGING:
            order = {"equip": {"item": piece.id, "figure": best[1].id}}
            return Choice(order, f"{best[1].name} would make the most of {name}")
        if piece.id in context.state.baskets[warband.id].bought:
            return Choice({"take_back": piece.id}, f"Something better has replaced {name}")
        if not context.in_the_field:
            return Choice({"sell": piece.id}, f"Nobody would be the better for {name}")
    return None


def spend_aid(outfitter: Outfitter) -> Choice | None:
    context, warband = outfitter.context, outfitter.warband
    if not context.state.baskets[warband.id].aid:
        return None
    swords = [
        it for it in aid.for_hire(context, warband) if not aid.why_not_hire(context, warband, it)
    ]
    if swords:
        order = {"hire": max(swords, key=outfitter.liking)}
        return Choice(order, "Aid that is not spent now is lost")
    for gain, _, _, offer in sorted(outfitter.kit_offers(), key=lambda it: -it[0]):
        purchase = offer["buy"] | {"aid": True}
        if gain > 0 and not market.why_not_buy(context, warband, Purchase.model_validate(purchase)):
            return Choice({"buy": purchase}, "Aid that is not spent now is lost")
    return None


def rest(outfitter: Outfitter) -> Choice | None:
    context, injuries = outfitter.context, outfitter.context.codex.injuries
    for member in outfitter.fighters:
        healed = replace(
            member, injuries=tuple(it for it in member.injuries if injuries[it].kind != "wound")
        )
        is_feeble = healed != member and outfitter.worth(member) < _TOO_HURT * outfitter.worth(
            healed
        )
        if is_feeble and not wages.why_not_rest(context, outfitter.warband, member, rests=True):
            return Choice(
                {"rest": {"figure": member.id}}, f"{member.name} is too hurt to be of use"
            )
    return None

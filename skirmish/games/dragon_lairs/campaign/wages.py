"""Wages (P6), and figures that sit a battle out."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import by_custom
from skirmish.games.dragon_lairs.campaign.events import BasketEvent, basket_event
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.members import is_hero, rank_of
from skirmish.games.dragon_lairs.campaign.orders import Rest
from skirmish.games.dragon_lairs.campaign.roster import able, amend, find, planned_roster
from skirmish.games.dragon_lairs.campaign.secrecy import keep_secret
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.kernel import Refusal, Step


def wage_of(context: Context, warband: Warband, member: Member) -> int:
    if not (context.has_ranks and member.xp):
        return 0
    return by_custom(context, warband, "wages", context.growth.wage * rank_of(context, member))


def wages_due(context: Context, warband: Warband) -> int:
    return sum(wage_of(context, warband, it) for it in able(planned_roster(context, warband)))


def why_not_rest(context: Context, warband: Warband, member: Member, rests: bool) -> Refusal | None:
    if not (context.has_ranks or context.has_injuries):
        return Refusal("a figure rests only where the option `ranks` or `injuries` is on", "P4")
    if rests == (member.condition == "resting"):
        return Refusal(f"{member.name} is {'resting already' if rests else 'not resting'}", "P4")
    basket = context.state.baskets[warband.id]
    if member in basket.recruits:
        return Refusal(f"{member.name} has only just joined", "P4")
    if rests:
        staying = [it for it in able(warband.roster) if it.id not in basket.dismissed]
        return (
            Refusal(f"{member.name} is the last who can fight", "P4")
            if staying == [member]
            else None
        )
    if _as_pitched(context, warband, member).condition == "resting":
        return Refusal(f"{member.name} must miss this battle", "K3")
    return None


def _as_pitched(context: Context, warband: Warband, member: Member) -> Member:
    outfit = context.state.baskets[warband.id].known_as
    return next((it for it in (outfit.roster if outfit else ()) if it.id == member.id), member)


def rest(context: Context, warband: Warband, order: Rest) -> BasketEvent:
    member = find(planned_roster(context, warband), order.figure)
    if refusal := why_not_rest(context, warband, member, order.rests):
        raise refusal
    keep_secret(context, warband)
    condition = "resting" if order.rests else _as_pitched(context, warband, member).condition
    amend(context, warband, replace(member, condition=condition))
    return basket_event(warband.id, "rests" if order.rests else "fights", figure=member.name)


def pay_wages(context: Context, step: Step, warband: Warband) -> None:
    """The hero is paid first, then the most experienced. The unpaid sit out."""
    due = sorted(able(warband.roster), key=lambda it: (not is_hero(context, it), -it.xp))
    paid, unpaid = 0, []
    for member in due:
        if paid + (wage := wage_of(context, warband, member)) <= warband.coins:
            paid += wage
        else:
            unpaid.append(member)
    if unpaid and unpaid == due:  # Somebody must take the field, and does so for what there is.
        paid, unpaid = warband.coins, unpaid[1:]
    if paid:
        enter(context.state, step, warband, "wages", "wages", -paid, hidden=True)
    for member in unpaid:
        amend(context, warband, replace(member, condition="resting"))
        step.emit(basket_event(warband.id, "unpaid", figure=member.name))

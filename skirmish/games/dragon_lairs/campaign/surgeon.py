"""The surgeon (P5)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import shop
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import by_custom
from skirmish.games.dragon_lairs.campaign.orders import Treat
from skirmish.games.dragon_lairs.campaign.roster import amend, find, planned_roster
from skirmish.games.dragon_lairs.campaign.secrecy import keep_secret, pay_in_secret
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.games.dragon_lairs.campaign.story import with_line
from skirmish.kernel import Refusal, Step, unknown


def fee(context: Context, warband: Warband, injury: str) -> int | None:
    """None for a scar, which nobody mends."""
    fees = {"wound": context.growth.wound_fee, "lasting": context.growth.injury_fee}
    kind = context.codex.injuries[injury].kind
    return by_custom(context, warband, "surgeon", fees[kind]) if kind in fees else None


def why_not_treat(
    context: Context, warband: Warband, member: Member, injury: str
) -> Refusal | None:
    name = context.codex.injuries[injury].name
    if injury not in member.injuries:
        return Refusal(f"{member.name} does not suffer from {name}", "P5")
    if (coins := fee(context, warband, injury)) is None:
        return Refusal(f"{name} is a scar, and needs no surgeon", "P5")
    return shop.why_not_pay(context, warband, f"mending {name}", coins, "P5")


def treat(context: Context, step: Step, warband: Warband, order: Treat) -> None:
    member, injuries = find(planned_roster(context, warband), order.figure), context.codex.injuries
    ills = [
        it for kind in ("wound", "lasting") for it in member.injuries if injuries[it].kind == kind
    ]
    if (injury := order.injury or next(iter(ills), None)) is None:
        raise Refusal(f"{member.name} has nothing for a surgeon to mend", "P5")
    if injury not in injuries:
        raise unknown("injury", injury, ills)
    if refusal := why_not_treat(context, warband, member, injury):
        raise refusal
    keep_secret(context, warband)
    name = injuries[injury].name
    member = replace(member, injuries=tuple(it for it in member.injuries if it != injury))
    amend(context, warband, with_line(context, member, "treated", name))
    note = f"a surgeon for {member.name} ({name})"
    pay_in_secret(context, step, warband, "surgeon", note, fee(context, warband, injury) or 0)

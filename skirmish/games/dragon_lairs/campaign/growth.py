"""Skills (P2), promotions (P3) and the raising of a new hero (P5)."""

from dataclasses import replace

from skirmish.effects import has_tags
from skirmish.games.dragon_lairs.campaign import pieces, shop
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import customs_of
from skirmish.games.dragon_lairs.campaign.events import basket_event
from skirmish.games.dragon_lairs.campaign.members import has_lost_its_hero, heroes_for, rank_of
from skirmish.games.dragon_lairs.campaign.orders import Learn, Promote
from skirmish.games.dragon_lairs.campaign.roster import amend, find, planned_roster
from skirmish.games.dragon_lairs.campaign.secrecy import keep_secret, pay_in_secret
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.games.dragon_lairs.campaign.story import with_line
from skirmish.kernel import Refusal, Step, unknown
from skirmish.text.words import listed


def skills_owed(context: Context, member: Member) -> int:
    return max(rank_of(context, member) - len(member.skills), 0) if context.has_ranks else 0


def learnable(context: Context, warband: Warband, member: Member) -> list[str]:
    codex, unit = context.codex, context.codex.units[member.unit]
    faction = codex.factions[unit.faction or warband.faction]
    spells = set(faction.spells * (unit.role == "hero") if unit.spells is None else unit.spells)
    return [
        key
        for key, skill in codex.skills.items()
        if skill.offered
        and key not in member.skills
        and has_tags(skill.figures, codex.tags(member.unit, warband.faction))
        and set(skill.needs) <= set(member.skills)
        and not (skill.spells and set(skill.spells) <= spells)
    ]


def with_offer(context: Context, step: Step, warband: Warband, member: Member) -> Member:
    """An offer stands until it is taken, so waiting never draws a better one."""
    if not skills_owed(context, member):
        return replace(member, offer=())
    if member.offer:
        return member
    more = sum(it.skills_offered for it in customs_of(context, warband))
    count = max(context.growth.skills_offered + more, 1)
    offer = step.drawn(learnable(context, warband, member), count, f"skills for {member.name}")
    return replace(member, offer=tuple(offer))


def learn(context: Context, step: Step, warband: Warband, order: Learn) -> None:
    member = find(planned_roster(context, warband), order.figure)
    if not member.offer:
        raise Refusal(f"{member.name} has no skill to pick; one comes with each rank", "P2")
    if order.skill not in context.codex.skills:
        raise unknown("skill", order.skill, member.offer)
    if order.skill not in member.offer:
        raise Refusal(f"{member.name} is offered {listed(list(member.offer), 'or')}", "P2")
    keep_secret(context, warband)
    name = context.codex.skills[order.skill].name
    member = replace(member, skills=(*member.skills, order.skill), offer=())
    member = with_offer(context, step, warband, with_line(context, member, "skill", name))
    amend(context, warband, member)
    step.emit(basket_event(warband.id, "learned", figure=member.name, skill=name))


def promotions(context: Context, warband: Warband, member: Member) -> dict[str, int]:
    """The units that a figure may become now, with their fees."""
    found = {}
    if context.has_ranks and rank_of(context, member) >= context.growth.promotion_rank:
        found = {key: context.codex.units[key].promotion_fee for key in careers(context, member)}
    if member in _heirs(context, warband):
        found |= dict.fromkeys(heroes_for(context, warband), 0)
    return found


def careers(context: Context, member: Member) -> list[str]:
    """The units that a figure may become, once it has the rank."""
    return [key for key, unit in context.codex.units.items() if member.unit in unit.promoted_from]


def _heirs(context: Context, warband: Warband) -> list[Member]:
    """With its hero dead, those of its figures who have the most experience."""
    if not has_lost_its_hero(context, warband):
        return []
    staying = [it for it in planned_roster(context, warband) if it in warband.roster]
    best = max(((it.xp, it.kills) for it in staying), default=None)
    return [it for it in staying if (it.xp, it.kills) == best]


def why_not_promote(
    context: Context, warband: Warband, member: Member, unit: str
) -> Refusal | None:
    name, open_to_it = context.codex.units[unit].name, promotions(context, warband, member)
    if unit in open_to_it:
        return shop.why_not_pay(context, warband, f"promotion to {name}", open_to_it[unit], "P3")
    if unit in heroes_for(context, warband):
        return Refusal("only the best figure of a warband whose hero is dead can lead it", "P5")
    if not context.has_ranks:
        return Refusal("figures are promoted only where the option `ranks` is on", "P3")
    if unit not in (units := careers(context, member)):
        choices = f"; choose {listed(units, 'or')}" if units else ""
        return Refusal(f"{member.name} cannot become {name}{choices}", "P3")
    rank, needed = rank_of(context, member), context.growth.promotion_rank
    return Refusal(f"{member.name} has rank {rank}, and promotion comes at rank {needed}", "P3")


def promoted(context: Context, warband: Warband, member: Member, unit: str) -> Member:
    """The figure as it would be."""
    member = replace(member, unit=unit)
    return replace(member, kit=pieces.fitting(context, warband, member))


def promote(context: Context, step: Step, warband: Warband, order: Promote) -> None:
    member = find(planned_roster(context, warband), order.figure)
    if order.unit not in context.codex.units:
        raise unknown("unit", order.unit, careers(context, member) or context.codex.units)
    if refusal := why_not_promote(context, warband, member, order.unit):
        raise refusal
    keep_secret(context, warband)
    fee, name = (
        promotions(context, warband, member)[order.unit],
        context.codex.units[order.unit].name,
    )
    member = pieces.refit(context, warband, replace(member, unit=order.unit))
    amend(context, warband, with_line(context, member, "promoted", name))
    pay_in_secret(context, step, warband, "promotion", f"{member.name} is now {name}", fee)


def keep_a_hero(context: Context, step: Step, warband: Warband) -> None:
    """A warband that has chosen no new hero by the end of camp raises its best figure."""
    if (heirs := _heirs(context, warband)) and (units := heroes_for(context, warband)):
        promote(context, step, warband, Promote(figure=heirs[0].id, unit=units[0]))

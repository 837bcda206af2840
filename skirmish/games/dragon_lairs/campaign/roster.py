"""A warband's named figures (K2), and those that join it."""

from collections.abc import Iterable, Mapping

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.state import Basket, Member, Warband
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.muster import enlist, profile_for
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup, PieceSetup
from skirmish.kernel import unknown


def new_members(context: Context, warband: Warband, army: Mapping[str, int]) -> tuple[Member, ...]:
    """Figures with ids and names that nobody known to this warband has had.

    A people has too few names for a whole league, so they are kept from only its latest others.
    """
    others = [it for it in context.state.warbands.values() if it.id != warband.id]
    kin = [it for it in others if it.faction == warband.faction]
    warbands = [warband, *(it for it in others if it.faction != warband.faction), *kin[-2:]]
    known = [it for each in warbands for it in each.roster + each.dead]
    known += [it.member for each in warbands for it in each.captives]
    known += context.state.baskets.get(warband.id, Basket()).recruits
    taken = [FigureSetup(id=it.id, unit=it.unit, name=it.name) for it in known]
    enlisted = enlist(context.codex, warband.faction, army, warband.id, taken)
    return tuple(Member(it.id, it.unit, it.name) for it in enlisted)


def amend(context: Context, warband: Warband, member: Member) -> None:
    """Put a changed figure in the place of its old self, on the roster or among the recruits."""

    def within(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(member if it.id == member.id else it for it in members)

    warband.roster = within(warband.roster)
    if basket := context.state.baskets.get(warband.id):
        context.amend_basket(warband.id, recruits=within(basket.recruits))


def planned_roster(context: Context, warband: Warband) -> tuple[Member, ...]:
    """The roster as it will be once the basket is paid for."""
    if context.state.phase != "camp" or warband.id not in context.state.baskets:
        return warband.roster
    basket = context.state.baskets[warband.id]
    return (*(it for it in warband.roster if it.id not in basket.dismissed), *basket.recruits)


def able(roster: Iterable[Member]) -> list[Member]:
    """Those who will fight the next battle (K3)."""
    return [member for member in roster if member.condition != "resting"]


def full_health(codex: Codex, member: Member) -> int:
    if not (member.kit or member.skills or member.injuries):
        return codex.units[member.unit].health
    figure = FigureSetup(
        id=member.id,
        unit=member.unit,
        kit=tuple(PieceSetup(id=it.id, item=it.item) for it in member.kit),
        skills=member.skills,
        injuries=member.injuries,
    )
    return profile_for(codex, figure, None).health


def starting_health(codex: Codex, member: Member) -> int:
    """K3: a wounded hero has half, rounded up."""
    full = full_health(codex, member)
    return (full + 1) // 2 if member.condition == "wounded" else full


def find(roster: tuple[Member, ...], figure: str) -> Member:
    for member in roster:
        if member.id == figure:
            return member
    raise unknown("figure", figure, [member.id for member in roster])

"""A figure as it would take the field, and a warband's strength (H8)."""

from collections.abc import Iterable
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.pieces import displaced, make
from skirmish.games.dragon_lairs.campaign.roster import planned_roster, starting_health
from skirmish.games.dragon_lairs.campaign.state import VETERAN_KILLS, Member, Warband
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup, PieceSetup


def rank_of(context: Context, member: Member) -> int:
    return context.growth.rank_at(member.xp)


def is_hero(context: Context, member: Member) -> bool:
    return context.codex.units[member.unit].role == "hero"


def hero_of(context: Context, warband: Warband) -> Member | None:
    return next((it for it in planned_roster(context, warband) if is_hero(context, it)), None)


def has_lost_its_hero(context: Context, warband: Warband) -> bool:
    """P5. A hero in captivity is not lost."""
    living = [*planned_roster(context, warband), *(it.member for it in warband.captives)]
    return any(is_hero(context, it) for it in warband.dead) and not any(
        is_hero(context, it) for it in living
    )


def heroes_for(context: Context, warband: Warband) -> list[str]:
    return context.codex.heroes(warband.faction)


def figure_setup(
    context: Context, warband: Warband, member: Member, carries: Iterable[str] | None = None
) -> FigureSetup:
    """By default it carries what it last bore. An artifact with slots takes them over."""
    if carries is None:
        items = context.state.items_of(warband.id)
        carries = (it for it in items if warband.bearers.get(it) == member.id)
    carries = tuple(carries)
    left_off = [it for item in carries for it in displaced(context, member, item)]
    return FigureSetup(
        id=member.id,
        unit=member.unit,
        name=member.name,
        health=starting_health(context.codex, member) if member.condition == "wounded" else None,
        veteran=member.veteran and not context.has_ranks,
        carries=carries,
        counters=member.counters,
        kit=tuple(
            PieceSetup(id=it.id, item=it.item, counters=it.counters)
            for it in member.kit
            if it not in left_off
        ),
        skills=member.skills,
        injuries=member.injuries,
        rank=rank_of(context, member),
    )


def member_from(context: Context, warband: Warband, figure: FigureSetup) -> Member:
    """A figure for a roster, with new pieces of its kit and the least experience of its rank."""
    ranks = (0, *context.growth.ranks)
    return Member(
        figure.id,
        figure.unit,
        figure.name or figure.id,
        kills=VETERAN_KILLS * figure.veteran,
        xp=ranks[min(figure.rank, len(ranks) - 1)],
        skills=figure.skills,
        injuries=figure.injuries,
        kit=tuple(replace(make(warband, it.item), counters=it.counters) for it in figure.kit),
    )


def item_strength(context: Context, item_id: str) -> int:
    item, worth = context.item(item_id), context.growth.strength
    if item.rallies_foes:
        return worth.rallying
    if item.price is not None:
        return item.price
    return item.auction.opening if item.auction else worth.artifact


def strength(context: Context, warband: Warband) -> int:
    worth, units = context.growth.strength, context.codex.units
    pieces = [*warband.stash, *(it for member in warband.roster for it in member.kit)]
    items = [*context.state.items_of(warband.id), *(it.item for it in pieces if not it.lent)]
    return (
        sum(units[it.unit].cost + worth.rank * rank_of(context, it) for it in warband.roster)
        + sum(item_strength(context, it) for it in items)
        + worth.level * warband.level
    )

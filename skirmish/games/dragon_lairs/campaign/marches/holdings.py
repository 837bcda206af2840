"""Holdings (Y5): taking them, what they pay and offer, and fortifying them."""

from skirmish.games.dragon_lairs.campaign import keeping, shop
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import offers_to
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.marches import scouting
from skirmish.games.dragon_lairs.campaign.marches.news import land_event, tally
from skirmish.games.dragon_lairs.campaign.orders import Fortify
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.kernel import Refusal, Step, unknown

MOST_GARRISONS = 2


def are_friends(context: Context, one: str | None, other: str | None) -> bool:
    return one == other or (context.options.allied and None not in (one, other))


def monster_at(context: Context, site: str) -> str | None:
    """The lair of a monster that lives there now."""
    lair = context.land.sites[site].lair
    return lair if lair and context.state.lairs[lair].alive else None


def defenders_of(context: Context, site_id: str) -> dict[str, int]:
    """The militia and the garrison, as foot of the holder's faction."""
    site = context.land.sites[site_id]
    figures = context.site_kind(site_id).militia + site.garrison * context.plan.garrison_figures
    if site.holder is None or not figures:
        return {}
    return {context.codex.levy(context.state.warbands[site.holder].faction): figures}


def can_be_taken(context: Context, warband: Warband, site: str) -> bool:
    return (
        context.site_kind(site).role in ("holding", "lair")
        and not are_friends(context, warband.id, context.land.sites[site].holder)
        and not monster_at(context, site)
    )


def take(context: Context, step: Step, warband: Warband, site: str) -> None:
    """Its garrison goes, and its wall stays."""
    if can_be_taken(context, warband, site):
        context.amend_site(site, holder=warband.id, garrison=0)
        step.emit(land_event(context, "taken", site, warband))
        tally(context)


def collect(context: Context, step: Step, warband: Warband, preyed_on: list[str]) -> None:
    """A season's income and offers. A holding with a monster on it pays nothing."""
    sites = [it.id for it in context.land.sites.values() if it.holder == warband.id]
    paying = [it for it in sites if it not in preyed_on and not monster_at(context, it)]
    if warband.income is None:  # K7: an import may have drawn it already.
        coins = sum(context.site_kind(it).income for it in paying)
        note = "income from home" + f" and {len(paying) - 1} more" * (len(paying) > 1)
        enter(context.state, step, warband, "income", note, coins)
    warband.income = None
    for offers in offers_to(context, warband):
        if offers.blessing:
            keeping.give(context, step, warband, offers.blessing, "from a holding")
        if offers.rumours:
            scouting.hear_rumour(context, step, warband)


def price_of(context: Context, order: Fortify) -> int:
    return context.plan.wall_price if order.build == "wall" else context.plan.garrison_price


def why_not_fortify(context: Context, warband: Warband, order: Fortify) -> Refusal | None:
    if context.state.land is None:
        return Refusal("only a campaign on a map has holdings to fortify", "Y5")
    if (site := context.land.sites.get(order.site)) is None:
        return unknown("site", order.site, context.land.sites)
    if site.holder != warband.id:
        return Refusal(f"you do not hold {site.name}", "Y5")
    if context.site_kind(site.id).role == "home":
        return Refusal("a home cannot be taken, and needs no defence", "Y3")
    if site.wall if order.build == "wall" else site.garrison >= MOST_GARRISONS:
        return Refusal(f"{site.name} has room for no other {order.build}", "Y5")
    return shop.why_not_pay(context, warband, f"a {order.build}", price_of(context, order), "Y5")


def fortify(context: Context, step: Step, warband: Warband, order: Fortify) -> None:
    if refusal := why_not_fortify(context, warband, order):
        raise refusal
    site = context.land.sites[order.site]
    context.amend_site(
        site.id, **({"wall": True} if order.build == "wall" else {"garrison": site.garrison + 1})
    )
    enter(
        context.state,
        step,
        warband,
        "fortify",
        f"a {order.build} for {site.name}",
        -price_of(context, order),
    )
    step.emit(land_event(context, order.build, site.id, warband))

"""What a warband knows of hoards, and keeping the rest from it."""

from collections.abc import Iterable
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.marches.news import land_event
from skirmish.games.dragon_lairs.campaign.state import Artifact, Campaign, Warband
from skirmish.kernel import Step


def scout(context: Context, seat: str, lairs: Iterable[str]) -> None:
    known = dict.fromkeys((*context.land.scouted.get(seat, ()), *lairs))
    context.amend_land(scouted=context.land.scouted | {seat: tuple(known)})


def look_about(context: Context) -> None:
    """Each warband scouts the site where it stands, and those next to it."""
    land = context.land
    for seat, here in land.positions.items():
        sites = (land.sites[it] for it in (here, *land.neighbours(here)))
        scout(context, seat, (it.lair for it in sites if it.lair))


def hear_rumour(context: Context, step: Step, warband: Warband) -> None:
    state, land = context.state, context.land
    strange = [
        it
        for it in land.sites.values()
        if it.lair and it.lair not in land.scouted.get(warband.id, ())
    ]
    rich = [
        it
        for it in strange
        if any(item in state.artifacts for item in state.hoard_of(it.lair or ""))
    ]
    for site in step.drawn(rich or strange, 1, "a rumour"):
        scout(context, warband.id, [site.lair or ""])
        event = land_event(context, "rumour", site.id, warband, site.lair)
        event["seen_by"] = [warband.id]
        step.emit(event)


def known_lairs(state: Campaign, seat: str | None) -> set[str]:
    """A spectator knows only what every warband does. When it is over, all is known."""
    if state.land is None or state.phase == "over":
        return set(state.lairs)
    seats = [seat] if seat in state.warbands else state.warbands
    return set.intersection(*(set(state.land.scouted.get(it or "", ())) for it in seats))


def veil(view: Campaign, seat: str | None) -> None:
    """Take from a view the marches and hoards that its seat may not know."""
    assert view.land
    known, land = known_lairs(view, seat), view.land
    view.lairs = {
        key: it if key in known else replace(it, coins=0, gear=(), kit=())
        for key, it in view.lairs.items()
    }
    view.artifacts = {
        key: Artifact("away") if it.place == "hoard" and it.holder not in known else it
        for key, it in view.artifacts.items()
    }
    marches = land.marches
    if view.phase == "marches":
        marches = {key: it if key == seat else None for key, it in marches.items()}
    view.land = replace(
        land, marches=marches, scouted=dict.fromkeys(view.warbands, tuple(sorted(known)))
    )

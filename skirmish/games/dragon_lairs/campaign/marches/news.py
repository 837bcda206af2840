"""Telling of the land, and the renown that is won on it (Y8)."""

from skirmish.games.dragon_lairs.campaign import graph
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import LandChange, LandEvent, RenownEvent
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.kernel import Names, Step


def land_event(
    context: Context,
    what: LandChange,
    site: str,
    warband: Warband | None = None,
    lair: str | None = None,
    **more: str,
) -> LandEvent:
    names: Names = {"site": context.land.sites[site].name, **more}
    if warband:
        names["warband"] = warband.name
    if lair:
        names["monster"] = context.codex.monsters[context.state.lairs[lair].monster].name
    return LandEvent(
        type="land",
        what=what,
        site=site,
        warband=warband.id if warband else None,
        lair=lair,
        names=names,
    )


def earn(context: Context, step: Step, warband: Warband, renown: int, why: str) -> None:
    if gained := max(renown, -warband.fame):
        warband.fame += gained
        names: Names = {"warband": warband.name}
        step.emit(
            RenownEvent(type="renown", warband=warband.id, gained=gained, why=why, names=names)
        )
        tally(context)


def sources_of(context: Context, warband: Warband) -> dict[str, int]:
    """Its renown, by where it comes from."""
    held = (it.id for it in context.land.sites.values() if it.holder == warband.id)
    artifacts = sum(context.state.holder_of(it) == warband.id for it in context.state.artifacts)
    return {
        "deeds": warband.fame,
        "holdings": sum(context.site_kind(it).renown for it in held),
        "artifacts": artifacts * context.plan.renown.artifact,
    }


def tally(context: Context) -> None:
    for warband in context.state.warbands.values():
        warband.renown = sum(sources_of(context, warband).values())


def last_prize(context: Context) -> int:
    """What slaying the last monster is worth."""
    return context.plan.renown.last_slaying


def usurpers_prize(context: Context) -> int:
    """Y8: what the second warband would still lack after slaying it and winning."""
    if context.land.par is not None:
        return 0
    first, second, *_ = graph.ranking(context.state)
    won = context.plan.renown.last_victory + last_prize(context)
    return max(first.renown - second.renown + 1 - won, 0)

"""The map's part of `campaign show`, from a view."""

from dataclasses import asdict
from typing import Literal, cast

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import describe_custom
from skirmish.games.dragon_lairs.campaign.land import Site
from skirmish.games.dragon_lairs.campaign.marches import holdings, marching
from skirmish.games.dragon_lairs.campaign.marches.content import Occasion, SiteKind
from skirmish.games.dragon_lairs.campaign.marches.news import last_prize, sources_of, usurpers_prize
from skirmish.games.dragon_lairs.campaign.marches.prospects import Looks, looks
from skirmish.games.dragon_lairs.campaign.marches.scouting import known_lairs
from skirmish.games.dragon_lairs.campaign.marches.tales import event_of
from skirmish.games.dragon_lairs.campaign.orders import Fortify
from skirmish.games.dragon_lairs.campaign.state import Warband


class SiteLair(TypedDict):
    id: str
    monster: str
    name: str
    alive: bool
    scouted: bool
    """Whether the report's `lairs` show what its hoard really holds."""


class SiteReport(TypedDict):
    id: str
    kind: str
    kind_name: str
    role: str
    name: str
    text: str
    at: list[float]
    holder: str | None
    income: int
    renown: int
    offers: list[str]
    defenders: int
    garrison: int
    wall: bool
    picked_clean: bool
    lair: SiteLair | None


class SeasonReport(TypedDict):
    number: int
    marches: dict[str, list[str]]
    positions: dict[str, str]
    holders: dict[str, str]
    lairs: dict[str, str]
    renown: dict[str, int]


class FixtureReport(TypedDict):
    name: str
    site: str
    occasion: Occasion
    warbands: list[str]


class MapReport(TypedDict):
    seasons: int
    sites: list[SiteReport]
    roads: list[list[str]]
    homes: dict[str, str]
    positions: dict[str, str]
    marches: dict[str, list[str] | None]
    """This season's orders. One that is still secret is null."""
    fixtures: list[FixtureReport]
    """The season's battles that are yet to be settled. The first is at hand."""
    past: list[SeasonReport]
    renown: dict[str, dict[str, int]]
    """By warband and source."""
    par: int | None
    last_site: str
    last_prize: int
    usurpers_prize: int
    """More, for a victor that slays the last monster while the leader's hero falls."""


class ToldReport(TypedDict):
    season: int
    warband: str
    event: str
    name: str
    choice: str
    text: str
    outcome: str


class Building(TypedDict):
    build: Literal["garrison", "wall"]
    price: int
    locked: str | None


class Prospect(TypedDict):
    """A site as one warband sees it."""

    looks: Looks
    path: list[str] | None
    """How it could march there this season."""
    builds: list[Building]


def prospects_of(context: Context, warband: Warband) -> dict[str, Prospect]:
    paths = {} if context.land.is_last_season else marching.ways(context, warband.id)
    return {
        site: {
            "looks": looks(context, warband, site),
            "path": list(paths[site]) if site in paths else None,
            "builds": _builds(context, warband, site),
        }
        for site in context.land.sites
    }


def _builds(context: Context, warband: Warband, site: str) -> list[Building]:
    if context.land.sites[site].holder != warband.id or context.site_kind(site).role == "home":
        return []
    found: list[Building] = []
    for order in (Fortify(site=site, build="garrison"), Fortify(site=site, build="wall")):
        refusal = holdings.why_not_fortify(context, warband, order)
        price = holdings.price_of(context, order)
        found.append(
            {"build": order.build, "price": price, "locked": refusal.message if refusal else None}
        )
    return found


def map_report(context: Context) -> MapReport:
    state, land = context.state, context.land
    return {
        "seasons": land.seasons,
        "sites": [_site(context, it) for it in land.sites.values()],
        "roads": [list(it) for it in land.roads],
        "homes": dict(land.homes),
        "positions": dict(land.positions),
        "marches": {key: list(it.path) if it else None for key, it in land.marches.items()},
        "fixtures": [
            {
                "name": it.where.name,
                "site": it.where.site,
                "occasion": it.where.occasion,
                "warbands": [seat for seat in it.posts.values() if seat in state.warbands],
            }
            for it in state.fixtures
            if it.where
        ],
        "past": [
            cast(
                "SeasonReport",
                asdict(it) | {"marches": {key: list(path) for key, path in it.marches.items()}},
            )
            for it in land.past
        ],
        "renown": {key: sources_of(context, it) for key, it in state.warbands.items()},
        "par": land.par,
        "last_site": land.last_site,
        "last_prize": last_prize(context),
        "usurpers_prize": usurpers_prize(context),
    }


def story_report(context: Context) -> list[ToldReport]:
    return [
        cast("ToldReport", asdict(it) | {"name": event_of(context, it.event).name})
        for it in context.land.story
    ]


def offers_of(context: Context, kind: SiteKind) -> list[str]:
    if (offers := kind.offers) is None:
        return []
    codex, lines = context.codex, describe_custom(context.codex, offers)
    if offers.recruit:
        lines.append(f"Its holder can recruit: {codex.units[offers.recruit].name}.")
    if offers.blessing:
        lines.append(f"Each season its holder has {codex.items[offers.blessing].name}.")
    return lines + ["Each season brings word of one hoard."] * offers.rumours


def _site(context: Context, site: Site) -> SiteReport:
    kind = context.site_kind(site.id)
    return {
        "id": site.id,
        "kind": site.kind,
        "kind_name": kind.name,
        "role": kind.role,
        "name": site.name,
        "text": kind.text,
        "at": list(site.at),
        "holder": site.holder,
        "income": kind.income,
        "renown": kind.renown,
        "offers": offers_of(context, kind),
        "defenders": sum(holdings.defenders_of(context, site.id).values()),
        "garrison": site.garrison,
        "wall": site.wall,
        "picked_clean": marching.is_picked_clean(context, site.id),
        "lair": _lair(context, site.lair) if site.lair else None,
    }


def _lair(context: Context, lair_id: str) -> SiteLair:
    lair = context.state.lairs[lair_id]
    return {
        "id": lair_id,
        "monster": lair.monster,
        "name": lair.name or context.codex.monsters[lair.monster].name,
        "alive": lair.alive,
        "scouted": lair_id in known_lairs(context.state, None),
    }

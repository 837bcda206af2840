"""Laying out a map (Y1): as it is drawn, or generated so that every home has the same prospects.

One wedge of country is made and repeated round the middle, a wedge for each home. It is then bent,
named and given its monsters site by site, so that it does not look like a wheel.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, count
from math import cos, dist, pi, sin, sqrt
from random import Random
from typing import NamedTuple

from skirmish.games.dragon_lairs.campaign.land import Land, Site
from skirmish.games.dragon_lairs.campaign.marches.content import MapPlan, SiteKind
from skirmish.games.dragon_lairs.campaign.marches.lots import by_weight
from skirmish.geometry import Point
from skirmish.text.words import folded

FEWEST_SITES, MOST_SITES = 18, 30
_ATTEMPTS = 40
_RUIN_SHARE = 0.16


class Survey(NamedTuple):
    land: Land
    monsters: dict[str, str]
    """By the id of the site that each lives at."""


def survey(
    plan: MapPlan,
    kinds: Mapping[str, SiteKind],
    monsters: Sequence[str],
    seats: Sequence[str],
    seasons: int,
    rng: Random,
) -> Survey:
    """`monsters` are those that a generated map may have, beside the plan's own."""
    if plan.sites:
        sites = [
            Site(key, it.kind, it.name or key.replace("-", " ").title(), it.at)
            for key, it in plan.sites.items()
        ]
        roads = plan.roads
        dwellers = {key: it.monster for key, it in plan.sites.items() if it.monster}
        last = plan.last_site or next(it.id for it in sites if kinds[it.kind].role != "home")
    else:
        sites, roads, dwellers = _generate(plan, kinds, monsters, len(seats), rng)
        last = sites[0].id
    homes = dict(zip(seats, (it.id for it in sites if kinds[it.kind].role == "home"), strict=False))
    land = Land({it.id: it for it in sites}, roads, last, homes, dict(homes), seasons)
    for seat, home in homes.items():
        land = land.with_site(home, holder=seat)
    return Survey(land, dwellers)


def _generate(
    plan: MapPlan,
    kinds: Mapping[str, SiteKind],
    monsters: Sequence[str],
    warbands: int,
    rng: Random,
) -> tuple[list[Site], tuple[tuple[str, str], ...], dict[str, str]]:
    wedges = max(warbands, 2)
    each = rng.choice(
        [it for it in range(4, MOST_SITES) if FEWEST_SITES <= 1 + it * wedges <= MOST_SITES]
    )
    points, links = _country(wedges, each, rng)
    wedge = _wedge_kinds(kinds, each, points, rng)
    wedge[0] = plan.home or wedge[0]
    ruin = _pick(kinds, "ruin", rng) or wedge[1]
    chosen = [ruin, *wedge * wedges]
    if warbands == 1:
        chosen[1 + each] = _pick(kinds, "holding", rng) or ruin
    names = _names(kinds, chosen, rng)
    ids = [
        "-".join("".join(c for c in word if c.isalnum()) for word in folded(it).split())
        for it in names
    ]
    sites = [Site(*it) for it in zip(ids, chosen, names, _bent(points, rng), strict=True)]
    rim = [1 + at * each + 1 for at in range(wedges)]
    dwellers = dict(
        zip(
            (ids[rim[0]], ids[rim[wedges // 2]]),
            rng.sample(plan.far_apart, len(plan.far_apart)),
            strict=False,
        )
    )
    pool: list[str] = []
    for site in sites[1:]:
        if kinds[site.kind].role == "lair" and site.id not in dwellers and monsters:
            pool = pool or rng.sample(monsters, len(monsters))
            dwellers[site.id] = pool.pop()
    return sites, tuple((ids[a], ids[b]) for a, b in links), dwellers


def _country(wedges: int, each: int, rng: Random) -> tuple[list[Point], list[tuple[int, int]]]:
    """The middle, then each wedge's home, its lair on the rim between two homes, and the rest."""
    width, apart = 2 * pi / wedges, 1.45 / sqrt(1 + each * wedges)

    def turned(polar: Sequence[tuple[float, float]]) -> list[Point]:
        around = ((r, a + at * width) for at in range(wedges) for r, a in polar)
        return [(0.0, 0.0), *((r * cos(a), r * sin(a)) for r, a in around)]

    for attempt in count():
        polar = [(0.92, 0.0), (1.0, width / 2)]
        for _ in range(_ATTEMPTS * each):
            spot = (sqrt(rng.uniform(0.04, 1)), rng.uniform(0, width))
            points = turned([*polar, spot])
            mine, least = points[len(polar) + 1], apart * 0.99**attempt
            if len(polar) < each and all(
                dist(mine, it) >= least for it in points if it is not mine
            ):
                polar.append(spot)
        points = turned(polar)
        links = _roads(points)
        if len(polar) == each and _is_sound(len(points), links, range(1, len(points), each)):
            break
    return points, links


def _roads(points: Sequence[Point]) -> list[tuple[int, int]]:
    """A road joins two sites if no third lies in the circle between them, so no two roads cross."""

    def is_clear(a: Point, b: Point) -> bool:
        middle, radius = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), dist(a, b) / 2
        return all(dist(middle, it) > radius * 1.05 for it in points if it not in (a, b))

    return [
        (a, b) for a, b in combinations(range(len(points)), 2) if is_clear(points[a], points[b])
    ]


def _is_sound(size: int, links: Sequence[tuple[int, int]], homes: Sequence[int]) -> bool:
    """Each home has two ways out, and since nobody enters another's, all else hangs together."""
    reached = [0]
    for here in reached:
        onward = (b if a == here else a for a, b in links if here in (a, b))
        reached += [it for it in onward if it not in reached and it not in homes]
    return (
        len(reached) == size - len(homes)
        and sum(homes[0] in it for it in links) >= 2
        and not any(a in homes and b in homes for a, b in links)
    )


def _pick(
    kinds: Mapping[str, SiteKind], role: str, rng: Random, used: Sequence[str] = ()
) -> str | None:
    """One that is not yet `used` is far likelier."""
    return by_weight(
        rng, {key: it.weight / 8 ** used.count(key) for key, it in kinds.items() if it.role == role}
    )


def _wedge_kinds(
    kinds: Mapping[str, SiteKind],
    each: int,
    points: Sequence[Point],
    rng: Random,
) -> list[str]:
    """Further lairs lie as far as they can from every home and other lair."""
    roles = {0: "home", 1: "lair"}

    def room(at: int) -> float:
        return min(dist(points[1 + at], it) for taken in roles for it in points[1 + taken :: each])

    for _ in range((each + 2) // 8):
        roles[max((it for it in range(each) if it not in roles), key=room)] = "lair"
    free = [it for it in range(each) if it not in roles]
    roles |= dict.fromkeys(free, "holding")
    roles |= dict.fromkeys(rng.sample(free, round(_RUIN_SHARE * each) if each > 4 else 0), "ruin")
    chosen: list[str] = []
    for at in range(each):
        kind = _pick(kinds, roles[at], rng, chosen) or _pick(kinds, "holding", rng, chosen)
        assert kind
        chosen.append(kind)
    return chosen


def _names(kinds: Mapping[str, SiteKind], chosen: Sequence[str], rng: Random) -> list[str]:
    def pool(kind: SiteKind) -> Iterator[str]:
        yield from rng.sample(kind.names, len(kind.names))
        yield from (f"{kind.name} {number}" for number in count(1))

    pools, names = {key: pool(kinds[key]) for key in dict.fromkeys(chosen)}, list[str]()
    for key in chosen:
        names.append(next(it for it in pools[key] if folded(it) not in map(folded, names)))
    return names


def _bent(points: Sequence[Point], rng: Random) -> list[Point]:
    """Turned, gently warped, and stretched over the sheet."""
    turn, (one, other) = rng.uniform(0, 2 * pi), (rng.uniform(0, 2 * pi) for _ in range(2))
    turned = [(x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)) for x, y in points]
    xs = [x + 0.14 * sin(2.5 * y + one) + rng.uniform(-0.03, 0.03) for x, y in turned]
    ys = [y + 0.14 * sin(2.5 * x + other) + rng.uniform(-0.03, 0.03) for x, y in turned]

    def stretched(values: list[float]) -> list[float]:
        return [
            round(7 + 86 * (it - min(values)) / (max(values) - min(values)), 1) for it in values
        ]

    return list(zip(stretched(xs), stretched(ys), strict=True))

"""Whether a campaign's map can be laid out, and every battle on it fought (Y1, Y4)."""

from collections.abc import Iterator, Mapping
from itertools import product

from skirmish.games.dragon_lairs.campaign.marches.content import (
    Engagement,
    MapPlan,
    Occasion,
    SiteKind,
)
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.effect_checks import Finding
from skirmish.kernel import advice
from skirmish.packs import Entry

_MOST_SIDES = 4


def map_faults(codex: Codex, plan: MapPlan, warbands: int) -> Iterator[Finding]:
    """`warbands` is the most that may play. Paths lead from the `map`."""
    optional = ("monsters", "sites", "objectives", "events")
    known = [key for kind in optional for key in codex.content.entries(kind, Entry)]
    for at, key in enumerate(plan.without):
        if key not in known:
            nothing = f"no monster, kind of site, objective or event is called '{key}'"
            yield ("without", at), f"{nothing}; {advice(key, known)}"
    kinds = codex.content.entries("sites", SiteKind)
    if plan.sites:
        faults = list(_drawing_faults(plan, kinds, warbands))
        used = {it.kind: kinds[it.kind] for it in plan.sites.values()}
        monsters = [it.monster for it in plan.sites.values() if it.monster]
    else:
        used = {key: it for key, it in kinds.items() if it.weight and key not in plan.without}
        faults = list(_generator_faults(plan, kinds, used))
        monsters = [it for it in codex.monsters if it not in (plan.sleeper, *plan.without)]
    yield from faults or _unfought(codex, plan, used, monsters, min(warbands, _MOST_SIDES))


def _generator_faults(
    plan: MapPlan, kinds: Mapping[str, SiteKind], used: Mapping[str, SiteKind]
) -> Iterator[Finding]:
    for field in ("roads", "last_site"):
        if getattr(plan, field):
            yield (field,), f"`{field}` belongs to a drawn map; add `sites`, or drop it"
    for role in ("home", "holding"):
        if not any(it.role == role for it in used.values()):
            yield (), f"no kind of site with the role `{role}` is left for this map; add one"
    if plan.home and (kinds[plan.home].role != "home" or plan.home in plan.without):
        yield ("home",), "name a kind of site with the role `home` that is not in `without`"


def _drawing_faults(
    plan: MapPlan, kinds: Mapping[str, SiteKind], warbands: int
) -> Iterator[Finding]:
    homes = [key for key, it in plan.sites.items() if kinds[it.kind].role == "home"]
    country = [key for key in plan.sites if key not in homes]
    for field in ("home", "far_apart"):
        if getattr(plan, field):
            yield (field,), f"`{field}` belongs to a generated map; say it in `sites`"
    if len(homes) < warbands:
        few = f"{warbands} warbands need {warbands} homes, and this map has {len(homes)}"
        yield ("sites",), f"{few}; add one, or lower `max_warbands`"
    if not country:
        yield ("sites",), "there is nowhere to march to; add a site that is no home"
        return
    last = plan.last_site or country[0]
    if last in homes:
        yield ("last_site",), "the last battle cannot be at a home; name another site"
    elif last not in country:
        yield ("last_site",), f"unknown site '{last}'; {advice(last, country)}"
    for key, site in plan.sites.items():
        if site.monster and key in homes:
            yield ("sites", key, "monster"), "no monster lives at a home; move it"
        elif site.monster and key == last:
            move = "move this monster, or name another `last_site`"
            yield ("sites", key, "monster"), f"the `sleeper` wakes here; {move}"
    # A site that seems cut off may be the one that a misspelt road meant.
    yield from list(_road_faults(plan)) or _cut_off(plan, country)


def _road_faults(plan: MapPlan) -> Iterator[Finding]:
    for at, road in enumerate(plan.roads):
        for end, key in enumerate(road):
            if key not in plan.sites:
                yield ("roads", at, end), f"unknown site '{key}'; {advice(key, plan.sites)}"
        if road[0] == road[1]:
            yield ("roads", at), "a road joins two different sites"
        elif {road, road[::-1]} & set(plan.roads[:at]):
            yield ("roads", at), "this road is listed already, and runs both ways; drop it"


def _cut_off(plan: MapPlan, country: list[str]) -> Iterator[Finding]:
    """Nobody enters another's home, so no way may lead through one."""
    reached = country[:1]
    for here in reached:
        if here in country:
            onward = [b if a == here else a for a, b in plan.roads if here in (a, b)]
            reached += [it for it in onward if it not in reached]
    for key in plan.sites:
        if key not in reached:
            no_way = f"no way leads from '{country[0]}' to '{key}' without passing a home"
            yield ("sites", key), f"{no_way}; add to `roads`"


def _unfought(
    codex: Codex, plan: MapPlan, kinds: Mapping[str, SiteKind], monsters: list[str], warbands: int
) -> Iterator[Finding]:
    """Each battle that a season could bring, and for which no objective is sure to suit."""
    objectives = [
        it
        for key, it in codex.content.entries("objectives", Engagement).items()
        if key not in plan.without and not it.needs_captive
    ]
    country = [key for key, it in kinds.items() if it.role != "home"]
    held = [key for key in country if kinds[key].role != "ruin"]
    guarded = [key for key in country if any(it.guards for it in kinds[key].finds)]
    drawn = (it.kind for key, it in plan.sites.items() if plan.last_site in (key, None))
    last = [it for it in drawn if it in country][:1] or country
    any_number, rivals = range(1, warbands + 1), range(2, warbands + 1)
    battles: list[tuple[Occasion, range, list[str], list[str]]] = [
        ("meeting", rivals, country, [""]),
        ("meeting", rivals, country, monsters),
        ("road", rivals[:1], country, [""]),
        ("assault", rivals[:1], held, [""]),
        ("ruin", range(2, 3), guarded, [""]),
        ("raid", any_number, country, monsters),
        ("last", any_number, last, [plan.sleeper]),
    ]
    for occasion, numbers, places, foes in battles:
        for sides in numbers:
            for kind, monster in product(places, foes):
                if not any(it.suits(occasion, sides, kind, monster or None) for it in objectives):
                    battle = f"`{occasion}` with {sides} {'side' if sides == 1 else 'sides'}"
                    where = f"at '{kind}'" + f" against '{monster}'" * bool(monster)
                    yield (), f"no objective suits {battle}, as {where}; add one"
                    break

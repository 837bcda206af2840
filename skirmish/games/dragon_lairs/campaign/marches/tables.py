"""A battle from its site (Y4): an objective, ground and weather, and who takes which side."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.marches.content import (
    Engagement,
    Find,
    Occasion,
    TableKind,
    Weather,
)
from skirmish.games.dragon_lairs.campaign.marches.ground import terrain_for
from skirmish.games.dragon_lairs.campaign.marches.lots import by_weight
from skirmish.games.dragon_lairs.campaign.state import Fixture, Whereabouts
from skirmish.games.dragon_lairs.rules.content import Scenario, ScenarioSide
from skirmish.games.dragon_lairs.rules.content.scenarios import LairSite
from skirmish.kernel import Refusal


@dataclass(frozen=True)
class Host:
    """An army that belongs to no seat."""

    name: str
    faction: str
    army: dict[str, int]


@dataclass(frozen=True)
class Encounter:
    occasion: Occasion
    site: str
    warbands: Sequence[str]
    """The attacker first, then the defender."""
    host: Host | None = None
    """It defends."""
    lair: str | None = None
    garrison: dict[str, int] = field(default_factory=dict)
    """Figures that join the site's holder."""
    find: Find | None = None


def fixture_for(context: Context, met: Encounter, rng: Random) -> Fixture:
    content, state, site = context.codex.content, context.state, context.land.sites[met.site]
    key = _objective(context, met, rng)
    plan = content.get("objectives", key, Engagement)
    seats = [*met.warbands, *["guard-host"] * bool(met.host)]
    posts = dict(zip(plan.sides, seats, strict=True))
    weathers = content.entries("weather", Weather)
    sky = by_weight(rng, {key: it.weight for key, it in weathers.items()})
    weather = weathers[sky] if sky else Weather()
    lairs = {}
    if met.lair:
        lairs[met.lair] = LairSite(
            monster=state.lairs[met.lair].monster, at=next(iter(plan.lairs.values())).at
        )
    name = f"{plan.name} {'on the road to' if met.occasion == 'road' else 'at'} {site.name}"
    fields: dict[str, Any] = {it: getattr(plan, it) for it in Scenario.model_fields} | {
        "name": name,
        "text": f"{plan.text} {weather.text}".strip(),
        "sides": {
            post: _side(context, met, plan.sides[post], seat) for post, seat in posts.items()
        },
        "lairs": lairs,
        "modifiers": (
            *plan.modifiers,
            *(
                it.model_copy(update={"label": it.label or weather.name})
                for it in weather.modifiers
            ),
        ),
        "fallback": None,
    }
    table = Scenario.model_construct(**fields)
    defended = [post for post, seat in posts.items() if seat in (site.holder, "guard-host")]
    is_walled = site.wall and defended and met.occasion in ("meeting", "assault")
    wall = (context.plan.wall, table.sides[defended[0]].zone) if is_walled else None
    recipe = content.get("tables", rng.choice(context.site_kind(site.id).tables), TableKind)
    table = table.model_copy(
        update={"terrain": terrain_for(context.codex, table, recipe, wall, rng)}
    )
    monsters = {key: it.monster for key, it in lairs.items() if state.lairs[key].alive}
    where = Whereabouts(context.land.season, site.id, met.occasion, name, monsters, sky)
    return Fixture(key, posts, table, where, met.find)


def _objective(context: Context, met: Encounter, rng: Random) -> str:
    state, sides = context.state, len(met.warbands) + bool(met.host)
    attacker, *others = met.warbands
    # A holding's garrison guards its holder's prisoners.
    gaoler = context.land.sites[met.site].holder if met.host else next(iter(others), None)
    has_captive = any(it.captor == gaoler for it in state.warbands[attacker].captives)
    monster = state.lairs[met.lair].monster if met.lair else None
    suited = {
        key: it
        for key, it in context.codex.content.entries("objectives", Engagement).items()
        if it.suits(met.occasion, sides, context.land.sites[met.site].kind, monster)
        and key not in context.plan.without
        and (has_captive or not it.needs_captive)
    }
    made_for_it = {key: it for key, it in suited.items() if it.monsters}
    # One that has just been fought is less likely to come again at once.
    lately = [it.scenario for it in state.battles[-4:]]
    weights = {
        key: it.weight / (1 + 2 * lately.count(key)) for key, it in (made_for_it or suited).items()
    }
    if (key := by_weight(rng, weights)) is None:
        with_lair = " and a lair" * bool(met.lair)
        raise Refusal(
            f"no objective has the occasion `{met.occasion}`, {sides} sides{with_lair}", "Y4"
        )
    return key


def _side(context: Context, met: Encounter, side: ScenarioSide, seat: str) -> ScenarioSide:
    aims = tuple(
        it.model_copy(update={"lair": met.lair}) if it.lair else it for it in side.objectives
    )
    changes: dict[str, object] = {"objectives": aims}
    if warband := context.state.warbands.get(seat):
        changes |= {
            "faction": warband.faction,
            "alliance": "all" if context.options.allied else None,
        }
        if seat == context.land.sites[met.site].holder:
            changes["reinforcements"] = side.reinforcements | met.garrison
    elif met.host:
        changes |= {"name": met.host.name, "faction": met.host.faction, "army": met.host.army}
    return side.model_copy(update=changes)

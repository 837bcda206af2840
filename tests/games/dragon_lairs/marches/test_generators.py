"""Generated maps (Y1) and tables (Y4)."""

from collections import Counter
from dataclasses import replace
from functools import cache
from math import dist
from random import Random

import pytest

from skirmish.games.dragon_lairs.campaign import SCHEMA, CampaignRules
from skirmish.games.dragon_lairs.campaign.battle_setup import battle_setup
from skirmish.games.dragon_lairs.campaign.marches import wilds
from skirmish.games.dragon_lairs.campaign.marches.content import Engagement, SiteKind
from skirmish.games.dragon_lairs.campaign.marches.survey import survey
from skirmish.games.dragon_lairs.campaign.marches.tables import Encounter, Host, fixture_for
from skirmish.games.dragon_lairs.campaign.state import Captive
from skirmish.games.dragon_lairs.rules.lairs import LAIR_RADIUS
from skirmish.kernel import Position, play_out
from skirmish.packs import load_content

FACTIONS = ["humans", "elves", "orcs", "cursed-legion"]


@cache
def rules():
    return CampaignRules(load_content(SCHEMA))


@cache
def founded():
    position = Position(rules().start("the-marches", FACTIONS), 1)
    play_out(rules(), position, {}, lambda state: state.land is not None)
    return position.state


@pytest.mark.slow
def test_y1_two_hundred_maps_hang_together_and_place_every_home_alike():
    context, kinds = rules().context(founded()), rules().content.entries("sites", SiteKind)
    shapes = set()
    for seed in range(200):
        seats = list("abcdef"[: 1 + seed % 6])
        land, monsters = survey(
            context.plan, kinds, wilds.dwellers(context), seats, 10, Random(seed)
        )
        assert 18 <= len(land.sites) <= 30
        assert list(land.homes) == seats
        prospects = []
        for home in land.homes.values():
            barred = set(land.homes.values()) - {home}
            open_roads = tuple(it for it in land.roads if not barred & set(it))
            roads = replace(land, roads=open_roads).distances(home)
            assert roads.keys() == land.sites.keys() - barred
            prospects.append(Counter((far, land.sites[it].kind) for it, far in roads.items()))
        assert all(it == prospects[0] for it in prospects)
        red, blue = (
            land.sites[key]
            for it in ("red", "blue")
            for key in monsters
            if monsters[key] == f"{it}-dragon"
        )
        assert dist(red.at, blue.at) > 55
        assert (
            min(
                dist(a.at, b.at) for a in land.sites.values() for b in land.sites.values() if a != b
            )
            > 5
        )
        shapes.add(tuple(it.at for it in land.sites.values()))
    assert len(shapes) == 200


def any_encounter(context, rng):
    """Of every occasion and number of sides that a season can bring."""
    state, land = context.state, context.land
    site = rng.choice([it for it in land.sites.values() if context.site_kind(it.id).role != "home"])
    lair, seats = rng.choice(list(state.lairs)), rng.sample(FACTIONS, 4)
    context.amend_site(site.id, wall=rng.random() < 0.5, holder=seats[1])
    attacker = state.warbands[seats[0]]
    attacker.captives = (Captive(attacker.roster[-1], seats[1], ""),) * rng.randrange(2)
    host = Host("Guards", "orcs", {"cleaver": 15})
    return rng.choice(
        [
            Encounter(
                "meeting",
                site.id,
                seats[: rng.randint(2, 4)],
                lair=rng.choice([None, lair]),
                garrison={"cleaver": 15},
            ),
            Encounter("road", site.id, seats[:2]),
            Encounter("assault", site.id, seats[:1], host),
            Encounter("ruin", site.id, seats[:1], host),
            Encounter("raid", site.id, seats[: rng.randint(1, 4)], lair=lair),
            Encounter("last", site.id, seats[: rng.randint(1, 4)], lair=lair),
        ]
    )


def goals(table, side):
    (width, height), (x, y) = table.table, middle(side.zone)
    edges = {"west": (2, y), "east": (width - 2, y), "south": (x, 2), "north": (x, height - 2)}
    yield from ((middle(it.zone), 3) for it in table.sides.values())
    yield from ((it.at, LAIR_RADIUS) for it in table.lairs.values())
    yield from ((edges[it.edge], 14) for it in side.objectives if it.edge)
    if table.prize_ground:
        yield table.prize_ground.at, table.prize_ground.radius + 3


def middle(zone):
    return tuple((low + high) / 2 for low, high in zip(*zone, strict=True))


@pytest.mark.slow
def test_y4_on_a_thousand_tables_every_zone_holds_its_army_and_reaches_every_objective():
    fought = set()
    for seed in range(1000):
        context, rng = rules().context(founded().copy()), Random(seed)
        context.state.fixtures = (fixture_for(context, any_encounter(context, rng), rng),)
        battle = rules().battle_rules.begin(battle_setup(context, None))
        assert not [it for it in battle.figures.values() if it.presence == "reserve"], seed
        table, ground = context.scenario, rules().battle_rules.field(battle).table
        for lair in table.lairs:
            ground.remove(lair)
        for side in table.sides.values():
            ground.place("rider", ground.free_spot(middle(side.zone), 1.5), 1.5, 0, True)
            for goal, within in goals(table, side):
                assert dist(ground.route("rider", goal, 0)[-1], goal) <= within, seed
            ground.remove("rider")
        fought.add(context.state.scenario)
    objectives = rules().content.entries("objectives", Engagement)
    assert fought >= {key for key, it in objectives.items() if not it.monsters}


def test_y4_generated_terrain_stays_on_the_table():
    for seed in range(30):
        context, rng = rules().context(founded().copy()), Random(seed)
        context.state.fixtures = (fixture_for(context, any_encounter(context, rng), rng),)
        (width, height), terrain = context.scenario.table, context.scenario.terrain
        corners = [corner for it in terrain for corner in it.outline]
        assert [(x, y) for x, y in corners if not (0 <= x <= width and 0 <= y <= height)] == []

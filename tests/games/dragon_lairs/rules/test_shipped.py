"""The shipped factions and tables are those that the rulebook describes."""

from math import dist

import pytest

from skirmish.games.dragon_lairs.rules.lairs import LAIR_RADIUS
from skirmish.games.dragon_lairs.ruleset import Codex
from tests.properties.games import content_of

CODEX = Codex(content_of("dragon-lairs"))


@pytest.mark.parametrize("faction", ["humans", "orcs", "elves", "cursed-legion"])
def test_a1_a2_each_faction_starts_with_all_five_roles(faction):
    warband = CODEX.factions[faction].warband
    roles = {CODEX.units[unit].role: count for unit, count in warband.items()}
    assert roles == {"hero": 1, "foot": 6, "archer": 3, "cavalry": 2, "musician": 1}


def test_a1_the_legion_has_the_necromancer_and_the_elves_the_enchantress():
    starting = [CODEX.units[unit] for it in CODEX.factions.values() for unit in it.warband]
    heroes = {it.faction: it.name for it in starting if it.role == "hero"}
    assert (heroes["cursed-legion"], heroes["elves"]) == ("Necromancer", "Enchantress")


def test_t6_the_two_standard_tables():
    pitched, lairs = CODEX.scenarios["pitched-battle"], CODEX.scenarios["two-lairs"]
    assert (pitched.table, pitched.rounds, pitched.options.move_die) == ((80, 60), 20, "d10")
    assert pitched.sides["north"].zone[0][1] - pitched.sides["south"].zone[1][1] == 40
    assert (lairs.table, lairs.rounds, lairs.options.move_die) == ((160, 70), 30, "d10")
    assert [site.at for site in lairs.lairs.values()] == [(10, 35), (150, 35)]


@pytest.mark.parametrize("scenario", [key for key, it in CODEX.scenarios.items() if it.lairs])
def test_t6_no_zone_lies_within_30_of_a_lair(scenario):
    for side in CODEX.scenarios[scenario].sides.values():
        (west, south), (east, north) = side.zone
        for x, y in (site.at for site in CODEX.scenarios[scenario].lairs.values()):
            nearest = (min(max(x, west), east), min(max(y, south), north))
            assert dist(nearest, (x, y)) - LAIR_RADIUS > 30

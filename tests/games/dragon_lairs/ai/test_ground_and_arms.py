"""The computer minds harmful ground and bystanders, and knows what its weapons can do."""

import pytest

from skirmish.ai import computer
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.kernel import play_out
from tests.games.dragon_lairs.ai.test_battle_skills import CONTENT, Idle, Staged, line, one

BURN = [{"damage": "d4", "kind": "flame", "armour_roll": False}]
SOLDIER = {"role": "foot", "health": 20, "melee": "d6", "cost": 30}
MODDED = CONTENT.with_entries(
    {
        "damage_kinds": {"flame": {}},
        "terrain": {
            "embers": {"triggers": [{"event": it, "do": BURN} for it in ("entered", "turn-start")]}
        },
        "weapons": {
            "long-pike": {"reach": 3},
            "arbalest": {"use": "bow", "dice": "d4", "reload": 1, "bands": [{"up_to": 70}]},
        },
        "units": {
            "soldier": SOLDIER,
            "newt": SOLDIER | {"modifiers": [{"takes": {"flame": 0}}]},
            "piker": SOLDIER
            | {"weapons": ["long-pike"], "modifiers": [{"traits": ["cannot-move"]}]},
            "sniper": SOLDIER | {"weapons": ["arbalest"]},
        },
    }
)
LEVELS = ["easy", "normal", "hard"]


def embers(west, south, east, north):
    corners = [[west, south], [east, south], [east, north], [west, north]]
    return [{"kind": "embers", "outline": corners}]


def play(game, level, rounds, them=None):
    players = {"us": computer(level), "them": them or Idle()}
    out = play_out(game.rules, game.position, players, lambda state: state.round > rounds)
    assert out.fumbles == []
    game.events += out.events
    return game


def burns(level):
    """In four battles with a fire between the lines."""
    count = 0
    for seed in range(4):
        ours, theirs = line("us", "soldier", 30, 46, 5), line("orc", "soldier", 70, 46, 5, 180)
        game = Staged(ours, theirs, seed, content=MODDED, terrain=embers(44, 42, 56, 58))
        play(game, level, 12, computer(level))
        assert game.told("attack")
        count += len(game.told("harmed"))
    return count


@pytest.mark.parametrize("level", LEVELS)
def test_t5_it_burns_far_less_than_if_it_took_fire_for_grass(level, monkeypatch):
    wary = burns(level)
    monkeypatch.setattr(Situation, "hazards", [])
    heedless = burns(level)
    assert 10 * wary < heedless


@pytest.mark.parametrize("level", LEVELS)
def test_t5_it_steps_out_of_a_fire_before_it_shoots(level):
    ours, theirs = [one("bow", "sniper", 50, 50)], [one("orc", "soldier", 60, 50)]
    game = Staged(ours, theirs, content=MODDED, terrain=embers(49.5, 45, 55, 55))
    assert play(game, level, 1).field.terrain_under(game["bow"]) == ()


@pytest.mark.parametrize("level", LEVELS)
def test_t5_it_crosses_a_fire_that_has_no_way_round(level):
    ours, theirs = [one("man", "soldier", 40, 50)], [one("orc", "soldier", 70, 50)]
    game = Staged(ours, theirs, content=MODDED, table=[100, 100], terrain=embers(48, 0, 52, 100))
    assert play(game, level, 14).told("attack")


def test_t5_a_figure_that_fire_cannot_hurt_walks_through_it():
    ours, theirs = [one("newt", "newt", 40, 50)], [one("orc", "soldier", 70, 50)]
    game = Staged(ours, theirs, content=MODDED, terrain=embers(46, 46, 54, 54))
    assert play(game, "normal", 8).told("harmed", dealt=0)


@pytest.mark.parametrize("level", LEVELS)
def test_c1_it_strikes_across_its_weapons_reach(level):
    game = Staged([one("pike", "piker", 50, 50)], [one("orc", "soldier", 54, 50)], content=MODDED)
    assert play(game, level, 1).told("attack")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("sight", "shots"), [(60, 2), (6, 0)])
def test_b1_it_shoots_only_when_loaded_and_in_sight(level, sight, shots):
    ours = [one("bow", "sniper", 50, 50)]
    rooted = MODDED.with_entries(
        {"terrain": {"bog": {"modifiers": [{"traits": ["cannot-move"], "sight": sight}]}}}
    )
    bog = [embers(45, 45, 55, 55)[0] | {"kind": "bog"}]
    game = Staged(ours, [one("orc", "soldier", 62, 50)], content=rooted, terrain=bog)
    assert len(play(game, level, 4).told("attack")) == shots


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("neutral", [True, False])
def test_it_fights_a_wild_figure_and_leaves_a_bystander_alone(level, neutral):
    theirs = [one("stray", "soldier", 52.2, 50), one("orc", "soldier", 75, 50)]
    game = Staged([one("man", "soldier", 50, 50)], theirs, content=MODDED)
    game["stray"].side, game["stray"].neutral = None, neutral
    play(game, level, 10)
    assert bool(game.told("attack", target="stray")) != neutral
    assert not neutral or game.told("attack", target="orc")

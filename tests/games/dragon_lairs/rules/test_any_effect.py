"""Battles under packs drawn by lot, which put any verb on any event of any holder."""

import json
from itertools import combinations
from math import dist
from random import Random
from typing import get_args

import pytest

from skirmish.ai import computer
from skirmish.battle.ruleset import BattleRequest
from skirmish.effects.vocabulary import VERBS, Ability, Trigger, TriggerEvent
from skirmish.games.dragon_lairs.rules.active_effects import sources_for
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, lay_table
from skirmish.games.dragon_lairs.rules.content import Scenario
from skirmish.games.dragon_lairs.rules.effect_checks import script_faults
from skirmish.games.dragon_lairs.rules.lairs import behaviour
from skirmish.games.dragon_lairs.rules.state import Held
from skirmish.games.dragon_lairs.ruleset import RULESET, DragonLairs
from skirmish.kernel import Position, RandomPlayer, Refusal, play_out
from skirmish.kernel.rules import narrate
from skirmish.packs import load_content, validate
from tools.write_reference import COOKBOOK

ROUNDING = 0.0005
MOST_STEPS = 2000
EVENTS = [it for it in get_args(TriggerEvent) if it not in ("camp", "pick-up")]
SIDES = ["west", "east"]
UNITS = ["oddling", "odd-beast", "yeoman", "captain", "red-dragon"]
AMOUNTS = ["d6", 99, {"of": "damage"}, {"of": "distance"}, {"counter": "odd-figure"}]
VALUES = {
    "heal": AMOUNTS,
    "damage": AMOUNTS,
    "status": ["odd"],
    "clear": ["odd"],
    "push": [5],
    "summon": UNITS,
    "revive": [0.5],
    "strike": ["melee", "missile"],
    "move": [6],
    "teleport": [True],
    "pull": [5],
    "swap": [True],
    "join": [True],
    "become": UNITS,
    "state": ["angry", "paid", "slain", "waiting"],
    "terrain": ["odd-ground", "rock", "water"],
    "clear_terrain": ["odd-ground"],
    "contest": [{}],
    "absorb": [0.5, 1],
    "counter": ["odd-figure", "odd-item", "odd-army", "odd-battle"],
    "coins": [5, -5],
    "give": ["odd-ring", "odd-gear"],
    "take": ["odd-ring", "odd-gear"],
    "story": ["Something stirs."],
    "win": [True],
    "lose": [True],
}
FIELD = {
    "table": [50, 50],
    "rounds": 3,
    "sides": {
        side: {
            "faction": faction,
            "zone": [[left, 2], [left + 10, 16]],
            "army": {"oddling": 2, "yeoman": 1, "captain": 1},
        }
        for side, faction, left in (("west", "oddfolk", 13), ("east", "orcs", 26))
    },
    "lairs": {"den": {"monster": "odd-beast", "at": [25, 24]}},
    "terrain": [{"kind": "odd-ground", "outline": [[20, 4], [29, 4], [29, 14], [20, 14]]}],
}


def any_action(lot, verb):
    action = {verb: lot.choice(VALUES[verb])}
    if verb == "contest":
        action[verb] = {"fails": [any_action(lot, lot.choice([*VALUES])) for _ in range(2)]}
    extras = {"who": ["self", "army", "friends", "enemies", "everyone"], "within": [4, 15]}
    if verb in ("summon", "join", "coins", "win", "lose"):
        extras["side"] = SIDES + ["wild", "neutral"] * (verb == "summon")
    if verb in ("status", "join"):
        extras["turns"] = [1, 2]
    if verb in ("win", "lose"):
        action["when"] = {"chance": 10}
    if lot.random() < 0.3:
        action["at"] = [lot.randrange(50), lot.randrange(50)]
    if lot.random() < 0.1:
        action |= {lot.choice(["cone", "line"]): 30, "within": 10}
    return action | {key: lot.choice(it) for key, it in extras.items() if lot.random() < 0.5}


def any_block(lot, model, key, choices, holder):
    """A trigger or an ability that loads. Its first verb is kept for as long as there is hope."""
    while True:
        verb = lot.choice([*VALUES])
        for _ in range(10):
            verbs = [verb, *lot.sample([*VALUES], lot.randrange(2))]
            block = {key: lot.choice(choices), "do": [any_action(lot, it) for it in verbs]}
            if holder not in ("script", "terrain") and lot.random() < 0.2:
                block["who"] = "army"
            try:
                validate(model, block, key)
            except Refusal:
                continue
            if holder != "script":
                return block
            if not list(script_faults(validate(Scenario, FIELD | {"script": [block]}, holder))):
                return block


def any_pack(lot):
    def triggers(holder):
        return [any_block(lot, Trigger, "event", EVENTS, holder) for _ in range(3)]

    def effects(holder):
        aims = ["self", "friend", "enemy", "fallen-friend", "point"]
        ability = any_block(lot, Ability, "target", aims, holder)
        return {"triggers": triggers(holder), "abilities": {f"odd-{holder}": ability}}

    counters = {f"odd-{it}": {"kept_by": it} for it in ("figure", "item", "army", "battle")}
    counters["odd-item"]["item"] = "odd-ring"
    return {
        "counters": counters,
        "statuses": {"odd": effects("status")},
        "terrain": {"odd-ground": effects("terrain")},
        "items": {
            "odd-ring": {"price": 10, "bearer": {}, **effects("item")},
            "odd-gear": {"price": 10, **effects("gear")},
        },
        "units": {
            "oddling": {"extends": "spearman", **effects("unit")},
            "odd-beast": {"extends": "troll", **effects("monster")},
        },
        "factions": {"oddfolk": {"extends": "humans", **effects("faction")}},
        "monsters": {"odd-beast": {"extends": "toll-troll", "unit": "odd-beast"}},
        "scenarios": {"odd": FIELD | {"script": triggers("script")}},
    }


def check(rules, state):
    units = rules.codex.units
    standing = [it for it in state.figures.values() if it.presence == "standing"]
    assert all(0 < it.health <= units[it.unit].health for it in standing)
    assert not any(it.side and state.sides[it.side].out for it in standing)
    for one, other in combinations([it for it in standing if not it.airborne], 2):
        assert (
            dist(one.at, other.at) >= units[one.unit].radius + units[other.unit].radius - ROUNDING
        )
    field = rules.field(state)
    assert not field.triggered
    assert not field.dying
    for lair in state.lairs.values():
        if state.figures[lair.id].presence == "standing":
            assert behaviour(field, lair) not in ("dead", "gone")
    if state.turn:
        fresh = Battlefield(rules.codex, state, lay_table(rules.codex, state.ground))
        assert sorted(field.table.ids()) == sorted(fresh.table.ids())
        for each in standing:
            assert field.profile(each) == fresh.profile(each)
            assert field.tags(each) == fresh.tags(each)
            assert field.table.gap_to(each.id, (0, 0)) == fresh.table.gap_to(each.id, (0, 0))
            assert {it.key for it in sources_for(field, each)} == {
                it.key for it in sources_for(fresh, each)
            }


def test_every_verb_of_a_battle_is_drawn():
    assert {*VALUES, "choose"} == set(VERBS)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [*range(12), 22, 1001])
def test_a_pack_that_loads_plays_to_an_end_that_can_be_told_and_saved(seed, tmp_path):
    header = {"id": "odd", "name": "Odd", "version": "1.0.0", "ruleset": "dragon-lairs"}
    (tmp_path / "pack.yaml").write_text(json.dumps(header | {"requires": ["cookbook"]}))
    (tmp_path / "odd.yaml").write_text(json.dumps(any_pack(Random(seed))))
    rules = DragonLairs(load_content(RULESET.schema, [COOKBOOK, tmp_path]))
    state = rules.start(BattleRequest("odd"))
    for side in state.sides.values():
        side.gear += ("odd-gear",)
        bearer = next(it for it in state.figures.values() if it.side == side.id)
        bearer.carries = (Held("odd-ring", side.id),)
    position = Position(rules.load(rules.dump(state)), seed)
    steps = iter(range(MOST_STEPS))

    def look(state):
        assert next(steps, None) is not None, "the battle does not end"
        check(rules, state)
        return False

    players = {it: computer("normal") if seed % 2 else RandomPlayer() for it in SIDES}
    played = play_out(rules, position, players, look)
    state = position.state
    check(rules, state)
    assert played.fumbles == []
    assert [it["type"] for it in played.events].count("battle-ended") == 1
    assert all(isinstance(narrate(rules, state, it), str) for it in played.events)
    assert rules.dump(rules.load(rules.dump(state))) == rules.dump(state)

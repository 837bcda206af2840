"""Whole battles in which every part of the cookbook is on the table at once."""

from functools import cache
from itertools import combinations, cycle
from math import dist

import pytest

from skirmish.ai import computer
from skirmish.battle.ruleset import BattleRequest
from skirmish.games.dragon_lairs.rules.content import Codex, Scenario
from skirmish.games.dragon_lairs.rules.state import Held
from skirmish.games.dragon_lairs.ruleset import RULESET, DragonLairs
from skirmish.kernel import Position, RandomPlayer, play_out
from skirmish.packs import load_content, validate
from tools.write_reference import COOKBOOK

ROUNDING = 0.0005
BEASTS = {"spearman": 4, "yeoman": 2, "captain": 1, "fire-drake": 1, "giant-spider": 1, "ogre": 1}


@cache
def content():
    book = load_content(RULESET.schema, [COOKBOOK])
    told = Codex(book).scenarios
    scripts = [it for key in ("late-riders", "the-rite") for it in told[key].script]
    medley = {
        "table": [60, 60],
        "rounds": 7,
        "sides": {
            "west": {"faction": "humans", "zone": [[14, 2], [26, 26]], "army": BEASTS, "purse": 90},
            "east": {"faction": "orcs", "zone": [[34, 2], [46, 26]], "army": BEASTS},
        },
        "lairs": {
            "den": {"monster": "wolf-mother", "at": [48, 45]},
            "bridge": {"monster": "toll-troll", "at": [18, 36]},
        },
        "terrain": [{"kind": "lava", "outline": [[29, 10], [31, 10], [31, 16], [29, 16]]}],
        "script": scripts,
        "modifiers": told["before-dawn"].modifiers,
    }
    return book.with_entries({"scenarios": {"medley": validate(Scenario, medley, "scenario")}})


def armed_to_the_teeth(rules, seed):
    state = rules.start(BattleRequest("medley"))
    shipped = Codex(load_content(RULESET.schema)).items
    items = [key for key, it in rules.codex.items.items() if it.bearer and key not in shipped]
    handed = cycle(items[seed % len(items) :] + items)
    for figure in state.figures.values():
        if figure.side:
            figure.carries = tuple(Held(next(handed), figure.side) for _ in range(3))
    return rules.load(rules.dump(state))


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_it_ends_with_sound_positions_that_can_be_saved_and_shown(level, seed):
    rules = DragonLairs(content())
    position = Position(armed_to_the_teeth(rules, seed), seed)
    rounds = set()

    def look(state):
        units = rules.codex.units
        standing = [it for it in state.figures.values() if it.presence == "standing"]
        assert all(0 < it.health <= units[it.unit].health for it in standing)
        for one, other in combinations([it for it in standing if not it.airborne], 2):
            least = units[one.unit].radius + units[other.unit].radius
            assert dist(one.at, other.at) >= least - ROUNDING
        if state.round not in rounds:
            rounds.add(state.round)
            assert rules.dump(rules.load(rules.dump(state))) == rules.dump(state)
            assert rules.scene(state)["round"] == state.round
        return False

    players = {
        it: RandomPlayer() if level == "random" else computer(level) for it in ("west", "east")
    }
    assert play_out(rules, position, players, look).fumbles == []
    assert position.state.result
    assert not any(each.turncoat for each in position.state.figures.values())

"""T2 under random play, by plain formulas and not by pymunk."""

from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.kernel import RandomPlayer, play_out
from tests.properties.games import SCENARIOS, start

ROUNDING = 0.0005


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [it for rules, it in SCENARIOS if rules == "dragon-lairs"])
@settings(max_examples=2, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 2**32))
def test_t2_bases_never_overlap_or_leave_the_table(scenario, seed):
    game = start("dragon-lairs", scenario, seed)
    units, looked, mustered = game.rules.codex.units, [], len(game.state.figures)

    def look(state):
        width, height = state.ground.table
        standing = [it for it in state.figures.values() if it.presence == "standing"]
        for figure in standing:
            (x, y), radius = figure.at, units[figure.unit].radius
            assert min(x, y, width - x, height - y) >= radius - ROUNDING
            assert 0 < figure.health <= units[figure.unit].health
        for one, other in combinations([it for it in standing if not it.airborne], 2):
            assert (
                dist(one.at, other.at)
                >= units[one.unit].radius + units[other.unit].radius - ROUNDING
            )
        looked.append(len(standing))
        return False

    play_out(game.rules, game.position, dict.fromkeys(game.state.sides, RandomPlayer()), look)
    assert max(looked) >= mustered  # It saw the whole of every army.

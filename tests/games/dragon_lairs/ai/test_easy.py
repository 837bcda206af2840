"""The beginner is legal everywhere, plays for its objectives, and stands between its neighbours."""

import pytest

from tests.ai.matches import RULES, match


@pytest.mark.slow
@pytest.mark.parametrize("scenario", RULES.codex.scenarios)
def test_it_plays_every_scenario_with_legal_orders(scenario):
    state, playout = match(scenario, 1, "easy", "easy")
    assert state.result
    assert playout.fumbles == []


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_the_better_player_wins_most_battles(better, worse):
    winners = [match("pitched-battle", seed, better, worse)[0].result.winner for seed in range(6)]
    assert winners.count("south") >= 4


@pytest.mark.parametrize("scenario", ["lone-hunt", "lone-raid"])
def test_it_goes_to_the_lair_when_that_wins(scenario):
    state, _ = match(scenario, 1, "easy")
    assert any(it.attackers or it.hoard != "home" for it in state.lairs.values())

"""What a rule case cannot show: the whole deck, and whole battles."""

from collections import Counter
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from skirmish.battle import omens
from skirmish.geometry.blocks import inside, overlaps
from tests.properties.games import play_one, rules_of, start

CODEX = rules_of("shield-wall").codex
RANKS = [*map(str, range(2, 11)), "J", "Q", "K", "A"]


def test_w6_the_deck_is_54_cards_not_put_back_and_reshuffled_when_empty():
    rng, state, passes = Random(1), omens.Omens(), []
    step = SimpleNamespace(draw=lambda things, _: rng.choice(things), emit=lambda *_, **__: None)
    for _ in range(2):
        faces = []
        for left in reversed(range(54)):
            state, card = omens.draw(omens.turn_ended(state), CODEX.cards, "west", step)
            assert len(state.deck) == left
            faces.append(card.face)
        assert Counter(faces) == dict.fromkeys(RANKS, 4) | {"Joker": 2}
        passes.append(faces)
    assert passes[0] != passes[1]


def test_w2_w12_the_usual_game():
    state = start("shield-wall", "clash-of-shields", 1).state
    assert (state.table, state.turns) == ((40, 38), 30)
    south, north = CODEX.scenarios["clash-of-shields"].sides.values()
    assert north.zone[0][1] - south.zone[1][1] == 24
    for side in state.sides:
        assert Counter(it.archer for it in state.standing(side)) == {False: 5, True: 3}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("scenario", CODEX.scenarios)
def test_w2_bases_never_overlap_or_leave_the_table(scenario, seed):
    game, moves = start("shield-wall", scenario, seed), 0
    while not game.is_over:
        if any(event["type"] == "move" for event in play_one(game).events):
            moves += 1
            blocks = [it.block for it in game.state.units.values() if it.figures]
            assert all(inside(it, (0, 0), game.state.table) for it in blocks)
            assert not any(overlaps(*pair) for pair in combinations(blocks, 2))
    assert moves

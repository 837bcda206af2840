"""The counting games under every mix of their options, and what rule cases cannot say."""

import json
from itertools import product

import pytest

from skirmish.battle import BattleRequest
from skirmish.kernel import Game, Position, RandomPlayer, Refusal, narrate, play_out
from tests.properties.games import rules_of

RULES = rules_of("strategists")
WHOSE = [
    {},
    {"victim": "neighbour"},
    {"victim": "opposite"},
    {"colour_die": "d6"},
    {"colour_die": "d20"},
]


def start(game="count-out", **options):
    return RULES.start(BattleRequest(game, options=options))


@pytest.mark.parametrize("players", range(2, 7))
def test_g19_g20_every_variant_ends_with_all_losses_counted(players):
    mixes = product(WHOSE, ("none", "lasting", "temporary"), (False, True), (False, True))
    for seed, (whose, alliances, big_die, alone) in enumerate(mixes):
        state = start(
            players=players, alliances=alliances, big_die=big_die, one_player=alone, **whose
        )
        position = Position(state, seed)
        seats = ["blue"] if alone else state.sides
        events = play_out(RULES, position, dict.fromkeys(seats, RandomPlayer())).events
        end = position.state
        assert set(end.playing()) <= set(end.result.winners)
        assert len(end.result.winners) == 1 or alliances == "lasting"
        for key, army in end.sides.items():
            lost = sum(it["lost"] for it in events if it["type"] == "losses" and it["side"] == key)
            assert army.strength - lost == army.figures >= 0
        assert all(narrate(RULES, end, it) for it in events)
        assert RULES.load(json.loads(json.dumps(RULES.dump(end)))) == end


@pytest.mark.parametrize(
    ("players", "common_faces", "faces", "common"),
    [
        (2, 0, [1, 3, 5], []),
        (3, 0, [1, 4], []),
        (4, 0, [1], [5, 6]),
        (5, 0, [1], [6]),
        (6, 0, [1], []),
        (2, 1, [1, 3], [5, 6]),
        (3, 3, [1], [4, 5, 6]),
    ],
)
def test_g20_faces_are_dealt_equally_and_the_rest_are_common(players, common_faces, faces, common):
    scene = RULES.scene(start("colours", players=players, common_faces=common_faces))
    assert (scene["sides"]["blue"]["faces"], scene["common_faces"]) == (faces, common)


def test_g20_every_player_keeps_a_face():
    with pytest.raises(Refusal, match="at most 2 faces of a d6"):
        start("colours", players=4, common_faces=3)


def test_g20_a_roller_with_real_dice_is_asked_for_both():
    state = start("colours")
    game = Game(RULES, Position(state, 1, real_dice=tuple(state.sides)))
    game.settle()
    roller = game.state.turn
    game.answer(roller, {"roll": roller})
    game.answer(roller, {"dice": [5]})
    game.answer(roller, {"dice": [2]})
    assert [it.figures for it in game.state.sides.values()] == [32, 27]

"""Whole battles: the computer is legal, beats random play, and keeps nothing outside its plan."""

import json

import pytest

from skirmish.ai import PLAYER_NAMES, computer
from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.ai import BattlePlayer
from skirmish.games.dragon_lairs.ruleset import RULESET, DragonLairs
from skirmish.kernel import Game, Position, Refusal, dump_position, load_position, play_out
from skirmish.packs import load_content

RULES = DragonLairs(load_content(RULESET.schema))


def played(scenario, seed, **players):
    position = Position(RULES.start(BattleRequest(scenario)), seed)
    seats = {side: players.get(side) or computer("ai") for side in position.state.sides}
    return position.state, play_out(RULES, position, seats)


def test_a_misspelt_player_is_refused_with_the_nearest_name():
    assert all(computer(name) for name in PLAYER_NAMES)
    with pytest.raises(Refusal, match="did you mean 'normal'"):
        computer("nromal")


@pytest.mark.slow
@pytest.mark.parametrize("scenario", RULES.codex.scenarios)
def test_every_scenario_is_played_to_its_end_with_legal_orders(scenario):
    state, playout = played(scenario, 1)
    assert state.result
    assert playout.fumbles == []


@pytest.mark.parametrize(("loser", "winner"), [("south", "north"), ("north", "south")])
def test_it_beats_random_play(loser, winner):
    for seed in range(2):
        state, _ = played("pitched-battle", seed, **{loser: computer("random")})
        assert state.result.winner == winner


def test_it_leaves_its_view_alone_and_gives_a_reason_for_every_order():
    class Watched(BattlePlayer):
        def answer(self, prompt):
            before = RULES.dump(prompt.view)
            order, reason = self.choose(prompt)
            assert reason
            assert RULES.dump(prompt.view) == before
            return order

    assert played("pitched-battle", 2, south=Watched())[0].result


@pytest.mark.slow
def test_a_new_player_at_every_question_of_a_reloaded_game_plays_the_same():
    game = Game(RULES, Position(RULES.start(BattleRequest("hoard-race")), 3))
    while not game.is_over:
        if questions := game.questions():
            game.consult(computer("ai"), questions[0])
        else:
            game.advance()
        saved = json.loads(json.dumps(dump_position(RULES, game.position)))
        game = Game(RULES, load_position(RULES, saved))
    assert RULES.dump(game.state) == RULES.dump(played("hoard-race", 3)[0])


def test_it_leaves_the_dragon_alone_while_its_rival_stays_at_home():
    class Idle(BattlePlayer):
        def answer(self, prompt):
            if prompt.question.kind == "turn":
                return {"end_turn": prompt.question.seat}
            return super().answer(prompt)

    position = Position(RULES.start(BattleRequest("dragon-hunt")), 1)
    players = {"south": BattlePlayer(), "north": Idle()}
    play_out(RULES, position, players, until=lambda state: state.round == 2)
    assert position.plans["south"]["battle"]["quarry"] == []

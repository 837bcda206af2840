"""K8 beyond its rule cases: whole battles, saves, previews and the computer's choices."""

import json
from random import Random

import pytest

from skirmish.ai import computer
from skirmish.battle import duels
from skirmish.games.dragon_lairs.ai.omens import heed_omens
from skirmish.kernel import Position, play_out
from tests.games.dragon_lairs.rules.battles import begun, figure, preview, staged

BOTH = {"omens": True, "duels": True}
CHALLENGE = {"challenge": {"figure": "ours", "target": "theirs"}}


def heroes(their_health=20, **case):
    west = [figure("ours", 10, 10, "mage"), figure("a", 50, 50)]
    east = [figure("theirs", 150, 10, "mage", health=their_health), figure("z", 52, 50)]
    return staged(west, east, **{"options": BOTH, "deck": ["two"]} | case)


def through_json(rules, state):
    return rules.load(json.loads(json.dumps(rules.dump(state))))


@pytest.mark.slow
@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_k8_computers_finish_a_battle_and_so_does_its_json_twin(level):
    game = begun(options=BOTH)
    rules, position = game.rules, game.position

    def play(at, until=None):
        players = {seat: computer(level) for seat in rules.seats(at.state)}
        played = play_out(rules, at, players, until)
        assert played.fumbles == []

    play(position, lambda state: state.duel is not None or state.round == 4)
    assert position.state.omens.in_force
    plans = json.loads(json.dumps(position.plans))
    twin = Position(through_json(rules, position.state), position.seed)
    twin.rolls, twin.answered, twin.plans = position.rolls, dict(position.answered), plans
    play(position)
    play(twin)
    assert position.state.result
    assert rules.dump(twin.state) == rules.dump(position.state)


def test_k8_a_state_saved_without_omens_or_duels_loads():
    game = begun()
    saved = game.rules.dump(game.state)
    del saved["omens"], saved["duel"]
    for side in saved["sides"].values():
        del side["challenged_in"], side["disgraced"]
    assert game.rules.dump(game.rules.load(saved)) == game.rules.dump(game.state)


def test_k8_a_duel_is_one_exchange_a_step_and_a_concession_ends_it():
    game = heroes(faces=[1] * 8)
    game.answer("west", CHALLENGE)
    game.answer("east", {"answer": "accept"})
    assert [event["type"] for event in game.advance().events] == ["exchange"]
    assert game.questions() == []
    assert through_json(game.rules, game.state).duel == game.state.duel
    game.answer("east", {"concede": "east"})
    game.settle()
    assert game.state.duel is None
    assert game.state.result.winner == "west"


def test_k8_a_card_is_a_named_modifier_and_is_in_the_scene():
    game = heroes(deck=["queen"])
    added = preview(game, odds={"figure": "a", "target": "z"})["rolls"]["attack"]["added"]
    assert {"label": "Inspired", "add": 2, "rule": "K8"} in added
    (card,) = game.rules.scene(game.state)["omens"]["in_force"]
    assert "+2 attack" in card["words"]


def test_k8_a_hero_is_shown_the_odds_with_old_wounds():
    odds = duels.odds(duels.Fighter("", "", "", 0, 3), duels.Fighter("", "", "", 1, 3))
    shown = preview(heroes(14), figure="ours")["challenges"]
    assert shown == [{"target": "theirs", "why": None, "odds": odds}]


@pytest.mark.parametrize(("health", "order"), [(20, None), (7, CHALLENGE)])
def test_k8_the_computer_challenges_only_with_the_odds(health, order):
    game = heroes(health)
    choice = heed_omens(game.rules.field(game.state), game.questions()[0])
    assert (choice and choice.order) == order


def test_k8_the_computer_favours_a_figure_that_can_strike():
    game = heroes(deck=["ace"])
    choice = heed_omens(game.rules.field(game.state), game.questions()[0])
    assert choice.order == {"answer": "a"}


def test_k8_a_challenge_is_among_the_sampled_orders():
    game, rng = heroes(), Random(1)
    orders = [game.rules.sample(game.state, game.questions()[0], rng) for _ in range(200)]
    assert CHALLENGE in orders

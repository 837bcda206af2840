"""What holds for every battle of every ruleset, under random legal play."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.kernel import (
    Game,
    RandomPlayer,
    Refusal,
    dump_position,
    load_position,
    narrate,
    play_out,
)
from tests.properties.games import SCENARIOS, play_one, rules_of, start

MOST_STEPS = 20_000
STEPS_LOOKED_AT = 40

every_scenario = pytest.mark.parametrize(("ruleset_id", "scenario"), SCENARIOS)
seeds = st.integers(0, 2**32)
a_few = settings(max_examples=2, deadline=None, derandomize=True, database=None)


def dumped(game):
    return json.dumps(dump_position(game.rules, game.position), allow_nan=False)


def everyone_random(game):
    return dict.fromkeys(game.rules.seats(game.state), RandomPlayer())


@pytest.mark.slow
@every_scenario
@a_few
@given(seed=seeds)
def test_random_legal_play_ends_and_both_runners_agree(ruleset_id, scenario, seed):
    game, events = start(ruleset_id, scenario, seed), []
    for _ in range(MOST_STEPS):
        if game.is_over:
            break
        played = play_one(game)
        assert played.fumble is None
        assert all(isinstance(narrate(game.rules, game.state, it), str) for it in played.events)
        events += played.events
    assert game.is_over
    assert game.rules.verdict(game.state).winner in (None, *game.rules.seats(game.state))

    inline = start(ruleset_id, scenario, seed)
    playout = play_out(inline.rules, inline.position, everyone_random(inline))
    assert playout.events == events == json.loads(json.dumps(events))
    assert dumped(inline) == dumped(game)


@pytest.mark.slow
@every_scenario
@a_few
@given(seed=seeds, skipped=st.integers(0, 150))
def test_a_game_sent_through_json_at_every_question_stays_equal_to_its_twin(
    ruleset_id, scenario, seed, skipped
):
    game, twin_rules = start(ruleset_id, scenario, seed), rules_of(ruleset_id)
    for _ in range(skipped):
        if not game.is_over:
            play_one(game)
    twin = game
    for _ in range(STEPS_LOOKED_AT):
        twin = Game(twin_rules, load_position(twin_rules, json.loads(dumped(twin))))
        assert not twin.restarted
        assert twin.questions() == game.questions()
        assert twin.rules.scene(twin.view(None)) == game.rules.scene(game.view(None))
        if game.is_over:
            break
        assert play_one(twin).events == play_one(game).events
        assert json.loads(dumped(twin)) == json.loads(dumped(game))


def mangled(value, rng, others):
    """A legal order with one part of it swapped for something else."""
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        changed = value.copy()
        changed[key] = mangled(value[key], rng, others)
        return changed
    return rng.choice([None, -1, 1e9, float("nan"), "", "nobody", [], {}, [1e6, 0], *others])


def leaves(value):
    if isinstance(value, dict | list):
        return [
            leaf
            for it in (value.values() if isinstance(value, dict) else value)
            for leaf in leaves(it)
        ]
    return [value]


@pytest.mark.slow
@every_scenario
@a_few
@given(seed=seeds)
def test_a_refusal_comes_before_any_change_roll_or_event(ruleset_id, scenario, seed):
    """The inline runner has no copy to throw away, so the rules themselves must hold to this."""
    game, rng, given_before, refused = start(ruleset_id, scenario, seed), Random(seed), [], 0
    rules = game.rules
    for _ in range(STEPS_LOOKED_AT):
        if game.is_over:
            break
        for question in game.questions()[:1]:
            legal = RandomPlayer().answer(game.prompt(question))
            given_before.append(legal)
            for order in (
                {"no such order": 1},
                rng.choice(given_before),
                mangled(legal, rng, leaves(given_before)),
            ):
                trial = Game(rules, game.position)
                try:
                    trial.answer(question.seat, order)
                except Refusal:
                    refused += 1
                    assert trial.position is game.position
                    if game.position.progress is None:
                        state = rules.copy(game.state)
                        with pytest.raises(Refusal):
                            rules.play(state, question.seat, order, Untouchable())
                        assert rules.dump(state) == rules.dump(game.state)
        play_one(game)
    assert refused


class Untouchable:
    def __getattr__(self, name):
        raise AssertionError(f"the rules used `{name}` before they refused")


@pytest.mark.slow
@every_scenario
@a_few
@given(seed=seeds, skipped=st.integers(0, 5))
def test_a_guess_from_a_view_can_be_played_and_leaves_the_game_alone(
    ruleset_id, scenario, seed, skipped
):
    game = start(ruleset_id, scenario, seed)
    for _ in range(skipped):
        if not game.is_over:
            play_one(game)
    before, rules = dumped(game), game.rules
    seat = rules.seats(game.state)[-1]
    guessed = start(ruleset_id, scenario, seed + 1)
    guessed.position.state = rules.guess(rules.view(game.position.state, seat), Random(seed))
    guessed = Game(guessed.rules, guessed.position)
    for _ in range(STEPS_LOOKED_AT):
        if not guessed.is_over:
            assert play_one(guessed).fumble is None
    assert dumped(game) == before


@pytest.mark.slow
@every_scenario
@a_few
@given(seed=seeds)
def test_no_view_shows_a_hidden_deployment(ruleset_id, scenario, seed):
    """While several seats deploy at once, what one chose cannot be told from any other view."""
    game, rng = start(ruleset_id, scenario, seed), Random(seed)
    game.settle()
    first, *others = game.questions()
    onlookers = [None, *(each.seat for each in others)]
    seen = set()
    for _ in range(4):
        trial = Game(game.rules, game.position)
        played = trial.answer(first.seat, game.rules.sample(game.view(first.seat), first, rng))
        views = [trial.view(seat) for seat in onlookers]
        shown = [[game.rules.dump(view), game.rules.scene(view)] for view in views]
        seen.add(json.dumps([shown, [it for it in played.events if "seen_by" not in it]]))
    assert len(seen) == 1 or first.kind != "deploy"


@every_scenario
def test_any_seat_may_concede_out_of_turn(ruleset_id, scenario):
    game = start(ruleset_id, scenario, 7)
    for _ in range(6):
        if not game.is_over:
            play_one(game)
    seats = game.rules.seats(game.state)
    for seat in reversed(seats):
        if not game.is_over and game.rules.out_of_turn(game.state, seat, {"concede": seat}):
            game.answer(seat, {"concede": seat})
            game.settle()
    while game.position.progress or game.position.deferred:
        play_one(game)
    assert game.is_over
    assert seats[-1] not in game.rules.verdict(game.state).winners or len(seats) > 2

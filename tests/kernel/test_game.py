import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.kernel import (
    Game,
    Position,
    RandomPlayer,
    Refusal,
    StaleQuestion,
    dump_position,
    load_position,
    play_out,
    seeded_face,
)
from tests.kernel.toy import SEATS, Duel, MendedDuel, duel

STRIKE = {"strike": {}}
PASS = {"answer": "pass"}


def dumped(game):
    return json.loads(json.dumps(dump_position(game.rules, game.position)))


def reloaded(game, rules=None):
    rules = rules or Duel()
    return Game(rules, load_position(rules, dumped(game)))


def types(played):
    return [event["type"] for event in played.events]


def move_on(game):
    questions = game.questions()
    return game.consult(RandomPlayer(), questions[0]) if questions else game.advance()


def test_a_step_stops_at_a_reaction_and_tells_each_event_once():
    game = duel()
    assert types(game.answer("ann", STRIKE)) == ["swung"]
    assert [(each.seat, each.kind) for each in game.questions()] == [("bob", "parry")]
    assert types(game.answer("bob", PASS)) == ["hurt"]
    assert game.state["health"]["bob"] == 30 - seeded_face(1, 1, 4) - seeded_face(1, 2, 4)


@pytest.mark.parametrize(
    ("seat", "reply", "message"),
    [
        ("ann", {"fly": 1}, r"cannot fly now \(D1\)"),
        ("ann", {"step": 1, "strike": {}}, "exactly one order"),
        ("bob", {"step": 1}, "waits for ann"),
        ("anne", {"step": 1}, "did you mean 'ann'"),
    ],
)
def test_a_refusal_changes_nothing(seat, reply, message):
    game = duel()
    before = dumped(game)
    with pytest.raises(Refusal, match=message):
        game.answer(seat, reply)
    assert dumped(game) == before
    assert game.state == before["state"]


@pytest.mark.parametrize("reply", [{"answer": "pary"}, {"step": 1}, {"answer": ["pass"]}])
def test_a_bad_reply_leaves_a_reaction_open(reply):
    game = duel()
    game.answer("ann", STRIKE)
    before = dumped(game)
    with pytest.raises(Refusal, match=r"parry|did you mean .pass"):
        game.answer("bob", reply)
    assert dumped(game) == before
    assert game.question_for("bob").kind == "parry"


def test_a_numbered_reply_is_taken_once():
    game = duel()
    number = game.number("ann")
    game.answer("ann", {"step": 1}, number)
    with pytest.raises(StaleQuestion):
        game.answer("ann", {"step": 1}, number)
    assert game.state["at"]["ann"] == 1


def test_seats_answer_at_once_in_secret_each_by_its_own_number():
    game = Game(Duel(), Position(Duel().start(), 1))
    assert [each.seat for each in game.questions()] == SEATS
    game.answer("bob", {"charm": "ash"}, 0)
    assert game.view("ann")["charms"] == {"bob": None}
    assert not game.answer("ann", {"charm": "oak"}, 0).final
    assert game.settle().final


def test_only_a_roll_or_a_revelation_is_final():
    game = duel()
    assert not game.answer("ann", {"step": 1}).final
    assert game.answer("ann", STRIKE).final


def test_restoring_makes_old_replies_stale():
    game = duel()
    earlier, number = game.position, game.number("ann")
    game.answer("ann", {"step": 1})
    game.restore(earlier, "ann")
    assert game.state["at"]["ann"] == 0
    for old in (number, number + 1):
        with pytest.raises(StaleQuestion):
            game.answer("ann", {"step": 1}, old)


@pytest.mark.parametrize("leaver", SEATS)
def test_conceding_in_the_middle_of_a_step_waits_for_its_end(leaver):
    game = duel()
    game.answer("ann", STRIKE)
    game.answer(leaver, {"concede": leaver})
    game = reloaded(game)
    if leaver == "ann":
        game.answer("bob", PASS)
    assert types(game.settle()) == ["conceded"]
    assert game.is_over
    with pytest.raises(Refusal, match="over"):
        game.answer("ann", {"step": 1})


def test_real_dice_are_asked_for_and_checked():
    game = duel(real_dice=["ann"])
    game.answer("ann", STRIKE)
    for faces in ([7], [1, 2], [True], "4"):
        with pytest.raises(Refusal, match="d6"):
            game.answer("ann", {"dice": faces})
    game.answer("ann", {"dice": [6]})
    game.answer("bob", PASS)
    game.answer("ann", {"dice": [4, 3]})
    assert game.state["health"]["bob"] == 23


def test_a_step_that_a_rule_fix_broke_begins_again_with_the_same_dice():
    game = duel(real_dice=["bob"])
    swing = game.answer("ann", STRIKE).events
    game.answer("bob", {"answer": "parry"})
    assert not reloaded(game).restarted
    mended = reloaded(game, MendedDuel())
    assert mended.restarted
    assert mended.settle().events == swing
    assert mended.question_for("bob").kind == "dodge"


class Clumsy:
    def answer(self, prompt):
        prompt.plan["tries"] = prompt.plan.get("tries", 0) + 1
        return {"fly": 1}


def test_a_computer_that_is_refused_plays_the_passive_reply_and_keeps_its_plan():
    game = duel()
    earlier = game.position
    played = game.consult(Clumsy(), game.questions()[0])
    assert (played.answer.reply, played.fumble) == ({"end_turn": "ann"}, "cannot fly now (D1)")
    assert reloaded(game).position.plans == {"ann": {"tries": 1}}
    assert earlier.plans == {}


@settings(max_examples=20, deadline=None)
@given(st.integers())
def test_a_game_through_json_at_every_question_equals_one_played_out_inline(seed):
    game, events = Game(Duel(), Position(Duel().start(), seed)), []
    while not game.is_over:
        events += move_on(game).events
        game = reloaded(game)
    inline = Position(Duel().start(), seed)
    playout = play_out(Duel(), inline, dict.fromkeys(SEATS, RandomPlayer()))
    assert (playout.events, playout.fumbles) == (events, [])
    assert dump_position(Duel(), inline) == dumped(game)

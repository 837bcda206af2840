import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from skirmish import play
from skirmish.battle import BattleRequest
from skirmish.kernel import Refusal, StaleQuestion
from skirmish.storage import Conflict
from skirmish.storage.folder import path_of
from tests.kernel.toy import MendedDuel
from tests.play.duels import at_first_turn, reopen, sql, start

STEP, STRIKE = {"step": 1}, {"strike": {}}
saved_or_not = pytest.mark.parametrize("name", ["duel", None])


def types(events):
    return [event["type"] for event in events]


def as_json(value):
    return json.loads(json.dumps(value))


def test_quitting_in_the_middle_of_a_reaction_resumes_with_the_same_dice():
    unbroken, broken = at_first_turn(None), at_first_turn()
    for session in (unbroken, broken):
        session.answer("ann", STRIKE)
    broken.close()
    broken = reopen()
    assert broken.question("bob").kind == "parry"
    for session in (unbroken, broken):
        session.answer("bob", {"answer": "pass"})
    assert types(broken.events("bob"))[-2:] == ["swung", "hurt"]
    assert broken.replay(1, "bob") == as_json(unbroken.replay(1, "bob"))


@pytest.mark.slow
def test_computers_play_the_same_game_inline_in_one_run_or_an_order_at_a_time():
    inline, whole = start(None, "ai", "ai"), start("whole", "ai", "ai")
    assert inline.play_computers() == whole.play_computers() == "over"
    start("split", "ai", "ai").close()
    for orders in range(1, whole.orders + 1):
        with reopen("split") as split:
            stop = split.play_computers(orders=1)
            assert (split.orders, stop == "over") == (orders, orders == whole.orders)
    for table in ("event", "answer", "snapshot"):
        assert sql(f"select * from {table}", "split") == sql(f"select * from {table}", "whole")
    assert (inline.view(None), inline.orders) == (whole.view(None), whole.orders)
    assert [e["text"] for e in inline.events(None)] == [e["text"] for e in whole.events(None)]


def test_a_refusal_leaves_the_file_unchanged():
    at_first_turn(bob="ai").close()
    before = path_of("duel").read_bytes()
    with reopen() as session:
        for refused in (
            lambda: session.answer("ann", {"fly": 1}),
            lambda: session.answer("ann", STEP, 0),
            lambda: session.answer("bob", {"concede": "bob"}),
            lambda: session.answer("nobody", STEP),
            lambda: session.undo("ann"),
            lambda: session.finish("ann", "camp"),
            lambda: session.replay(2),
        ):
            with pytest.raises(Refusal):
                refused()
        assert session.play_computers() == "person"
    assert path_of("duel").read_bytes() == before


def test_the_game_stays_put_when_a_write_fails_halfway():
    session = at_first_turn()
    sql("create trigger jam before insert on event begin select raise(abort, 'jam'); end")
    before = sql("select * from snapshot"), sql("select * from answer")
    with pytest.raises(Refusal, match="cannot save 'duel'"):
        session.answer("ann", STEP)
    assert (sql("select * from snapshot"), sql("select * from answer")) == before
    sql("drop trigger jam")
    session.answer("ann", STEP)
    assert session.view("ann")["at"]["ann"] == 1


def test_a_second_process_cannot_double_an_order():
    first, second = at_first_turn(), reopen()
    first.answer("ann", STEP)
    with pytest.raises(Conflict, match="another window"):
        second.answer("ann", STEP)
    assert (second.view("ann")["at"]["ann"], reopen().view("ann")["at"]["ann"]) == (0, 1)


def test_threads_cannot_double_a_numbered_order():
    session = at_first_turn()
    number = session.number("ann")
    with ThreadPoolExecutor(4) as pool:
        tries = [pool.submit(session.answer, "ann", STEP, number) for _ in range(8)]
    assert sum(isinstance(each.exception(), StaleQuestion) for each in tries) == 7
    assert reopen().view("ann")["at"]["ann"] == 1


@saved_or_not
def test_events_are_numbered_told_and_filtered(name):
    session = start(name)
    session.answer("ann", {"charm": "ash"})
    assert session.events("bob") == session.events(None) == []
    assert "ash" not in json.dumps(session.replay(1, "bob"))
    (secret,) = session.events("ann")
    assert (secret["text"], secret["chapter"]) == ("charm in round 0", 1)
    session.answer("bob", {"charm": "oak"})
    assert types(session.events("ann", since=secret["sequence"])) == ["revealed"]
    assert session.events("ann", chapter=2) == []


def test_computers_answer_after_people():
    session = start(ann="ai")
    assert (session.play_computers(), session.orders) == ("person", 0)
    assert [each.seat for each in session.questions()] == ["bob"]
    session.answer("bob", {"charm": "oak"})
    assert session.play_computers() == "person"
    assert session.view("bob")["charms"]["ann"] in ("oak", "ash")


@saved_or_not
def test_undo_goes_back_to_the_last_die_and_no_further(name):
    session = at_first_turn(name)
    session.answer("ann", STRIKE)
    session.answer("bob", {"answer": "pass"})
    log, orders = session.events("ann"), session.orders
    session.answer("ann", {"step": 2})
    session.answer("ann", {"step": 3})
    session = reopen() if name else session
    with pytest.raises(Refusal, match="nothing to undo"):
        session.undo("bob")
    for at in (2, 0):
        assert session.can_undo("ann")
        session.undo("ann")
        assert session.view("ann")["at"]["ann"] == at
    assert not session.can_undo("ann")
    with pytest.raises(Refusal, match="nothing to undo"):
        session.undo("ann")
    *kept, notice = session.events("ann")
    assert (kept, notice["type"], session.orders) == (log, "undo", orders)
    session.answer("ann", STEP)
    assert as_json(session.replay(1)[-1]["scene"]) == as_json(session.scene(None))


@saved_or_not
def test_another_seats_answer_ends_undo(name):
    session = at_first_turn(name)
    session.answer("ann", {"end_turn": "ann"})
    assert session.can_undo("ann")
    session.answer("bob", STEP)
    session.undo("bob")
    assert not session.can_undo("ann")
    assert not session.can_undo("bob")


def test_a_secret_is_undone_in_secret_and_not_once_revealed():
    session = start()
    session.answer("ann", {"charm": "ash"})
    session.undo("ann")
    assert session.events("bob") == []
    session.answer("ann", {"charm": "oak"})
    session.answer("bob", {"charm": "oak"})
    assert not session.can_undo("bob")


def test_the_computer_finishes_a_turn_with_its_reactions_and_no_more():
    struck = 0
    for seed in range(4):
        session = at_first_turn(None, bob="ai", seed=seed)
        assert session.finish("ann", "turn") == "limit"
        assert (session.waiting_for(), session.view("ann")["round"]) == (["bob"], 1)
        struck += "swung" in types(session.events("ann"))
    assert struck


def test_the_computer_finishes_a_battle_unless_another_person_is_needed():
    assert at_first_turn(None, bob="ai").finish("ann", "battle") == "over"
    session = at_first_turn(None)
    assert session.finish("ann", "battle") == "person"
    assert session.waiting_for() == ["bob"]


def test_a_restarted_step_is_announced_once():
    session = at_first_turn()
    session.answer("ann", STRIKE)
    sql(
        "update snapshot set position = json_insert(position, '$.progress.answers[0]', "
        """json('{"seat": "bob", "kind": "parry", "subject": "ann", "reply": {}}'))"""
    )
    session = reopen(rules=MendedDuel())
    assert session.play_computers() == "person"
    session.answer("bob", {"answer": "pass"})
    assert types(session.events(None))[-4:] == ["swung", "notice", "swung", "hurt"]


def test_a_replay_shows_every_scene_without_the_rules():
    session = start(ann="ai", bob="ai")
    scenes = [session.scene(None)]
    while not session.is_over:
        session.play_computers(orders=1)
        scenes.append(session.scene(None))
    session.kind.rules.scene = session.kind.rules.play = session.kind.rules.named = None
    shown = [event["scene"] for event in session.replay(1) if event["type"] == "frame"]
    assert all(scene in shown for scene in as_json(scenes))
    assert "frame" not in types(session.events(None))


@pytest.mark.slow
def test_computers_are_saved_by_turns_only_for_somebody_who_watches():
    request = BattleRequest("pitched-battle")
    watched, unwatched = (play.start_battle(request, seed=1, name=it) for it in ("one", "other"))
    with watched, unwatched:
        watched.play_computers(orders=40, saved=lambda: None)
        unwatched.play_computers(orders=40)
    assert watched.writes > unwatched.writes == 1
    assert watched.snapshot == unwatched.snapshot

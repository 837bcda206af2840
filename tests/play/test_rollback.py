"""Rolling a campaign back to the start of a battle."""

import pytest

from skirmish import play
from skirmish.games.dragon_lairs.play.corrections import correct, correction_choices
from skirmish.kernel import Refusal, StaleQuestion
from skirmish.storage import save_names
from tests.games.dragon_lairs.play.test_corrections import (
    HOLDINGS,
    check_books,
    pitch_camp,
    started,
    tables,
)
from tests.games.dragon_lairs.play.test_upgrade import AXES, Runes
from tests.play.duels import make_first_revision, sql

COPY = "saga before rollback"


def give_up_a_battle(game):
    pitch_camp(game)
    for seat in game.people:
        game.answer(seat, {"ready": True})
    game.answer("humans", {"concede": "humans"})
    game.advance()


@pytest.fixture
def game():
    """At the auction before battle 2."""
    with started() as game:
        give_up_a_battle(game)
        yield game


def story(events):
    """Without the rollback's own lines, and the numbers, which are never used twice."""
    kept = [it for it in events if it["type"] != "undo" and it.get("reason") != "correction"]
    return [{key: value for key, value in it.items() if key != "sequence"} for it in kept]


def test_all_agrees_with_the_earlier_point_and_the_copy_with_the_later(game):
    log, replay, then = game.events("humans"), game.replay(1), tables(which=(*HOLDINGS, "answer"))
    correct(game, {"artifact": "hero-staff", "to": "humans"})
    give_up_a_battle(game)
    pitch_camp(game)
    game.answer("humans", {"recruit": "knight"})
    later, last, report = tables(), game.sequence, play.campaign_report(game, "humans")
    number = game.number("humans")
    assert game.can_undo("humans")

    assert game.roll_back(2, "wrong table").copy == COPY
    assert story(game.events("humans")) == story(log)
    assert (game.replay(1), tables(which=then)) == (replay, then)
    assert min(it["sequence"] for it in game.events(None, chapter=2)) > last
    assert (game.can_undo("humans"), tables()["undo"], game.checkpoints()) == (False, [], [1, 2])
    notes = {it["note"] for it in game.ledger(None) if it["reason"] == "correction"}
    assert notes == {"the referee rolls back to the start of battle 2: wrong table"}
    assert game.number("humans") > number
    with pytest.raises(StaleQuestion):
        game.answer("humans", {"pass": True}, number)
    check_books(game)

    assert tables(COPY) == later
    assert [(it.name, it.chapter) for it in play.saved_games()] == [("saga", 2), (COPY, 3)]
    with play.open_game(COPY) as copy:
        assert play.campaign_report(copy, "humans") == report
        copy.undo("humans")
    give_up_a_battle(game)
    assert game.roll_back(1).copy == f"{COPY} 2"


@pytest.mark.slow
def test_a_replayed_campaign_of_computers_ends_as_the_unbroken_one_did(tmp_path):
    source = tmp_path / "feud.yaml"
    source.write_text(
        "campaigns: {feud: {warbands: [humans, orcs], max_battles: 2, battles:"
        " {brawl: {scenario: pitched-battle, next: [{to: brawl}]}}}}",
        encoding="utf-8",
    )
    entrants = [play.Entrant("humans", "easy"), play.Entrant("orcs", "easy")]

    def ending(game):
        assert game.play_computers() == "over"
        played = tables(which=(*HOLDINGS, "answer"))
        return played, game.resting_state(), story(game.replay(1) + game.replay(2))

    with play.start_campaign("saga", entrants, source=str(source), seed=2) as game:
        unbroken = ending(game)
        game.roll_back(2)
        assert not play.saved_games()[0].finished
        assert ending(game) == unbroken
        game.roll_back(1)
    with play.open_game("saga") as game:
        assert ending(game) == unbroken
        check_books(game)


def test_other_processes_get_a_conflict_and_leave_no_copy(game):
    with play.open_game("saga") as other:
        game.roll_back(1)
        with pytest.raises(play.Conflict):
            other.answer(other.waiting_for()[0], {"pass": True})
        with pytest.raises(play.Conflict):
            other.roll_back(1)
    assert save_names() == ["saga", COPY]


def test_a_refused_or_failed_rollback_changes_nothing(game):
    before = tables()
    for battle in (0, 3, 10**30):
        with pytest.raises(Refusal, match="choose 1 to 2"):
            game.roll_back(battle)
    sql("create trigger jam before insert on artifact begin select raise(abort, 'x'); end", "saga")
    with pytest.raises(Refusal, match="cannot save"):
        game.roll_back(1)
    assert (tables(), save_names(), game.chapter) == (before, ["saga"], 2)


def test_a_settlement_and_its_checkpoint_are_one_transaction(game):
    sql(
        "create trigger jam before insert on checkpoint begin select raise(abort, 'x'); end", "saga"
    )
    with pytest.raises(Refusal, match="cannot save"):
        give_up_a_battle(game)
    with play.open_game("saga") as again:
        assert (again.settled, again.view(None).phase) == (1, "battle")


def test_opening_reads_no_checkpoint(game):
    sql("drop table checkpoint", "saga")
    with play.open_game("saga") as again:
        assert again.chapter == 2


def test_a_save_of_revision_0001_says_which_battles_are_out_of_reach(game):
    make_first_revision("saga")
    with play.open_game("saga") as old:
        give_up_a_battle(old)
        assert correction_choices(old)["out_of_reach"] == [1, 2]
        with pytest.raises(Refusal, match=r"cannot go back to battle 1 or 2: .* choose 3"):
            old.roll_back(2)
        assert old.roll_back(3).battle == 3


@pytest.mark.slow
def test_an_upgrade_since_is_taken_back_and_can_be_made_again(tmp_path):
    runes = Runes(tmp_path)
    old = runes.saved()[0]
    runes.write(f"items: {{hatchets: {AXES % 3}}}", "renames: {items: {axes: hatchets}}")
    assert runes.upgrade("--yes").exit_code == 0
    with play.open_game("saga") as game:
        assert game.roll_back(2).older_content
        assert "axes" in game.view(None).items_of("humans")
        assert not game.roll_back(2).older_content
    assert runes.saved()[0] == old
    assert runes.upgrade("--yes").exit_code == 0
    assert runes.shop()["hatchets"]["owned"]


def test_real_dice_stay_as_they_are_now():
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "human")]
    with play.start_campaign("saga", entrants, seed=1) as game:
        give_up_a_battle(game)
        game.use_real_dice("humans", True)
        game.roll_back(2)
        assert game.question("humans").kind == "dice"


def test_a_first_checkpoint_in_the_middle_of_a_step_begins_that_step_again():
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "ai")]
    with play.start_campaign("saga", entrants, seed=1, real_dice=["humans"]) as game:
        log, question = game.events("humans"), game.question("humans")
        for _ in range(2):
            game.roll_back(1)
            assert (story(game.events("humans")), game.question("humans")) == (story(log), question)


def test_a_game_that_is_not_saved_has_no_way_back():
    with pytest.raises(Refusal, match="only a saved campaign"):
        play.start_campaign(None).roll_back(1)


def test_a_seat_that_a_person_takes_after_a_rollback_has_no_old_question_number(game):
    give_up_a_battle(game)
    used = game.number("orcs")
    game.hand_over("orcs", "ai")
    game.roll_back(2)
    game.roll_back(1)
    assert game.number("orcs") < used
    with play.open_game("saga") as again:
        again.hand_over("orcs", "human")
        assert again.number("orcs") > used

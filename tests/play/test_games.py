"""Real battles and campaigns, through the door that the faces use."""

import subprocess
import sys

import pytest

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.play import BattleRequest, Entrant, catalogue
from tests.play.duels import sql

PEOPLE = [Entrant("humans", "human"), Entrant("orcs", "human")]
SHORT = """\
name: Short War
warbands: [humans, orcs]
battles:
  one: {scenario: pitched-battle, next: [{to: two}]}
  two: {scenario: pitched-battle}
"""


@pytest.fixture
def short(tmp_path):
    path = tmp_path / "short.yaml"
    path.write_text(SHORT, encoding="utf-8")
    return str(path)


def ask(session):
    session.advance()
    return session.questions()[0]


def reach_camp(session):
    while session.view(None).phase != "camp":
        session.answer(ask(session).seat, {"pass": True})


def reach_battle(session):
    reach_camp(session)
    while session.battle(None) is None:
        session.answer(ask(session).seat, {"ready": True})


def assert_books_balance(report):
    for warband in report["warbands"]:
        lines = [line for line in report["ledger"] if line["warband"] == warband["id"]]
        assert sum(line["coins"] for line in lines) == warband["coins"]


def test_importing_the_app_is_cheap():
    code = "import sys, skirmish.play; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "skirmish.play" in loaded.split()
    assert not {"sqlalchemy", "alembic", "pymunk", "skirmish.ai"} & set(loaded.split())


def test_the_catalogue_lists_entries_and_suggests_spellings():
    listed = {each.id: each for each in catalogue.entries("scenarios")}
    assert listed["pitched-battle"].ruleset == "dragon-lairs"
    with pytest.raises(Refusal, match="did you mean 'scenarios'"):
        catalogue.entries("scenario")
    with pytest.raises(Refusal, match="did you mean 'two-lairs'"):
        catalogue.find("scenarios", "two-lair")
    with pytest.raises(Refusal, match="no such file"):
        catalogue.find("scenarios", "gone.yaml")


@pytest.mark.slow
def test_a_battle_reports_the_same_saved_or_not():
    request, players = BattleRequest("pitched-battle"), {"north": "random", "south": "random"}
    unsaved = play.start_battle(request, players=players, seed=3)
    play.start_battle(request, players=players, seed=3, name="duel").close()
    with play.open_game("duel") as saved:
        assert unsaved.play_computers() == saved.play_computers() == "over"
        report = play.battle_report(saved, None)
        assert report == play.battle_report(unsaved, None)
        assert report["rounds"] > 0
        last = [event for event in saved.replay(1) if event["type"] == "frame"][-1]
        assert last["scene"] == saved.scene(None)
    (listed,) = play.saved_games()
    assert (listed.kind, listed.finished, listed.winner) == ("battle", True, report["winner"])


@pytest.mark.parametrize(
    ("players", "message"), [({"nort": "ai"}, "'north'"), ({"north": "humn"}, "'human'")]
)
def test_an_unknown_side_or_player_starts_nothing(players, message):
    with pytest.raises(Refusal, match=message):
        play.start_battle(BattleRequest("pitched-battle"), players=players, name="duel")
    assert play.saved_games() == []


def test_a_campaign_defaults_to_a_person_against_the_computer_and_suits_its_warbands():
    assert play.start_campaign(None).seats() == {"humans": "human", "cursed-legion": "ai"}
    for count in (1, 3, 4):
        session = play.start_campaign(None, [Entrant("orcs", "ai")] * count)
        assert len(session.view(None).warbands) == count
    with pytest.raises(Refusal, match="no campaign is for 7"):
        play.start_campaign(None, [Entrant("orcs", "ai")] * 7)


@pytest.mark.slow
def test_a_campaign_ends_the_same_a_battle_at_a_time_and_outlives_its_file(short, tmp_path):
    entrants = [Entrant("humans", "random"), Entrant("orcs", "random")]
    whole = play.start_campaign("whole", entrants, source=short, seed=2)
    play.start_campaign("split", entrants, source=short, seed=2).close()
    (tmp_path / "short.yaml").unlink()
    whole.play_computers()
    with play.open_game("split") as split:
        assert (split.play_computers(battles=1), split.settled) == ("limit", 1)
        assert split.events(None, chapter=2) == []
    with play.open_game("split") as split:
        assert split.play_computers(battles=1) == "over"
        assert_books_balance(play.campaign_report(split, None))
        first = next(event for event in split.replay(2) if event["type"] == "frame")
        assert first["changes"] == [[[], first["scene"]]]
    for table in ("event", "answer", "snapshot", "ledger", "warband", "figure", "artifact"):
        assert sql(f"select * from {table}", "split") == sql(f"select * from {table}", "whole")
    totals = "select warband, sum(coins) from ledger group by 1 order by 1"
    assert sql(totals, "whole") == sql("select id, coins from warband order by 1", "whole")


def test_a_battle_is_settled_wholly_or_not_at_all_and_never_twice(short):
    session = play.start_campaign("duel", PEOPLE, source=short, seed=1)
    reach_battle(session)
    rival, before = play.open_game("duel"), play.campaign_report(session, None)
    for verb in ("insert", "update"):
        sql(f"create trigger no_{verb} before {verb} on figure begin select raise(abort, ''); end")
    with pytest.raises(Refusal, match="cannot save"):
        session.answer("orcs", {"concede": "orcs"})
    assert play.campaign_report(play.open_game("duel"), None) == before
    for verb in ("insert", "update"):
        sql(f"drop trigger no_{verb}")
    session.answer("orcs", {"concede": "orcs"})
    with pytest.raises(play.Conflict):
        rival.answer("orcs", {"concede": "orcs"})
    assert not session.can_undo("orcs")
    report = play.campaign_report(play.open_game("duel"), None)
    assert [battle["winner"] for battle in report["battles"]] == ["humans"]
    assert_books_balance(report)


def test_a_purchase_is_secret_until_deployment_is_shown(short):
    session = play.start_campaign("duel", PEOPLE, source=short, seed=1)
    reach_camp(session)
    offers = play.shop_offers(session, "orcs")
    unit = next(each["id"] for each in offers["recruits"] if not each["locked"])
    session.answer("orcs", {"recruit": unit})
    reach_battle(session)

    def knows(seat):
        report = play.campaign_report(session, seat)
        assert_books_balance(report)
        return any(line["reason"] == "recruit" for line in report["ledger"])

    assert [knows(seat) for seat in ("orcs", "humans", None)] == [True, False, False]
    for seat in ("humans", "orcs"):
        session.answer(seat, {"deploy": {"formation": "line"}})
    assert knows("humans")


def test_the_computer_finishes_a_camp_and_leaves_the_battle_to_the_person():
    session = play.start_campaign(None, seed=1)
    with pytest.raises(Refusal, match="no battle is on"):
        session.preview("humans", {})
    assert session.finish("humans", "camp") == "limit"
    assert session.battle("humans").phase == "deployment"
    assert [question.seat for question in session.questions()] == ["humans"]


def test_a_warband_is_carried_to_another_campaign(short, tmp_path):
    first, path = play.start_campaign(None, PEOPLE, source=short, seed=1), tmp_path / "orcs.json"
    play.export_warband(first, "orcs", path)
    with pytest.raises(Refusal, match="already a file"):
        play.export_warband(first, "orcs", path)
    second = play.start_campaign("duel", [Entrant(path, "human"), Entrant("elves", "ai")])
    report = play.campaign_report(second, "orcs")
    imported = [line["coins"] for line in report["ledger"] if line["reason"] == "import"]
    assert imported == [first.view("orcs").warbands["orcs"].coins]
    assert_books_balance(report)


def test_k1_a_zone_too_small_for_a_warband_is_widened(tmp_path):
    source = tmp_path / "tight.yaml"
    source.write_text(
        "warbands: [humans, orcs]\nbattles: {one: {scenario: first-battle}}\n", "utf-8"
    )
    entrants = [Entrant("humans", "easy"), Entrant("orcs", "easy")]
    with play.start_campaign("tight", entrants, source=str(source), seed=1) as session:
        while not (session.battle(None) and session.battle(None).round):
            session.play_computers(orders=1)
        assert session.fumbles() == []


def test_the_table_of_figures_follows_a_renaming_and_its_undoing(short):
    with play.start_campaign("duel", PEOPLE, source=short, seed=1) as session:
        while session.view(None).phase != "camp":
            session.answer(session.waiting_for()[0], {"pass": True})
        before = sql("select * from figure")
        member = session.view("orcs").warbands["orcs"].roster[1]
        session.answer("orcs", {"rename": {"figure": member.id, "name": "Ёж"}})
        renamed = [row for row in sql("select * from figure") if row not in before]
        assert [row[:4] for row in renamed] == [("orcs", member.id, member.unit, "Ёж")]
        session.undo("orcs")
        assert sql("select * from figure") == before

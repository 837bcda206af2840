"""A season's battles, open at once: each seat at its own table, and each settled once."""

import json

import pytest

from skirmish import play
from skirmish.games.dragon_lairs.play import recording
from skirmish.games.dragon_lairs.play.campaign_type import WholeCampaign
from skirmish.games.dragon_lairs.printing import sheets_page
from skirmish.games.dragon_lairs.referee.battles import from_campaign
from skirmish.kernel import Refusal
from skirmish.play.frames import patched
from skirmish.play.starting import as_saved, begin
from skirmish.storage import Header
from skirmish.web.wire import SeatState
from tests.games.dragon_lairs.marches.valley import PLAN, SITES, Valley
from tests.web.test_sharing_api import hosting, share
from tests.wire import conform

TWO_CRYPTS = {
    "sites": SITES | {"barrow": {"kind": "crypt", "at": [70, 90]}},
    "roads": [*PLAN["roads"], ["mill", "barrow"]],
}
TABLES = {"yeomen": (1, "guard-host"), "bones": (2, "guard-host-2")}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))


def marched(yeomen="human"):
    """A save in which each warband is about to fight the guards of a crypt."""
    valley = Valley(plan=TWO_CRYPTS).put(yeomen="farm", bones="mill").strike_camp()
    valley.order("yeomen", march="tomb")
    content = as_saved(valley.rules.content)
    header = Header("campaign", content.ruleset, "Valley", {"yeomen": yeomen, "bones": "human"})
    game = begin(header, content, WholeCampaign(content), valley.state, 5, "club", [])
    game.answer("bones", {"march": "barrow"})
    while game.scene(None) is None:
        if game.questions():
            game.answer(game.questions()[0].seat, {"ready": True})
        else:
            game.play_computers(orders=1)
    return game


def act(game, seat):
    """The seat's passive order, and what the computers then play."""
    prompt = game.prompt(seat)
    game.answer(seat, prompt.rules.fallback(prompt.view, prompt.question))
    game.play_computers(battles=1)


def settled(game):
    return [it["number"] for it in game.events(None) if it["type"] == "settled"]


def account(battle, winner):
    return {"battle": battle, "winner": "draw", "sides": {winner: {}}}


class Page:
    """A guest who follows a link as the browser does, drawing its table from frames alone."""

    def __init__(self, guest):
        self.guest, self.state, self.heard = guest, guest.look(), []
        self.scene = self.state["public_scene"] or self.state["scene"]

    def take(self, response):
        assert response.status_code == 200, response.text
        self.state = state = response.json()
        conform(SeatState, state)
        assert not state["reset"]
        self.heard += state["events"]
        for event in state["events"]:
            if event["type"] == "frame":
                self.scene = patched(self.scene, event["changes"])
        if state["scene"]:
            assert self.scene == (state["public_scene"] or state["scene"])

    def until(self, holds):
        self.take(self.guest.get(since=self.state["sequence"]))
        while not holds(self.state):
            self.take(self.guest.news(self.state))
        return self.state

    def give(self, reply):
        number, since = self.state["number"], self.state["sequence"]
        self.take(self.guest.post("answer", number=number, since=since, reply=reply))

    def act(self):
        question = self.until(lambda it: it["question"])["question"]
        orders = {"deploy": {"deploy": {}}, "turn": {"end_turn": question["seat"]}}
        choices = question["choices"]
        self.give({"answer": choices[-1]} if choices else orders[question["kind"]])


def test_y2_two_guests_fight_two_battles_at_once_and_each_sees_only_its_own():
    marched().close()
    with hosting() as host:
        guests = [it for it in share(host) if it]
        pages = {it.state["seat"]: it for it in map(Page, guests)}
        yeomen, bones = pages["yeomen"], pages["bones"]
        for page in (bones, yeomen) * 2:
            page.act()
        for page in (bones, yeomen):
            page.until(lambda it: it["question"] and not it["computer_next"])
        bones.give({"concede": "bones"})
        waiting = bones.until(lambda it: it["scene"]["result"])
        assert (waiting["settled"], waiting["waiting_for"]) == (0, ["yeomen"])
        assert [it["over"] for it in waiting["fixtures"]] == [False, True]
        yeomen.until(lambda it: it["question"])
        yeomen.give({"concede": "yeomen"})
        for seat, (number, guard) in TABLES.items():
            page = pages[seat]
            assert page.until(lambda it: it["settled"] == 2)["fought"] == number
            assert set(page.scene["sides"]) == {seat, guard}
            assert {it["chapter"] for it in page.heard if it["type"] == "frame"} == {number}
            assert [it["chapter"] for it in page.heard if it["type"] == "battle-ended"] == [number]
            assert [it["number"] for it in page.heard if it["type"] == "settled"] == [1, 2]


def test_y2_a_computer_does_not_wait_for_a_person_at_another_table():
    with marched() as game:
        for _ in range(3):
            act(game, "bones")
        assert [it["round"] > 0 for it in game.fixtures()] == [False, True]
        assert game.question("yeomen").kind == "deploy"
        assert game.waiting_for("bones") == ["bones"]
        assert game.waiting_for("yeomen") == ["yeomen", "guard-host"]


def test_y2_a_battle_of_computers_alone_is_played_last():
    with marched(yeomen="ai") as game:
        for _ in range(2):
            act(game, "bones")
        assert [it["round"] > 0 for it in game.fixtures()] == [False, True]
        game.answer("bones", {"concede": "bones"})
        assert game.computer_next
        game.play_computers(battles=1)
        assert (settled(game), game.fought_by("bones")) == ([1, 2], 2)


def test_the_computer_stands_in_for_ones_own_battle_and_no_other():
    with marched(yeomen="ai") as game:
        game.finish("bones", "battle")
        assert [it["over"] for it in game.fixtures()] == [False, True]


def test_e2_one_tables_deployment_does_not_show_anothers():
    with marched() as game:
        act(game, "bones")
        assert list(game.resting_state().baskets) == ["yeomen"]
        assert game.view("bones").fixtures[0].battle == game.battle(None)


def test_two_open_battles_are_saved_and_each_replays_whole():
    with marched() as game:
        for seat in ("bones", "yeomen", "bones"):
            act(game, seat)
        scenes = {seat: game.scene(seat) for seat in TABLES}
    with play.open_game("club") as game:
        assert {seat: game.scene(seat) for seat in TABLES} == scenes
        for seat in ("yeomen", "bones"):
            act(game, seat)
        for seat, (number, _) in TABLES.items():
            frames = [it for it in game.replay(number) if it["type"] == "frame"]
            assert json.dumps(frames[-1]["scene"], sort_keys=True) == json.dumps(
                game.public_scene(seat), sort_keys=True
            )
            assert [it["number"] for it in game.present_log(seat) if it["type"] == "chapter"] == [
                number
            ]


def test_undo_takes_back_an_order_at_ones_own_table_only():
    with marched() as game:
        before = {seat: game.scene(seat) for seat in TABLES}
        game.answer("bones", {"deploy": {}})
        assert game.scene("bones") != before["bones"]
        assert not game.can_undo("yeomen")
        game.undo("bones")
        assert {seat: game.scene(seat) for seat in TABLES} == before
        assert [game.news(it)[-1]["type"] == "undo" for it in TABLES] == [False, True]


def test_y2_results_are_recorded_in_any_order_and_once():
    with marched() as game:
        assert [recording.battle_sheet(game, it)["battle"] for it in (None, 2)] == [1, 2]
        assert "Battle 2" in sheets_page(game, battle=2)
        assert "guard-host-2" in json.dumps(from_campaign(game, 2).view())
        recording.record_battle(game, account(2, "bones"))
        with pytest.raises(Refusal, match="battle 2 has its result already"):
            recording.record_battle(game, account(2, "bones"))
        with pytest.raises(Refusal, match="1 to 2 are open"):
            recording.record_battle(game, account(3, "bones"))
        assert settled(game) == []
    with play.open_game("club") as game:
        recording.record_battle(game, account(1, "yeomen"))
        assert settled(game) == [1, 2]
        for number in (1, 2):
            with pytest.raises(Refusal, match="settled already"):
                recording.record_battle(game, account(number, "bones"))


def test_a_rollback_to_either_battle_goes_to_the_start_of_their_season():
    with marched() as game:
        for seat in TABLES:
            game.answer(seat, {"concede": seat})
        assert (settled(game), game.checkpoints()) == ([1, 2], [1, 3])
        assert game.roll_back(2).battle == 1
        assert (settled(game), game.fixtures(), game.waiting_for()) == ([], [], ["bones"])


def test_the_map_lists_each_open_battle_with_its_warbands_and_not_its_guards():
    valley = Valley(plan=TWO_CRYPTS).put(yeomen="farm", bones="mill")
    listed = valley.go(yeomen="tomb", bones="barrow").standing()["map"]["fixtures"]
    assert {it["site"]: (it["occasion"], it["warbands"]) for it in listed} == {
        "tomb": ("ruin", ["yeomen"]),
        "barrow": ("ruin", ["bones"]),
    }

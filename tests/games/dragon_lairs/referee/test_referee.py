"""A refereed battle: the same numbers as the game's, its dragons, its tallies and its refusals."""

from pathlib import Path

import pytest
from starlette.testclient import TestClient

from skirmish import play
from skirmish.effects import Timed
from skirmish.games.dragon_lairs import referee
from skirmish.games.dragon_lairs.play.recording import record_battle
from skirmish.games.dragon_lairs.rules.attack_modifiers import explain, measure
from skirmish.kernel import narrate
from skirmish.play import catalogue
from skirmish.web.application import application
from tests.games.dragon_lairs.rules.battles import LAIR, figure, staged

RELICS = Path(__file__).parents[4] / "content" / "examples" / "relics"


@pytest.fixture(scope="module")
def site():
    return TestClient(application(), base_url="http://127.0.0.1:8642")


@pytest.fixture(scope="module")
def content():
    return catalogue.load("dragon-lairs", [RELICS])


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))


class Table:
    def __init__(self, site, sheet):
        self.site, self.sheet, self.path = site, sheet, f"/api/referee/{sheet['id']}"

    @classmethod
    def begun(cls, site, scenario="two-lairs", **wish):
        sheet = site.post("/api/referee/scenario", json={"scenario": scenario} | wish).json()
        table = cls(site, sheet)
        table.make("begin", first=sheet["sides"][0]["id"])
        return table

    def send(self, call, *given, roll=False, **facts):
        body = {"call": {"call": call} | facts, "answers": {"given": given, "roll": roll}}
        return self.site.post(f"{self.path}/calls", json=body | {"stamp": self.sheet["stamp"]})

    def make(self, call, *given, **facts):
        reply = self.send(call, *given, **facts).json()
        assert "stamp" in reply, reply
        self.sheet = reply

    def end_round(self):
        number = self.sheet["round"]
        while self.sheet["round"] == number and not self.sheet["verdict"]:
            asks = "need" in (reply := self.send("end-turn").json())
            if asks:
                self.make("end-turn", "Nobody")
            else:
                self.sheet = reply

    def the(self, kind, id):
        return next(each for each in self.sheet[kind] if each["id"] == id)


WOOD = {"kind": "wood", "outline": [[110, 40], [130, 40], [130, 60], [110, 60]]}
POSITIONS = {
    "F2 M6 formation": (
        [figure("a", 100, 50), figure("b", 98, 50)],
        [figure("t", 102, 50, facing=180), figure("u", 104, 50)],
        {"figure_ticks": ["formation"], "target_ticks": ["formation", "braced"]},
    ),
    "F4 M5 flank charge with an aura": (
        [figure("a", 100, 50, veteran=True), figure("b", 95, 50, carries=["watch-lantern"])],
        [figure("t", 102, 50, facing=90, carries=["sorrow-standard"])],
        {"arc": "flank", "figure_ticks": ["moved", "aura b 5"]},
    ),
    "F5 F6 rear and pincer, with triggers": (
        [figure("a", 100, 50, carries=["adder-fang", "poachers-knife"]), figure("b", 102, 52)],
        [figure("t", 102, 50)],
        {"arc": "rear", "target_ticks": ["pincer", "braced"]},
    ),
    "B1 T5 long shot into a wood": (
        [figure("a", 97.5, 50, "bowman", carries=["victory-banner"])],
        [figure("t", 120, 50, facing=180)],
        {"weapon": "bow", "distance": 20.5, "target_ticks": ["terrain wood"]},
    ),
    "B2 short shot": (
        [figure("a", 100, 50, "bowman")],
        [figure("t", 107, 50, facing=180, health=5)],
        {"weapon": "bow", "distance": 5},
    ),
    "B6 L4 magic at a dragon": (
        [figure("a", 49, 50, "mage")],
        [],
        {"weapon": "magic", "distance": 24, "target": "wyrm"},
    ),
}


@pytest.mark.parametrize("faces", [(20, 20, 6, 1), (18, 2, 3, 19)])
@pytest.mark.parametrize("name", POSITIONS)
def test_modifiers_and_results_are_the_games(site, content, name, faces):
    west, east, said = POSITIONS[name]
    game = staged(west, east, faces=faces, content=content, terrain=[WOOD], lairs=[LAIR])
    attack = {"figure": "a", "target": "t"} | said
    state, weapon = game.state, said.get("weapon", "melee")
    attacker, target = state.figures["a"], state.figures[attack["target"]]
    state.sides["west"].gear = ("enchanted-blades", "sharpened-arrows")
    state.sides["west"].level, state.sides["east"].gear = 1, ("mithril-armour",)
    state.sides["west"].statuses = (Timed("pipe-song", "west", 3),)
    attacker.statuses, target.statuses = (Timed("withered", "east"),), (Timed("warded", "east"),)
    table = Table(site, referee.Refereed.start(game.rules.content, state).view())
    attacker.moved = "moved" in said.get("figure_ticks", ())
    target.braced = "braced" in said.get("target_ticks", ())

    field = game.rules.field(state.copy())
    facts = measure(field, field.figures["a"], field.figures[target.id], weapon)
    shown = site.post(f"{table.path}/odds", json={"call": "attack"} | attack).json()
    assert shown == explain(field, facts)

    order = {"attack" if weapon == "melee" else "shoot": {"figure": "a", "target": target.id}}
    events = game.answer("west", order).events
    table.make("attack", *([face] for face in faces[: game.rolls]), **attack)
    told = [narrate(game.rules, game.state, event) for event in events]
    assert table.sheet["log"][-1] == told
    assert table.the("figures", target.id)["health"] == game.state.figures[target.id].health


def test_T3_B7_spells_ask_whom_they_cover_and_run_out(site):
    table = Table.begun(site, factions={"north": "cursed-legion"})
    need = table.send("use", figure="south-1", ability="ward").json()["need"]
    assert all(each.startswith("south") for each in need["figures"])
    table.make("use", ["south-2"], figure="south-1", ability="ward")
    assert table.the("figures", "south-1")["mana"] == 2
    assert table.the("figures", "south-3")["statuses"] == []

    def working():
        return [it["id"] for it in table.the("figures", "south-2")["statuses"] if it["active"]]

    table.make("end-turn", held=["south-2"])
    braced = {it["id"] for it in table.sheet["figures"] for t in it["ticks"] if t["on"]}
    assert braced == {"south-2"}
    table.make("use", ["south-2"], figure="north-1", ability="wither")
    assert working() == ["warded"]
    table.end_round()
    assert working() == ["withered"]
    table.make("end-turn")
    assert working() == []


def test_L3_L4_L5_a_dragon_wakes_hunts_goes_home_and_sleeps(site):
    table = Table.begun(site)

    def sees(nearest, at_home):
        table.make("sight", lair="red-dragon", nearest=nearest, at_home=at_home)
        return table.the("lairs", "red-dragon")["state"]

    def waits():
        table.end_round()
        return table.the("lairs", "red-dragon")["state"]

    assert [sees(30, True), sees(20, True), waits()] == ["awake", "hunting", "hunting"]
    assert sees(None, False) == "hunting"
    assert table.the("lairs", "red-dragon")["next_state"] == "returning"
    assert [waits(), sees(None, True)] == ["returning", "returning"]
    assert [waits(), waits(), waits()] == ["awake", "awake", "asleep"]
    assert table.the("lairs", "blue-dragon")["state"] == "asleep"


def test_L6_L8_a_robbed_dragon_pursues_and_then_defects(site):
    table = Table.begun(site, "two-lairs")
    table.make("hoard", lair="red-dragon", to="carried", figure="south-2")
    assert table.the("lairs", "red-dragon")["state"] == "pursuing"
    table.make("hoard", lair="red-dragon", to="won")
    assert table.the("figures", "red-dragon")["side"] == "north"
    table.end_round()
    assert "by plundering the lair" in table.sheet["verdict"]
    assert table.sheet["record"]["sides"]["south"]["score"] == 75


def test_a_mods_push_and_area_are_put_to_the_referee(site):
    table = Table.begun(site, mods=["relics"], gear={"south": ["gale-horn"]})
    given = (["north-2"], [4], [1], ["north-2"])
    table.make("use", *given, figure="south-1", ability="sound-gale")
    assert table.the("figures", "north-2")["health"] == 6
    assert table.sheet["log"][-1][-1].endswith("3.0 steps straight back.")


def test_K8_omens_and_duels_are_played_through(site):
    wish = {"scenario": "pitched-battle", "options": {"omens": True, "duels": True}}
    table = Table(site, site.post("/api/referee/scenario", json=wish).json())
    for call in ["begin"] + ["end-turn"] * 12:
        given = []
        while need := (reply := table.send(call, *given, roll=True).json()).get("need"):
            given.append(need["choices"][0])
        table.sheet = reply
    assert table.sheet["round"] == 7


def test_a_campaigns_battle_is_refereed_and_then_recorded(site):
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "human")]
    with play.start_campaign("saga", entrants, seed=1, options={"income": "200"}) as session:
        while (state := session.resting_state()).auction:
            session.answer(session.kind.rules.questions(state)[0].seat, {"pass": True})
        session.answer("humans", {"buy": "enchanted-blades"})
    table = Table(site, site.post("/api/referee/campaign", json={"campaign": "saga"}).json())
    assert table.the("sides", "humans")["gear"] == ["Enchanted Blades"]
    table.make("begin")
    hero = next(it["id"] for it in table.sheet["figures"] if it["side"] == "humans")
    orc = [it["id"] for it in table.sheet["figures"] if it["side"] == "orcs"][1]
    table.make("attack", [20], [1], [12], [1], figure=hero, target=orc)
    table.make("stop")
    record = table.sheet["record"]
    assert record["sides"]["orcs"]["fallen"] == [orc]
    with play.open_game("saga") as session:
        record_battle(session, record)
        warband = session.resting_state().warbands["humans"]
        assert (warband.victories, warband.roster[0].kills) == (1, 1)


def test_bad_calls_are_refused_and_change_nothing(site):
    table = Table.begun(site)
    blow = {"figure": "south-2", "target": "north-2"}
    shot = blow | {"figure": "south-8", "weapon": "bow"}
    for words, call, given, facts in [
        ("1 to 20", "attack", [[21]], blow),
        ("1 face", "attack", [[1, 2]], blow),
        ("more dice", "attack", [[1], [20], [3]], blow),
        ("(C1)", "attack", [], blow | {"target": "south-3"}),
        ("unknown figure", "attack", [], blow | {"target": "nobody"}),
        ("(B1)", "attack", [], shot | {"distance": 40.5}),
        ("distance", "attack", [], shot | {"distance": -1}),
        ("no magic", "attack", [], shot | {"weapon": "magic"}),
        ("cannot apply", "attack", [], blow | {"target": "north-11", "target_ticks": ["braced"]}),
        ("(L2)", "attack", [], blow | {"target": "red-dragon", "target_ticks": ["airborne"]}),
        ("(M7)", "disengage", [], shot),
        ("Pick among", "use", [["north-2"]], {"figure": "south-1", "ability": "ward"}),
        ("unknown ability", "use", [], {"figure": "south-2", "ability": "ward"}),
        ("unknown status", "status", [], {"holder": "south-2", "status": "sad"}),
        ("0 to 10", "health", [], {"figure": "south-2", "health": 11}),
        ("(L7)", "hoard", [], {"lair": "red-dragon", "to": "won"}),
        ("(E13)", "pick-up", [], {"figure": "south-2", "item": "bandages"}),
        ("(A3)", "escape", [], {"figure": "south-2"}),
        ("(T4)", "end-turn", [], {"held": ["north-2"]}),
        ("(T3)", "begin", [], {}),
    ]:
        reply = table.send(call, *given, **facts)
        assert reply.status_code in (400, 422), words
        assert words in reply.json()["error"]
    assert site.get(table.path).json() == table.sheet
    assert "no such battle" in site.get("/api/referee/nothing").json()["error"]


def test_undo_goes_back_rerolls_nothing_and_a_doubled_tap_counts_once(site):
    table = Table.begun(site)
    before, blow = table.sheet, {"figure": "south-2", "target": "north-2", "roll": True}
    after = table.send("attack", **blow).json()
    assert table.send("attack", **blow).status_code == 409
    assert site.post(f"{table.path}/undo", json={"stamp": after["stamp"]}).json() == before
    assert table.send("attack", **blow).json()["log"] == after["log"]
    assert [each["id"] for each in site.get("/api/referee").json()] == [before["id"]]
    site.delete(table.path)
    assert site.get("/api/referee").json() == []

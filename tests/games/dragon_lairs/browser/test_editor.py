"""The scenario editor: by clicks and drags in a browser, and its refusals through the API."""

import math
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from skirmish.games.dragon_lairs.editor import scenarios
from skirmish.games.dragon_lairs.rules.content import Scenario
from skirmish.packs import read_manifest
from skirmish.play import catalogue
from skirmish.web.application import application

SOUTH = {"faction": "humans", "zone": [[20, 2], [60, 12]]}
SOUND = {"name": "Ford", "sides": {"south": SOUTH}}
HEAD = "name: A pack\nversion: '1'\nruleset: dragon-lairs\n"


@pytest.fixture
def mods(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    return tmp_path / "mods"


@pytest.fixture
def post(mods):
    with TestClient(application(), base_url="http://localhost") as client:
        yield lambda route, **wish: client.post(
            f"/api/editor/{route}", json={"id": "ford", "scenario": SOUND} | wish
        )


def make_pack(mods, id, more=""):
    (mods / id).mkdir(parents=True)
    (mods / id / "pack.yaml").write_text(f"id: {id}\n{HEAD}{more}", encoding="utf-8")
    return mods / id


def loaded(pack, id="ford"):
    return catalogue.load(scenarios.RULESET, [pack]).get("scenarios", id, Scenario)


def test_every_shipped_scenario_is_written_as_it_loads(mods):
    pack = make_pack(mods, "copies")
    shipped = catalogue.load(scenarios.RULESET).entries("scenarios", Scenario)
    for id, scenario in shipped.items():
        (pack / f"{id}.yaml").write_text(scenarios.as_yaml(f"my-{id}", scenario), encoding="utf-8")
    copies = catalogue.load(scenarios.RULESET, [pack]).entries("scenarios", Scenario)
    for id, scenario in shipped.items():
        assert dict(copies[f"my-{id}"], options=0) == dict(scenario, options=0)
        assert copies[f"my-{id}"].options.as_text() == scenario.options.as_text()


def test_the_file_holds_only_what_differs_rounded(post):
    terrain = [{"kind": "wood", "outline": [[1.0, 20.004], [9.5, 20], [5, 30.333]]}]
    usual = {"table": [80, 60], "options": {"move_die": "d6", "flank_bonus": "4"}, "lairs": {}}
    assert post("save", scenario={"terrain": terrain} | usual | SOUND).json()["yaml"] == (
        "scenarios:\n  ford:\n    name: Ford\n    options: {flank_bonus: 4}\n    sides:\n"
        "      south:\n        faction: humans\n        zone: [[20, 2], [60, 12]]\n"
        "    terrain:\n      - kind: wood\n        outline: [[1, 20], [9.5, 20], [5, 30.33]]\n"
    )


@pytest.mark.parametrize(
    "text", ["null", "No", "a: b # c", ' it\'s\n"two" ', "Брод 🐉", "- a: #b " * 30 + "c"]
)
def test_text_comes_back_as_it_was_typed(post, mods, text):
    assert post("save", scenario=SOUND | {"text": text}).is_success
    assert loaded(mods / "my-scenarios").text == text


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"rounds": 0}, ["rounds"]),
        ({"table": [30, 60]}, ["sides", "south", "zone"]),
        (
            {"lairs": {"den": {"monster": "red-dargon", "at": [40, 40]}}},
            ["lairs", "den", "monster"],
        ),
        (
            {"terrain": [{"kind": "rock", "outline": [[0, 0], [9, 9], [9, 0], [0, 9]]}]},
            ["terrain", 0, "outline"],
        ),
    ],
)
def test_a_problem_leads_to_its_cause_and_stops_play_and_saving(post, mods, change, path):
    [problem] = post("check", scenario=SOUND | change).json()["problems"]
    assert problem["path"] == path
    for route, more in (("save", {}), ("play", {"side": "south"})):
        assert post(route, scenario=SOUND | change, **more).json() == {"error": problem["message"]}
    assert not mods.exists()


@pytest.mark.parametrize(
    "wish",
    [
        {"pack": "../out"},
        {"pack": ""},
        {"pack": "dragon-lairs"},
        {"id": ".."},
        {"id": "a/b"},
        {"id": "NUL"},
        {"id": "pitched-battle"},
        {"mods": ["missing"]},
    ],
)
def test_a_refused_save_writes_nothing(post, mods, wish):
    assert post("save", **wish).status_code in (400, 422)
    assert not list(mods.parent.rglob("*.yaml"))


def test_playing_needs_one_of_its_sides(post):
    assert "south" in post("play", side="soth").json()["error"]


def test_a_file_is_replaced_only_when_asked(post, mods):
    post("save")
    longer = SOUND | {"rounds": 50}
    assert post("save", scenario=longer).status_code == 409
    assert loaded(mods / "my-scenarios").rounds == 30
    assert post("save", scenario=longer, overwrite=True).is_success
    assert loaded(mods / "my-scenarios").rounds == 50
    assert [it.name for it in mods.iterdir()] == ["my-scenarios"]


def test_a_link_out_of_the_pack_is_not_followed(post, mods):
    (outside := mods.parent / "outside").mkdir()
    (make_pack(mods, "mine") / "scenarios").symlink_to(outside)
    assert "link" in post("save", pack="mine").json()["error"]
    assert not list(outside.iterdir())


@pytest.mark.parametrize("old", ["", "requires: [other]\n", "requires:\n  - other\n"])
def test_a_pack_comes_to_require_the_mods_used_and_keeps_its_comments(post, mods, old):
    make_pack(mods, "bogs")
    make_pack(mods, "other")
    mine = make_pack(mods, "mine", f"{old}# Mine.\n")
    for pack in ("mine", "fresh"):
        assert post("save", pack=pack, mods=["bogs"]).is_success
    assert read_manifest(mine).requires == (("other", "bogs") if old else ("bogs",))
    assert read_manifest(mods / "fresh").requires == ("bogs",)
    assert "\n# Mine.\n" in (mine / "pack.yaml").read_text(encoding="utf-8")


class Hand:
    """The mouse, in table steps."""

    def __init__(self, page):
        self.page = page

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def pixel(self, at):
        return self.page.locator(".under").evaluate(
            "(it, at) => { const p = new DOMPoint(...at).matrixTransform(it.getScreenCTM());"
            " return [p.x, p.y]; }",
            list(at),
        )

    def click(self, *spots):
        for at in spots:
            self.page.mouse.click(*self.pixel(at))

    def drag(self, *spots):
        first, *rest = map(self.pixel, spots)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for pixel in rest:
            self.page.mouse.move(*pixel)
        self.page.mouse.up()

    def draft(self):
        return self.page.evaluate("JSON.parse(localStorage['skirmish/editor']).now.scenario")


def draw_terrain(page, hand):
    hand.press("Terrain")
    page.get_by_label("Draw").select_option("rock")
    hand.click((4, 20), (14, 20), (14, 30), (4, 30), (4, 20))
    hand.drag((9, 25), (11, 27))
    hand.drag((16, 32), (19, 35))
    hand.drag((11, 22), (11, 18))
    hand.click((6, 32))
    page.keyboard.press("Delete")
    page.get_by_label("Kind").select_option("wood")
    hand.press("Terrain")
    page.get_by_label("Draw").select_option("water")
    hand.drag(*((30 + 5 * math.cos(it / 3), 36 + 4 * math.sin(it / 3)) for it in range(21)))
    hand.press("Delete")
    hand.press("Undo")
    hand.press("Redo")
    assert len(hand.draft()["terrain"]) == 1
    hand.press("Undo")
    wood, pond = hand.draft()["terrain"]
    assert wood == {"kind": "wood", "outline": [[6, 22], [11, 18], [16, 22], [19, 35]]}
    assert pond["kind"] == "water" and 5 < len(pond["outline"]) < 20


def test_a_scenario_is_drawn_saved_and_played_to_the_end(page, server):
    hand = Hand(page)
    page.goto("/")
    page.get_by_role("link", name="Scenario editor").click()
    page.get_by_label("Name", exact=True).fill("Mill: Pond")
    page.get_by_label("Rounds").fill("3")
    draw_terrain(page, hand)
    hand.press("Zone")
    hand.drag((10, 3), (30, 10))
    hand.drag((30, 10), (40, 12))
    page.get_by_label("Faction").select_option("humans")
    page.get_by_label("Spearman", exact=True).fill("2")
    hand.press("Add an objective")
    page.get_by_role("button", name="Hold needs a prize ground").click()
    expect(page.get_by_label("Goal")).to_be_focused()
    hand.press("Prize")
    hand.drag((42, 26), (45, 26))
    hand.press("Lair")
    hand.click((70, 30))
    expect(page.get_by_text("Ready to play")).to_be_visible()
    drawn = hand.draft()
    assert drawn["sides"]["south"]["zone"] == [[10, 3], [40, 12]]
    assert drawn["sides"]["south"]["army"]["spearman"] == 2
    assert drawn["prize_ground"] == {"at": [42, 26], "radius": 3}
    assert [it["at"] for it in drawn["lairs"].values()] == [[70, 30]]

    page.reload()
    hand.press("Save")
    hand.press("Save")
    file = Path(page.locator("dialog code").inner_text())
    assert file == server.home / "mods" / "my-scenarios" / "scenarios" / "mill-pond.yaml"
    assert loaded(file.parent.parent, "mill-pond") == Scenario.model_validate(drawn)
    hand.press("Done")

    hand.press("Play")
    page.get_by_label("Your side").select_option("north")
    hand.press("Begin")
    expect(page.locator("[data-figure^=north]").first).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    hand.press("Computer plays this battle")
    expect(page.get_by_role("columnheader", name="Score")).to_be_visible()
    assert [it["finished"] for it in server.api("games")] == [True]
    page.go_back()
    expect(page.get_by_role("heading", name="Mill: Pond")).to_be_visible()
    assert hand.draft() == drawn

    page.goto("/#battle")
    page.get_by_text("Mods", exact=True).click()
    page.get_by_role("checkbox", name="My Scenarios").check()
    expect(page.get_by_role("radio", name="Mill: Pond")).to_be_visible()


def test_ctrl_s_saves_from_inside_a_field_and_an_id_with_a_space_is_explained(page):
    page.goto("/editor")
    page.get_by_label("Name", exact=True).fill("Old Ford")
    page.keyboard.press("Control+s")
    dialog = page.get_by_role("dialog", name="Save in a pack")
    expect(dialog.get_by_label("Scenario id")).to_have_value("old-ford")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("dialog")).to_have_count(1)
    dialog.get_by_label("Scenario id").fill("old ford")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_contain_text("an id has no spaces, so try 'old-ford'")
    page.errors.clear()

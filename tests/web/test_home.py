"""The title screen, the two set-up forms and the list of saves."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

PRIMARY = re.compile("primary")


@pytest.fixture
def home(page, server):
    """The title screen, with no saves."""
    for save in server.api("games"):
        assert page.request.delete(f"/api/games/{quote(save['name'])}", data={}).ok
    page.goto("/")
    return page


def follow(page, name):
    page.get_by_role("link", name=name).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def begin(page):
    """Press Begin, arrive in the game, and give the request that started it."""
    with page.expect_request(lambda request: request.method == "POST") as sent:
        press(page, "Begin")
    page.wait_for_url("**/play/*")
    return sent.value.post_data_json


def save_battle(server, name):
    server.api("battles", {"name": name, "scenario": "first-battle", "players": {"south": "human"}})


@pytest.mark.slow
def test_a_newcomer_needs_only_new_campaign_and_begin(home, server):
    expect(home.get_by_role("button", name="Learn to play")).to_have_class(PRIMARY)
    follow(home, "New campaign")
    assert begin(home)["campaign"] == "the-marches"
    [save] = server.api("games")
    assert list(save["players"].values()) == ["human", "normal"]


@pytest.mark.slow
def test_a_refusal_is_shown_in_place_and_loses_nothing(home, server):
    save_battle(server, "Taken")
    follow(home, "New campaign")
    second = home.get_by_role("group", name="Warband 2")
    second.get_by_role("radio", name="Orcs").check()
    second.get_by_label("Played by").select_option(label="A person at this screen")
    home.get_by_text("Options", exact=True).click()
    home.get_by_label("Flank bonus").select_option("4")
    home.get_by_text("More", exact=True).click()
    home.get_by_label("Seed").fill("seven")
    home.get_by_label("Save as").fill("Taken")
    press(home, "Begin")
    expect(home.get_by_role("alert")).to_contain_text("whole number")
    home.get_by_label("Seed").fill("7")
    press(home, "Begin")
    expect(home.get_by_role("alert")).to_contain_text("Taken")
    home.errors.clear()

    follow(home, "Back")
    follow(home, "New campaign")
    home.get_by_label("Save as").fill("Free")
    request = begin(home)
    assert request["warbands"][1] == {"faction": "orcs", "player": "human"}
    assert (request["seed"], request["name"]) == (7, "Free")
    assert request["options"] == {"flank_bonus": "4", "kit": True, "ranks": True, "injuries": True}


@pytest.mark.slow
def test_an_exported_warband_joins_a_campaign_and_another_file_is_explained(home, server, tmp_path):
    warbands = [{"faction": "elves", "player": "human"}, {"faction": "orcs", "player": "normal"}]
    server.api("campaigns", {"name": "old", "warbands": warbands})
    seat = next(iter(server.api("games")[0]["players"]))
    good, bad = tmp_path / "veterans.json", tmp_path / "notes.json"
    good.write_bytes(home.request.get(f"/api/games/old/seats/{seat}/warband").body())
    bad.write_text("buy milk", encoding="utf-8")

    def offer(file):
        with home.expect_file_chooser() as chooser:
            home.get_by_role("button", name="Use a warband file").first.click()
        chooser.value.set_files(file)

    follow(home, "New campaign")
    offer(bad)
    expect(home.get_by_role("alert")).to_contain_text("“notes.json” is not a warband file")
    offer(good)
    expect(home.get_by_role("group", name="Warband 1")).to_contain_text("veterans.json")
    assert "file" in begin(home)["warbands"][0]
    assert len(server.api("games")) == 2


@pytest.mark.slow
def test_a_quick_battle_takes_each_sides_faction_and_gear(home, server):
    follow(home, "Quick battle")
    expect(home.get_by_role("radio", name="Pitched Battle")).to_be_checked()
    south = home.get_by_role("group", name="South")
    south.get_by_role("radio", name="Elves").check()
    south.get_by_text("Extra gear").click()
    south.get_by_role("checkbox", name="Bandages").check()
    home.get_by_label("Shop first").uncheck()
    home.get_by_label("Save as").fill("duel")
    begin(home)
    scene = server.api("games/duel/seats/south")["scene"]
    assert scene["scenario"] == "pitched-battle"
    assert scene["sides"]["south"]["faction"] == "elves"
    assert [item["name"] for item in scene["sides"]["south"]["gear"]] == ["Bandages"]


@pytest.mark.slow
def test_a_mod_adds_its_scenario_to_the_list(home, server):
    mod = server.home / "mods" / "picnic"
    mod.mkdir(parents=True)
    manifest = "id: picnic\nname: Picnic Pack\nversion: '1.0'\nruleset: dragon-lairs\n"
    (mod / "pack.yaml").write_text(manifest, encoding="utf-8")
    scenario = "scenarios: {picnic: {extends: pitched-battle, name: <b>Picnic</b>}}"
    (mod / "picnic.yaml").write_text(scenario, encoding="utf-8")
    home.reload()
    follow(home, "Quick battle")
    home.get_by_text("Mods", exact=True).click()
    home.get_by_role("checkbox", name="Picnic Pack").check()
    home.get_by_role("radio", name="<b>Picnic</b>").check()
    expect(home.get_by_role("heading", name="<b>Picnic</b>")).to_be_visible()
    assert begin(home)["mods"] == ["picnic"]


@pytest.mark.slow
def test_saves_are_continued_explained_and_deleted_only_on_confirmation(home, server):
    save_battle(server, "older")
    save_battle(server, "<i>newer & #1")
    (server.home / "torn.skirmish").write_text("not a save", encoding="utf-8")
    home.reload()
    expect(home.get_by_role("link", name="Continue")).to_contain_text("<i>newer & #1")
    follow(home, "Saved games")
    torn = home.get_by_role("listitem").filter(has_text="torn")
    expect(torn).to_contain_text("Cannot be opened: 'torn' is not a Skirmish save")
    expect(torn.get_by_role("link")).to_have_count(0)
    press(home, "Delete older")
    press(home, "Cancel")
    press(home, "Delete torn")
    press(home, "Delete")
    expect(home.get_by_role("listitem")).to_have_count(2)
    assert {save["name"] for save in server.api("games")} == {"older", "<i>newer & #1"}
    follow(home, "Continue <i>newer & #1")
    expect(home.get_by_role("button", name="Take the field")).to_be_visible()


def test_the_rulebook_opens_from_the_title(home):
    follow(home, "Rulebook: Dragon Lairs")
    expect(home.get_by_role("heading", name="Movement")).to_be_visible()


def pick(page, game):
    follow(page, "Quick battle")
    page.get_by_role("radio", name="Strategists").check()
    page.get_by_role("radio", name=game).check()


@pytest.mark.slow
def test_g14_a_game_offers_its_own_options_and_a_refused_one_is_marked_and_kept(home):
    pick(home, "The Classic Game")
    expect(home.get_by_role("radiogroup", name="Faction")).to_have_count(0)
    expect(home.get_by_text("Extra gear")).to_have_count(0)
    expect(home.locator("[name=rear_shots], [name=players], [name=commander]")).to_have_count(0)
    home.get_by_text("Options", exact=True).click()
    home.get_by_text("Turns and moves").click()
    home.get_by_label("Diagonals").check()
    home.get_by_text("Board and armies").click()
    army = home.locator("[name=army]")
    army.fill("foot:90")
    home.get_by_text("Options", exact=True).click()
    press(home, "Begin")
    expect(home.get_by_role("alert")).to_contain_text("needs 97 cells")
    expect(army).to_be_focused()
    expect(army).to_have_attribute("aria-invalid", "true")
    expect(army).to_have_value("foot:90")
    home.errors.clear()

    home.get_by_role("radio", name="Four Arms").check()
    expect(army).to_have_value("")
    home.get_by_role("radio", name="The Classic Game").check()
    army.fill("foot:9")
    assert begin(home)["options"] == {"diagonals": True, "army": "foot:9"}


@pytest.mark.slow
def test_g19_the_seats_follow_the_number_of_players(home, server):
    pick(home, "Count")
    seats = home.get_by_label("Played by")
    expect(seats).to_have_count(2)
    home.locator("[name=players]").select_option("6")
    expect(seats).to_have_count(6)
    home.locator("[name=players]").select_option("3")
    assert begin(home)["options"] == {"players": 3}
    assert list(server.api("games")[0]["players"].values()) == ["human", "normal", "normal"]

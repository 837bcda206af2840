"""From the referee's page to the campaign's record, and a battle with a shop, in a real browser."""

import json

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.test_camp import press, tabletop, warband


def new_campaign(server, rival="ai"):
    warbands = [{"faction": "humans", "player": "human"}, {"faction": "orcs", "player": rival}]
    wish = {"warbands": warbands, "seed": 3, "options": {"income": "200"}}
    return server.api("campaigns", wish)["name"]


def pass_the_auction(page, name):
    page.goto(f"/play/{name}")
    press(page, "Pass")


def refereed_to_its_end(page, server, name):
    """By the API, which leaves the camp open."""
    sheet = server.api("referee/campaign", {"campaign": name})
    for call in ({"call": "begin", "first": "humans"}, {"call": "concede", "side": "orcs"}):
        body = {"stamp": sheet["stamp"], "call": call, "answers": {}}
        sheet = server.api(f"referee/{sheet['id']}/calls", body)
    return f"/referee?battle={sheet['id']}"


def hand_over(page, address):
    page.goto(address)
    press(page, "Tally")
    press(page, "Record it in the campaign")


def test_e2_the_muster_closes_the_shop_before_it_shows_the_rival(page, server):
    pass_the_auction(page, name := new_campaign(server))
    tabletop(page, "Record")
    press(page, "Muster the armies")
    expect(page.get_by_role("group", name="Orcs")).to_be_visible()
    assert server.api(f"games/{name}/seats/humans")["question"]["kind"] == "deploy"


def test_e2_the_muster_marches_no_other_person(page, server):
    pass_the_auction(page, name := new_campaign(server, "human"))
    press(page, "Pass")
    page.goto(f"/record/{name}")
    press(page, "Muster the armies")
    expect(page.get_by_role("alert")).to_contain_text("must march first")
    assert server.api(f"games/{name}/seats/~")["waiting_for"] == ["humans", "orcs"]
    page.errors.clear()


def test_a_tally_for_other_armies_is_refused(page, server):
    pass_the_auction(page, name := new_campaign(server))
    referee = refereed_to_its_end(page, server, name)
    state = server.api(seat := f"games/{name}/seats/humans")
    server.api(f"{seat}/answer", {"reply": {"buy": "mithril-armour"}, "number": state["number"]})
    hand_over(page, referee)
    expect(page.get_by_role("alert")).to_contain_text("other armies")
    assert server.api(seat)["question"]["kind"] == "camp"
    press(page, "Discard it")
    press(page, "Muster the armies")
    expect(page.get_by_label("Winner")).to_have_value("")


def test_a_tally_is_recorded_once_and_has_no_replay(page, server):
    pass_the_auction(page, name := new_campaign(server))
    page.goto("/referee")
    press(page, f"{name} · {server.api(f'games/{name}/seats/~')['title']}")
    press(page, "Humans")
    referee = page.url
    press(page, "Tally")
    page.get_by_role("region", name="Orcs").get_by_role("button", name="Concede").click()
    press(page, "Record it in the campaign")
    expect(page.get_by_label("Winner")).to_have_value("humans")
    press(page, "Record the battle")
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    expect(page.get_by_role("button", name="replay")).to_have_count(0)
    hand_over(page, referee)
    expect(page.get_by_role("alert")).to_contain_text("battle 1, which is settled already")


def test_a_double_tap_is_one_die_and_the_thief_stays_chosen(page, server):
    sheet = server.api("referee/scenario", {"scenario": "two-lairs", "factions": {"north": "orcs"}})
    page.goto(f"/referee?battle={sheet['id']}")
    press(page, "Humans")
    press(page, "Enter dice")
    page.get_by_role("button", name="20", exact=True).dblclick(delay=60)
    expect(page.get_by_role("heading", name="evasion")).to_be_visible()
    expect(page.locator(".faces span")).to_have_text(["20"])
    press(page, "Cancel")
    press(page, "Lairs")
    lair = page.get_by_role("region", name="Red Dragon")
    lair.get_by_label("Thief").select_option("south-5")
    lair.get_by_role("button", name="20", exact=True).click()
    expect(lair).to_contain_text("It goes for the nearest prey")
    expect(lair.get_by_label("Thief")).to_have_value("south-5")


def test_e2_a_battle_with_a_shop_goes_from_its_auction_to_a_result(page, server):
    wish = {"scenario": "pitched-battle", "players": {"south": "human"}, "seed": 3, "shop": True}
    pass_the_auction(page, server.api("battles", wish | {"options": {"income": "200"}})["name"])
    page.get_by_role("tab", name="Tabletop").click()
    expect(page.get_by_role("button", name="Record")).to_have_count(0)
    press(page, "March to battle")
    press(page, "Menu")
    press(page, "Computer plays this battle")
    result = page.get_by_role("region", name="Result")
    expect(result).to_be_visible(timeout=60_000)
    expect(result.get_by_role("button", name="Continue")).to_have_count(0)


def test_k1_a_warband_too_large_for_its_zone_takes_the_field(page, server):
    folder = server.home / "mods" / "ledge"
    folder.mkdir(parents=True)
    sides = {
        "south": {"faction": "humans", "zone": [[0, 0], [17, 5]]},
        "north": {"faction": "orcs", "zone": [[0, 5.5], [17, 30]]},
    }
    pack = {
        "id": "ledge",
        "name": "Ledge",
        "version": "1",
        "ruleset": "dragon-lairs",
        "scenarios": {"ledge": {"table": [17, 30], "sides": sides}},
        "campaigns": {
            "ledge": {"warbands": ["humans", "orcs"], "battles": {"one": {"scenario": "ledge"}}}
        },
    }
    (folder / "pack.yaml").write_text(json.dumps(pack), encoding="utf-8")
    riders = warband("humans", "human", {f"Rider {n}": "knight" for n in range(12)}, coins=500)
    warbands = [riders, {"faction": "orcs", "player": "ai"}]
    wish = {"campaign": "ledge", "mods": ["ledge"], "warbands": warbands, "seed": 3}
    pass_the_auction(page, server.api("campaigns", wish)["name"])
    press(page, "March to battle")
    press(page, "Take the field")
    expect(page.get_by_label("Battle log")).to_contain_text("Rider 11 found no room")

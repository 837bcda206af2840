"""The page that every game shares: shopping, results, a server that goes away, and a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from skirmish import play
from skirmish.web.assets import STATIC
from tests.games.dragon_lairs.browser.first_battle import FirstBattle
from tests.web.screens import PHONE, Game, button, idle, press


def campaign(server):
    warbands = [{"faction": "humans", "player": "human"}, {"faction": "orcs", "player": "easy"}]
    game = Game(server, "campaigns", warbands=warbands, options={"income": "200"})
    while (question := game.state("humans")["question"] or {}).get("kind") != "camp":
        if question:
            game.send("humans", "answer", reply={"pass": True})
        server.api(f"games/{game.name}/seats/~/advance", {})
    return game


@pytest.fixture
def duel(server, monkeypatch, tmp_path):
    """Starts a campaign of two battles, in which the first two warbands fight."""
    monkeypatch.setenv("SKIRMISH_HOME", str(server.home))

    def started(name, players):
        battle = {"scenario": "pitched-battle", "sides": {"south": 1, "north": 2}}
        battles = {"ford": battle | {"name": "The Ford", "next": [{"to": "last"}]}, "last": battle}
        definition = {"name": name, "warbands": list(players), "battles": battles}
        source = tmp_path / f"{name}.yaml"
        source.write_text(json.dumps(definition), encoding="utf-8")
        entrants = [play.Entrant(*it) for it in players.items()]
        return play.start_campaign(name, entrants, source=str(source), seed=1)

    return started


@pytest.mark.parametrize("pause", [0, 60])
def test_k4_each_quick_click_on_recruit_hires_a_figure(page, server, pause):
    game = campaign(server)
    page.goto(game.address)
    idle(page)
    button(page, "Recruit Spearman").click(click_count=3, delay=pause)
    expect(page.get_by_role("article", name="Spearman")).to_contain_text("3 joining")
    assert game.basket("humans") == {"spearman": 3}


def test_e2_the_computer_shops_and_leaves_the_marching(page, server):
    game = campaign(server)
    page.goto(game.address)
    press(page, "Let the computer shop")
    assert game.basket("humans")
    expect(button(page, "March to battle")).to_be_enabled()


def test_a_result_is_whole_after_a_reload_and_names_the_campaigns_battle(page, server):
    game = campaign(server)
    title = game.state()["campaign"]["next"]["name"]
    page.goto(game.address)
    press(page, "March to battle", "Take the field", "Menu", "Concede", "Concede")
    result, log = page.get_by_role("region", name="Result"), page.get_by_label("Battle log")
    expect(result).to_contain_text("Victory for Orcs")
    words, figures = result.text_content(), page.locator("[data-figure]").count()
    page.reload()
    expect(result).to_have_text(words)
    expect(page.locator("[data-figure]")).to_have_count(figures)
    expect(log).to_contain_text(f"{title} begins")
    button(page, "Watch the replay").click()
    expect(page.get_by_role("heading", name=f"Replay: {title}")).to_be_visible()


def test_k1_a_player_who_sat_out_is_told_so(page, duel):
    with duel("bench", {"humans": "easy", "orcs": "easy", "elves": "human"}) as game:
        game.play_computers(battles=1)
    page.goto("/play/bench")
    heading = page.get_by_role("region", name="Result").get_by_role("heading", level=1)
    expect(heading).to_have_text("You sat out")


def test_on_a_phone_the_standings_keep_their_words_whole(open_page, duel):
    with duel("end", {"cursed-legion": "easy", "humans": "easy"}) as game:
        game.play_computers()
    page = open_page(**PHONE)
    page.goto("/play/end")
    end = page.get_by_role("region", name="The end")
    lines = """name => {
        const range = document.createRange();
        range.selectNodeContents(name);
        return range.getClientRects().length;
    }"""
    assert end.get_by_role("heading", name="Humans", exact=True).evaluate(lines) == 1
    assert end.evaluate("card => card.scrollWidth - card.clientWidth") == 0


def test_on_a_phone_the_lesson_lies_clear_of_the_table(open_page, server):
    page = open_page(**PHONE)
    FirstBattle(page, server)
    lesson, table = page.get_by_label("Lesson"), page.locator(".stage").bounding_box()
    expect(lesson.get_by_role("heading")).to_be_in_viewport()
    assert lesson.bounding_box()["y"] >= table["y"] + table["height"]


def test_the_page_goes_on_when_a_server_stopped_in_the_computers_turn_is_back(page, server):
    game = Game(server, "battles", scenario="pitched-battle", players={"south": "human"})
    page.goto(game.address)
    idle(page)

    def stop(route):
        server.stop()
        route.continue_()

    page.route("**/advance", stop, times=1)
    button(page, "Take the field").click()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    expect(button(page, "End turn")).to_be_enabled()
    page.errors[:] = [it for it in page.errors if "net::ERR_" not in it]


def test_every_user_select_has_safaris_prefix():
    sheets = {it: it.read_text(encoding="utf-8") for it in STATIC.parents[1].rglob("*.css")}
    found = {
        prefix: [
            (path.name, value)
            for path, text in sheets.items()
            for value in re.findall(rf"[\s;{{]{prefix}user-select: *(\w+)", text)
        ]
        for prefix in ("", "-webkit-")
    }
    assert found[""] and found[""] == found["-webkit-"]

"""A campaign on a map, in a real browser."""

import re

from playwright.sync_api import expect

from tests.web.screens import PHONE, Game, button, idle, press


def marches(server, *players, **options):
    warbands = [
        {"faction": faction, "player": player}
        for faction, player in zip(("humans", "orcs", "elves"), players, strict=False)
    ]
    return Game(server, "campaigns", campaign="the-marches", warbands=warbands, options=options)


def to_camp(page):
    """Lift any curtain, take each event's first choice and pass every lot."""
    asked = page.locator(".curtain button, .way:enabled, .auction button:text-is('Pass')")
    idle(page)
    while asked.count():
        asked.first.click()
        idle(page)


def site(page, key):
    return page.locator(f'[data-focus="site {key}"]')


def an_empty_holding(game, seat):
    state = game.state(seat)
    return next(
        it
        for it in state["campaign"]["map"]["sites"]
        if it["role"] == "holding" and state["camp"]["prospects"][it["id"]]["path"]
    )


def test_the_form_offers_the_marches_first_and_its_options_only_there(page):
    page.goto("/")
    page.get_by_role("link", name=re.compile("New campaign.*The Marches")).click()
    expect(page.locator("[name=count] option")).to_have_text(list("123456"))
    page.get_by_label("Seasons").select_option("6")
    page.get_by_role("radio", name="Dragon Lairs").check()
    expect(page.locator("[name=seasons], [name=allied], [name=difficulty]")).to_have_count(0)
    page.get_by_role("radio", name="The Marches").check()
    button(page, "Begin").click()
    expect(page.locator(".season")).to_have_text("Season 1 of 6")


def test_y2_a_season_is_an_event_a_camp_and_a_march(page, server):
    game = marches(server, "human")
    page.goto(game.address)
    idle(page)
    choices = game.state("humans")["question"]["detail"]["choices"]
    expect(page.locator(".way")).to_contain_text([it["text"] for it in choices])
    country = page.locator(".country").inner_html()
    to_camp(page)
    told = game.state("humans")["campaign"]["story"][0]
    expect(page.get_by_role("region", name="Outcome")).to_contain_text(told["outcome"])
    expect(page.get_by_role("region", name="Renown")).to_contain_text("beats the land")

    press(page, "Camp")
    expect(page.get_by_role("region", name="Market")).to_be_visible()
    page.get_by_role("tab", name="Lairs").click()
    lairs = game.state("humans")["campaign"]["lairs"]
    unknown = page.locator(".lair", has_text="HoardUnknown")
    assert unknown.count() == sum(not it["scouted"] for it in lairs) > 0
    press(page, "To the map")

    goal = an_empty_holding(game, "humans")
    site(page, goal["id"]).click()
    expect(page.get_by_role("region", name="The site")).to_contain_text(goal["text"])
    press(page, "March here")
    expect(page.locator(".season")).to_have_text("Season 2 of 10")
    expect(site(page, goal["id"])).to_have_accessible_name(
        re.compile("held by Humans, Humans here")
    )
    expect(page.locator(".trail")).to_have_count(1)

    to_camp(page)
    press(page, "Garrison")
    expect(site(page, goal["id"]).locator(".garrison")).to_be_visible()
    page.reload()
    idle(page)
    assert page.locator(".country").inner_html() == country


def test_a_site_is_picked_by_keyboard_and_by_touch(open_page, server):
    game, page = marches(server, "human"), open_page(**PHONE)
    page.goto(game.address)
    to_camp(page)
    goal, card = an_empty_holding(game, "humans"), page.get_by_role("region", name="The site")
    site(page, goal["id"]).tap()
    expect(card.get_by_role("heading")).to_have_text(goal["name"])
    expect(button(page, "March here")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(button(page, "March here")).to_be_focused()
    site(page, goal["id"]).press("ArrowLeft" if goal["at"][0] > 50 else "ArrowRight")
    expect(card.get_by_role("heading")).not_to_have_text(goal["name"])


def test_y2_a_march_is_hidden_from_the_next_person_at_the_screen(page, server):
    game = marches(server, "human", "human")
    page.goto(game.address)
    to_camp(page)
    press(page, "Stay here")  # This leaves camp. The march is asked for when both have.
    to_camp(page)
    site(page, an_empty_holding(game, game_seat(page))["id"]).click()
    press(page, "March here")
    expect(page.get_by_text("Hand the screen over")).to_be_visible()
    to_camp(page)
    expect(button(page, "Stay here")).to_be_visible()
    expect(page.locator(".trail, .route")).to_have_count(0)
    press(page, "Stay here")
    to_camp(page)
    expect(page.locator(".trail")).to_have_count(1)


def game_seat(page):
    return page.locator(".nameplate").inner_text().lower()


def test_y9_computers_fight_behind_the_map_and_can_be_watched_afterwards(page, server):
    game = marches(server, "easy", "easy", seasons=2)
    page.add_init_script(
        """window.seen = new Set();
        new MutationObserver(() => {
          for (const it of [".battle", ".fighting"]) if (document.querySelector(it)) seen.add(it);
        }).observe(document, {childList: true, subtree: true});"""
    )
    page.goto(game.address)
    expect(page.get_by_role("region", name="The end")).to_contain_text("Renown")
    assert page.evaluate("[...seen]") == [".fighting"]
    press(page, "To the map")
    button(page, "Watch").click()
    expect(page.get_by_role("dialog", name="Replay")).to_be_visible()

    page.goto(f"/api/games/{game.name}/chronicle")
    expect(page.get_by_role("img", name="The map in season")).to_have_count(2)
    report = game.state()["campaign"]
    for told in report["story"]:
        expect(page.locator(".season").nth(told["season"] - 1)).to_contain_text(told["outcome"])
    expect(page.get_by_role("heading", name=report["battles"][-1]["name"])).to_be_visible()


def to_the_last_battle(page, server):
    game = marches(server, "human", "easy", seasons=2)
    page.goto(game.address)
    to_camp(page)
    press(page, "Stay here")
    to_camp(page)
    press(page, "To the last battle")
    if button(page, "March to battle").count():
        press(page, "March to battle")
    return game


def test_y9_a_person_leaves_a_battle_to_the_computer(page, server):
    to_the_last_battle(page, server)
    press(page, "Leave it to the computer", "Continue")
    expect(page.get_by_role("region", name="The end")).to_be_visible()


def test_y4_a_generated_battle_is_printed_and_recorded(page, server):
    game = to_the_last_battle(page, server)
    press(page, "Menu")
    sheets = page.get_by_role("link", name="Print this battle").get_attribute("href")
    assert "Elder Dragon" in page.request.get(sheets).text()
    page.get_by_role("link", name="Record this battle").click()
    button(page, "Muster the armies").click()
    page.get_by_label("Winner").select_option("humans")
    button(page, "Record the battle").click()
    expect(page.get_by_role("heading", name="Victory")).to_be_visible()
    assert game.state()["campaign"]["battles"][-1]["reason"] == "recorded"

"""Shield Wall and the children's games in the browser: what is kept, asked and in sight."""

import pytest
from playwright.sync_api import expect

from tests.games.shield_wall.test_browser import press

PHONE = {"width": 360, "height": 740}
DESK = {"width": 1280, "height": 800}
SOUTH_BEGINS = 2
STRAND = """
scenarios:
  close-quarters:
    extends: clash-of-shields
    table: [40, 20]
    sides: {north: {zone: [[2, 13], [38, 19]]}}
"""


@pytest.fixture(scope="module", autouse=True)
def strand(server):
    (pack := server.home / "mods" / "strand").mkdir(parents=True)
    manifest = "id: strand\nname: Strand\nversion: 1.0.0\nruleset: shield-wall\n"
    (pack / "pack.yaml").write_text(manifest, encoding="utf-8")
    (pack / "scenarios.yaml").write_text(STRAND, encoding="utf-8")


def begin(page, server, scenario, person, seed=1, **more):
    wish = {"scenario": scenario, "seed": seed, "players": {person: "human"}} | more
    name = server.api("battles", wish)["name"]
    page.goto(f"/play/{name}")
    return name


def poses(page, selector):
    page.wait_for_selector(selector)
    return page.locator(selector).evaluate_all("(all) => all.map((it) => it.outerHTML).sort()")


@pytest.mark.parametrize(
    ("scenario", "side", "figures", "changes"),
    [
        ("clash-of-shields", "south", "[data-unit]", ["Next unit", "Turn left"]),
        ("classic", "south", "[data-figure]", ["Shuffle"]),
        ("skittles", "red", "[data-place]", ["Scatter"]),
    ],
)
def test_a_reload_keeps_a_deployment_in_the_making(page, server, scenario, side, figures, changes):
    def becomes(test, other):
        page.wait_for_function(
            f"""([selector, other]) => {{
              const all = [...document.querySelectorAll(selector)].map((it) => it.outerHTML).sort();
              return all.length && all.join() {test} other.join();
            }}""",
            arg=[figures, other],
        )

    begin(page, server, scenario, side)
    ready = poses(page, figures)
    for name in changes:
        press(page, name)
    becomes("!==", ready)
    changed = poses(page, figures)
    page.reload()
    becomes("===", changed)


def unit(page, id):
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")
    return page.locator(f"[data-unit={id}]")


def clash(page, server):
    """Between two people, on a field so short that the archers are in range. South begins."""
    players = {"south": "human", "north": "human"}
    wish = {"scenario": "close-quarters", "seed": SOUTH_BEGINS, "players": players}
    name = server.api("battles", wish | {"mods": ["strand"]})["name"]
    for side in players:
        seat = f"games/{name}/seats/{side}"
        number = server.api(seat)["number"]
        server.api(f"{seat}/answer", {"reply": {"deploy": {}}, "number": number, "since": 0})
    page.goto(f"/play/{name}")
    expect(page.locator("[data-unit]")).to_have_count(16)
    expect(page.get_by_role("button", name="Advance all")).to_be_enabled()


def test_w5_a_shot_that_would_end_the_armys_movement_asks_first(page, server):
    clash(page, server)
    unit(page, "south-6").click()
    unit(page, "north-4").click()
    question = page.get_by_role("dialog", name="Shoot now?")
    expect(question).to_contain_text("Hirdmen")
    question.get_by_role("button", name="Cancel").click()
    expect(page.locator(".log [data-type=blow]")).to_have_count(0)
    page.keyboard.press("Escape")
    press(page, "Advance all")
    expect(page.locator(".log [data-type=move]")).to_have_count(8)
    press(page, "Shoot all")
    expect(page.locator(".log [data-type=blow]").first).to_be_attached()


def test_w8_a_move_that_goes_nowhere_is_not_spent(page, server):
    clash(page, server)
    unit(page, "south-1").click()
    press(page, "Turn only")
    for _ in range(8):  # Straight ahead, clear of its own base.
        page.keyboard.press("ArrowUp")
    expect(page.locator(".objection")).to_contain_text("keeps its move")
    expect(page.locator(".wall .ghost")).to_have_count(0)


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("screen", [DESK, PHONE], ids=["desk", "phone"])
def test_a_question_card_leaves_the_table_in_sight(open_page, server, screen):
    page = open_page(viewport=screen)
    clash(page, server)
    press(page, "Jarl Ketil challenges")
    card = page.get_by_role("group", name="Your decision")
    expect(card.get_by_role("button", name="Accept")).to_be_in_viewport()
    assert not overlap(card.bounding_box(), page.locator(".stage").bounding_box())


@pytest.mark.parametrize("options", [{"players": 5}, {"players": 6, "figures": 200}])
def test_g19_a_phone_shows_every_armys_whole_count(open_page, server, options):
    page = open_page(viewport=PHONE)
    begin(page, server, "colours", "blue", options=options)
    expect(page.locator(".counting-army")).to_have_count(options["players"])
    for army in page.locator(".counting-army").all():
        mat, count = army.bounding_box(), army.locator(".counting-count").bounding_box()
        assert count["x"] + count["width"] <= mat["x"] + mat["width"]
        assert count["y"] + count["height"] <= mat["y"] + mat["height"]


def quick_battle(page, ruleset, game):
    page.goto("/#battle")
    page.get_by_text(ruleset, exact=True).click()
    page.get_by_role("radio", name=game, exact=True).check(force=True)
    page.locator(".switches > summary").click()


def test_g21_teams_are_chosen_under_the_childrens_heading_and_shown_in_play(page):
    quick_battle(page, "Strategists", "Skittles")
    expect(page.get_by_role("heading", name="Children's games")).to_be_visible()
    games = page.get_by_role("radiogroup", name="Children's games").locator("b")
    expect(games).to_have_text(["Count-Out", "Colours", "Skittles"])
    expect(page.locator("[name=teams]")).to_be_hidden()
    page.locator("[name=players]").select_option("4")
    page.locator("[name=teams]").select_option("2")
    page.get_by_role("button", name="Begin").click()
    expect(page.locator(".panel")).to_contain_text("Red and Green against Blue and Yellow")
    expect(page.get_by_role("columnheader", name="Team")).to_be_visible()


def test_g19_an_option_is_offered_and_sent_only_while_it_matters(page):
    quick_battle(page, "Strategists", "Count-Out")
    victim, rounds = page.locator("[name=victim]"), page.locator("[name=alliance_rounds]")
    expect(victim).to_be_hidden()
    page.locator("[name=players]").select_option("4")
    victim.select_option("Opposite")
    expect(rounds).to_be_hidden()
    page.locator("[name=alliances]").select_option("Temporary")
    rounds.fill("many")
    page.locator("[name=alliances]").select_option("None")
    page.get_by_role("button", name="Begin").click()
    expect(page.locator(".counting-rules")).to_contain_text("the player opposite")


def test_the_shop_is_on_for_dragon_lairs_and_its_options_go_with_it(page):
    page.goto("/#battle")
    shop, income = page.get_by_role("checkbox", name="Shop first"), page.locator("[name=income]")
    page.locator(".switches > summary").click()
    expect(income).to_be_visible()
    shop.uncheck()
    expect(income).to_be_hidden()
    page.get_by_text("Shield Wall", exact=True).click()
    expect(shop).to_have_count(0)
    page.get_by_text("Dragon Lairs", exact=True).first.click()
    shop.check()
    page.get_by_role("button", name="Begin").click()
    expect(page.locator(".camp")).to_be_visible()


def test_saved_games_names_every_winner(page, server):
    players = {"red": "human", "blue": "human", "green": "human"}
    wish = {"scenario": "skittles", "players": players, "options": {"players": 3, "teams": 2}}
    seat = f"games/{server.api('battles', wish)['name']}/seats/blue"
    number = server.api(seat)["number"]
    server.api(f"{seat}/answer", {"reply": {"concede": "blue"}, "number": number, "since": 0})
    page.goto("/#saves")
    expect(page.locator(".saves")).to_contain_text("Won by Red and Green")

"""The camp's Referee tab in a real browser."""

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.test_camp import MARKUP, Game, press, tabletop


def test_a_referee_corrects_and_rolls_back(page, server):
    game = Game(page, server)
    press(page, "Pass")
    coins = game.state()["camp"]["coins"]
    panel = tabletop(page, "Referee")
    expect(panel.get_by_role("link")).to_have_attribute("href", "/referee")

    panel.get_by_label("Note").fill(MARKUP)
    panel.get_by_label("Coins to give or take").fill("-99999")
    press(page, "Correct coins")
    expect(page.get_by_role("alert")).to_contain_text("cannot lose 99999 coins")
    page.errors.clear()
    panel.get_by_label("Coins to give or take").fill("-25")
    press(page, "Correct coins")
    expect(panel.get_by_role("cell", name=f"The referee takes 25 coins: {MARKUP}")).to_be_visible()

    panel.get_by_label("Figure", exact=True).select_option("humans-2")
    panel.get_by_label("Condition").select_option("dead")
    press(page, "Correct figure")
    press(page, "Bring back")
    expect(panel.get_by_role("cell", name="brings back Wat")).to_be_visible()
    panel.get_by_label("Artifact", exact=True).select_option("hero-staff")
    panel.get_by_label("Goes to").select_option("lost")
    press(page, "Move artifact")
    mine = game.state()["campaign"]["warbands"][0]
    assert (mine["coins"], mine["items"], mine["dead"]) == (coins - 25, [], [])

    press(page, "Roll back")
    press(page, "Go back")
    expect(page.get_by_role("alert")).to_contain_text("before rollback")
    expect(page.get_by_role("button", name="Pass", exact=True)).to_be_visible()
    mine = game.state()["campaign"]["warbands"][0]
    assert (mine["coins"], mine["items"]) == (coins, ["hero-staff"])

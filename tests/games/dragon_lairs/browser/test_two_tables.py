"""Two people at one screen, each with a battle of their own."""

from playwright.sync_api import expect

from tests.games.dragon_lairs.marches.test_fixtures import act, marched
from tests.web.screens import button, idle, press


def test_the_screen_passes_to_the_other_table_and_the_result_is_that_seats_own(
    page, server, monkeypatch
):
    monkeypatch.setenv("SKIRMISH_HOME", str(server.home))
    with marched() as game:
        for seat in ("yeomen", "bones"):
            act(game, seat)
        names = game.seat_names()

    def concede():
        press(page, "Menu", "Concede")
        button(page.get_by_role("dialog"), "Concede").click()
        idle(page)

    page.goto("/play/club")
    idle(page)
    expect(page.locator(".nameplate")).to_have_text(names["yeomen"])
    concede()
    expect(page.locator(".nameplate")).to_have_text(names["bones"])
    expect(page.get_by_role("region", name="Result")).to_have_count(0)
    concede()
    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text(names["bones"])
    expect(result).not_to_contain_text(names["yeomen"])

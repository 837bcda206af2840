"""Levels, temperaments, hints and bots in the browser."""

import httpx
from playwright.sync_api import expect

from skirmish import play


def test_the_form_seats_a_level_with_a_temperament(page, server):
    page.goto("/")
    page.get_by_text("Quick battle").click()
    expect(page.locator("[name='0-temperament']")).to_be_hidden()
    page.locator("[name='1-player']").select_option(label="Computer, easy")
    page.locator("[name='1-temperament']").select_option(label="Raider")
    page.get_by_label("Shop first").uncheck()
    page.get_by_label("Save as").fill("moody")
    page.get_by_role("button", name="Begin").click()
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
    assert list(server.api("games/moody/seats/~")["players"].values()) == ["human", "easy+raider"]


def test_a_hint_shows_its_reason_and_can_be_played(page, server):
    wish = {"name": "hinted", "scenario": "pitched-battle", "players": {"south": "human"}}
    server.api("battles", wish | {"seed": 1})
    hint = server.api("games/hinted/seats/south/hint")
    page.goto("/play/hinted")
    expect(page.locator("#page")).to_have_attribute("aria-busy", "false")
    page.keyboard.press("h")
    expect(page.get_by_role("dialog")).to_contain_text(hint["reason"])
    page.get_by_role("button", name="Do it").click()
    expect(page.get_by_role("button", name="End turn")).to_be_visible()


def test_no_route_takes_a_bot_and_a_page_asks_before_it_runs_one(
    page, server, tmp_path, monkeypatch
):
    bot, trace = tmp_path / "bot.py", tmp_path / "bot.py.ran"
    bot.write_text(
        "open(__file__ + '.ran', 'w').close()\n"
        "class Bot:\n    def answer(self, prompt):\n        return prompt.passive_order()\n",
        encoding="utf-8",
    )
    for path, wish in (
        ("battles", {"scenario": "pitched-battle", "players": {"south": str(bot)}}),
        ("campaigns", {"warbands": [{"faction": "orcs", "player": f"{bot}#Bot"}] * 2}),
    ):
        response = httpx.post(f"{server.url}/api/{path}", json=wish, trust_env=False)
        assert "only on the command line" in response.text
    assert not trace.exists()

    monkeypatch.setenv("SKIRMISH_HOME", str(server.home))
    players = {"south": str(bot), "north": "human"}
    play.start_battle(play.BattleRequest("pitched-battle"), players=players, name="botted").close()
    trace.unlink()
    page.goto("/play/botted")
    expect(page.get_by_role("dialog")).to_contain_text(bot.name)
    assert not trace.exists()
    page.get_by_role("button", name="Run it").click()
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()

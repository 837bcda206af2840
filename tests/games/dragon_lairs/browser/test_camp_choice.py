"""A campaign's script asks a question in camp."""

from playwright.sync_api import expect

from tests.web.serving import Server

PACK = "{id: toll, name: Toll, version: 1.0.0, ruleset: dragon-lairs}"
CAMPAIGN = """
campaigns:
  toll:
    warbands: [humans, elves]
    options: {income: "200"}
    battles:
      one:
        scenario: pitched-battle
        shop: {stock: []}
        script:
          - event: camp
            do:
              - story: A ferryman names his price.
              - choose:
                  - {text: Pay Old Tom, do: [{coins: -20}, {story: He rows you over.}]}
                  - {text: Wade across}
"""


def test_a_choice_is_asked_and_then_the_shop_opens(open_page, tmp_path):
    pack = tmp_path / "mods" / "toll"
    pack.mkdir(parents=True)
    (pack / "pack.yaml").write_text(PACK)
    (pack / "toll.yaml").write_text(CAMPAIGN)
    server = Server(tmp_path)
    try:
        warbands = [{"faction": "humans", "player": "human"}, {"faction": "elves", "player": "ai"}]
        wish = {"name": "g", "campaign": "toll", "mods": ["toll"], "warbands": warbands}
        server.api("campaigns", wish)
        page = open_page()
        page.goto(f"{server.url}/play/g")
        decision = page.get_by_role("group", name="Your decision")
        expect(decision).to_contain_text("A ferryman names his price.")
        decision.get_by_role("button", name="Pay Old Tom").click()
        expect(decision).to_have_count(0)
        state = server.api("games/g/seats/humans")
        assert state["campaign"]["warbands"][0]["coins"] == 180
        expect(page.locator(".camp-main")).to_contain_text("He rows you over.")
        expect(page.get_by_role("button", name="March to battle")).to_be_enabled()
        page.goto("about:blank")
    finally:
        server.stop()

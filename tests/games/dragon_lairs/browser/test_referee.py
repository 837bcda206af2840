"""The referee's page, on a phone."""

import json

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_a_battle_is_refereed_on_a_phone_and_survives_reloads(open_page):
    page = open_page(**PHONE)

    def tap(name, within=page):
        within.get_by_role("button", name=name, exact=True).tap()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390

    def roll(face, purpose):
        expect(page.get_by_role("heading", name=purpose)).to_be_visible()
        tap(str(face))

    page.goto("/referee")
    page.get_by_label("Scenario", exact=True).select_option("two-lairs")
    page.get_by_label("north").select_option("orcs")
    tap("Start the battle")
    tap("Humans")
    page.get_by_label("Attacker", exact=True).select_option("south-2")
    page.get_by_label("Target", exact=True).select_option("north-2")
    tap("Rear")
    tap("Moved or charged")
    page.reload()
    odds = page.get_by_role("region", name="Odds")
    expect(odds).to_contain_text("+4 Rear F5")
    expect(odds).to_contain_text("−2 On the move M5")

    tap("Enter dice")
    roll(20, "attack")
    roll(3, "evasion")
    expect(page.get_by_role("heading", name="damage")).to_be_visible()
    page.reload()
    roll(6, "damage")
    roll(1, "armour")
    news = page.get_by_role("status")
    expect(news).to_contain_text("lands a critical for 16 (0 left)")

    tap("Lairs")
    lair = page.get_by_role("region", name="Red Dragon")
    tap("20", lair)
    expect(lair).to_contain_text("It goes for the nearest prey within 10")
    tap("Undo")
    expect(lair).to_contain_text("It stays where it is")
    tap("Takes it up", lair)
    tap("Robbed: it is 10 steps clear", lair)
    expect(lair).to_contain_text("It takes orders from Orcs for 3 more turns")

    tap("Tally")
    tap("End the battle now")
    tap("End it")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the tallies").tap()
    record = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert record["winner"] == record["lairs"]["red-dragon"]["plundered_by"] == "south"
    assert record["sides"]["south"]["kills"] == {"south-2": 1}
    assert record["sides"]["north"]["fallen"] == ["north-2"]

"""What a guest's screen is told, and what the host's shows of the guests' links."""

import pytest
from playwright.sync_api import expect

from tests.web.screens import PHONE, button, end_turn, idle, press
from tests.web.test_sharing import SEATS, Screen, hosted, open_the_shop

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def server(shared_server):
    return shared_server


def seated(open_page, server, name):
    host, links = hosted(open_page, server, name)
    screens = [Screen(open_page(**PHONE), links[seat]) for seat in SEATS]
    open_the_shop(screens)
    return host, *screens


def test_a_correction_and_each_rollback_are_announced(open_page, server):
    host, ann, bob = seated(open_page, server, "ruled")

    def rule(verb, **body):
        sequence = host.request.get("/api/games/ruled/seats/~").json()["sequence"]
        done = host.request.post(f"/api/games/ruled/{verb}", data=body | {"sequence": sequence})
        assert done.ok, done.text()

    word = ann.page.get_by_role("alert", name="Referee")
    press(ann.page, "Buy Mithril Armour")
    expect(word).to_have_count(0)
    rule("corrections", correction={"warband": "humans", "coins": -150, "note": "a fine"})
    expect(word).to_contain_text("takes 150 coins: a fine")
    expect(ann.page.locator(".news").last).to_contain_text("correction: Mithril Armour")
    for _ in range(2):
        press(ann.page, "Understood")
        open_the_shop([ann, bob])
        rule("rollback", battle=1)
        expect(word.locator("p")).to_have_text(["The referee rolls back to the start of battle 1."])


def test_one_qr_code_shows_at_a_time_and_its_seat_leaves_the_hosts_screen(open_page, server):
    host, _ = hosted(open_page, server, "codes")
    codes = host.get_by_role("img", name="QR code")
    expect(codes).to_have_count(0)
    expect(host.get_by_role("checkbox", checked=True)).to_have_count(0)
    for name in ("Humans", "Orcs"):
        row = host.get_by_role("dialog").get_by_role("region", name=name)
        row.get_by_role("checkbox").check()
        idle(host)
        row.get_by_role("button", name="QR code").click()
        expect(codes).to_have_attribute("alt", f"QR code for {name}")
        expect(row.get_by_role("checkbox")).not_to_be_checked()
        expect(button(host, "Take a seat")).to_be_attached()


def test_a_hidden_tab_holds_no_connection_and_catches_up(open_page, server):
    _, ann, bob = seated(open_page, server, "hidden")
    ann.news()
    with ann.page.expect_event("requestfailed"):
        ann.page.evaluate(HIDE, True)
    asked = []
    ann.page.on("request", lambda request: asked.append(request.url))
    press(bob.page, "March to battle")
    ann.page.get_by_role("tab", name="Rivals").click()
    assert asked == []
    ann.page.evaluate(HIDE, False)
    expect(ann.page.get_by_role("article", name="Orcs")).to_contain_text("Ready")


def test_the_computer_plays_a_guests_whole_battle_even_in_a_hidden_tab(open_page, server):
    _, ann, bob = seated(open_page, server, "lent")
    press(bob.page, "March to battle", "Back to camp", "March to battle")
    press(ann.page, "March to battle")
    expect(button(bob.page, "Take the field")).to_be_visible()
    press(bob.page, "Menu", "Computer plays this battle")
    bob.page.evaluate(HIDE, True)
    press(ann.page, "Take the field")
    for number in (1, 2):
        expect(ann.page.get_by_label("Battle log")).to_contain_text(f"Round {number}: Humans")
        end_turn(ann.page)
    expect(ann.page.get_by_label("Battle log")).to_contain_text("Round 3: Humans")

    press(ann.page, "Menu", "Concede", "Concede")
    result = ann.page.get_by_role("region", name="Result")
    expect(result).to_contain_text("Victory for Orcs")
    ann.page.reload()
    expect(result).to_contain_text("Victory for Orcs")
    expect(result.get_by_role("img", name="Strength by round")).to_be_visible()


def test_no_page_shows_a_guest_a_link_that_is_forbidden(open_page, server):
    host, links = hosted(open_page, server, "doors")
    guest, link = open_page(), links["orcs"]
    for path, ways in ((f"{link}/rules/dragon-lairs", 1), (f"{link}/rules/chess", 1), ("/", 0)):
        guest.goto(path)
        found = [it.get_attribute("href") for it in guest.locator("a[href^='/']").all()]
        assert [guest.request.get(it).status for it in found] == [200] * ways
    guest.errors.clear()
    assert 'href="/"' in host.request.get("/rules/chess").text()

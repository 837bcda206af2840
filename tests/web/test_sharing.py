"""A campaign on several screens, each a browser context of its own."""

import json

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
SEED = 918273645
SEATS = ("humans", "orcs")


@pytest.fixture(scope="module")
def server(shared_server):
    return shared_server


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    expect(page.locator("#page")).to_have_attribute("aria-busy", "false")


def hosted(open_page, server, name):
    """The host's page with its Share dialog open, and the links that the dialog shows."""
    host = open_page()
    host.goto(f"/host/{server.key}")
    warbands = [{"faction": seat, "player": "human"} for seat in SEATS]
    wish = {"name": name, "campaign": "short-road", "mods": ["short-road"], "seed": SEED}
    made = host.request.post("/api/campaigns", data=wish | {"warbands": warbands})
    assert made.ok, made.text()
    host.goto(f"/play/{name}")
    for step in ("Menu", "Share", "Share this game"):
        press(host, step)
    expect(host.get_by_role("button", name="Take a seat")).to_be_attached()
    fields = host.get_by_label("Link for").all()
    return host, dict(zip((*SEATS, None), (it.input_value() for it in fields), strict=True))


class Screen:
    """A guest's page, and every response that it has received whole."""

    def __init__(self, page, link):
        self.page, self.key, self.unread, self.read = page, link.rsplit("/", 1)[1], [], []
        page.on("requestfinished", lambda request: self.unread.append(request))
        page.goto(link)
        expect(page.locator("#page")).to_have_attribute("aria-busy", "false")

    def state(self):
        return self.page.request.get(f"/api/links/{self.key}").json()

    def received(self):
        while self.unread:
            response = self.unread.pop(0).response()
            empty = response.status == 204
            self.read.append(("" if empty else response.text(), str(response.headers)))
        return self.read

    def news(self):
        """How many states it has been sent, once it has the latest. A wait that ran out is none."""
        latest = f'"version":{json.dumps(self.state()["version"])}'
        for _ in range(300):
            if self.knows(latest):
                return sum('"version":' in body for body, _ in self.received())
            self.page.wait_for_timeout(100)
        raise AssertionError("the page never heard of the latest state")

    def knows(self, secret):
        return any(secret in part for response in self.received() for part in response)


def open_the_shop(screens):
    while asked := [
        it for it in screens if (it.state()["question"] or {}).get("kind") == "auction"
    ]:
        press(asked[0].page, "Pass")


def test_two_players_and_a_spectator_play_across_a_restart_and_learn_no_secret(open_page, server):
    host, links = hosted(open_page, server, "club")
    host.close()
    ann, bob, fan = screens = [
        Screen(open_page(**PHONE if seat == "humans" else {}), link) for seat, link in links.items()
    ]
    open_the_shop([ann, bob])
    expect(ann.page.get_by_role("link", name="Home")).to_have_count(0)
    expect(ann.page.get_by_role("tab", name="Tabletop")).to_have_count(0)

    # A basket: neither rival screen is told anything new of its owner's warband.
    def warband(screen):
        return screen.state()["campaign"]["warbands"][0]

    bob.page.get_by_role("tab", name="Warband").click()
    known = [warband(it) for it in screens]
    heard = [it.news() for it in (bob, fan)]
    press(ann.page, "Buy Mithril Armour")
    left = f'"coins_left":{ann.state()["camp"]["coins_left"]},'
    ware = next(it for it in ann.state()["camp"]["items"] if it["in_basket"])
    bought = f'"in_basket":{json.dumps(ware["in_basket"])}'
    assert [warband(it) for it in (bob, fan)] == known[1:]
    assert [it.news() for it in (bob, fan)] == heard
    assert ann.page.evaluate("document.querySelector('.camp-host').scrollWidth") <= 390
    press(ann.page, "March to battle")
    expect(fan.page.locator(".march")).to_contain_text("Waiting for Orcs.")
    expect(bob.page.get_by_role("tabpanel", name="Warband")).to_be_visible()
    press(bob.page, "March to battle")

    press(bob.page, "Wings")
    wings = bob.page.get_by_role("button", name="Wings")
    expect(wings).to_have_attribute("aria-pressed", "true")
    press(bob.page, "Select all")
    expect(ann.page.locator(".deploy-verdict")).to_contain_text("Drag a figure")
    press(ann.page, "Take the field")
    expect(fan.page.locator(".awaited")).to_have_text("Waiting for Orcs")
    expect(bob.page.locator(".deploy-verdict")).to_contain_text("figures: drag to move")
    figures = ann.state()["scene"]["figures"].values()
    places = ["[{},{}]".format(*it["at"]) for it in figures if it["side"] == "humans"]

    # Each secret is found where it belongs, which shows that the search can find it.
    assert places
    for secret in (left, bought, *places):
        assert [it.knows(secret) for it in screens] == [True, False, False], secret

    # An order given while the server is down is taken once it is back, and only once.
    for screen in screens:
        screen.received()
    number = bob.state()["number"]
    server.stop()
    bob.page.get_by_role("button", name="Take the field").click()
    for screen in screens:
        expect(screen.page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    for screen in screens:
        expect(screen.page.get_by_role("list", name="Battle log")).to_contain_text("Round 1")
        expect(screen.page.get_by_text("Reconnecting")).to_have_count(0)
        screen.page.errors[:] = [it for it in screen.page.errors if "net::ERR_" not in it]
    assert bob.state()["number"] == number + 1

    mover = ann if ann.state()["question"] else bob
    press(mover.page, "Computer plays my turn")
    for step in ("Menu", "Concede", "Concede"):
        press(bob.page, step)
    for screen, verdict in zip(screens, ("Victory", "Defeat", "Victory"), strict=True):
        result = screen.page.get_by_role("region", name="Result")
        expect(result.get_by_role("heading", level=1)).to_have_text(verdict)
        expect(result.locator(".aftermath")).to_be_visible()
        assert screen.knows(screen.key)
        for secret in (str(SEED), server.key, *(it.key for it in screens if it is not screen)):
            assert not screen.knows(secret)


def test_the_host_hands_a_seat_over_and_back_and_replaces_its_link(open_page, server):
    host, links = hosted(open_page, server, "changes")
    guest = Screen(open_page(**PHONE), links["orcs"]).page
    row = host.get_by_role("region", name="Orcs")
    for step, plate in (("Hand to the computer", "Watching"), ("Give to a person", "Orcs")):
        row.get_by_role("button", name=step).click()
        expect(guest.locator(".nameplate")).to_have_text(plate)

    row.get_by_role("button", name="Replace link").click()
    host.get_by_role("button", name="Replace", exact=True).click()
    expect(guest.get_by_role("heading", name="This link no longer works")).to_be_visible()
    expect(row.get_by_label("Link for")).not_to_have_value(links["orcs"])
    guest.errors[:] = [it for it in guest.errors if "403" not in it]
    guest.goto(row.get_by_label("Link for").input_value())
    expect(guest.locator(".nameplate")).to_have_text("Orcs")

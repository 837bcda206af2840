"""A club's league from its founding to its end, with every guest on a phone of their own."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from skirmish.games.dragon_lairs.play.league import SavedLeague
from tests.games.dragon_lairs.browser.league_screens import (
    answer,
    enter_win,
    fill_in,
    link_of,
    march,
    open_round,
    pairs,
    tab,
    tap,
    to_camp,
    told,
)
from tests.web.screens import PHONE, idle, press

pytestmark = pytest.mark.slow

SEED = 918273645
NAMES = ["Ann's Wardens", "<b>Bo</b>", "Cy", "=Di", "Eve"]
# A body cannot be read from outside once its page has gone, so the page hands each one over.
OVERHEAR = """{
  const fetched = window.fetch;
  window.fetch = async (...request) => {
    const response = await fetched(...request);
    const body = await response.clone().text();
    await window.overhear(response.url, body, [...response.headers].join());
    return response;
  };
}"""


@pytest.fixture(scope="module")
def server(shared_server):
    return shared_server


class Guest:
    """A phone, and every page and answer that it has been sent."""

    def __init__(self, open_page, link):
        self.page, self.key, self.received = open_page(**PHONE), link.rsplit("/", 1)[1], []
        self.visited = set()
        self.page.expose_function("overhear", lambda *parts: self.received.append(parts))
        self.page.add_init_script(OVERHEAR)
        self.page.on("framenavigated", lambda frame: self.visited.add(frame.url))
        self.page.goto(link)
        self.id = (json.loads(self.get(""))["own"] or {}).get("warband")

    def get(self, path):
        return self.fetch(f"/api/links/{self.key}/league{path}")

    def fetch(self, url):
        response = self.page.request.get(url)
        self.received.append((url, response.text(), str(response.headers)))
        assert response.ok, response.text()
        return response.text()

    def all_it_can_read(self, fixture):
        game = self.fetch(f"/api/links/{self.key}.{fixture}")
        return [game, *map(self.get, ("", "/story", "/log", "/chronicle"))]

    def check_for(self, secrets):
        answers = [(url, body) for url, body, _ in self.received if body.startswith("{")]
        assert len(answers) > 5
        for url, body, headers in self.received:
            assert [it for it in secrets if it != self.key and it in body + headers] == [], url
        for url, body in answers:
            state = json.loads(body)
            assert '"seed"' not in body, url
            assert (state.get("own") or {}).get("warband", self.id) == self.id, url
            assert (state.get("camp") or {}).get("warband", self.id) == self.id, url
            assert body.count('"bids"') == bool(state.get("own")), url


def test_a_league_of_five(open_page, server, monkeypatch):
    host = open_page()
    fill_in(host, server, "Winter", NAMES, SEED)
    host.get_by_label("Rounds").fill("2")
    tap(host, "Found the league")
    told(host, "Hand out the links")
    guests = {name: Guest(open_page, link_of(host, name)) for name in [*NAMES, "onlookers"]}
    pages = {name: it.page for name, it in guests.items()}

    tap(pages["Cy"], "Build your warband")
    pages["Cy"].get_by_label("Warband's name").fill("Cy's Own")
    tap(pages["Cy"], "Use this warband")
    expect(host.get_by_role("heading", name="Cy's Own")).to_be_visible()
    guests["Cy's Own"], pages["Cy's Own"] = guests.pop("Cy"), pages.pop("Cy")

    open_round(host, 1)
    (first, second), (third, fourth) = pairs(host)
    (resting,) = guests.keys() - {first, second, third, fourth, "onlookers"}
    told(pages[resting], "You have the bye")

    # A bid and a basket change nothing that a rival or an onlooker can read.
    to_camp(pages[first])
    expect(pages[first].get_by_role("region", name="The battle at hand")).to_contain_text("Round 1")
    others = [guests[it] for it in (second, third, "onlookers")]
    before = [it.all_it_can_read(1) for it in others]
    press(pages[first], "Let the computer shop")
    expect(pages[first].get_by_role("region", name="Purse")).to_contain_text("−")
    tab(pages[resting], "Artifacts").get_by_role("button", name="Bid for Steiner").click()
    answer(pages[resting], "Seal the bid")
    expect(pages[resting].get_by_text("Your bid:")).to_be_visible()
    assert [it.all_it_can_read(1) for it in others] == before

    # One table's result is disputed, and outlasts a restart.
    march(pages[first])
    told(pages[first], f"{second} is still shopping")
    to_camp(pages[second])
    march(pages[second])
    enter_win(pages[first], first)
    told(pages[second], "Confirm the result")
    tap(pages[second], "Check the result")
    expect(pages[second].get_by_role("dialog")).to_contain_text(f"Victory for {first}")
    tap(pages[second], "Dispute")
    answer(pages[second], "Dispute", Reason="It was a draw")
    told(host, "A result is disputed")

    server.stop()
    expect(pages[first].get_by_text("Reconnecting")).to_be_visible()
    server.start()
    for page in (host, *pages.values()):
        expect(page.get_by_text("Reconnecting")).to_have_count(0)
        page.errors[:] = [it for it in page.errors if "net::ERR_" not in it]
    tap(host, "Hear the dispute", "Amend")
    host.get_by_label("Winner").select_option("draw")
    answer(host, "Enter the result")
    told(pages[first], "You drew")

    tap(host, "Add a warband")
    answer(host, "Add it", Name="Latecomer")
    guests["Latecomer"] = Guest(open_page, link_of(host, "Latecomer"))
    told(guests["Latecomer"].page, "Get ready for your first round")
    tap(host, f"Manage {second}")
    host.get_by_role("button", name="Withdraw").click()
    answer(host, "Withdraw")
    told(pages[second], "You have withdrawn")

    # The other battle is on screen, and its end opens the next round.
    for name in (third, fourth):
        to_camp(pages[name])
        march(pages[name])
    for name in (third, fourth):
        tap(pages[name], "Fight on screen")
        idle(pages[name])
    press(pages[fourth], "Menu", "Concede", "Concede")
    expect(pages[third].get_by_role("region", name="Result")).to_contain_text("Victory")
    for name in (third, fourth):
        tap(pages[name], "Back to the league")
    told(host, "Round 2 is under way")
    playing = {name for pair in pairs(host) for name in pair}
    assert len(playing) == 4
    assert resting in playing
    assert second not in playing
    expect(tab(pages["onlookers"], "Log")).to_contain_text(re.compile(f"{resting} wins .* coins"))
    expect(tab(pages["onlookers"], "Log")).to_contain_text("“It was a draw”")

    rows = csv.DictReader(guests["onlookers"].get("/standings.csv").splitlines())
    earned = {it["name"].lstrip("'"): int(it["points"]) for it in rows}
    assert (earned[third], earned[resting], earned[second]) == (3, 3, 1)

    for guest in guests.values():
        for url in guest.visited:
            guest.fetch(url)
        guest.get("/rounds/2/sheets")
    to_camp(pages[resting])
    for pair in pairs(host):
        tap(host, f"Manage: {' against '.join(pair)}")
        host.get_by_role("button", name="Enter a forfeit").click()
        answer(host, "Enter the forfeit")
    told(host, "The league is over")
    tap(pages[resting], "Back to the league")
    pages[resting].errors[:] = [it for it in pages[resting].errors if "410" not in it]
    expect(pages["onlookers"].get_by_text("Won by")).to_be_visible()

    monkeypatch.setenv("SKIRMISH_HOME", str(server.home))
    server.stop()
    with SavedLeague("Winter").opened() as (_, club):
        seeds = [SEED, club.league.era, *(it.seed for it in club.league.matches)]
    secrets = [server.key, str(server.home), *map(str, seeds), *(it.key for it in guests.values())]
    for guest in guests.values():
        guest.check_for(secrets)
    for page in (host, *(it.page for it in guests.values())):
        page.close()
        page.errors[:] = [it for it in page.errors if "net::ERR_" not in it]
    server.start()


def test_challenges_standing_in_a_new_link_and_a_backup(open_page, server):
    host = open_page()
    fill_in(host, server, "Spring", ["Ann", "Bo"])
    host.get_by_role("radio", name="Challenges").check()
    tap(host, "Found the league")
    expect(host.get_by_role("alert")).to_contain_text("3 to 64 warbands")
    host.errors.clear()
    tap(host, "Add a computer", "Found the league")
    ann = open_page(**PHONE)
    ann.goto(link_of(host, "Ann"))
    tap(tab(host, "Backups"), "Back up now")
    open_round(host, 1)

    tap(ann, "Challenge")
    ann.get_by_label("Opponent").select_option(label="Bo")
    answer(ann, "Challenge")
    tab(host, "Warbands")
    tap(host, "Manage Bo")
    host.get_by_role("button", name="Act for this warband").click()
    tap(host, "Accept Ann")
    to_camp(host)
    expect(host.get_by_role("tab", name="Tabletop")).to_have_count(0)
    march(host)
    to_camp(ann)
    march(ann)
    enter_win(ann, "Bo")
    expect(tab(ann, "Log")).to_contain_text("The organiser acts for Bo.")
    tab(host, "Warbands")
    tap(host, "Manage Bo")
    host.get_by_role("button", name="Act for this warband").click()
    tap(host, "Check the result", "Confirm", "Stop")
    expect(tab(ann, "Log")).to_contain_text("Bo beats Ann")

    tap(tab(host, "Backups"), "Restore backup 1")
    answer(host, "Restore")
    told(ann, "Get ready for your first round")

    tab(host, "Warbands")
    tap(host, "Link for Ann", "Replace link", "Replace")
    expect(ann.get_by_role("tab")).to_have_count(0)
    ann.errors.clear()
    ann.goto(host.get_by_role("textbox", name="Link for").input_value())
    told(ann, "Get ready for your first round")

    host.goto("/#saves")
    tap(host, "Continue Spring")
    told(host, "Hand out the links")

"""A beaten warband's camp: a captive, a dead hero, and aid for the weaker side."""

import json
import re

import pytest
from playwright.sync_api import expect

from skirmish import play
from tests.games.dragon_lairs.browser.test_camp import figure, left, press
from tests.games.dragon_lairs.campaign.grown import OPTIONS, to_camp

ENDINGS = {"last": {"text": "The road is quiet again."}}
WAT, HILDE = {"unit": "spearman", "name": "Wat"}, {"unit": "captain", "name": "Hilde"}


@pytest.fixture
def pitch(page, server, monkeypatch, tmp_path):
    monkeypatch.setenv("SKIRMISH_HOME", str(server.home))

    def pitched(campaign=None, rivals=("orcs",), **own):
        file = {"format": "skirmish-warband", "version": 1, "ruleset": "dragon-lairs"}
        file |= {"name": "Ours", "faction": "humans", "coins": 100, "figures": [HILDE, WAT]} | own
        entrants = [play.Entrant(file, "human"), *(play.Entrant(it, "ai") for it in rivals)]
        how = {"source": campaign, "options": OPTIONS, "seed": 3}
        with play.start_campaign(tmp_path.name, entrants, **how) as game:
            to_camp(game)
        page.goto(f"/play/{tmp_path.name}")

    return pitched


def test_p5_a_captive_is_ransomed(page, pitch):
    pitch(captives=[{"figure": {"unit": "knight", "name": "Odo"}, "captor": "Orcs"}])
    before = left(page)
    expect(figure(page, "Odo")).to_have_count(0)
    pay = page.get_by_role("group", name="Odo:").get_by_role("button", name="Pay the ransom")
    price = int(pay.locator(".coins").text_content().split()[0])
    pay.click()
    expect(figure(page, "Odo")).to_be_visible()
    expect(pay).to_have_count(0)
    assert left(page) == before - price < before


def test_p5_a_dead_hero_is_replaced(page, pitch):
    pitch(figures=[WAT], dead=[HILDE], coins=300)
    before = left(page)
    decision = page.get_by_role("group", name="Hilde: Is dead")
    hire = decision.get_by_role("button", name="Hire a new Captain")
    price = int(hire.locator(".coins").text_content().split()[0])
    hire.click()
    expect(decision).to_have_count(0)
    expect(page.get_by_role("region", name="Roster")).to_contain_text("Captain")
    assert left(page) == before - price < before


def test_p7_aid_lends_a_consumable_and_takes_it_back(page, pitch):
    pitch()
    before = left(page)
    page.get_by_role("region", name="Market").get_by_text("Aid", exact=True).click()
    aid = page.get_by_label("Aid", exact=True).locator(".coins")
    granted = int(aid.text_content().split()[0])
    ware = page.get_by_role("button", name="of aid").first
    name, price = re.fullmatch(
        r"([^,]*),.* (\d+) of aid", ware.get_attribute("aria-label")
    ).groups()
    ware.click()
    hand = page.get_by_role("region", name="In hand")
    hand.get_by_role("button", name="Borrow for").click()
    expect(aid).to_have_text(f"{granted - int(price)} coins")
    assert left(page) == before
    page.get_by_role("button", name=f"{name} on").click()
    expect(hand).to_contain_text("Lent for this battle")
    press(page, "Put back")
    expect(aid).to_have_text(f"{granted} coins")
    assert left(page) == before


def test_h8_a_scenarios_own_army_shows_its_strength(page, pitch, tmp_path):
    battles = {"one": {"scenario": "pitched-battle"}}
    alone = {"name": "Alone", "warbands": ["humans"], "battles": battles}
    (source := tmp_path / "alone.yaml").write_text(json.dumps(alone | {"endings": ENDINGS}))
    pitch(str(source), rivals=())
    armies = page.get_by_role("region", name="The battle at hand").locator(".armies")
    expect(armies.locator(".heading")).to_have_count(2)
    expect(armies.get_by_text(re.compile(r"Strength \d+"))).to_have_count(2)

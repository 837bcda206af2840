"""A pack's pictures, from its folder to saves, warband files and the page."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from skirmish.games.dragon_lairs.campaign import SCHEMA, parse_warband, with_imports
from skirmish.kernel import Refusal
from skirmish.packs import load_content
from tests.packs.pictures import draw, png, svg
from tests.packs.toy import write_pack

DWARVES = """
factions: {dwarves: {warband: {thane: 1, гном: 3}}}
units:
  thane: {faction: dwarves, role: hero, health: 32, melee: d12, cost: 80}
  гном: {faction: dwarves, role: foot, health: 12, melee: d8, cost: 25}
monsters:
  wyrm: {extends: red-dragon}
  slug: {extends: blue-dragon}
scenarios:
  dens:
    extends: two-lairs
    lairs: {red-dragon: {monster: wyrm}, blue-dragon: {monster: slug}}
    sides: {south: {faction: dwarves}}
"""
SHOWN = """() => [...document.querySelectorAll("#page use")].map((use) => {
  const symbol = document.querySelector(use.getAttribute("href"));
  return symbol.querySelector("image")?.getAttribute("href") ?? symbol.id;
})"""


@pytest.fixture
def pack(server):
    folder = write_pack(server.home / "mods" / "dwarves", DWARVES, ruleset="dragon-lairs")
    draw(folder, "factions/dwarves.svg", svg('<path d="M1 9 5 1 9 9Z" fill="navy"/>'))
    draw(folder, "units/гном.png", png(8))
    return draw(folder, "monsters/slug.svg", svg())


@pytest.fixture
def art(server, pack):
    return server.api("art?mod=dwarves")


def test_a_battle_shows_its_art_after_the_mod_is_deleted(server, page, pack, art):
    wish = {"name": "drawn", "scenario": "dens", "mods": ["dwarves"]}
    server.api("battles", wish | {"players": {"south": "human"}, "seed": 1})
    shutil.rmtree(pack)
    server.restart()
    page.goto("/play/drawn")
    expect(page.locator(".beast")).to_have_count(2)
    expect(page.locator('#page[aria-busy="false"]')).to_be_attached()
    shown = page.evaluate(SHOWN)
    assert shown.count(art["units"]["гном"]) >= 3
    assert {art["monsters"]["slug"], "art-dragon-default-asleep"} <= set(shown)


def test_the_menus_show_the_art_of_the_chosen_mods(page, art):
    page.goto("/#campaign")
    page.get_by_role("checkbox", name="Pack", include_hidden=True).dispatch_event("click")
    expect(page.get_by_role("radio", name="Dwarves").first).to_be_attached()
    assert art["factions"]["dwarves"] in page.evaluate(SHOWN)


def test_k7_art_travels_with_a_warband_and_is_checked(server, art):
    warbands = [{"faction": "dwarves", "player": "human"}, {"faction": "orcs", "player": "ai"}]
    server.api("campaigns", {"name": "old", "mods": ["dwarves"], "warbands": warbands})
    file = server.api("games/old/seats/dwarves/warband")
    warbands[0] = {"file": file, "player": "human"}
    server.api("campaigns", {"name": "new", "warbands": warbands})
    assert server.api("games/new/art") == {kind: art[kind] for kind in ("factions", "units")}

    stray = parse_warband(json.dumps(file | {"art": {"monsters": art["monsters"]}}))
    with pytest.raises(Refusal, match="art for monsters/slug"):
        with_imports(load_content(SCHEMA), [stray])
    for text, cause in {
        json.dumps(file | {"art": {"units": {"thane": "data:image/png;base64,AAAA"}}}): "not a PNG",
        json.dumps(file | {"name": "\x1b[2J"}): "control character U.001B",
        json.dumps(file).replace("{", '{"coins": 1, ', 1): "duplicate key 'coins'",
    }.items():
        with pytest.raises(Refusal, match=cause):
            parse_warband(text)

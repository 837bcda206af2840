import shutil

import pytest

from skirmish.play.menus import menus
from tests.mods.workshop import DWARVES, shell, write_pack  # noqa: F401

START = "campaign new c --seed 1 --mod hill --warband orcs:ai --warband"


@pytest.mark.slow
def test_a_pack_fights_a_campaign_that_outlives_its_edit_and_deletion(skirmish):
    pack = write_pack("hill", DWARVES)
    assert skirmish.json("mod check hill") == {"ok": True, "problems": [], "warnings": []}
    skirmish(START, "dwarves:ai")
    write_pack("hill", "units: [")
    assert len(skirmish.json("campaign play c --battles 1")["battles"]) == 1
    shutil.rmtree(pack)
    report = skirmish.json("campaign play c")
    assert report["finished"]
    assert [it["faction"] for it in report["warbands"]] == ["orcs", "dwarves"]


def test_a_new_item_reaches_the_shop_and_a_new_faction_every_menu(skirmish):
    pack = write_pack("hill", DWARVES)
    skirmish(START, "dwarves:human")
    shop = skirmish.json("shop c")
    assert "rune-axes" in [it["id"] for it in shop["items"]]
    assert "shieldbreaker" in [it["id"] for it in shop["recruits"]]
    assert "dwarves" in [it["id"] for it in skirmish.json("list factions --mod hill")]
    assert "dwarves" in [it["id"] for it in menus([pack])["rulesets"][0]["factions"]]

"""Everything that ships has its own picture, and the pictures can be inlined in any page."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

import skirmish
from skirmish.games.dragon_lairs.campaign.rules import SCHEMA
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.content.armies import Role
from skirmish.packs import load_content
from skirmish.web.assets import files_in

WEB = Path(skirmish.__file__).parent / "web"
SHEETS = files_in("sprites", "*.svg")
DRAGONS = ("red-dragon", "blue-dragon")
PICTURES = [WEB / "static" / "art" / name for name in ("title.svg", "favicon.svg")]


def elements(*files):
    return [element for file in files for element in ElementTree.parse(file).iter()]


def undrawn(kind, ids):
    wanted = {f"art-{kind}-{it}" for it in ids}
    assert wanted
    return wanted - {it.get("id") for it in elements(*SHEETS) if it.tag == "symbol" and len(it)}


@pytest.fixture(scope="module")
def codex():
    return Codex(load_content(SCHEMA))


def test_every_role_has_an_emblem_and_each_faction_its_own(codex):
    assert not undrawn("figure", get_args(Role))
    units = [unit for unit in codex.units.values() if unit.faction]
    assert not undrawn("figure", [f"{unit.faction}-{unit.role}" for unit in units])


def test_every_faction_has_a_crest(codex):
    assert not undrawn("faction", codex.factions)


def test_every_item_has_an_emblem(codex):
    assert not undrawn("item", codex.items)


def test_every_spell_and_ability_has_an_emblem(codex):
    assert not undrawn("spell", codex.spells)
    assert not undrawn("spell", [it for item in codex.items.values() for it in item.abilities])


def test_every_status_has_an_emblem(codex):
    assert not undrawn("status", [*codex.statuses, "braced", "winded", "slowed", "veteran"])


@pytest.mark.parametrize("pose", ["", "-asleep", "-flying"])
def test_the_two_dragons_and_the_stand_in_are_drawn_in_each_pose(pose):
    assert not undrawn("dragon", [it + pose for it in (*DRAGONS, "default")])


def test_v3_every_other_monster_has_its_own_picture_as_have_its_pack_and_lair(codex):
    monsters = {key: it for key, it in codex.monsters.items() if key not in DRAGONS}
    fliers = [f"{key}-flying" for key, it in monsters.items() if codex.units[it.unit].fly]
    packs = [unit for it in monsters.values() for unit in it.pack]
    assert not undrawn("monster", [*monsters, *fliers, *packs])
    assert not undrawn("lair", monsters)


def test_every_seat_has_a_badge():
    assert not undrawn("side", range(4))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda it: it.stem)
def test_a_sheet_holds_one_kind_and_its_default(sheet):
    assert not undrawn(sheet.stem, ["default"])
    for symbol in ElementTree.parse(sheet).iter("symbol"):
        assert symbol.get("id").startswith(f"art-{sheet.stem}-")
        assert symbol.get("viewBox") == "0 0 100 100"


@pytest.mark.parametrize(
    "files", [SHEETS, *([it] for it in PICTURES)], ids=["sprites", *(it.stem for it in PICTURES)]
)
def test_each_reference_finds_one_shape_and_nothing_needs_a_style(files):
    found = elements(*files)
    ids = Counter(it.get("id") for it in found if it.get("id"))
    assert [name for name, count in ids.items() if count > 1] == []
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', text)) <= set(ids)
    # The content security policy would drop them.
    assert not re.search(r"<style|\sstyle=", text)

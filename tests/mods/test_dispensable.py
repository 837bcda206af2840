"""A mod that removes something need not know of the dispensable entries that hang on it."""

import json

import pytest

from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.packs import ContentError
from skirmish.play import catalogue


def load(folder, **entries):
    manifest = {"id": "cull", "name": "Cull", "version": 1, "ruleset": "dragon-lairs"}
    (folder / "pack.yaml").write_text(json.dumps(manifest), encoding="utf-8")
    (folder / "cull.yaml").write_text(json.dumps(entries), encoding="utf-8")
    return Codex(catalogue.load("dragon-lairs", [folder]))


def test_a_removed_unit_takes_its_promotions_and_nothing_else(tmp_path):
    orcs = {"warband": {"boar-rider": None}}
    left = load(tmp_path, remove={"units": ["boar-rider"]}, factions={"orcs": orcs})
    gone = Codex(catalogue.load("dragon-lairs")).units.keys() - left.units.keys()
    assert gone == {"boar-rider", "wall-breaker", "old-sow-rider"}


def test_what_hangs_on_a_dropped_entry_goes_too(tmp_path):
    left = load(tmp_path, remove={"damage_kinds": ["fire"]})
    assert "pitch-spitter" not in left.units  # It names a status, which names fire.
    assert "full-harness" in left.items


def test_an_entry_that_is_not_dispensable_is_still_reported(tmp_path):
    with pytest.raises(ContentError, match="breaks the shipped faction 'orcs'"):
        load(tmp_path, remove={"units": ["boar-rider"]})


def test_a_whole_entry_that_happens_on_a_dispensable_id_keeps_its_own_meaning(tmp_path):
    jack = {"name": "Jack", "price": 70, "modifiers": [{"rolls": ["armour"], "add": 1}]}
    breaker = {"role": "foot", "faction": "orcs", "health": 9, "melee": "d6", "cost": 15}
    left = load(tmp_path, items={"quilted-jack": jack}, units={"wall-breaker": breaker})
    assert (left.items["quilted-jack"].bearer, left.units["wall-breaker"].promoted_from) == (
        None,
        (),
    )


def test_less_than_a_whole_entry_patches_a_dispensable_one(tmp_path):
    patches = {"quilted-jack": {"price": 70}, "hares-foot": {"name": "Paw", "text": "Lucky."}}
    left = load(tmp_path, items=patches, units={"wall-breaker": {"name": "Ram", "health": 9}})
    assert all(left.items[it].is_kit for it in patches)
    assert left.units["wall-breaker"].promoted_from == ("boar-rider",)

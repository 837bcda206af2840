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
    assert "quilted-jack" in left.items


def test_an_entry_that_is_not_dispensable_is_still_reported(tmp_path):
    with pytest.raises(ContentError, match="breaks the shipped faction 'orcs'"):
        load(tmp_path, remove={"units": ["boar-rider"]})

"""Patches, inheritance, load order, cross-checks and loose files."""

import pytest

from skirmish.packs import Entry, load_content
from tests.packs.toy import SCHEMA, Faction, Unit, problems, write_pack


def units(*mods):
    return load_content(SCHEMA, mods).entries("units", Unit)


def test_a_patch_changes_single_fields_and_leaves_the_shipped_content_alone(mod):
    before = units()["pawn"]
    patch = "units:\n  pawn: {armor: 7, melee: null, tags: [c], notes: {y: null, z: 3}}"
    changed = {"armour": 7, "melee": None, "tags": ("c",), "notes": {"x": 1, "z": 3}}
    assert dict(units(mod(patch))["pawn"]) == dict(before) | changed
    assert units(mod(""))["pawn"] == before
    assert load_content(SCHEMA) is load_content(SCHEMA)


def test_children_inherit_after_all_patches(mod):
    first = mod("units:\n  7th-guard: {extends: pawn, armour: 5}", id="first")
    second = mod("units:\n  pawn: {health: 11, name: Serf}\n  7th-guard: {melee: null}")
    guard = units(first, second)["7th-guard"]
    assert (guard.name, guard.health, guard.armour, guard.melee) == ("7th Guard", 11, 5, None)


def test_abstract_entries_are_only_parents(mod):
    found = units(
        mod("units:\n  base: {abstract: true, armour: 4}\n  u: {extends: base, health: 1}")
    )
    assert "base" not in found
    assert found["u"].armour == 4


def test_removal_drops_an_entry_or_starts_it_afresh(mod):
    found = units(mod("remove: {units: [stray, pawn]}\nunits: {pawn: {health: 2}}"))
    assert [(id, unit.armour) for id, unit in found.items()] == [("pawn", 0)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("units: {u: {extends: pwan}}", "cannot extend unknown unit 'pwan'; did you mean 'pawn'?"),
        ("units: {u: {extends: u}}", "circle (u > u)"),
        ("units: {u: {extends: [pawn]}}", "the id of one unit"),
        ("units: {pawn: {abstract: maybe}}", "true or false"),
        ("remove: {units: [stary]}", "did you mean 'stray'?"),
        ("remove: {unit: [stray]}", "did you mean 'units'?"),
        (
            "remove: {units: [pawn]}",
            "mod/a.yaml:1:18: 'mod' removes units.pawn, which breaks",
        ),
        ("factions: {f: {warband: {pwan: 1}}}", "1:26: unknown unit 'pwan'; did you mean 'pawn'?"),
        ("units: {stray: {faction: flok}}", "1:26: unknown faction 'flok'; did you mean 'folk'?"),
        ("units: {stray: {do: [{type: summon, value: pwan}]}}", "1:44: unknown unit"),
        ("units: {stray: {reach: {radius: 1, source: pwan}}}", "1:44: unknown unit"),
        ("units: {stray: {mounts: [{health: 1, faction: x}]}}", "1:47: unknown faction"),
        ("factions: {folk: {warband: {pawn: 30}}}", "mod/a.yaml:1:35: too wide; take fewer"),
    ],
)
def test_mistakes_across_entries(mod, text, words):
    (line,) = problems(mod(text))
    assert words in line


def test_a_literal_beside_a_reference_is_no_reference(unit):
    assert unit("units: {u: {health: 1, reach: {radius: 1, source: self}}}").reach.source == "self"


def test_one_run_reports_every_problem_and_no_echoes(mod):
    text = """\
units:
  u: {health: 0, faction: nobody}
factions:
  echo: {warband: {u: 99}}
  wide: {warband: {stray: 99}}
"""
    assert problems(mod(text)) == [
        "mod/a.yaml:2:15: 'health' must be at least 1, not 0",
        "mod/a.yaml:2:27: unknown faction 'nobody'; choose from folk, echo, wide",
        "mod/a.yaml:5:27: too wide; take fewer",
    ]


def test_ids_in_an_unreadable_file_are_not_called_unknown(mod):
    folder = mod("units: {u: {health: 1}")
    (folder / "b.yaml").write_text("factions: {f: {warband: {u: x}}}", encoding="utf-8")
    assert [line.split(":")[0] for line in problems(folder)] == ["mod/a.yaml", "mod/b.yaml"]


def test_an_id_twice_in_one_pack_names_both_places(mod):
    folder = mod("units: {u: {health: 1}}")
    (folder / "b.yaml").write_text("\nunits: {u: {health: 1}}", encoding="utf-8")
    assert problems(folder) == [
        "mod/b.yaml:2:9: unit 'u' is already at mod/a.yaml:1:9; keep only one"
    ]


def test_requirements_load_first(mod):
    mods = [mod(id="a", head="requires: [c]"), mod(id="b"), mod(id="c")]
    assert [pack.id for pack in load_content(SCHEMA, mods).packs] == ["toy", "c", "a", "b"]
    assert "pack.yaml:5:12: the required pack 'c' is not loaded" in problems(mods[0])[0]
    assert "(a > c > a)" in problems(mods[0], mod(id="c", head="requires: [a]"))[0]


def test_two_mods_that_change_one_field_are_named(mod):
    first = mod("units: {pawn: {armor: 3, health: 4}}", id="first")
    second = mod("units: {pawn: {armour: 5, flies: true}}", id="second")
    content = load_content(SCHEMA, [first, second])
    (warning,) = content.warnings
    assert "'first' and 'second' both change units.pawn.armour" in warning
    origins = content.origins("units", "pawn")
    assert origins["health",].file == str(first / "a.yaml")
    assert origins["armour",] == (str(second / "a.yaml"), 1, 24)
    mod("units: {pawn: {armour: 5}}", id="second", head="requires: [first]")
    assert load_content(SCHEMA, [first, second]).warnings == ()


def test_campaigns_load_only_with_a_schema_that_has_them(shipped):
    write_pack(shipped / "campaigns", "campaigns: {saga: {}}")
    write_pack(shipped / "content" / "examples" / "extra", "[")
    assert [pack.id for pack in load_content(SCHEMA).packs] == ["toy"]
    content = load_content(SCHEMA.plus({"campaigns": Entry}, shipped=["campaigns"]))
    assert content.get("campaigns", "saga", Entry).name == "Saga"


@pytest.mark.parametrize(
    ("name", "text", "id", "warband"),
    [
        ("my host.yaml", "warband: {pawn: 1}", "my-host", {"pawn": 1}),
        ("x.yaml", "id: host\nruleset: toy\nextends: folk", "host", {"pawn": 3}),
        ("folk.yaml", "warband: {stray: 1}", "folk", {"stray": 1}),
        ("folk.yaml", "extends: folk\nwarband: {stray: 1}", "folk", {"pawn": 3, "stray": 1}),
        ("x.yml", "units: {u: {health: 1}}\nfactions: {f: {warband: {u: 2}}}", "f", {"u": 2}),
    ],
)
def test_loose_files(tmp_path, name, text, id, warband):
    (tmp_path / name).write_text(text, encoding="utf-8")
    content = load_content(SCHEMA, files=[("factions", tmp_path / name)])
    assert content.loose == (id,)
    assert content.get("factions", id, Faction).warband == warband


def test_a_loose_file_must_hold_its_kind(tmp_path):
    files = [("factions", tmp_path / "x.yaml")]
    assert problems(files=files) == ["x.yaml:1:1: there is no such file"]
    (tmp_path / "x.yaml").write_text("# Nothing yet.", encoding="utf-8")
    assert problems(files=files) == ["x.yaml:1:1: there is no faction in this file; add one"]

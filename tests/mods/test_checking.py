from pathlib import Path

import pytest

from tests.mods.workshop import DWARVES, shell, write_pack  # noqa: F401

# Each leans on the one before, so that one fault could hide the next.
LINKED = """\
factions:
  gnomes:
    warband: {{{unit}: 6, captain: 1}}
monsters:
  wyrm:
    extends: red-dragon
    states: {{{state}: {{behaviour: rest}}}}
scenarios:
  wyrm-hunt:
    extends: dragon-hunt
    fallback: {fallback}
    lairs: {{red-dragon: {{monster: wyrm}}}}
    sides:
      south: {{faction: gnomes, zone: [[44, 2], {corner}]}}
campaigns:
  tale:
    battles:
      hunt:
        scenario: wyrm-hunt
        next: [{{to: {branch}}}]
    endings:
      peace: {{text: Peace.}}
    warbands: [humans, orcs]
"""
SOUND = {
    "unit": "spearman",
    "state": "awake",
    "fallback": "pitched-battle",
    "corner": "[84, 13]",
    "branch": "peace",
}
FAULTS = {
    "unit": ("spearmen", 3, "unknown unit 'spearmen'; did you mean 'spearman'?"),
    "state": ("sulking", 7, "nothing leads to the state 'sulking'"),
    "corner": ("[47, 5]", 14, "7 figures do not fit in this zone"),
    "fallback": ("null", 19, "give it a `fallback`"),
    "branch": ("peice", 20, "did you mean 'peace'?"),
}


@pytest.mark.parametrize("keys", [[], *([key] for key in FAULTS), list(FAULTS)], ids=str)
def test_cross_references_are_reported_alone_and_together(skirmish, keys):
    write_pack("p", LINKED.format(**SOUND | {key: FAULTS[key][0] for key in keys}))
    problems = skirmish.json("mod check p", status=int(bool(keys)))["problems"]
    assert [it["line"] for it in problems] == [FAULTS[key][1] for key in keys], problems
    for problem, key in zip(problems, keys, strict=True):
        assert FAULTS[key][2] in problem["message"]


def test_a_unit_like_no_other_hides_nothing_either(skirmish):
    write_pack("p", LINKED.format(**SOUND | {"unit": "zzz", "branch": "peice"}))
    assert [it["line"] for it in skirmish.json("mod check p", status=1)["problems"]] == [3, 20]


def test_a_faction_too_large_for_shipped_scenarios_is_a_warning(skirmish):
    write_pack("p", "factions:\n  horde:\n    warband: {red-dragon: 30}\n")
    (warning,) = skirmish.json("mod check p")["warnings"]
    assert warning["line"] == 3
    assert "pitched-battle" in warning["message"]


def test_two_packs_that_change_a_field_are_named_even_beside_a_problem(skirmish):
    write_pack("a", "units: {knight: {cost: 1}}")
    write_pack("b", "units: {knight: {cost: 2}}\nitems: {hat: {prce: 1}}")
    first, second = skirmish("mod check a b", status=1).stderr.splitlines()
    assert first.startswith(f"{Path('b/things.yaml')}:1:24: warning: 'a' and 'b' both change")
    assert "did you mean 'price'?" in second


def test_the_manifest_content_and_cases_are_checked_in_one_run(skirmish):
    pack = write_pack("p", "units: {knight: {helth: 3}}")
    (pack / "pack.yaml").write_text("id: p\nruleset: dragon-lairs\nname: P", encoding="utf-8")
    (pack / "c.yaml").write_text("ruleset: dragon-lairs\nmod: []\ncases: []", encoding="utf-8")
    problems = skirmish.json("mod check p nowhere", status=1)["problems"]
    files = [Path(it["file"]).name for it in problems]
    assert files == ["nowhere", "c.yaml", "pack.yaml", "things.yaml"]


def test_what_a_pack_requires_is_found_by_mod_or_among_the_installed(skirmish):
    write_pack("base", DWARVES)
    write_pack("more", "units: {thane: {health: 40}}", requires="base")
    assert "'base' is not loaded" in skirmish("mod check more", status=1).stderr
    skirmish("mod check more --mod base")
    skirmish("mod install base")
    skirmish("mod check more")


def test_show_tells_where_each_field_came_from(skirmish):
    write_pack("p", "units:\n  knight: {armor: 9}")
    fields = {it["field"]: it for it in skirmish.json("mod show units knight --mod p")["fields"]}
    assert fields["armour"]["value"] == 9
    assert fields["armour"]["from"] == {"file": str(Path("p/things.yaml")), "line": 2, "column": 19}
    assert fields["health"]["from"]["file"].endswith("humans.yaml")
    assert fields["strikes"]["from"] is None
    assert "did you mean 'knight'" in skirmish("mod show units knigt", status=1).stderr


def test_the_deck_that_the_rulesets_share_checks_clean():
    from skirmish.mods import check
    from skirmish.packs import shipped_root

    assert not check([shipped_root() / "content" / "omens"]).problems

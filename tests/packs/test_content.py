"""Looking entries up, copying them into saves, and validating at the other borders."""

import json

import pytest

from skirmish.kernel import Dice, Refusal
from skirmish.packs import Content, ContentError, Schema, load_content, read_model, validate
from tests.packs.toy import SCHEMA, Faction, Unit


def test_lookups_refuse_with_the_nearest_spelling():
    content = load_content(SCHEMA)
    with pytest.raises(Refusal, match="unknown unit 'pwan'; did you mean 'pawn'"):
        content.get("units", "pwan", Unit)
    with pytest.raises(TypeError):
        content.entries("units", Faction)


def test_a_dump_loads_equal_through_json(mod):
    text = "units: {u: {health: 1, from: x, melee: 2d6-1, do: [{type: summon, value: u}]}}"
    content = load_content(SCHEMA, [mod(text)])
    saved = json.loads(json.dumps(content.dump()))
    assert saved["entries"]["units"]["u"]["melee"] == "2d6-1"
    assert saved["entries"]["units"]["u"]["from"] == "x"
    twin = Content.load(SCHEMA, saved)
    assert list(twin.entries("units", Unit).items()) == list(content.entries("units", Unit).items())
    assert twin.packs == content.packs
    with pytest.raises(Refusal, match="newer"):
        Content.load(SCHEMA, saved | {"version": 2})
    with pytest.raises(Refusal, match="for toy, not sea"):
        Content.load(Schema("sea", {}), saved)


def test_added_entries_shadow_and_are_cross_checked():
    content = load_content(SCHEMA)
    more = content.with_entries({"units": {"pawn": Unit(health=3), "old-man": {"health": 1}}})
    assert [content.get("units", "pawn", Unit).health, more.get("units", "pawn", Unit).health] == [
        10,
        3,
    ]
    assert more.get("units", "old-man", Unit).name == "Old Man"
    with pytest.raises(ContentError, match=r"units\.u\.faction: unknown faction 'flok'"):
        content.with_entries({"units": {"u": Unit(health=1, faction="flok")}})


def test_references_are_followed_to_the_end(mod):
    content = load_content(SCHEMA, [mod("units: {u: {health: 1, faction: folk}}")])
    assert content.references("units", "u") == [("factions", "folk"), ("units", "pawn")]
    assert content.references("units", "stray") == []


def test_read_model_keeps_places(tmp_path):
    path = tmp_path / "unit.json"
    data = {"health": 2, "name": "Змей 🐉", "radius": 1e-07, "tags": ["a", "b"], "melee": None}
    path.write_text(json.dumps(data, indent="\t"), encoding="utf-8")
    located = read_model(path, Unit)
    assert located.value == Unit(**data)
    assert str(located.place(("tags", 1, "deeper"))) == f"{path}:7:3"


def test_validate_reads_text_as_the_schema_says():
    unit = validate(
        Unit, {"health": "5", "files": "4", "armor": 1, "melee": 3, "rank": "7"}, "unit"
    )
    assert (unit.health, unit.files, unit.armour, unit.melee, unit.rank) == (
        5,
        4,
        1,
        Dice(0, 0, 3),
        "7",
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"helth": 1}, "unknown key 'helth'; did you mean 'health'?"),
        ({}, "it lacks 'health'; add it"),
        ([], "it must be a mapping of keys to values, not a list"),
        ({"health": 1, "radius": float("nan")}, "'radius' must be a finite number, not nan"),
        ({"health": 1, "reach": {"radius": -1}}, "in reach, 'radius' must be more than 0, not -1"),
        ({"health": 1, "a\nb": 1}, "unknown key 'a\\nb'"),
    ],
)
def test_validate_gives_one_clear_refusal(data, message):
    with pytest.raises(Refusal) as caught:
        validate(Unit, data, "the order")
    assert str(caught.value).startswith(f"the order: {message}")


def test_dice_have_a_json_schema():
    melee = Unit.model_json_schema()["$defs"]["Unit"]["properties"]["melee"]
    assert melee["anyOf"][0]["type"] == ["string", "integer"]

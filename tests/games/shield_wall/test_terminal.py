"""Shield Wall from the command line."""

import pytest

from skirmish import play

BATTLE = "battle clash-of-shields --seed 1 --player south=human --player north=random"


def pack(folder, content):
    folder.mkdir()
    manifest = "{id: house, name: House, version: '1', ruleset: shield-wall}"
    (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
    (folder / "content.yaml").write_text(content, encoding="utf-8")
    return folder


def deck_of(folder, card):
    """A pack whose deck has only one kind of card."""
    cards = play.catalogue.load("shield-wall").entries("cards", play.catalogue.Entry)
    lines = [f"  {it}: {{copies: 0}}" for it in cards if it != card]
    return pack(folder, "\n".join(["cards:", *lines]))


@pytest.fixture
def calm(tmp_path):
    return deck_of(tmp_path / "calm", "two")


def test_w2_a_unit_and_a_leader_are_placed_and_bad_places_refused(skirmish, calm):
    keys = ["A 20,20", "A here", "A 5,3 east", "chief", "A", "deploy"]
    told = skirmish(f"{BATTLE} --save b --mod", calm, typed=keys)
    assert "deployment zone" in told.stderr and "not a spot" in told.stderr
    assert "CCC" in told.stdout and "Omen: Two" in told.stdout
    with play.open_game("b") as game:
        scene = game.scene("south")
    assert (scene["units"]["south-1"]["at"], scene["units"]["south-1"]["facing"]) == ([5, 3], 0)
    assert scene["leaders"]["south-chief"]["unit"] == "south-1"


def test_w7_orders_are_given_refused_and_undone(skirmish, calm):
    keys = ["1", "leader", "charge", "C", "C", "1", "A ahead 2", "undo"]
    keys += ["wall B", "shoot F a", "move Z a", "move B yonder", "mvoe", "shoot"]
    told = skirmish(f"{BATTLE} --save b --mod", calm, typed=keys)
    for words in ("W7", "W9", "not one of the units", "not a place", "'move'", "type it as"):
        assert words in told.stderr
    with play.open_game("b") as game:
        units = game.scene("south")["units"]
    assert (units["south-3"]["at"][1], units["south-1"]["at"][1]) == (12, 6)


def test_w12_a_battle_is_finished_or_conceded(skirmish, calm):
    told = skirmish(f"{BATTLE} --mod", calm, typed=["1", "hint", "no", "concede", "yes"])
    assert "Hint:" in told.stdout and "won by north" in told.stdout
    assert skirmish.json(BATTLE, typed=["finish"])["finished"]


def test_w13_a_game_left_at_a_challenge_resumes_there(skirmish, tmp_path):
    kings = deck_of(tmp_path / "kings", "king")
    line = "battle clash-of-shields --seed 1 --player south=human --player north=human --save b"
    told = skirmish(f"{line} --mod", kings, typed=["", "1", "", "1", "hero"]).stdout
    assert "(kills " in told and "Accept" in told and "Spears fly" not in told
    assert "Spears fly" in skirmish("resume b", typed=["accept"]).stdout


def test_a_new_pack_checks_passes_its_case_and_plays(skirmish, tmp_path):
    folder = tmp_path / "isles"
    skirmish("mod new --ruleset shield-wall", folder)
    assert skirmish.json("mod check", folder) == {"ok": True, "problems": [], "warnings": []}
    assert skirmish.json("test", folder)["passed"] == 1
    told = skirmish(f"{BATTLE} --faction south=islesmen --mod", folder).stdout
    assert "Long Axes" in told


def test_a_pack_changes_a_card_a_unit_and_an_army(skirmish, tmp_path):
    content = """
cards: {queen: {attack: 2}}
units: {levy: {defence: 5}}
factions: {norse: {army: [{unit: levy, figures: 8, name: Cousins}]}}
"""
    folder = pack(tmp_path / "house", content)
    fields = skirmish.json("mod show cards queen", "--mod", folder)["fields"]
    assert {it["field"]: it["value"] for it in fields}["attack"] == 2
    told = " ".join(skirmish(f"{BATTLE} --mod", folder).stdout.split())
    assert "A Cousins 8 4/1/2/5 chief hero" in told


def test_w1_an_army_of_odd_units_is_refused(skirmish, tmp_path):
    folder = pack(tmp_path / "odd", "factions: {norse: {army: [{unit: levy}]}}")
    assert "W1" in skirmish("mod check", folder, status=1).stderr


def test_an_entry_is_shown_without_naming_its_ruleset(skirmish):
    assert "Jarl Ketil" in skirmish("mod show factions norse").stdout
    assert "'norse'" in skirmish("mod show factions nors", status=1).stderr

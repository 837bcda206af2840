"""Northern War from the command line."""

import re

import pytest

from skirmish import play
from skirmish.games.northern_war.terminal import FACE
from skirmish.play.menus import menus
from skirmish.terminal.log import _without_marching

PEOPLE = "--player russia=human --player sweden=human"
SEED = 2
DRILL = """
scenarios:
  drill:
    board: [8, 4]
    options: {toss_for_halves: false, secret_deployment: false}
    sides:
      russia:
        faction: russia
        army: [{role: foot, count: 3}, {role: field-gun}]
        fortifications: [gabions]
        staff: 20
      sweden: {faction: sweden, army: [{role: foot, count: 2}], staff: 20}
"""


@pytest.fixture
def drill(skirmish, tmp_path):
    """Plays typed lines in a tiny battle, in which Russia deploys and plays first."""
    folder = tmp_path / "drill"
    folder.mkdir()
    manifest = "{id: drill, name: Drill, version: '1', ruleset: northern-war}"
    (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
    (folder / "drill.yaml").write_text(DRILL, encoding="utf-8")
    skirmish(f"battle drill --seed {SEED} {PEOPLE} --save b --mod", folder)
    return lambda *keys: skirmish("resume b", typed=keys)


@pytest.fixture
def battle(drill):
    """Foot on b1 (two lines) and e1, and a gun on g1, against two lines on e3."""
    drill("", "c2 g1", "d2 b1", "e2 e1", "fort d2 a1", "deploy", "", "d3 e3", "deploy")
    return drill


def scene():
    with play.open_game("b") as game:
        return game.scene("russia")


def front(cell):
    now = scene()
    return now["units"][now["ranks"][cell][0]]


def test_n1_troops_markers_pieces_and_works_are_placed_and_bad_places_refused(drill):
    bad = ["d2 d4", "c2 square", "d2 e2 sideways", "d2/3 a1", "fort a2 b2", "caisson1 a1", "undo"]
    good = ["d2/2 e2", "d2 swap c2", "e2 east hold square", "c2 h1", "undo", "courier2 a2"]
    told = drill("", *bad, *good, "fort d2 b2", "deploy")
    for words in ("your zone", "N23", "'sideways'", "no line 3", "no fortif", "N7", "no change"):
        assert words in told.stderr
    now = scene()
    assert now["ranks"] == {"c2": ["russia-1"], "e2": ["russia-3", "russia-2"], "d2": ["russia-4"]}
    assert [front("e2")[it] for it in ("facing", "order", "formation")] == [
        "east",
        "hold",
        "square",
    ]
    assert now["pieces"]["russia-courier-2"]["at"] == "a2" and list(now["works"]) == ["b2"]
    assert "Q2→" in told.stdout


def test_n1_the_usual_map_fits_80_columns_and_hides_the_enemy(skirmish, monkeypatch):
    monkeypatch.setenv("LINES", "60")
    told = skirmish("battle meeting --seed 1 --player russia=human --player sweden=random").stdout
    assert re.search(r"^ +a +b .* p$", told, re.MULTILINE)
    assert max(map(len, told.splitlines())) <= 80
    assert "32A" in told and "16+16 k8 attack loaded" in told and "f2" not in told.split("Yours")[0]


def test_n16_the_spread_is_shown_before_a_gun_fires(battle):
    told = battle("fire e3", "no").stdout
    spread = told.split("Losses on e3")[1].split("Fire?")[0]
    assert "\n1: 0.5%" in spread  # Only 6-6-6 kills no private, and it takes a key figure.
    assert scene()["phase"] == "artillery"
    assert "fires canister" in battle("fire e3", "yes").stdout


def test_n10_passing_over_a_cell_is_confirmed_and_can_be_undone(battle):
    told = battle("skip", "e1 east", "no", "e1 east", "yes", "b1 b2", "undo", "b1/2 c2")
    assert "* b1 Fusiliers 1 to act" in told.stdout and "passes over b1" in told.stdout
    assert "was passed over" in told.stderr
    assert (front("e1")["facing"], front("c2")["id"]) == ("north", "russia-2")


def test_n11_a_cell_fires_reloads_and_bad_orders_are_explained(battle):
    bad = [
        "b1 h4",
        "b1 fire e3",
        "relaod",
        "fire",
        "e3 e2",
        "b1 charge",
        "send ladder1 a2",
        "a1 reform",
    ]
    told = battle("skip", *bad, "skip", "fire e3", "yes")
    for words in ("can end on", "N15", "'reload'", "e3 fire e5", "no unit", "N14", "N19", "N27"):
        assert words in told.stderr
    assert "from 4 dice" in told.stdout and not front("e1")["loaded"]
    battle("reload")
    assert front("e1")["loaded"]


def test_n21_a_move_into_melee_shows_both_spreads_first(battle):
    told = battle("skip", "skip", "e1 e2", "back").stdout
    assert all(it in told for it in ("Melee on the front of e3", "They lose", "You lose"))
    assert "e1" in scene()["ranks"]
    told = battle("charge", "fire", "stand").stdout
    assert "fires on" in told and "attacks the front" in told


def test_n3_n8_markers_pieces_formations_and_making_up(battle):
    battle("skip", "e1 hold", "send courier1 d2", "b1/1 makeup b1/2 3", "yes", "square")
    assert (front("e1")["order"], front("e1")["formation"]) == ("hold", "square")
    assert front("b1")["privates"] == 15 and scene()["pieces"]["russia-courier-1"]["at"] == "d2"


def test_n28_a_battle_is_hinted_and_conceded(battle):
    told = battle("hint", "no", "e3", "concede", "yes").stdout
    assert "Hint:" in told and "4 of them with pikes" in told and "Victory for Sweden" in told


def test_the_log_tells_every_move(battle):
    battle("skip", "b1 b2", "e1 d2", "g1 g2")
    with play.open_game("b") as game:
        moves = [it for it in game.events("russia") if it["type"] == "move"]
    assert len(moves) == 3 and _without_marching(moves, FACE.follows_suit) == moves


def test_n22_the_pair_is_offered_shown_and_taken(skirmish):
    [ruleset] = [it for it in menus()["rulesets"] if it["id"] == "northern-war"]
    [pair] = [it for it in ruleset["options"] if it["name"] == "melee_arc_bonus"]
    assert pair["values"] == ["1,2", "2,3"]
    assert "melee_arc_bonus=1,2  (1,2 or 2,3)" in skirmish("options meeting").stdout
    skirmish(f"battle meeting {PEOPLE} --save b --option melee_arc_bonus=2,3")
    assert scene()["options"]["melee_arc_bonus"] == [2, 3]


def test_a_new_pack_checks_passes_its_case_and_plays(skirmish, tmp_path):
    folder = tmp_path / "saxony"
    skirmish("mod new --ruleset northern-war", folder)
    assert skirmish.json("mod check", folder) == {"ok": True, "problems": [], "warnings": []}
    assert skirmish.json("test", folder)["passed"] == 1
    skirmish(f"battle meeting {PEOPLE} --save b --faction russia=saxony --mod", folder)
    assert scene()["units"]["russia-1"]["kind"] == "saxon-foot"

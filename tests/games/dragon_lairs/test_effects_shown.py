"""Weapons, kinds of damage and scripts, as previews show them and the editor saves them."""

import pytest
import yaml

from skirmish.games.dragon_lairs.editor.scenario_files import as_yaml, essentials
from skirmish.games.dragon_lairs.rules.content import Scenario
from skirmish.games.dragon_lairs.ruleset import Codex
from skirmish.games.dragon_lairs.terminal.odds import modifiers
from skirmish.games.dragon_lairs.views.descriptions import describe_conditions
from skirmish.packs import validate
from tests.effects.samples import PACK
from tests.games.dragon_lairs.rules.battles import PAWN, figure, modded, preview, staged


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("shown") / "mod", PACK)


def facing(content, weapon, gap):
    units = {
        "armed": PAWN | {"weapons": [weapon]},
        "straw": PAWN | {"modifiers": [{"takes": {"fire": 2}, "label": "Dry"}]},
    }
    east = [figure("z", 102 + gap, 50, "straw")]
    return staged([figure("a", 100, 50, "armed")], east, units=units, content=content)


def test_a_shot_shows_its_own_bands_its_kind_and_what_multiplies_it(content):
    shown = preview(facing(content, "arbalest", 8), figure="a")
    assert shown["missile"]["bands"] == [[10, 2, 0], [30, 0, 0]]
    assert "damage d12 (fire) ×2 Dry" in modifiers(shown["targets"]["z"]["odds"])


def test_a_click_on_an_enemy_within_reach_is_one_attack(content):
    game = facing(content, "pike", 1.5)
    plan = preview(game, assault={"figures": ["a"], "target": "z"})
    assert plan["orders"] == [{"attack": {"figure": "a", "target": "z"}}]
    assert preview(game, side="west")["figures"]["a"]["attack"] == "z"


def test_the_editor_keeps_a_script_modifiers_and_purses(content):
    data = essentials(Codex(content).scenarios["pitched-battle"])
    data["sides"]["north"]["purse"] = 30
    data["modifiers"] = [{"sight": 12}]
    when = {"not": {"round": 2}, "any": [{"braced": True}]}
    do = [{"heal": {"of": "round", "times": 0.125}}, {"coins": -3}, {"damage": "d6"}]
    data["script"] = [{"event": "turn-end", "when": when, "do": do}]
    scenario = validate(Scenario, data, "scenario")
    saved = yaml.safe_load(as_yaml("it", scenario))["scenarios"]["it"]
    assert validate(Scenario, saved, "saved") == scenario
    told = describe_conditions(Codex(content), scenario)
    assert told == ["Every figure sees no farther than 12 steps."]

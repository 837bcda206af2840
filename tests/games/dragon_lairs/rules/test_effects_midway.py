"""Effects that change who stands, or on whose side, while a rule is under way."""

import json

from skirmish.games.dragon_lairs.ruleset import RULESET
from skirmish.mods import run_cases
from tests.packs.toy import write_pack

MAN = {"id": "man", "unit": "spearman", "at": [10, 10], "carries": ["thing"]}
ORC = {"id": "orc", "unit": "cleaver", "at": [12, 10], "facing": 180}
FAR = {"id": "far", "unit": "cleaver", "at": [90, 10]}


def failures(tmp_path, content, sides, steps):
    pack = write_pack(tmp_path / "mod", json.dumps(content), ruleset=RULESET.id)
    armies = [{"id": key, "faction": "orcs", "figures": it} for key, it in sides.items()]
    case = {"name": "it", "sides": armies, "steps": steps}
    path = tmp_path / "case.yaml"
    path.write_text(json.dumps({"ruleset": RULESET.id, "mods": [pack.name], "cases": [case]}))
    (result,) = run_cases([path])
    return [str(each) for each in result.failures]


def test_c1_a_figure_won_over_by_the_first_strike_is_spared_the_second(tmp_path):
    content = {
        "units": {"twin": {"extends": "spearman", "strikes": 2}},
        "items": {"thing": {"bearer": {}, "triggers": [{"event": "miss", "do": [{"join": True}]}]}},
    }
    sides = {"west": [MAN | {"unit": "twin"}], "east": [ORC, FAR]}
    steps = [{"attack": {"figure": "man", "target": "orc"}, "dice": [1, 20]}]
    assert failures(tmp_path, content, sides, steps) == []


def test_a3_the_fallen_of_a_side_that_has_left_are_not_revived(tmp_path):
    abilities = {
        "slay": {"target": "enemy", "action": False, "do": [{"damage": 99, "armour_roll": False}]},
        "raise-all": {"do": [{"revive": 1, "who": "everyone"}]},
    }
    content = {"items": {"thing": {"bearer": {}, "abilities": abilities}}}
    sides = {"west": [MAN], "east": [ORC], "north": [FAR]}
    steps = [
        {"use": {"figure": "man", "ability": "slay", "target": "orc"}},
        *({"end_turn": side} for side in sides),
        {"use": {"figure": "man", "ability": "raise-all"}},
        {"expect": {"figures": {"orc": {"presence": "fallen"}}}},
    ]
    assert failures(tmp_path, content, sides, steps) == []

"""What could never do anything is refused, at its place in the file."""

import pytest

from skirmish.packs import ContentError
from tests.games.dragon_lairs.rules.battles import modded

PLUS = "rolls: [attack], add: 1"
HEAL = "do: [{heal: 1}]"
REFUSED = [
    ("items", f"modifiers: [{{{PLUS}, who: army, within: 3}}]", "measured from a bearer"),
    ("items", f"bearer: {{}}, modifiers: [{{{PLUS}, within: 3}}]", "an aura needs"),
    ("items", "on_fall: lost", "army gear has no bearer"),
    ("items", "bearer: {}, on_fall: kept, pick_up: false", "never lies on the table"),
    ("items", f"triggers: [{{event: pick-up, {HEAL}}}]", "`pick-up` needs"),
    ("items", "modifiers: [{rolls: [move], add: 1, when: {arc: [rear]}}]", "`arc` does nothing"),
    ("statuses", f"triggers: [{{event: pick-up, {HEAL}}}]", "only an item"),
    ("statuses", "triggers: [{event: fall, do: [{heal: 1, who: self}]}]", "has fallen"),
    ("statuses", "triggers: [{event: kill, do: [{damage: 1}]}]", "has fallen"),
    (
        "statuses",
        f"triggers: [{{event: kill, when: {{weapon: [bow]}}, {HEAL}}}]",
        "know the attack",
    ),
    ("statuses", f"triggers: [{{event: plunder, when: {{range_at_most: 1}}, {HEAL}}}]", "no other"),
    ("spells", "do: [{heal: 1, turns: 2}]", "`turns` does nothing"),
    ("spells", "do: [{heal: 1, count: 2}]", "`count` does nothing"),
    ("spells", "do: [{heal: 1, armour_roll: false}]", "`armour_roll` does nothing"),
    ("spells", "do: [{summon: knight, within: 2}]", "falls on nobody"),
    ("spells", "do: [{push: 1}]", "itself"),
    ("spells", "target: friend, do: [{revive: 1}]", "still stands"),
    ("spells", f"target: fallen-friend, {HEAL}", "has fallen"),
    ("spells", f"target: point, {HEAL}", "not a figure"),
    ("spells", f"reach: 3, {HEAL}", "`reach` does nothing"),
    ("spells", f"shared: true, {HEAL}", "`shared` does nothing"),
    ("spells", f"who: army, {HEAL}", "`who` does nothing"),
    ("spells", f"when: {{health_at_least: 0.9, health_at_most: 0.1}}, {HEAL}", "never holds"),
    ("terrain", f"modifiers: [{{{PLUS}, who: enemies}}]", "only the figure in it"),
    ("terrain", f"blocks_bases: true, modifiers: [{{{PLUS}}}]", "nobody can stand"),
    (
        "monsters",
        "extends: red-dragon, states: {idle: {behaviour: rest, radius: 3}}",
        "behaviour: patrol",
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "fields", "why"), REFUSED)
def test_it_is_refused(tmp_path, kind, fields, why):
    with pytest.raises(ContentError, match=rf"a\.yaml:2:\d+: .*{why}"):
        modded(tmp_path / "mod", f"{kind}:\n  thing: {{{fields}}}")

"""The parts of the vocabulary where they meet one another, and at their edges."""

import pytest

from skirmish.games.dragon_lairs.ruleset import RULESET
from skirmish.mods import run_cases
from skirmish.packs import Content, load_content
from tests.packs.toy import write_pack
from tools.write_reference import COOKBOOK

ORC = "{id: orc, unit: cleaver, at: [12, 10], facing: 180}"
OTHER = "{id: other, unit: cleaver, at: [10, 12], facing: 270}"
FAR = "{id: far, unit: cleaver, at: [90, 10]}"
FRAIL = ORC.replace("}", ", health: 1}")


def attack(figure, target, *dice):
    return f"{{attack: {{figure: {figure}, target: {target}}}, dice: {list(dice)}}}"


def use(aim=""):
    return f"use: {{figure: man, ability: it, {aim}}}"


def figures(**facts):
    return f"expect: {{figures: {{{', '.join(f'{k}: {{{v}}}' for k, v in facts.items())}}}}}"


def ability(actions, target="enemy"):
    return f"abilities: {{it: {{target: {target}, action: false, do: [{actions}]}}}}"


CASES = {
    "a second try at a miss, once": (
        "triggers: [{event: miss, uses: 1, do: [{strike: melee}]}]",
        [ORC],
        [attack("man", "orc", 1, 15, 15, 1, 4, 1), figures(orc="health: 8")],
    ),
    "a bearer that bursts as it falls": (
        "triggers: [{event: fall, do: "
        "[{damage: 3, armour_roll: false, who: everyone, within: 3}]}]",
        [ORC, OTHER, FAR],
        [
            "end_turn: west",
            attack("orc", "man", 20, 1, 8, 1),
            figures(orc="health: 9", other="health: 9", far="health: 12"),
        ],
    ),
    "a finishing blow": (
        "triggers: [{event: hit, do: "
        "[{damage: 99, armour_roll: false, when: {health_at_most: 0.5}}]}]",
        [ORC, FAR],
        [attack("man", "orc", 15, 1, 6, 1), figures(orc="presence: fallen")],
    ),
    "a kill that carries on into the next enemy": (
        "triggers: [{event: kill, do: [{strike: melee, who: enemies, within: 0.5}]}]",
        [FRAIL, OTHER],
        [attack("man", "orc", 15, 1, 1, 1, 15, 1, 4, 1), figures(other="health: 8")],
    ),
    "a made wall blocks a base": (
        ability("{terrain: rock, radius: 2}", "point"),
        [FAR],
        [
            use("at: [15, 10]"),
            "{move: {figure: man, to: [15, 10]}, dice: [6]}",
            figures(man="terrain: []"),
        ],
    ),
    "no wall is made on top of a base": (
        ability("{terrain: rock, radius: 2}", "point"),
        [ORC],
        [use("at: [12, 10]"), figures(orc="terrain: []")],
    ),
    "felling one's own charmed figure scores nothing": (
        ability("{join: true}"),
        [FRAIL, "{id: other, unit: cleaver, at: [14, 10], facing: 180}"],
        [
            use("target: orc"),
            "end_turn: west",
            attack("other", "orc", 19, 1, 1, 1),
            figures(orc="presence: fallen, side: east"),
            "expect: {sides: {east: {score: 0}}}",
        ],
    ),
    "a charmed figure leaves with its own side": (
        ability("{join: true}"),
        [ORC, FAR],
        [use("target: orc"), "concede: east", figures(orc="presence: left, side: east")],
    ),
    "a side loses no more coins than it has": (
        "abilities: {it: {do: [{coins: 10}, {coins: -25}, {coins: 3}]}}",
        [FAR],
        [use(), "expect: {sides: {west: {purse: 3, score: 0}}}"],
    ),
    "a larger base makes room for itself": (
        "abilities: {it: {do: [{become: knight}]}}",
        [ORC],
        [use(), figures(man="unit: knight, health: 20, at: [9.5, 10]")],
    ),
    "bases swap only if both fit": (
        ability("{swap: true}"),
        ["{id: orc, unit: boar-rider, at: [15, 10]}", OTHER],
        [use("target: orc"), figures(man="at: [10, 10]", orc="at: [15, 10]")],
    ),
    "a round begins once a round": (
        "triggers: [{event: round-start, do: [{coins: {of: round}}]}]",
        [FAR],
        ["end_turn: west", "end_turn: east", "expect: {sides: {west: {purse: 3}}}"],
    ),
    "the end of a battle": (
        "triggers: [{event: battle-end, do: [{coins: 7}]}]",
        [FAR],
        ["concede: east", "expect: {sides: {west: {purse: 7}}}"],
    ),
    "moving, but not turning on the spot": (
        "triggers: [{event: moved, do: [{coins: 1}]}]",
        [FAR],
        [
            "move: {figure: man, face: 90}",
            "{move: {figure: man, to: [12, 10]}, dice: [3]}",
            "expect: {sides: {west: {purse: 1}}}",
        ],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_an_item_with(tmp_path, name):
    effects, east, steps = CASES[name]
    pack = write_pack(
        tmp_path / "mod", f"items:\n  thing: {{bearer: {{}}, {effects}}}\n", ruleset="dragon-lairs"
    )
    case = tmp_path / "case.yaml"
    man = "{id: man, unit: spearman, at: [10, 10], carries: [thing]}"
    case.write_text(
        f"ruleset: dragon-lairs\nmods: [{pack.name}]\ncases:\n  - name: it\n    sides:\n"
        f"      - {{id: west, faction: humans, figures: [{man}]}}\n"
        f"      - {{id: east, faction: orcs, figures: [{', '.join(east)}]}}\n    steps:\n"
        + "".join(f"      - {step}\n" for step in steps),
        encoding="utf-8",
    )
    (result,) = run_cases([case])
    assert [str(each) for each in result.failures] == []


def test_the_copy_in_a_save_keeps_every_part():
    book = load_content(RULESET.schema, [COOKBOOK])
    again = Content.load(RULESET.schema, book.dump())
    for kind, model in RULESET.schema.kinds.items():
        assert again.entries(kind, model) == book.entries(kind, model)

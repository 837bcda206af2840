"""Effects in plain words."""

import pytest

from skirmish.effects import Ability, Effects, describe, describe_ability
from skirmish.packs import validate
from skirmish.rulesets.dragon_lairs import Codex
from skirmish.rulesets.dragon_lairs.wording import describe_item
from tests.rulesets.dragon_lairs.battles import modded, shipped

HEX = {"rolls": ["attack"], "add": -1}


@pytest.mark.parametrize(
    ("modifier", "words"),
    [
        (HEX | {"who": "enemies", "within": 6}, "-1 to attack for enemies within 6."),
        (
            HEX | {"when": {"against": {"tags": ["dragon"]}, "weapon": ["bow"], "braced": False}},
            "-1 to attack for the figure (against dragon; for bow shots; not braced).",
        ),
        (
            HEX | {"when": {"health_at_most": 0.5, "range_at_least": 20, "terrain": ["wood"]}},
            "-1 to attack for the figure (in wood; from 20 steps or more; at 50% health or less).",
        ),
        ({"traits": ["cannot-brace"], "who": "army"}, "For the army: cannot brace."),
    ],
)
def test_a_modifier(modifier, words):
    assert describe(validate(Effects, {"modifiers": [modifier]}, "item"), shipped()) == [words]


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        (
            {"target": "enemy", "do": [{"damage": "d6", "armour_roll": False}], "uses": 2},
            "Deal d6 damage to an enemy, with no armour roll. "
            "An action, reach 12, 2 times a battle.",
        ),
        (
            {"target": "enemy", "do": [{"push": 3, "within": 2}], "action": False},
            "Push everyone within 2 of an enemy back 3 steps. No action, reach 12.",
        ),
        (
            {"do": [{"heal": "d4", "who": "friends", "within": 5}], "cooldown": 2},
            "Heal friends within 5 by d4. An action, once in 2 turns.",
        ),
    ],
)
def test_an_ability(ability, words):
    assert describe_ability(validate(Ability, ability, "ability"), shipped()) == words


def test_b7_a_spell_spells_out_its_status():
    assert describe_ability(Codex(shipped()).spells["wither"], shipped()) == (
        "Put Withered [-2 to attack] on enemies within 3 of a point for their next turn. "
        "1 mana, an action, reach 12."
    )


def test_e9_the_banner_tells_its_bonus_and_its_price():
    assert describe_item(Codex(shipped()), "victory-banner") == [
        "+2 to all rolls for the army (not undead).",
        "When the bearer falls: put Fallen Banner [-2 to all rolls (not undead)] "
        "on the army for the rest of the battle.",
        "Needs a bearer.",
        "Once dropped, it cannot be picked up.",
        "Goes to the winner of each battle.",
    ]


def test_a_status_that_gives_itself_is_told_in_finite_words(tmp_path):
    text = "statuses: {itch: {name: Itch, triggers: [{event: hit, do: [{status: itch}]}]}}"
    content = modded(tmp_path / "mod", text)
    (words,) = describe(Codex(content).statuses["itch"], content)
    assert words.startswith("When the figure hits: put Itch [when it hits: put Itch")

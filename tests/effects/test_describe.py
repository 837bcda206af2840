"""Effects in plain words."""

import pytest

from skirmish.effects import Ability, Effects, describe, describe_ability
from skirmish.games.dragon_lairs.ruleset import Codex
from skirmish.games.dragon_lairs.views.descriptions import describe_item
from skirmish.packs import validate
from tests.games.dragon_lairs.rules.battles import modded, shipped

HEX = {"rolls": ["attack"], "add": -1}


@pytest.mark.parametrize(
    ("modifier", "words"),
    [
        (HEX | {"who": "enemies", "within": 6}, "Enemies within 6 steps get -1 to attack."),
        (
            HEX | {"when": {"against": {"tags": ["dragon"]}, "weapon": ["bow"], "braced": False}},
            "The figure gets -1 to attack with a bow against dragons while not braced.",
        ),
        (
            HEX | {"when": {"health_at_most": 0.5, "range_at_least": 20, "terrain": ["wood"]}},
            "The figure gets -1 to attack at 20 steps or more "
            "while in the wood and at half health or less.",
        ),
        ({"traits": ["cannot-brace"], "who": "army"}, "The army cannot brace."),
        (
            HEX | {"who": "enemies", "when": {"any_tags": ["spearman", "hero"]}},
            "Enemy Spearmen or heroes get -1 to attack.",
        ),
    ],
)
def test_a_modifier(modifier, words):
    assert describe(validate(Effects, {"modifiers": [modifier]}, "item"), shipped()) == [words]


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        (
            {"target": "enemy", "do": [{"damage": "d6", "armour_roll": False}], "uses": 2},
            "An enemy takes d6 damage with no armour roll. "
            "Costs an action, and reaches 12 steps. Can be used twice a battle.",
        ),
        (
            {"target": "enemy", "do": [{"push": 3, "within": 2}], "action": False},
            "All figures within 2 steps of an enemy are pushed back 3 steps. "
            "Takes no action, and reaches 12 steps. Can be used once a turn.",
        ),
        (
            {"do": [{"heal": "d4", "who": "friends", "within": 5}], "cooldown": 2},
            "Friends within 5 steps regain d4 health. "
            "Costs an action. Can be used once every 2 turns.",
        ),
    ],
)
def test_an_ability(ability, words):
    assert describe_ability(validate(Ability, ability, "ability"), shipped()) == words


def test_b7_a_spell_spells_out_its_status():
    assert describe_ability(Codex(shipped()).spells["wither"], shipped()) == (
        "Enemies within 3 steps of a chosen point get -2 to attack during their next turn "
        "(Withered). Costs 1 mana and an action, and reaches 12 steps."
    )


def test_e9_the_banner_tells_its_bonus_and_its_price():
    assert describe_item(Codex(shipped()), "victory-banner") == [
        "The army, except the undead, gets +2 to all rolls.",
        "When the bearer falls, the army, except the undead, gets -2 to all rolls "
        "for the rest of the battle (Fallen Banner).",
        "Must be carried by one of your figures.",
        "Once dropped, it cannot be picked up.",
        "Goes to the winner of each battle.",
    ]


def test_a_status_that_gives_itself_is_told_in_finite_words(tmp_path):
    text = "statuses: {itch: {name: Itch, triggers: [{event: hit, do: [{status: itch}]}]}}"
    content = modded(tmp_path / "mod", text)
    (words,) = describe(Codex(content).statuses["itch"], content)
    assert words.count("marked with Itch") == 2


def test_e8_a_bearer_is_told_by_display_names():
    words = describe_item(Codex(shipped()), "hero-staff")
    assert words[-1] == "Must be carried by a hero of the Cursed Legion or the Elves."


def test_e12_the_pipe_leads_with_its_tune():
    tune, penalty, _ = describe_item(Codex(shipped()), "blackmore-pipe")
    assert tune.startswith("Play the Pipe: The army gets +4 to damage for 3 turns")
    assert penalty.startswith("When the bearer falls")


def test_b7_a_spell_tells_whom_it_spares():
    words = describe_ability(Codex(shipped()).spells["entangle"], shipped())
    assert words.endswith("Does not work on dragons.")

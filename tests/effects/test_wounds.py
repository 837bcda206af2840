"""Effects that turn on a figure's health: wounds, heals, and a monster's own fall."""

import pytest

from skirmish.kernel import Refusal
from skirmish.text.words import counted, numeral
from tests.games.dragon_lairs.rules.battles import LAIR, PAWN, figure, shipped, staged

ATTACK = {"attack": {"figure": "a", "target": "b"}}
HALF_DEAD = {"event": "wounded", "when": {"health_at_most": 0.5}}
OGRE = PAWN | {"triggers": [HALF_DEAD | {"do": [{"status": "bloodlust", "who": "self"}]}]}
ZAP = {"target": "enemy", "do": [{"damage": "d8", "armour_roll": False}]}


@pytest.mark.parametrize(("damage", "enraged"), [(4, False), (5, True)])
@pytest.mark.parametrize("zaps", [False, True])
def test_a_wounded_trigger_sees_the_health_that_the_blow_left(zaps, damage, enraged):
    game = staged(
        [figure("a", 10, 10, "zapper")],
        [figure("b", 12, 10, "ogre", facing=180, health=15)],
        units={"ogre": OGRE, "zapper": PAWN | {"abilities": {"zap": ZAP}}},
        faces=[damage] if zaps else [19, 1, damage, 1],
    )
    game.answer("west", {"use": ATTACK["attack"] | {"ability": "zap"}} if zaps else ATTACK)
    assert bool(game.state.figures["b"].statuses) == enraged


@pytest.mark.parametrize(("tag", "rises"), [("dragon", True), ("undead", False)])
def test_l9_a_monster_that_revives_itself_is_not_slain(tag, rises):
    rebirth = {"revive": 0.5, "who": "self", "when": {"tags": [tag]}}
    phoenix = PAWN | {"role": "dragon", "triggers": [{"event": "fall", "do": [rebirth]}]}
    lair = LAIR | {"id": "b", "monster_at": [60, 50], "health": 1, "state": "hunting"}
    game = staged(
        [figure("a", 58, 50)], units={"red-dragon": phoenix}, lairs=[lair], faces=[20, 1, 1, 1]
    )
    game.answer("west", ATTACK)
    state = game.state
    found = state.figures["b"].health, state.lairs["b"].state, state.sides["west"].level
    assert found == ((10, "hunting", 0) if rises else (0, "slain", 1))


@pytest.mark.parametrize("use", [{"ability": "bandage"}, {"ability": "mend", "target": "a"}])
def test_e6_b7_a_heal_is_refused_at_full_health(use):
    game = staged([figure("a", 10, 10, "mage")], content=shipped())
    game.state.sides["west"].gear = ("bandages",)
    with pytest.raises(Refusal, match="wasted at full health"):
        game.answer("west", {"use": {"figure": "a"} | use})
    game.state.figures["a"].health = 19
    game.answer("west", {"use": {"figure": "a"} | use})
    assert game.state.figures["a"].health == 20


def test_large_numbers_are_written_in_full():
    assert counted(1_000_120, "coin") == "1000120 coins"
    assert [numeral(it) for it in (0, 100, 250_030.25, 0.1 + 0.2)] == [
        "0",
        "100",
        "250030.25",
        "0.3",
    ]

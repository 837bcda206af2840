"""A plan's orders are legal as they stand, and its forecast is what they do."""

from math import dist

import pytest

from skirmish.kernel import Refusal
from tests.games.dragon_lairs.rules.battles import LAIR, figure, preview, staged

WOOD = {"kind": "wood", "outline": [[11, 0], [30, 0], [30, 30], [11, 30]]}


def played(game, plan):
    for order in plan["orders"]:
        game.answer("west", order)
    return [name for order in plan["orders"] for name in order]


def test_m3_an_advance_is_one_order_for_each_formation():
    game = staged([figure("a", 10, 10), figure("c", 10, 12), figure("d", 10, 20)], faces=[6, 6])
    plan = preview(game, advance={"figures": ["a", "c", "d"], "to": [13, 14]})
    assert played(game, plan) == ["move", "move"]
    assert [game.state.figures[key].at for key in "acd"] == [(13, 10), (13, 12), (13, 20)]


def test_f4_a_spot_beside_an_enemy_is_a_strike_from_that_arc():
    game = staged([figure("a", 20, 15)], [figure("b", 20, 10, facing=180)], faces=[6])
    plan = preview(game, advance={"figures": ["a"], "to": [20, 12.9]})
    assert plan["paths"]["a"]["odds"]["arc"] == "flank"
    assert played(game, plan) == ["move", "attack"]


def test_b4_c1_m5_a_mixed_selection_does_what_each_can():
    west = [figure("a", 18, 10), figure("c", 20, 14), figure("d", 25, 10, "bowman")]
    game = staged([*west, figure("e", 25, 12, "bowman")], [figure("b", 20, 10)], faces=[1, 20] * 3)
    plan = preview(game, assault={"figures": ["a", "c", "d", "e"], "target": "b"})
    misses = [1 - it["hit"] for it in plan["strikes"]]
    assert plan["together"]["hit"] == pytest.approx(1 - misses[0] * misses[1] * misses[2])
    assert sum(it for _, it in plan["together"]["damage"]) == pytest.approx(plan["together"]["hit"])
    assert played(game, plan) == ["attack", "volley", "charge"]


def test_b3_an_archer_with_no_shot_charges_only_when_told_to():
    game = staged([figure("a", 10, 10, "bowman")], [figure("b", 14, 10), figure("c", 20, 10)])
    plan = preview(game, assault={"figures": ["a"], "target": "c"})
    assert (plan["orders"], plan["manners"]) == ([], ["natural", "charge"])
    assert "hides" in plan["left_out"]["a"]
    assert preview(game, figure="a")["targets"]["c"]["hidden_by"] == "b"


def test_l4_a_shot_at_a_sleeping_dragon_warns():
    game = staged([figure("a", 60, 50, "bowman")], lairs=[LAIR])
    plan = preview(game, assault={"figures": ["a"], "target": "wyrm"})
    assert [it["state"] for it in plan["wakes"]] == ["hunting"]
    assert not preview(game, side="west")["figures"]["a"]["shoots"]


@pytest.mark.parametrize(("goal", "states"), [(34, []), (38, ["defected"])])
def test_l7_carrying_a_hoard_clear_warns(goal, states):
    game = staged([figure("a", 33, 50)], lairs=[LAIR])
    lair = game.state.lairs["wyrm"]
    lair.hoard, lair.carrier, lair.state = "carried", "a", "pursuing"
    plan = preview(game, advance={"figures": ["a"], "to": [goal, 50]})
    assert [it["state"] for it in plan["wakes"]] == states


def test_m1_t5_reach_follows_the_ground():
    game = staged([figure("a", 10, 10)], terrain=[WOOD])
    areas = preview(game, reach={"figures": ["a"]})["areas"]
    assert [it["steps"] for it in areas] == [1, 4, 6]
    reaches = [dist(it, (10, 10)) for it in areas[-1]["outline"]]
    assert (min(reaches), max(reaches)) == pytest.approx((3.5, 6), abs=0.01)


def test_t4_what_a_side_has_left_to_do():
    game = staged([figure("a", 10, 10), figure("c", 30, 30)], [figure("b", 12, 10)])
    left = preview(game, side="west")["figures"]
    assert [(it["attack"], it["paces"]) for it in left.values()] == [
        ("b", []),
        (None, ["walk", "march"]),
    ]
    with pytest.raises(Refusal, match="west"):
        preview(game, side="wets")

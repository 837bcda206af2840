"""What rule cases cannot say of squads: previews, secrets, and why an order lapsed."""

import pytest

from tests.games.dragon_lairs.rules.battles import figure, preview, staged
from tests.games.dragon_lairs.rules.playing import play, told

ROUND = ({"end_turn": "west"}, {"end_turn": "east"})


def test_t7_a_plans_one_order_does_what_its_parts_do():
    def outcome(given):
        west = [figure("a", 18, 10), figure("c", 20, 14), figure("d", 25, 10, "bowman")]
        game = staged([*west, figure("e", 25, 12, "bowman")], [figure("b", 20, 10)])
        plan = preview(game, assault={"figures": list("acde"), "target": "b"})
        return play(game, *given(plan))

    whole = outcome(lambda plan: [plan["order"]])
    assert len(told(whole, "attack", "figure")) >= 3
    assert whole == outcome(lambda plan: plan["orders"])


@pytest.mark.parametrize(("x", "goes_on"), [(15, False), (40, True)])
def test_t8_only_a_place_beyond_the_best_roll_makes_a_standing_order(x, goes_on):
    game = staged([figure("a", 10, 10)], faces=[1])
    play(game, preview(game, advance={"figures": ["a"], "to": [x, 10]})["order"])
    assert bool(preview(game, side="west")["standing_orders"]) == goes_on


def test_t8_a_standing_order_is_secret():
    game = staged([figure("a", 10, 10)])
    events = play(game, {"standing": {"figures": ["a"], "task": "go", "to": [50, 10]}})
    assert told(events, "standing-order", "seen_by") == [["west"]]
    assert preview(game, side="west")["standing_orders"][0]["places"] == {"a": [50, 10]}
    for other in ("east", None):
        assert preview(game, other, side="west")["standing_orders"] == []


def test_t8_a_lapse_says_why():
    def cause(order, east, *between, **case):
        game = staged([figure("a", 10, 10)], east, faces=[6, 6, 1, 20], **case)
        events = play(game, {"standing": {"figures": ["a"], **order}}, ROUND[0], *between, ROUND[1])
        return told(events, "order-lapsed", "cause")

    assert cause({"task": "go", "to": [14, 10]}, []) == ["arrived"]
    assert cause({"task": "go", "to": [90, 10]}, [figure("b", 33, 10)]) == ["enemy-near"]
    assert cause({"task": "go", "to": [90, 10]}, []) == []
    step_up = {"move": {"figure": "b", "to": [12, 10]}}
    assert cause({"task": "hold"}, [figure("b", 15, 10)], step_up) == ["engaged"]

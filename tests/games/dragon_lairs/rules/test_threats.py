"""The enemy's reach in its next turn, and the warnings of what a move would offer it."""

import pytest

from skirmish.kernel import Refusal
from tests.games.dragon_lairs.rules.battles import LAIR, begun, figure, preview, staged

WOOD = {"kind": "wood", "outline": [[0, 0], [40, 0], [40, 30], [0, 30]]}
ROCK = {"kind": "rock", "outline": [[14, 5], [16, 5], [16, 15], [14, 15]]}


def threats(game):
    return preview(game, threats="west")


def westmost(outline):
    return min(x for x, _ in outline)


@pytest.mark.parametrize("terrain", [[], [WOOD], [ROCK]])
@pytest.mark.parametrize("x", [13.2, 17.2, 18.5, 25])
def test_the_chance_of_a_blow_is_the_share_of_rolls_whose_charge_strikes(terrain, x):
    def table(**more):
        return staged([figure("a", 11, 14)], [figure("b", x, 16)], terrain=terrain, **more)

    struck = 0
    for face in range(1, 7):
        game = table(faces=[face])
        game.answer("west", {"end_turn": "west"})
        events = game.answer("east", {"charge": {"figure": "b", "target": "a"}}).events
        struck += any(it["type"] == "attack" for it in events)
    told = threats(table())["exposed"].get("a", {"blows": {}})
    assert told["blows"].get("b", 0) == pytest.approx(struck / 6)


def test_sure_ground_is_the_least_roll_and_possible_the_greatest_as_terrain_slows_them():
    open_ground, wooded = (
        threats(staged([figure("a", 2, 2)], [figure("b", 30, 15)], terrain=it))["threats"]["b"]
        for it in ([], [WOOD])
    )
    assert westmost(open_ground["sure"]) - westmost(open_ground["possible"]) == pytest.approx(5)
    assert westmost(wooded["sure"]) - westmost(wooded["possible"]) == pytest.approx(2.5)


def test_b3_rock_casts_a_shadow_in_a_field_of_fire():
    west = [figure("a", 10, 10), figure("c", 22, 30)]
    told = threats(staged(west, [figure("b", 22, 10, "bowman")], terrain=[ROCK]))
    assert told["exposed"] == {"c": {"blows": {}, "shots": ["b"]}}
    ahead = [x for x, y in told["threats"]["b"]["shots"] if abs(y - 10) < 1]
    assert (min(ahead), max(ahead)) == (16, pytest.approx(62.8, abs=0.3))
    assert told["threats"]["b"]["shots_on_the_move"]


def test_m7_an_enemy_in_contact_threatens_only_those_that_it_touches():
    told = threats(
        staged([figure("a", 10, 10), figure("c", 14, 13)], [figure("b", 12, 10, "bowman")])
    )
    assert told["exposed"] == {"a": {"blows": {"b": 1}, "shots": []}}
    assert told["threats"]["b"]["shots"] == []


def test_a_monster_is_a_threat_only_once_it_has_prey():
    far, near = (threats(staged([figure("a", 20, y)], lairs=[LAIR])) for y in (20, 36))
    assert "wyrm" not in far["threats"]
    assert near["exposed"]["a"]["blows"]["wyrm"] > 0


def test_a_monster_that_stays_or_hurries_has_that_reach():
    game = staged([figure("a", 20, 36)], lairs=[LAIR | {"monster": "hill-giant"}])
    assert game.state.lairs["wyrm"].state == "bowling"
    assert westmost(threats(game)["threats"]["wyrm"]["possible"]) == 20 - 3.5
    game.state.lairs["wyrm"].state = "fuming"
    told = threats(game)["threats"]["wyrm"]
    assert westmost(told["sure"]) == westmost(told["possible"]) == 20 - 3.5 - 6 * 1.5


def test_no_hidden_figure_is_given_away():
    lurker = {
        "role": "foot",
        "health": 5,
        "melee": "d6",
        "cost": 5,
        "modifiers": [{"seen_within": 6}],
    }
    for x, seen in ((16, True), (19, False)):
        game = staged([figure("a", 10, 10)], [figure("b", x, 10, "it")], units={"it": lurker})
        assert ("b" in threats(game)["threats"]) == seen
    game = begun()
    first, second = game.state.sides
    game.answer(second, {"deploy": {"formation": "line"}})
    assert preview(game, first, threats=first) == {"threats": {}, "exposed": {}}


def test_an_unknown_side_is_refused():
    with pytest.raises(Refusal, match="side"):
        preview(staged([figure("a", 10, 10)]), threats="nobody")


def moved(east, face, to=(12, 10)):
    game = staged([figure("a", 10, 10)], east)
    return preview(game, advance={"figures": ["a"], "to": list(to), "face": face})["paths"]["a"]


@pytest.mark.parametrize(("face", "kind"), [(90, "flank"), (180, "rear")])
def test_f4_f5_a_move_warns_of_the_arc_that_it_turns_to_an_enemy(face, kind):
    told = moved([figure("b", 18.2, 10)], face)
    assert told["opening"] == {"kind": kind, "by": ["b"], "chance": pytest.approx(3 / 6)}
    assert told["perils"] == [f"Offers a's {kind} to b (50%)."]


def test_a_move_that_faces_the_enemy_or_ends_far_off_has_no_warning():
    assert "opening" not in moved([figure("b", 18.2, 10)], 0)
    assert "opening" not in moved([figure("b", 30, 10)], 180)


def test_f6_a_move_between_two_enemies_warns_of_a_pincer():
    told = moved([figure("b", 12, 14.5), figure("d", 12, 5.5)], 0)
    assert (told["opening"]["kind"], sorted(told["opening"]["by"])) == ("pincer", ["b", "d"])

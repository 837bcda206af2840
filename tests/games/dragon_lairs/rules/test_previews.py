"""Previews tell what an order will do, and change nothing."""

import pytest

from skirmish.kernel import Refusal
from tests.games.dragon_lairs.rules.battles import LAIR, figure, preview, staged

WOOD = {"kind": "wood", "outline": [[11, 0], [30, 0], [30, 11], [11, 11]]}


def path_of(game, key="a", **query):
    return preview(game, **query)["paths"][key]


@pytest.mark.parametrize(("pace", "chance"), [("walk", 3 / 6), ("march", 33 / 36)])
def test_m1_m4_the_chance_to_arrive(pace, chance):
    told = path_of(
        staged([figure("a", 10, 10)]), move={"figure": "a", "to": [14, 10], "pace": pace}
    )
    assert (told["cost"], told["chance"]) == (4, pytest.approx(chance))


def test_m1_a_roll_that_is_seen_is_certain():
    game = staged([figure("a", 10, 10)], faces=[3])
    game.answer("west", {"move": {"figure": "a"}})
    near, far = (path_of(game, move={"figure": "a", "to": [x, 10]}) for x in (13, 14))
    assert (near["chance"], far["chance"], far["farthest"][-1]) == (1, 0, [13, 10])


@pytest.mark.parametrize("keep_shape", [True, False])
@pytest.mark.parametrize("offset", [3, 6])
def test_m3_t5_a_formations_preview_agrees_with_every_roll(keep_shape, offset):
    order = {"figures": ["a", "c"], "by": [offset, 0], "keep_shape": keep_shape}
    ends = []
    for face in range(1, 7):
        game = staged([figure("a", 10, 5), figure("c", 10, 7)], faces=[face], terrain=[WOOD])
        game.state.figures["a"].slowed = True
        told = path_of(game, "c", move=order)
        game.answer("west", {"move": order})
        ends.append(list(game.state.figures["c"].at))
    arrivals = sum(end == pytest.approx(told["path"][-1]) for end in ends)
    assert told["chance"] == pytest.approx(arrivals / 6)
    assert told["farthest"][-1] == pytest.approx(ends[-1])


def test_m5_f5_a_charge_shows_the_odds_that_it_will_have():
    game = staged([figure("a", 10, 10)], [figure("b", 16, 10)], faces=[6])
    order = {"figure": "a", "target": "b"}
    told = path_of(game, charge=order)
    events = game.answer("west", {"charge": order}).events
    attack = next(event for event in events if event["type"] == "attack")
    assert told["chance"] == pytest.approx(3 / 6)
    assert told["odds"]["rolls"]["attack"] == {"total": 2, "added": attack["attack"]["added"]}


def test_m4_a_march_into_contact_promises_no_attack():
    game = staged([figure("a", 10, 10)], [figure("b", 16, 10)])
    assert path_of(game, move={"figure": "a", "to": [16, 10], "pace": "march"})["odds"] is None


@pytest.mark.parametrize(
    ("start", "end", "states"),
    [(60, 58, []), (60, 57, ["awake"]), (50, 47, ["hunting"]), (30, 27, ["pursuing"])],
)
def test_l10_a_move_warns_of_what_it_would_wake(start, end, states):
    game = staged([figure("a", start, 50)], lairs=[LAIR])
    told = path_of(game, move={"figure": "a", "to": [end, 50]})
    assert [each["state"] for each in told["wakes"]] == states


def test_m2_m7_b3_choices_give_the_refusals_that_orders_get():
    game = staged([figure("a", 10, 10, "bowman")], [figure("b", 12, 10, facing=180)])
    told = preview(game, figure="a")
    for why, order in (
        (told["paces"]["walk"]["why"], {"move": {"figure": "a", "to": [5, 10]}}),
        (told["targets"]["b"]["shoot"]["why"], {"shoot": {"figure": "a", "target": "b"}}),
        (told["targets"]["b"]["charge"]["why"], {"charge": {"figure": "a", "target": "b"}}),
    ):
        with pytest.raises(Refusal) as refused:
            game.answer("west", order)
        assert why == str(refused.value)
    assert told["targets"]["b"]["attack"]["why"] is None
    assert told["disengage"] == {"why": None, "caught": {"b": pytest.approx(136 / 400)}}


def test_b7_choices_list_spells_with_their_targets():
    hurt = [figure("m", 10, 10, "mage", health=19), figure("a", 24, 10, health=5)]
    game = staged([*hurt, figure("c", 10, 25, health=5), figure("whole", 14, 10)])
    told = {each["id"]: each for each in preview(game, figure="m")["abilities"]}
    assert (told["mend"]["targets"], told["ward"]["radius"]) == (["m", "a"], 4)


def test_a_preview_changes_nothing():
    game = staged([figure("a", 10, 10)], [figure("b", 16, 10)])
    before = game.rules.dump(game.state)
    preview(game, charge={"figure": "a", "target": "b"})
    assert game.rules.dump(game.state) == before
    assert game.rules.field(game.state).table.gap("a", "b") == 4


@pytest.mark.parametrize(
    "query", [{}, {"figure": "nobody"}, {"figure": "a", "deploy": {}}, {"deploy": {}}, {"od": 1}]
)
def test_a_bad_query_is_refused(query):
    with pytest.raises(Refusal):
        preview(staged([figure("a", 10, 10)]), **query)

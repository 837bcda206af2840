"""Rules that a case cannot state: what is told, what is asked, and what a result holds."""

import pytest

from skirmish.effects import Timed
from skirmish.games.dragon_lairs.rules.active_effects import facts_of, terms
from skirmish.games.dragon_lairs.rules.attack_modifiers import range_band
from skirmish.games.dragon_lairs.rules.minds import state_table
from skirmish.games.dragon_lairs.rules.travel import flight
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.campaign.saga import _Silent
from tests.games.dragon_lairs.rules.battles import LAIR, PAWN, figure, preview, staged
from tests.games.dragon_lairs.rules.playing import play, told

ATTACK = {"attack": {"figure": "a", "target": "t"}}


def side(key, *figures, **more):
    return {"id": key, "faction": "humans", "figures": figures, **more}


def test_t2_the_log_rounds_a_path_to_a_thousandth():
    game = staged([figure("a", 10, 10)], faces=[1])
    events = play(game, {"move": {"figure": "a", "to": [20, 20]}})
    assert told(events, "move", "path") == [[[10, 10], [10.707, 10.707]]]


def test_m1_a_way_needs_a_destination():
    with pytest.raises(Refusal, match="needs a destination"):
        play(staged([figure("a", 10, 10)]), {"move": {"figure": "a", "via": [[12, 10]]}})


def test_m3_a_formation_moves_north_by_an_offset_and_a_stranger_cannot_join_it():
    game = staged([figure("a", 10, 10), figure("b", 12, 10), figure("c", 30, 10)], faces=[6])
    with pytest.raises(Refusal, match="c is not in formation with a"):
        play(game, {"move": {"figures": ["a", "c"], "by": [0, 3]}})
    play(game, {"move": {"figures": ["a", "b"], "by": [0, 3]}})
    assert [game.state.figures[key].at for key in "ab"] == [(10, 13), (12, 13)]


def test_m4_a_plan_keeps_the_pace_that_was_rolled():
    game = staged([figure("a", 10, 10)])
    play(game, {"move": {"figure": "a", "pace": "march"}})
    (order,) = preview(game, advance={"figures": ["a"], "to": [12, 10]})["orders"]
    assert order["move"]["pace"] == "march"


def test_m7_the_chance_to_be_caught_counts_every_pair_of_faces():
    east = [figure("t", 12, 10, "champion", facing=180)]
    game = staged([figure("a", 10, 10)], east, units={"champion": PAWN | {"attack": 10}})
    # It gets away if its die is 7 or more above the enemy's: 13 + 12 + ... + 1 pairs.
    assert preview(game, figure="a")["disengage"]["caught"] == {"t": (400 - 91) / 400}


def test_m7_a_follower_goes_no_farther_than_contact_needs():
    game = staged([figure("a", 10, 10)], [figure("t", 12, 10)], faces=[1, 20, 1])
    play(game, {"disengage": {"figure": "a", "to": [9, 10]}}, {"answer": "follow"})
    assert game.state.figures["t"].at == pytest.approx((11.5, 10))


def test_b1_beyond_its_reach_a_bow_is_reckoned_by_the_last_band():
    assert range_band(41) == (40, -10, -5)


def test_b4_one_archer_is_offered_its_formations_volley_and_the_volley_is_told():
    west = [figure("a", 10, 10, "bowman"), figure("b", 10, 12, "bowman")]
    game = staged(west, [figure("t", 30, 10)])
    plan = preview(game, assault={"figures": ["a"], "target": "t", "manner": "volley"})
    assert told(play(game, *plan["orders"]), "volley", "figures") == [["a", "b"]]


def test_b5_only_the_charged_formations_archers_may_shoot():
    places = {"t": (50, 50), "u": (50, 60)}
    bows = {"p": (52, 50), "q": (52, 52), "r": (52, 60)}
    east = [figure(key, *at, facing=180) for key, at in places.items()]
    east += [figure(key, *at, "bowman") for key, at in bows.items()]
    game = staged([figure("a", 45, 50)], east, faces=[6])
    play(game, {"charge": {"figure": "a", "target": "t"}})
    assert [it.subject for it in game.questions()] == ["p"]
    play(game, {"answer": "pass"})
    assert [it.kind for it in game.questions()] == ["turn"]


def test_b7_a_spells_end_is_told_while_another_status_lasts():
    game = staged([figure("a", 10, 10, "mage")])
    game.state.figures["a"].statuses = (Timed("bloodlust", "west", 3),)
    ward = {"use": {"figure": "a", "ability": "ward", "at": [10, 10]}}
    events = play(game, ward, {"end_turn": "west"}, {"end_turn": "east"})
    assert told(events, "status-ended", "status") == ["warded"]


def test_k8_the_nine_names_each_die_and_stops_at_20():
    east = [figure("t", 12, 10, facing=180)]
    case = {"options": {"omens": True}, "deck": ["nine"], "faces": [19, 20]}
    game = staged([figure("a", 10, 10)], east, **case)
    play(game, ATTACK)
    (question,) = game.questions()
    offers = list(question.detail["labels"].values())
    assert offers[:-1] == ["A's attack: 19 to 20", "T's evasion: 20 to 18"]


def test_l2_a_dragon_stays_in_the_air_if_the_nearest_room_is_too_far():
    game = staged([figure("a", 100, 50)], lairs=[LAIR | {"monster_at": [90, 50]}])
    field = game.rules.field(game.state)
    assert flight(field, field.figures["wyrm"], (101, 50), 14) == ((101, 50), True)


def test_l6_a_move_within_the_lair_does_not_enter_it():
    game = staged([figure("a", 20, 55)], lairs=[LAIR | {"monster_at": [90, 50]}], faces=[6])
    game.state.lairs["wyrm"].state = "hunting"
    play(game, {"move": {"figure": "a", "to": [21, 55]}})
    assert game.state.lairs["wyrm"].state == "hunting"


def test_l8_e10_a_defector_is_told_of_and_at_once_feels_the_standard():
    legion = side("west", figure("a", 100, 10, carries=["sorrow-standard"]))
    game = staged(
        [],
        sides=[legion | {"faction": "cursed-legion"}, side("east", figure("t", 150, 10))],
        lairs=[LAIR],
    )
    field, step = game.rules.field(game.state), _Silent()
    dragon, lair = field.figures["wyrm"], game.state.lairs["wyrm"]
    assert terms(field, facts_of(field, dragon), "attack") == []
    lair.plundered_by = "west"
    state_table.consult(field, step, lair, "plundered")
    assert [it.add for it in terms(field, facts_of(field, dragon), "attack")] == [-2]
    assert (told(step.events, "defected", "side"), field.army_of(dragon)) == (["east"], None)


def test_e11_l3_hired_riders_are_told_of_and_wake_a_dragon_as_they_arrive():
    other = {"id": "drake", "monster": "blue-dragon", "at": [100, 34]}
    case = {"lairs": [LAIR, other], "unsold": ["steiner-mercenaries"], "faces": [6]}
    game = staged([figure("a", 35, 50)], **case)
    lair = game.state.lairs["wyrm"]
    lair.hoard, lair.carrier = "carried", "a"
    events = play(game, {"move": {"figure": "a", "to": [38, 50]}})
    assert told(events, "hired", "side") == ["west"]
    play(game, {"end_turn": "west"}, {"end_turn": "east"})
    assert game.state.lairs["drake"].state == "awake"


def test_e13_k3_a_result_lists_the_fallen_and_what_was_picked_up():
    west = [figure("a", 10, 10), figure("b", 12, 14, carries=["sorrow-standard"])]
    east = [figure("t", 12, 10, health=1, carries=["hero-staff"]), figure("z", 90, 90)]
    game = staged(west, east, faces=[19, 1, 4, 1, 6])
    play(game, ATTACK, {"move": {"figure": "b", "to": [12, 11]}})
    assert told(game.answer("east", {"concede": "east"}).events, "battle-ended", "winner") == [
        "west"
    ]
    result = game.state.result
    assert [(it.item, it.taker, it.how) for it in result.spoils] == [
        ("hero-staff", "west", "picked-up")
    ]
    assert [it.fallen for it in result.sides] == [(), ("t",)]


@pytest.mark.parametrize(("summoned", "escaped"), [(False, 1), (True, 0)])
def test_a3_a_figure_escapes_once_even_by_a_corner_and_a_summoned_one_never(summoned, escaped):
    ways = [{"goal": "escape", "edge": edge, "figures": 2} for edge in ("west", "south")]
    sides = [side("west", figure("a", 3, 3), objectives=ways), side("east", figure("t", 90, 90))]
    game = staged([], sides=sides, faces=[6])
    game.state.figures["a"].summoned = summoned
    play(game, {"move": {"figure": "a", "to": [1, 1]}})
    assert game.state.sides["west"].escaped == escaped


@pytest.mark.parametrize(("keys", "alliance"), [("abc", None), ("ab", "pact")])
def test_a3_a_concession_out_of_turn_leaves_the_others_playing(keys, alliance):
    sides = [
        side(key, figure(f"{key}1", 10, 10 * at), alliance=alliance)
        for at, key in enumerate(keys, 1)
    ]
    game = staged([], sides=sides)
    game.answer("b", {"concede": "b"})
    assert (game.state.phase, game.state.turn) == ("turn", "a")


def test_t2_a_figure_of_another_state_leaves_no_base_behind():
    game = staged([figure("a", 10, 10), figure("b", 20, 10)])
    game.rules.field(game.state)
    other = game.state.copy()
    del other.figures["b"]
    assert game.rules.field(other).table.is_free((20, 10), 1)

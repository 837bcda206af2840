"""What a player is shown of a monster's mind (V2), on a beast made for the purpose."""

import pytest

from skirmish.games.dragon_lairs.rules.state import Mark
from skirmish.games.dragon_lairs.terminal.map import _is_inside
from skirmish.games.dragon_lairs.views.scene_types import Scene
from tests.games.dragon_lairs.rules.battles import figure
from tests.games.dragon_lairs.rules.playing import play
from tests.games.dragon_lairs.rules.test_minds import HUNT, REST, ROUND, battle
from tests.wire import conform


def scene(game):
    shown = game.rules.scene(game.state)
    conform(Scene, shown)
    return shown


def mind(game):
    return scene(game)["lairs"]["den"]["mind"]


def path(game, to, pace="walk"):
    query = {"move": {"figure": "scout", "to": to, "pace": pace}}
    return game.rules.preview(game.state, "west", query)["paths"]["scout"]


def marking(west, aim, **shape):
    blast = {"name": "Blast", "target": "point", "reach": 60, "do": [{"damage": "d2", **shape}]}
    game = battle(west, REST, beast={"abilities": {"blast": blast}}, heavy=["blast"])
    game.state.lairs["den"].mark = Mark("blast", aim)
    return game


def test_v2_the_scene_names_the_prey_and_the_state_about_to_be_entered():
    row = {"event": "turn-start", "why": "it hungers"}
    west = [figure("near", 60, 50), figure("frail", 50, 70, health=3)]
    game = battle(west, REST | {"text": "It dozes."}, HUNT | {"prey": "weakest"}, row)
    shown = mind(game)
    assert shown["text"] == "It dozes."
    assert (shown["intent"]["state"], shown["intent"]["prey"]) == ("then", "frail")
    assert shown["intent"]["words"] == "About to be then: it hungers. Goes for frail, the weakest."
    assert game.state.lairs["den"].state == "first"


@pytest.mark.parametrize(
    ("shape", "caught"),
    [
        ({"within": 3}, ["aim"]),
        ({"within": 25, "cone": 60}, ["aim", "before", "wide"]),
        ({"within": 25, "line": 2}, ["aim", "before"]),
    ],
)
def test_v2_marked_ground_is_drawn_round_just_those_that_it_then_hurts(shape, caught):
    spots = {"aim": (70, 50), "before": (60, 50), "wide": (70, 58), "behind": (40, 50)}
    game = marking([figure(key, *at) for key, at in spots.items()], (70, 50), **shape)
    mark = mind(game)["mark"]
    assert mark["caught"] == caught
    assert [key for key, at in spots.items() if _is_inside(at, mark["outlines"][0])] == caught
    play(game, *ROUND)
    figures = scene(game)["figures"]
    assert [it for it in spots if figures[it]["health"] < figures[it]["full_health"]] == caught


def test_v2_a_move_warns_of_ending_on_marked_ground():
    game = marking([figure("scout", 70, 55)], (70, 50), within=3)
    assert path(game, [70, 53])["perils"] == ["Ends on marked ground: Blast lands here."]
    assert "perils" not in path(game, [70, 57])


def test_v2_a_move_says_that_it_would_be_seen_and_end_in_a_gaze():
    sight = {"within": 15, "arc": 90}
    game = battle([figure("scout", 60, 63)], REST, HUNT, {"event": "seen"}, sight=sight)
    assert mind(game)["watch"] == {"sight": sight}
    into = path(game, [61, 60])
    assert [it["why"] for it in into["wakes"]] == ["it would see scout"]
    assert into["perils"] == ["Ends in the Beast's gaze.", "Offers scout's rear to Beast (50%)."]
    assert path(game, [58, 63])["wakes"] == []


def test_v2_a_march_says_that_it_would_be_heard_and_a_walk_does_not():
    row = {"event": "heard", "noise": ["march"]}
    game = battle([figure("scout", 75, 50)], REST, HUNT, row, hearing=30)
    assert mind(game)["watch"] == {"hearing": {"within": 30, "noises": ["march"]}}
    assert [it["why"] for it in path(game, [74, 50], "march")["wakes"]] == ["it would hear scout"]
    assert path(game, [74, 50])["wakes"] == []


def test_v2_the_scene_tells_who_is_held_and_for_how_long():
    grab, drag = HUNT | {"seizes": {"status": "gripped"}}, {"behaviour": "carry-off", "turns": 2}
    game = battle([figure("scout", 53, 50)], grab, drag, {"event": "seized"})
    play(game, *ROUND)
    assert mind(game)["held"] == {"figure": "scout", "turns": 2}
    play(game, *ROUND)
    assert mind(game)["held"] == {"figure": "scout", "turns": 1}


@pytest.mark.parametrize(("name", "called"), [("Beast", "The Beast"), ("Old Gnash", "Old Gnash")])
def test_v5_the_log_says_why_a_monster_changes_its_mind_and_uses_its_earned_name(name, called):
    game = battle([figure("scout", 80, 50)])
    game.state.figures["den"].name = name
    event = {"type": "monster-state", "figure": "den", "before": "first", "state": "on-guard"}
    event |= {"rule": "V1", "cue": "heard", "why": ""}
    line = game.rules.told(game.rules.named(game.state, event))["text"]
    assert line == f"{called} is now on guard: it has heard something (V1)."

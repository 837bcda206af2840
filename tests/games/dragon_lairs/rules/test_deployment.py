"""Hidden deployment (T3, E2)."""

from typing import get_args

import pytest

from skirmish.games.dragon_lairs.rules.orders import Formation
from skirmish.games.dragon_lairs.ruleset import Codex
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.rules.battles import begun, preview, shipped


def deployed(game, formation="line"):
    for question in game.questions():
        game.answer(question.seat, {"deploy": {"formation": formation}})
    game.settle()
    return game


@pytest.mark.parametrize("scenario", Codex(shipped()).scenarios)
@pytest.mark.parametrize("formation", get_args(Formation))
def test_t2_ready_formations_stand_in_their_zones_without_overlap(scenario, formation):
    game = deployed(begun(scenario), formation)
    field = game.rules.field(game.state)
    for side in game.state.sides.values():
        (west, south), (east, north) = side.post.zone
        assert field.standing(side.id)
        for each in field.standing(side.id):
            (x, y), radius = each.at, field.profile(each).radius
            assert min(x - west, east - x, y - south, north - y) >= radius - 0.001
            assert field.table.is_free(each.at, radius, (each.id,))


def test_t3_e2_what_a_side_sees_does_not_depend_on_the_others_places_or_gear():
    seen = []
    for formation, gear in (("line", []), ("loose", ["bandages", "steiner-mercenaries"])):
        game = begun(gear={"south": gear})
        events = game.answer("south", {"deploy": {"formation": formation}}).events
        views = [game.view(seat) for seat in ("north", None)]
        seen.append([events, *map(game.rules.dump, views), *map(game.rules.scene, views)])
    assert seen[0] == seen[1]


def test_t3_the_last_deployment_reveals_all_and_the_lot_can_favour_either_side():
    games = [deployed(begun(seed=seed)) for seed in range(8)]
    assert {game.state.turn for game in games} == {"south", "north"}
    assert {each.side for each in games[0].view("north").figures.values()} == {"south", "north"}


def test_t3_a_side_stands_where_it_chose():
    game = begun()
    places = preview(game, "south", deploy={})["places"]
    places["south-1"] = {"at": [16, 1], "facing": 45}
    game.answer("south", {"deploy": {"places": places}})
    hero = deployed(game).state.figures["south-1"]
    assert (hero.at, hero.facing) == ((16, 1), 45)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"south-1": {"at": [15.9, 1]}}, "not wholly inside"),
        ({"south-1": {"at": [16, 1]}, "south-2": {"at": [17, 1]}}, "overlaps"),
        ({"south-1": None}, "no place yet"),
        ({"north-1": {"at": [16, 1]}}, "north-1"),
    ],
)
def test_t3_bad_places_are_refused_as_the_preview_foretold(changes, words):
    game = begun()
    ready = preview(game, "south", deploy={})["places"]
    order = {"places": {key: place for key, place in (ready | changes).items() if place}}
    with pytest.raises(Refusal, match=words) as refused:
        game.answer("south", {"deploy": order})
    assert preview(game, "south", deploy=order)["why"] == str(refused.value)
    assert not game.state.sides["south"].deployed


def test_t3_deployment_comes_first_and_only_once():
    game = begun()
    with pytest.raises(Refusal, match="deployment comes first"):
        game.answer("south", {"end_turn": "south"})
    with pytest.raises(Refusal, match="only once"):
        game.answer(deployed(game).state.turn, {"deploy": {}})


def test_a3_a_side_may_concede_before_deploying():
    game = begun()
    game.answer("north", {"concede": "north"})
    assert game.rules.verdict(game.state).winner == "south"


def test_e11_hired_riders_deploy_with_the_army_and_count_as_fielded():
    plain, hired = deployed(begun()), deployed(begun(gear={"south": ["steiner-mercenaries"]}))
    riders = [each for each in hired.state.figures.values() if each.unit == "mercenary-rider"]
    assert [(each.side, each.presence) for each in riders] == [("south", "standing")] * 3
    assert hired.state.sides["south"].fielded == plain.state.sides["south"].fielded + 90

"""The computer uses the kit that it has."""

from math import dist

import pytest

from skirmish.ai import computer
from skirmish.kernel import play_out
from tests.games.dragon_lairs.ai.test_battle_skills import Idle
from tests.games.dragon_lairs.rules.battles import LAIR, PAWN, figure, modded, staged
from tests.games.dragon_lairs.rules.outfits import PACK


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("packs") / "mod", PACK)


def played(content, level, west, east, rounds, units=None):
    game = staged(west, east, content=content, units=units)
    players = {"west": computer(level), "east": Idle()}
    out = play_out(game.rules, game.position, players, lambda state: state.round > rounds)
    assert out.fumbles == []
    return out.events, game


def told(events, kind):
    return [it for it in events if it["type"] == kind]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_h2_it_strikes_from_a_long_weapons_reach(content, level):
    west, east = [figure("a", 50, 50, kit=["test-pike"])], [figure("z", 57, 50, facing=180)]
    events, game = played(content, level, west, east, 4)
    assert told(events, "attack")
    field = game.rules.field(game.state)
    assert field.figures["a"].at != (50, 50)
    assert 1 < dist(field.figures["a"].at, (57, 50)) - 2 <= 2


@pytest.mark.parametrize(("unit", "thrown"), [("pawn", True), ("rat", False)])
def test_h5_it_keeps_a_dear_consumable_for_a_mark_that_is_worth_it(content, unit, thrown):
    units = {"rat": PAWN | {"cost": 1, "health": 30}}
    west, east = [figure("a", 50, 50, kit=["test-dart"])], [figure("z", 62, 50, unit)]
    events, _ = played(content, "normal", west, east, 1, units)
    assert bool(told(events, "ability")) == thrown


def test_h2_an_archer_keeps_its_distance_while_it_reloads(content):
    west, east = (
        [figure("a", 50, 50, "bowman", kit=["test-arbalest"])],
        [figure("z", 52.2, 80), figure("y", 58, 50)],
    )
    events, game = played(content, "normal", [*west, figure("b", 50, 80)], east, 2)
    assert len([it for it in told(events, "attack") if it["figure"] == "a"]) == 1
    assert game.state.figures["a"].at[0] < 50


@pytest.mark.parametrize(("foe_at", "blown"), [((20, 82), True), ((150, 50), False)])
def test_h2_it_wakes_a_monster_only_for_the_enemy(content, foe_at, blown):
    west, east = [figure("a", 70, 50, kit=["rousing-horn"])], [figure("z", *foe_at)]
    game = staged(west, east, content=content, lairs=[LAIR | {"monster_at": [20, 54]}])
    players = {"west": computer("normal"), "east": Idle()}
    out = play_out(game.rules, game.position, players, lambda state: state.turn != "west")
    assert bool(told(out.events, "ability")) == blown

"""The rulings on abilities and monsters that shipped content does not use."""

from math import dist

import pytest

from skirmish.games.dragon_lairs.rules.active_effects import facts_of, terms
from skirmish.games.dragon_lairs.rules.verbs import placing
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.rules.battles import LAIR, PAWN, figure, shipped, staged
from tests.games.dragon_lairs.rules.playing import play, told

ROUND = ({"end_turn": "west"}, {"end_turn": "east"})
STING = {"damage": "1", "armour_roll": False}
BEAST = PAWN | {"role": "monster"}


def gifted(ability, friends=(), east=(), **case):
    units = {"adept": PAWN | {"abilities": {"gift": ability}}}
    return staged([figure("a", 10, 10, "adept"), *friends], east, units=units, **case)


def use(game, **aim):
    return play(game, {"use": {"figure": "a", "ability": "gift", **aim}})


def beset(behaviour, beast, west, **case):
    """A beast lairs at (50, 50), and always behaves in one way."""
    units = {"beast": BEAST | beast}
    states = {"only": {"behaviour": behaviour}, "slain": {"behaviour": "dead"}}
    monster = {"unit": "beast", "hoard": "red-hoard", "start": "only", "states": states}
    content = shipped().with_entries({"units": units, "monsters": {"beast": monster}})
    lair = {"id": "beast", "monster": "beast", "at": [50, 50]}
    return staged(west, content=content, lairs=[lair], **case)


def test_b3_an_ability_may_need_sight():
    east = [figure("u", 14, 10), figure("t", 18, 10)]
    game = gifted({"target": "enemy", "needs_sight": True, "do": [STING]}, east=east)
    with pytest.raises(Refusal, match="u hides t"):
        use(game, target="t")


def test_an_ability_is_refused_unless_its_condition_holds():
    game = gifted({"when": {"health_at_most": 0.5}, "do": [{"heal": "1"}]})
    with pytest.raises(Refusal, match="does not meet the conditions"):
        use(game)


def test_t2_an_area_round_a_figure_is_measured_from_its_edge():
    east = [figure("t", 15, 10), figure("u", 10, 15.001)]
    game = gifted({"do": [STING | {"who": "enemies", "within": 3}]}, east=east)
    assert told(use(game), "harmed", "figure") == ["t"]


def test_b7_an_area_raises_only_the_fallen_within_it():
    friends = [figure("b", 15, 10), figure("c", 10, 15.001)]
    game = gifted({"do": [{"revive": 0.5, "who": "friends", "within": 3}]}, friends)
    for key in "bc":
        game.state.figures[key].presence, game.state.figures[key].health = "fallen", 0
    assert told(use(game), "raised", "figure") == ["b"]


def test_a_heal_that_rolls_below_1_heals_nothing():
    game = gifted({"do": [{"heal": "d4-2"}]}, faces=[1])
    game.state.figures["a"].health = 5
    assert told(use(game), "healed", "health") == [5]


def test_a_push_goes_straight():
    game = gifted({"target": "enemy", "do": [{"push": 3}]}, east=[figure("t", 14, 10)])
    use(game, target="t")
    assert game.state.figures["t"].at == (17, 10)


@pytest.mark.parametrize(("count", "arrived"), [(2, 2), (3, 0)])
def test_nothing_is_summoned_past_what_four_sides_may_field(count, arrived, monkeypatch):
    monkeypatch.setattr(placing, "MOST_FIGURES", 1)
    game = gifted({"do": [{"summon": "spearman", "count": count}]})
    assert len(told(use(game), "summoned", "figure")) == arrived


def test_a_chain_of_triggers_is_cut_after_100_more_than_it_began_with():
    triggers = [{"event": "wounded", "do": [STING]}]
    units = {"thorny": PAWN | {"health": 200, "triggers": triggers}}
    west, east = [figure("a", 10, 10, "thorny")], [figure("t", 12, 10, "thorny")]
    game = staged(west, east, units=units, faces=[19, 1, 4, 1])
    events = play(game, {"attack": {"figure": "a", "target": "t"}})
    assert (len(told(events, "harmed", "dealt")), told(events, "loop-cut", "limit")) == (101, [100])


def test_triggers_answer_a_turns_start_and_a_hit():
    triggers = [
        {"event": event, "do": [{"heal": "1", "who": "self"}]} for event in ("turn-start", "hit")
    ]
    units = {"troll": PAWN | {"triggers": triggers}}
    west = [figure("a", 10, 10, "troll", health=5)]
    game = staged(west, [figure("t", 12, 10)], units=units, faces=[19, 1, 4, 1])
    assert told(play(game, {"attack": {"figure": "a", "target": "t"}}), "healed", "health") == [7]


def test_t2_an_aura_includes_its_limit_and_no_more():
    aura = {"rolls": ["attack"], "add": 1, "who": "friends", "within": 5}
    west = [figure("a", 10, 10, "chief"), figure("b", 17, 10), figure("c", 10, 17.001)]
    game = staged(west, units={"chief": PAWN | {"modifiers": [aura]}})
    field = game.rules.field(game.state)
    assert [len(terms(field, facts_of(field, field.figures[it]), "attack")) for it in "bc"] == [
        1,
        0,
    ]


def test_a_monster_uses_the_abilities_that_it_can_pay_for_and_that_would_do_something():
    free = {"target": "enemy", "action": False, "do": [STING]}
    abilities = {
        "spit": free,
        "hex": free | {"mana": 1},
        "lick": {"action": False, "do": [{"heal": "1"}]},
    }
    game = beset("hunt", {"abilities": abilities}, [figure("a", 52, 50)])
    assert told(play(game, *ROUND), "ability", "ability") == ["spit"]


def test_a_fleeing_monster_takes_a_parting_blow_and_runs():
    game = beset("flee", {}, [figure("a", 52, 50)], faces=[6, 1, 20])
    assert told(play(game, *ROUND), "attack", "figure") == ["a"]
    assert dist(game.state.figures["beast"].at, (52, 50)) == pytest.approx(8)


def test_l4_it_walks_round_a_rock_if_a_roll_of_1_would_reach():
    rock = {"kind": "rock", "outline": [[52, 49], [53, 49], [53, 51], [52, 51]]}
    game = beset("hunt", {"fly": "d8", "stride": 10}, [figure("a", 58, 50)], terrain=[rock])
    assert told(play(game, *ROUND), "move-roll", "pace") == ["walk"]


def test_l5_t2_half_a_step_from_its_lairs_centre_a_dragon_is_home():
    lair = LAIR | {"monster_at": [20.5, 50], "state": "returning"}
    game = staged([figure("a", 100, 10)], lairs=[lair])
    assert told(play(game, *ROUND), "move-roll", "pace") == []
    assert game.state.lairs["wyrm"].state == "awake"


def test_l4_t5_it_walks_home_if_a_roll_of_1_ends_within_half_a_step():
    wood = {"kind": "wood", "outline": [[10, 40], [30, 40], [30, 60], [10, 60]]}
    lair = LAIR | {"monster_at": [21.5, 50], "state": "returning"}
    game = staged([figure("a", 100, 10)], lairs=[lair], terrain=[wood])
    assert told(play(game, *ROUND), "move-roll", "pace") == ["walk"]

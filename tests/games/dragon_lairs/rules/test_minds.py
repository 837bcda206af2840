"""Each small part of a monster's mind (V1, V2, V4, V6), on a beast made for the purpose."""

from math import dist

import pytest

from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.minds import packs
from skirmish.games.dragon_lairs.rules.minds.intent import intent_of
from skirmish.games.dragon_lairs.rules.state import Dropped, Held
from skirmish.geometry import turn_to
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.rules.battles import figure, shipped, staged
from tests.games.dragon_lairs.rules.playing import play, told

BEAST = {"role": "monster", "health": 60, "attack": 30, "melee": "d2", "cost": 50, "stride": 4}
ROUND = ({"end_turn": "west"}, {"end_turn": "east"})
HUNT = {"behaviour": "hunt"}
REST = {"behaviour": "rest"}
ROCK = {"kind": "rock", "outline": [[56, 46], [60, 46], [60, 54], [56, 54]]}
STATUSES = {
    "gripped": {"modifiers": [{"traits": ["cannot-move"]}]},
    "lurking": {"modifiers": [{"seen_within": 8}]},
}


def battle(west, first=HUNT, then=None, row=None, beast=None, units=None, case=None, **monster):
    """A beast at (50, 50), facing east, that starts in `first` and goes by one row to `then`."""
    states = {"first": first, "gone": {"behaviour": "gone"}, "dead": {"behaviour": "dead"}}
    entry = {
        "name": "Beast",
        "unit": "beast",
        "hoard": "red-hoard",
        "start": "first",
        "states": states | ({"then": then} if then else {}),
        "transitions": [{"from": ["first"], "to": "then", **row}] if row else [],
    }
    made = {"beast": BEAST | (beast or {}), "cub": BEAST | {"health": 1, "evasion": -30}}
    entries = {"units": made, "statuses": STATUSES, "monsters": {"beast": entry | monster}}
    case = {"lairs": [{"id": "den", "monster": "beast", "at": [50, 50]}]} | (case or {})
    return staged(west, content=shipped().with_entries(entries), units=units, **case)


def intent(game):
    return intent_of(game.rules.field(game.state), game.state.lairs["den"])


def state(game):
    return game.state.lairs["den"].state


CROWD = [
    figure("near", 56, 50),
    figure("beside", 56, 53),
    figure("middle", 59, 54.5),
    figure("behind", 62, 58),
    figure("frail", 64, 61, health=3),
    figure("alone", 50, 25),
    figure("rich", 30, 50, carries=["light-step-boots"]),
    figure("guard", 30, 53, "bowman"),
]


@pytest.mark.parametrize(
    ("wants", "prey"),
    [
        ({}, "near"),
        ({"prey": "weakest"}, "frail"),
        ({"prey": "most-alone"}, "alone"),
        ({"prey": "thickest"}, "middle"),
        ({"prey": "carrier"}, "rich"),
        ({"prefers": {"tags": ["archer"]}}, "guard"),
        ({"only": {"tags": ["hero"]}}, None),
        ({"prey_within": 0, "prey": "weakest"}, "near"),
    ],
)
def test_v1_v2_it_goes_for_the_prey_that_its_state_names_and_shows(wants, prey):
    game = battle(CROWD, HUNT | wants)
    shown = intent(game).prey
    play(game, *ROUND)
    assert (shown and shown.id) == game.state.lairs["den"].quarry == prey


def test_v1_it_can_want_its_last_attacker_or_an_old_enemy():
    game = battle(CROWD, HUNT | {"prey": "last-attacker"})
    events = play(game, {"shoot": {"figure": "guard", "target": "den"}}, *ROUND)
    assert told(events, "quarry", "target") == ["guard"]
    game = battle(CROWD, HUNT | {"prey": "old-enemy"})
    game.state.lairs["den"].old_enemies = ("behind",)
    assert intent(game).prey.id == "behind"


@pytest.mark.parametrize(("closes", "from_the_front"), [("straight", True), ("flank", False)])
def test_v1_it_closes_straight_or_round_to_a_flank(closes, from_the_front):
    game = battle([figure("a", 60, 50, facing=180)], HUNT | {"closes": closes, "hurries": True})
    play(game, *ROUND)
    a, beast = game.state.figures["a"], game.state.figures["den"]
    assert game.rules.field(game.state).enemies_touching(a) == [beast]
    assert (abs(turn_to(a.at, 180, beast.at)) <= 45) == from_the_front


def test_v1_it_can_keep_its_distance_or_stay_on_a_leash():
    game = battle(
        [figure("a", 70, 50)], HUNT | {"closes": "distance", "distance": 9, "hurries": True}
    )
    play(game, *ROUND, *ROUND)
    assert dist(game.state.figures["den"].at, (70, 50)) == pytest.approx(11, abs=0.01)
    game = battle([figure("a", 70, 50)], HUNT | {"leash": 7, "hurries": True})
    play(game, *ROUND, *ROUND)
    assert game.state.figures["den"].at == pytest.approx((57, 50), abs=0.01)


def test_v1_one_that_is_slow_to_turn_stays_until_its_prey_is_in_front():
    game = battle([figure("a", 35, 50)], turns_by=60)
    play(game, *ROUND)
    beast = game.state.figures["den"]
    assert (beast.at, beast.facing % 360 in (60, 300)) == ((50, 50), True)


def test_v1_a_state_names_the_abilities_that_it_prefers():
    spit = {"target": "enemy", "reach": 40, "do": [{"damage": 1}]}
    abilities = {"abilities": {"spit": spit, "sting": spit}}
    game = battle([figure("a", 75, 50)], HUNT | {"uses": ["sting"]}, beast=abilities)
    assert told(play(game, *ROUND), "ability", "ability") == ["sting"]


@pytest.mark.parametrize(
    ("to", "terrain", "seen"),
    [([66, 50], [], True), ([66, 50], [ROCK], False), ([50, 66], [], False)],
)
def test_v1_it_sees_within_its_arc_and_not_through_rock(to, terrain, seen):
    start = [it + 0.9 * (it > 50) for it in to]
    game = battle(
        [figure("a", *start)],
        REST,
        HUNT,
        {"event": "seen"},
        case={"terrain": terrain},
        sight={"within": 14.5, "arc": 90},
        prey_within=0,
    )
    play(game, {"move": {"figure": "a", "to": to}})
    assert (state(game), game.state.lairs["den"].noticed) == (
        ("then", ("a",)) if seen else ("first", ())
    )


@pytest.mark.parametrize(("pace", "after"), [("walk", "first"), ("march", "then")])
def test_v1_it_hears_the_noises_that_its_table_names(pace, after):
    game = battle(
        [figure("a", 80, 50)], REST, HUNT, {"event": "heard", "noise": ["march"]}, hearing=35
    )
    play(game, {"move": {"figure": "a", "to": [79, 50], "pace": pace}})
    assert state(game) == after


@pytest.mark.parametrize(("kind", "after"), [("cold", "first"), ("fire", "then")])
def test_v1_a_kind_of_damage_can_change_its_mind_and_the_log_says_why(kind, after):
    zap = {"target": "enemy", "do": [{"damage": 9, "kind": kind}]}
    wizard = {"wizard": BEAST | {"role": "foot", "abilities": {"zap": zap}}}
    row = {"event": "wounded", "damage_kind": ["fire"], "why": "it burns"}
    game = battle([figure("a", 58, 50, "wizard")], REST, HUNT, row, units=wizard)
    events = play(game, {"use": {"figure": "a", "ability": "zap", "target": "den"}})
    assert (state(game), told(events, "monster-state", "why")) == (
        after,
        ["it burns"] * (after == "then"),
    )


@pytest.mark.parametrize(("then", "side"), [(HUNT, None), ({"behaviour": "defect"}, "west")])
def test_v1_a_bribe_buys_peace_or_service(then, side):
    toll = {"who": "enemies", "target": "enemy", "coins": 20, "do": [{"story": "It bites it."}]}
    game = battle(
        [figure("a", 60, 50)],
        HUNT,
        then,
        {"event": "bribed", "coins": 20},
        {"abilities": {"toll": toll}},
    )
    game.state.sides["west"].purse = 20
    events = play(game, {"use": {"figure": "a", "ability": "toll", "target": "den"}}, *ROUND)
    assert (game.state.figures["den"].side, told(events, "attack", "target")) == (side, [])


def test_v1_a_pack_can_break_and_run_from_the_table():
    row = {"event": "pack-fell", "when": {"pack_at_most": 1}}
    game = battle(
        [figure("a", 65, 50, "bowman")], REST, REST | {"pack": "flees"}, row, pack={"cub": 2}
    )
    field = game.rules.field(game.state)
    cub = max(lairs.pack_of(field, game.state.lairs["den"]), key=lambda it: it.at)
    events = play(game, {"shoot": {"figure": "a", "target": cub.id}}, *ROUND * 8)
    assert (state(game), len(told(events, "got-away", "figure"))) == ("then", 1)


@pytest.mark.parametrize("steps_aside", [False, True])
def test_v2_a_heavy_attack_lands_a_turn_later_on_the_ground_that_it_marked(steps_aside):
    rock = {
        "target": "point",
        "reach": 40,
        "do": [{"damage": 4, "within": 0.5, "armour_roll": False}],
    }
    game = battle(
        [figure("a", 75, 50)],
        HUNT | {"closes": "stays"},
        beast={"abilities": {"rock": rock}},
        case={"faces": [6] * 9},
        heavy=["rock"],
    )
    assert told(play(game, *ROUND), "marked", "at") == [[75, 50]]
    assert game.state.figures["a"].health == 20
    play(game, *[{"move": {"figure": "a", "to": [75, 54]}}] * steps_aside, *ROUND)
    assert game.state.figures["a"].health == (20 if steps_aside else 16)


def test_v1_what_it_seizes_is_dragged_home_and_falls_there_unless_it_is_freed():
    def seized():
        first = HUNT | {"seizes": {"status": "gripped"}, "hurries": True}
        then = {"behaviour": "carry-off", "turns": 2, "hurries": True}
        game = battle(
            [figure("a", 72, 50), figure("b", 150, 20), figure("c", 150, 30)],
            first,
            then,
            {"event": "seized"},
        )
        assert told(play(game, *ROUND), "seized", "target") == ["a"]
        play(game, *ROUND, *ROUND)
        assert dist(game.state.figures["a"].at, (50, 50)) < 3
        return game

    assert told(play(seized(), *ROUND), "devoured", "target") == ["a"]
    freed = seized()
    freed.state.figures["a"].statuses = ()
    assert told(play(freed, *ROUND), "devoured", "target") == []


def test_v5_a_thief_takes_what_lies_on_the_table_off_the_edge_with_its_hoard():
    leave = {"behaviour": "leave", "with_hoard": True, "hurries": True}
    row = {"event": "turn-start", "when": {"loot": False}}
    game = battle([figure("a", 150, 20)], {"behaviour": "steal", "hurries": True}, leave, row)
    game.state.dropped = (Dropped(Held("light-step-boots", "west"), (70, 50)),)
    play(game, *ROUND * 5, {"concede": "west"})
    (spoil,) = game.state.result.spoils
    assert (state(game), game.state.lairs["den"].hoard) == ("gone", "none")
    assert (spoil.item, spoil.lair) == ("light-step-boots", "den")


@pytest.mark.parametrize("feuds", [False, True])
def test_v4_monsters_of_different_lairs_fight_if_one_of_them_feuds(feuds):
    sites = [
        {"id": "den", "monster": "beast", "at": [50, 50]},
        {"id": "wyrm", "monster": "red-dragon", "at": [75, 50]},
    ]
    game = battle(
        [figure("a", 190, 10)], HUNT | {"hurries": True}, case={"lairs": sites}, feuds=feuds
    )
    assert set(told(play(game, *ROUND * 2), "attack", "figure")) == (
        {"den", "wyrm"} if feuds else set()
    )


def test_v6_one_that_is_shot_and_cannot_answer_takes_cover():
    row = {"event": "turn-end", "when": {"unanswered_turns": 1}}
    cover = {"behaviour": "take-cover", "hurries": True}
    game = battle(
        [figure("a", 62, 66, "bowman")], HUNT | {"leash": 1}, cover, row, case={"terrain": [ROCK]}
    )
    shot = {"shoot": {"figure": "a", "target": "den"}}
    play(game, shot, *ROUND, *ROUND)
    with pytest.raises(Refusal, match="hides"):
        play(game, shot)


def test_v1_a_state_can_hide_it_from_afar():
    game = battle(
        [figure("a", 70, 50, "bowman"), figure("b", 50, 58, "bowman")], REST | {"status": "lurking"}
    )
    with pytest.raises(Refusal, match="hidden from beyond 8"):
        play(game, {"shoot": {"figure": "a", "target": "den"}})
    assert told(play(game, {"shoot": {"figure": "b", "target": "den"}}), "attack", "target") == [
        "den"
    ]


@pytest.mark.parametrize(("hearing", "after"), [(20, "then"), (19.9, "first")])
def test_v1_it_hears_what_is_exactly_at_the_limit(hearing, after):
    row, sizes = {"event": "heard", "noise": ["march"]}, {"radius": 1}
    game = battle([figure("a", 73, 50)], REST, HUNT, row, beast=sizes, hearing=hearing)
    play(game, {"move": {"figure": "a", "to": [72, 50], "pace": "march"}})
    assert state(game) == after


def test_l9_a_table_that_forgets_death_does_not_cheat_it():
    frail, slayer = {"health": 1, "radius": 1}, {"slayer": BEAST | {"role": "foot", "radius": 1}}
    game = battle([figure("a", 52, 50, "slayer")], REST, beast=frail, units=slayer)
    play(game, {"attack": {"figure": "a", "target": "den"}})
    assert state(game) == "dead"


def test_v1_a_pack_that_screens_its_leader_meets_the_nearest_who_threatens_it():
    west = [figure("a", 58, 50), figure("b", 42, 50), figure("far", 50, 90)]
    game = battle(west, REST | {"pack": "screens"}, pack={"cub": 1})
    field = game.rules.field(game.state)
    (cub,) = lairs.pack_of(field, game.state.lairs["den"])
    for at, met in (((54, 55), "a"), ((46, 55), "b"), ((47, 86), "b")):
        cub.at = at
        assert packs.prey_of(field, cub).id == met

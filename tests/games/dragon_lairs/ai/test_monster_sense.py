"""The computer fights a monster by its content: every beast here is made up, under a new id."""

from math import dist

import pytest

from skirmish.ai import computer
from skirmish.battle import BattleRequest
from skirmish.effects import Timed
from skirmish.games.dragon_lairs.ai.monster_ways import banes
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.ai.worth import worth
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.minds.prey import company_of
from skirmish.games.dragon_lairs.rules.state import Figure, Hold, Mark
from skirmish.games.dragon_lairs.ruleset import DragonLairs
from skirmish.geometry import turn_to
from skirmish.kernel import Position, play_out
from tests.games.dragon_lairs.ai.test_battle_skills import CONTENT, Idle, Staged, line, one

LEVELS = ["easy", "normal", "hard"]
SEEDS = range(4)
SLAY = {"objectives": [{"goal": "slay", "lair": "den"}]}
BODY = {"role": "monster", "radius": 2, "health": 200, "melee": "d2", "cost": 100}
STILL = {"behaviour": "hunt", "closes": "stays"}
BLAST = {
    "target": "point",
    "reach": 40,
    "action": False,
    "do": [{"damage": "3d6", "who": "enemies", "within": 2}],
}
MENDS = [
    {"event": "turn-end", "when": {"not": {"has_status": ["numb"]}}, "do": [{"heal": 20}]},
    {
        "event": "wounded",
        "when": {"damage_kind": ["cold"]},
        "do": [{"status": "numb", "who": "self", "turns": 1}],
    },
]
PARTS = {
    "weapons": {"icicle": {"kind": "cold"}},
    "statuses": {
        "numb": {"modifiers": [{"rolls": ["attack"], "add": -1}]},
        "iced": {"weapons": ["icicle"]},
        "gripped": {"modifiers": [{"traits": ["cannot-move"]}]},
    },
    "terrain": {"ice-well": {"triggers": [{"event": "entered", "do": [{"status": "iced"}]}]}},
}


def modded(body=None, state=STILL, states=None, **monster):
    ends = {"gone": {"behaviour": "gone"}, "dead": {"behaviour": "dead", "pack": "flees"}}
    entry = {"unit": "thing", "hoard": "red-hoard", "start": "first"}
    entry["states"] = {"first": state} | ends | (states or {})
    units = {"thing": BODY | (body or {}), "whelp": BODY | {"radius": 1, "health": 9, "cost": 15}}
    return CONTENT.with_entries(PARTS | {"units": units, "monsters": {"thing": entry | monster}})


def den(content, ours, theirs=(), seed=0, us=SLAY, **table):
    """The monster stands at (50, 50), facing east."""
    lairs = [{"id": "den", "monster": "thing", "at": [50, 50]}]
    return Staged(ours, theirs, seed, us, content, lairs=lairs, **table)


def play(game, level="normal", rounds=1):
    last = max(game.state.round, 1) + rounds
    players = {"us": computer(level), "them": Idle()}
    out = play_out(game.rules, game.position, players, lambda state: state.round >= last)
    assert out.fumbles == []
    game.events += out.events
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_v2_it_steps_out_of_marked_ground_and_does_not_walk_into_it(level):
    content, caught = modded({"abilities": {"lob": BLAST}}, heavy=["lob"]), 0
    for seed in range(6):
        ours = [one("bow", "yeoman", 63, 51.5), one("foot", "spearman", 67, 50)]
        game = den(content, ours, seed=seed)
        game.state.lairs["den"].mark = Mark("lob", (63, 50))
        play(game, level)
        caught += len(game.told("harmed"))
    assert caught <= 1  # A roll of 1 is too short to get out by.


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_v1_it_keeps_out_of_an_arc_that_harms(level):
    def left_in_front(body):
        count = 0
        for seed in SEEDS:
            ours = line("foot", "spearman", 63, 48, 3)
            game = den(modded(body, {"behaviour": "rest"}), ours, seed=seed)
            game.state.lairs["den"].hoard = "none"  # Or the first to arrive would run off with it.
            assert play(game, level, 7).told("attack")
            count += sum(abs(turn_to((50, 50), 0, game[it["id"]].at)) < 45 for it in ours)
        return count

    stare = {"status": "numb", "turns": 1, "who": "enemies", "cone": 90, "within": 8}
    glaring = {"triggers": [{"event": "turn-start", "do": [stare]}]}
    assert 3 * left_in_front(glaring) < left_in_front({})  # A good blow may be worth a stare.


def company(prey):
    """Each figure's friends within 4 steps, and in contact, after two rounds of an advance."""
    content = modded({"abilities": {"lob": BLAST | {"reach": 1}}}, STILL | {"prey": prey})
    near, touching = [], []
    for seed in SEEDS:
        ours = line("foot", "spearman", 82, 45, 5)
        game = play(den(content, ours, seed=seed), rounds=2)
        near += [len(company_of(game.field, game[it["id"]])) for it in ours]
        touching += [len(game.field.friends_touching(game[it["id"]])) for it in ours]
    return near, touching


def test_v1_it_spreads_where_the_thickest_is_wanted_and_not_where_stragglers_are():
    assert 2 * sum(company("thickest")[1]) < sum(company("nearest")[1])
    assert min(company("most-alone")[0]) > 0


def with_whelp(game, at):
    game.state.figures["whelp"] = Figure(
        "whelp", "Whelp", "whelp", None, None, 9, at=at, presence="standing", pack_of="den"
    )
    return game


def test_v3_it_shoots_the_leader_of_a_pack_past_a_nearer_whelp():
    game = den(modded({"health": 20}), [one("bow", "yeoman", 50, 64)])
    assert play(with_whelp(game, (56, 60))).told("attack", figure="bow", target="den")


@pytest.mark.parametrize(("pack", "points"), [("flees", 115), ("follows", 100)])
def test_v3_a_leader_is_worth_its_pack_too_if_that_would_flee(pack, points):
    content = modded(states={"dead": {"behaviour": "dead", "pack": pack}}, pack={"whelp": 1})
    game = with_whelp(den(content, [one("bow", "yeoman", 50, 90)], us={}), (50, 60))
    assert worth(Situation(game.field, "us", {}, Temperament(), {}), game["den"]) == points


@pytest.mark.parametrize(("state", "shoots"), [({"behaviour": "rest"}, False), (STILL, True)])
def test_v1_a_pack_is_its_enemy_unless_it_lies_at_peace(state, shoots):
    content = modded(state=state, pack={"whelp": 1}, prey_within=2)
    game = with_whelp(den(content, [one("bow", "yeoman", 50, 70)], us={}), (50, 60))
    assert bool(play(game).told("attack", target="whelp")) == shoots


def test_v3_it_fetches_whatever_kind_of_damage_stops_a_monster_mending():
    well = [{"kind": "ice-well", "outline": [[72, 58], [79, 58], [79, 65], [72, 65]]}]

    def armed(body):
        ours = line("foot", "spearman", 85, 48, 3)
        game = play(den(modded(body), ours, terrain=well), rounds=4)
        return sum(any(it.status == "iced" for it in game[x["id"]].statuses) for x in ours)

    assert armed({"triggers": MENDS}) >= 2
    assert armed({}) == 0


def test_v3_banes_are_read_from_the_shipped_monsters_too():
    codex = Codex(CONTENT)
    feared = {key for key in codex.monsters if banes(codex, key) == {"fire"}}
    assert feared >= {"bridge-troll", "hydra", "brood-mother"}
    assert not banes(codex, "red-dragon") | banes(codex, "elder-dragon")


@pytest.mark.parametrize("level", LEVELS)
def test_v3_it_frees_a_friend_that_is_seized(level):
    loose = {"who": "enemies", "target": "friend", "reach": 4, "do": [{"clear": "gripped"}]}
    content = modded({"abilities": {"prise": loose}}, {"behaviour": "carry-off"})
    game = den(content, [one("held", "spearman", 53.2, 50), one("foot", "spearman", 56, 50)])
    game["held"].statuses = (Timed("gripped", None, None),)
    game.state.lairs["den"].held = Hold("held", "gripped")
    assert not play(game, level)["held"].statuses


def test_v3_it_makes_for_the_road_of_a_monster_that_is_leaving():
    content = modded({"stride": 0.1}, {"behaviour": "leave"})
    game = den(content, [one("foot", "spearman", 20, 75)], table=[120, 120])
    play(game)
    assert dist(game["foot"].at, (20, 50)) < 25 - 0.8 * dist(game["foot"].at, (20, 75))


@pytest.mark.parametrize("level", LEVELS)
def test_b3_it_closes_to_see_what_hides(level):
    content = modded({"modifiers": [{"seen_within": 4}]}, {"behaviour": "rest"})
    game = play(den(content, [one("bow", "yeoman", 64, 50)]), level, 6)
    assert game.told("attack", figure="bow", target="den")


@pytest.mark.parametrize(("rival_at", "pays"), [(38, True), (2, False)])
def test_v3_it_hires_a_monster_only_if_a_rival_is_near_it(rival_at, pays):
    fee = {"who": "enemies", "target": "enemy", "reach": 10, "coins": 40, "do": [{"story": "Ta."}]}
    content = modded(
        {"abilities": {"fee": fee}},
        {"behaviour": "rest"},
        {"hired": {"behaviour": "defect"}},
        transitions=[{"from": ["first"], "event": "bribed", "coins": 40, "to": "hired"}],
    )
    game = den(
        content, [one("foot", "spearman", 60, 50)], [one("orc", "spearman", rival_at, 50)], us={}
    )
    game.state.sides["us"].purse = 40
    assert bool(play(game).told("defected")) == pays


def test_l7_it_robs_at_once_a_monster_that_no_decoy_can_draw_off():
    content = modded(state={"behaviour": "hunt", "leash": 4}, prey_within=10)
    either = {"objectives": [{"goal": "plunder", "lair": "den"}, *SLAY["objectives"]]}
    game = play(den(content, line("foot", "spearman", 72, 45, 6), us=either), rounds=9)
    assert game.state.lairs["den"].plundered_by == "us"


@pytest.mark.parametrize("level", LEVELS)
def test_l9_in_a_race_it_waits_for_a_rival_until_the_monster_is_worn_down(level):
    def attacks(health):
        content = modded({"melee": "2d8"}, {"behaviour": "rest"}, prey_within=8)
        ours, theirs = line("foot", "spearman", 68, 47, 4), line("orc", "spearman", 5, 47, 4)
        game = den(content, ours, theirs)
        game["den"].health = health
        return play(game, level, 5).told("attack", target="den")

    assert attacks(10) and not attacks(200)


def test_hard_searches_against_a_monster():
    game = den(modded(), line("foot", "spearman", 56, 48, 3))
    reasons, player = [], computer("hard")

    class Listener:
        def answer(self, prompt):
            reasons.append((choice := player.choose(prompt)).reason)
            return choice[0]

    play_out(game.rules, game.position, {"us": Listener()}, lambda state: state.round > 1)
    assert any("after the reply" in it for it in reasons)


RULES = DragonLairs(CONTENT)


@pytest.mark.slow
@pytest.mark.parametrize("race", [it for it in RULES.codex.scenarios if it.startswith("race-")])
def test_hard_and_easy_finish_every_race_with_legal_orders(race):
    position = Position(RULES.start(BattleRequest(race)), 3)
    players = dict(zip(RULES.seats(position.state), map(computer, ("hard", "easy")), strict=True))
    assert play_out(RULES, position, players).fumbles == []
    assert position.state.result

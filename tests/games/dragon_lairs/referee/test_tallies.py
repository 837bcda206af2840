"""Whatever the engine or a referee can produce can be recorded, and settles as it was fought."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from pydantic import TypeAdapter

from skirmish.games.dragon_lairs.referee import Answers, calls
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField, Tabletop
from skirmish.games.dragon_lairs.referee.tallies import tallies
from skirmish.games.dragon_lairs.rules.abilities import abilities_of
from skirmish.kernel import RandomPlayer, Refusal
from tests.games.dragon_lairs.campaign.saga import PIPE, Saga, base_content
from tests.games.dragon_lairs.campaign.test_recording import enter, fell, refuses
from tests.games.dragon_lairs.referee.scripted_step import AskingStep, Needed

CALL = TypeAdapter(calls.Call)
BROOD = {"name": "Brood", "do": [{"summon": "skeleton"}]}
LONG = {"rounds": 6}


def mustered(scenario, seed, **fields):
    """The bones raise and summon, and the yeomen have things to drop."""
    content = base_content()
    bones = content.entries("factions", object)["bones"]
    entries = {
        "spells": {"brood": BROOD},
        "factions": {"bones": bones.model_copy(update={"spells": ("raise", "brood")})},
        "scenarios": {
            key: it.model_copy(update=LONG)
            for key, it in content.entries("scenarios", object).items()
            if key in ("caves", "hunt", "triangle")
        },
    }
    saga = Saga(scenario, entries=entries, seed=seed, **fields).camp()
    return saga.grant("yeomen", PIPE).grant("bones", "charm").march()


def any_call(field, rng):
    state, standing = field.state, field.standing()
    one, other = (rng.choice(standing).id if standing else "" for _ in range(2))
    lair = rng.choice([*state.lairs, ""])
    casters = [(it.id, key) for it in standing for key in abilities_of(field, it)] or [("", "")]
    caster, ability = rng.choice(casters)
    fallen = [it.id for it in state.figures.values() if it.presence == "fallen"] or [one]
    target = rng.choice(fallen) if ability == "raise" else None
    item = rng.choice([it.held.item for it in state.dropped] or [""])
    weighted = [
        (8, {"call": "health", "figure": one, "health": 0, "by": other}),
        (10, {"call": "use", "figure": caster, "ability": ability, "target": target}),
        (5, {"call": "pick-up", "figure": one, "item": item}),
        (5, {"call": "hoard", "lair": lair, "to": rng.choice(["carried", "won"]), "figure": one}),
        (4, {"call": "end-turn"}),
        (0.3, {"call": "concede", "side": rng.choice(list(state.sides))}),
        (0.3, {"call": "stop"}),
    ]
    weights, choices = zip(*weighted, strict=True)
    return rng.choices(choices, weights)[0]


def refereed(saga, rng):
    top, call = Tabletop(saga.state.battle.copy()), {"call": "begin"}
    while not top.battle.result:
        step = AskingStep(Answers(roll=True, given=("Nobody",)), rng.randrange(10**6), 0)
        field = MeasuredField(saga.rules.codex, deepcopy(top), step)
        with suppress(Refusal, Needed):
            calls.make(field, CALL.validate_python(call or any_call(field, rng)))
            top = field.top
        call = None
    return top.battle


def played(saga, rng):
    game, player = saga.game, RandomPlayer()
    while not (game.state.battle and game.state.battle.result):
        if questions := game.questions():
            game.answer(questions[0].seat, player.answer(game.prompt(questions[0])))
        else:
            game.advance()
    return game.state.battle


def check_recordable(fight, scenario, seed, **fields):
    battle = fight(mustered(scenario, seed, **fields), Random(seed))
    recorded, settled = (mustered(scenario, seed, **fields) for _ in range(2))
    muster = list(recorded.state.battle.figures)
    enter(recorded, **tallies(recorded.rules.codex, battle, battle.result, muster))
    settled.game.intervene(lambda state, step: settled.rules.end_battle(state, battle.result, step))
    settled.settle()
    assert recorded.state.warbands == settled.state.warbands
    assert [recorded.place(it) for it in recorded.state.artifacts] == [
        settled.place(it) for it in settled.state.artifacts
    ]


GROWTH = {"kit": True, "ranks": True, "injuries": True, "income": "200"}
SETTINGS = [
    {"scenario": "caves", "options": GROWTH},
    {"scenario": "triangle", "warbands": ["yeomen", "bones", "yeomen"], "options": GROWTH},
    {"scenario": "caves"},
    {"scenario": "hunt", "options": {"pipe_is_prize": True}},
    {"scenario": "triangle", "warbands": ["yeomen", "bones", "yeomen"]},
]


@pytest.mark.slow
@pytest.mark.parametrize("setting", SETTINGS, ids=lambda it: it["scenario"])
def test_k3_e13_any_refereed_battle_is_recordable(setting):
    for seed in range(25):
        check_recordable(refereed, seed=seed, **setting)


@pytest.mark.parametrize("seed", range(4))
def test_k3_e13_any_played_battle_is_recordable(seed):
    check_recordable(played, "triangle", seed, warbands=["yeomen", "bones", "yeomen"])


@pytest.mark.parametrize("seed", range(4))
def test_p1_a_played_battle_earns_the_same_when_it_is_recorded(seed):
    check_recordable(played, "caves", seed, options=GROWTH)


def test_b7_three_are_felled_and_one_is_raised():
    sides = {"cursed-legion": fell("cursed-legion-2", "cursed-legion-3")}
    saga = Saga("meadow", warbands=["humans", "cursed-legion"]).march()
    refuses(saga, "more kills", sides={"cursed-legion": {"kills": {"cursed-legion-1": 1}}})
    enter(saga, sides=sides | {"humans": {"kills": {"humans-1": 3}}})
    assert saga["humans"].roster[0].kills == 3


def test_names_match_however_they_are_typed():
    saga = Saga().camp().order("yeomen", rename={"figure": "yeomen-2", "name": "O'Neil"}).march()
    refuses(saga, "given twice", sides={"bones": {}, "BONES": {}})
    lairs = {"Red Dragon": {"plundered_by": "Bones"}}
    enter(saga, winner="BONES", sides={"YEOMEN": fell("o\u2019neil ")}, lairs=lairs)
    (battle,) = saga.state.battles
    assert (battle.winner, battle.plundered) == ("bones", ("red",))
    assert [it.figure for it in battle.sides[0].casualties] == ["yeomen-2"]


def test_a4_a_recorded_concession_is_scored_as_a_played_one():
    recorded = enter(Saga().march(), winner="yeomen", sides={"bones": {"routed": True}})
    conceded = Saga().deploy().order("bones", concede="bones")
    assert recorded["yeomen"].score == conceded["yeomen"].score == 93.25

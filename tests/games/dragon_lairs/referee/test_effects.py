"""Every verb, and the newer parts of content, on a real table."""

from pathlib import Path

import pytest

from skirmish.battle import BattleRequest
from skirmish.effects.vocabulary import VERBS
from skirmish.games.dragon_lairs.referee import Answers, calls, from_scenario
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.referee.sheet import sheet, told
from skirmish.kernel import Refusal
from tests.effects.samples import ACTIONS, BURN, PACK
from tests.games.dragon_lairs.referee.scripted_step import AskingStep
from tests.games.dragon_lairs.referee.test_calls import CALL, Referee
from tests.games.dragon_lairs.rules.battles import LAIR, PAWN, figure, modded, staged

COOKBOOK = Path(__file__).parents[4] / "content" / "examples" / "cookbook"
SPIKES = """
terrain: {spikes: {name: Spikes, triggers: [{event: entered, do: [{damage: 1, armour_roll: no}]}]}}
items: {charm: {name: Charm, bearer: {}}}
"""
LOGGED = {
    "heal": "z heals 1",
    "damage": "does 2 to z",
    "status": "Itch",
    "clear": "Itch",
    "push": "3.0 steps straight back",
    "summon": "Spearman",
    "revive": "again",
    "strike": "Rear",
    "move": "Move z 4 steps away from a.",
    "teleport": "Put a on the free spot nearest z.",
    "pull": "Pull z up to 3 steps straight towards a.",
    "swap": "Swap a and z",
    "join": "west",
    "become": "becomes a Spearman",
    "state": "is now hunting",
    "terrain": "Lay wood within 3 steps of z",
    "clear_terrain": "Remove each piece of wood",
    "contest": "12",
    "absorb": "0.5",
    "counter": "Rage",
    "coins": "5 coins",
    "give": "receives Charm",
    "take": "Charm no more",
    "story": "Night falls.",
    "win": "Victory for west",
    "lose": "rout",
}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("referee") / "mod", PACK + SPIKES)


def refereed(content, **effects):
    west = [figure("a", 100, 10, "adept"), figure("b", 100, 20)]
    return Referee(staged(west, content=content, units={"adept": PAWN | effects}, lairs=[LAIR]))


def make(referee, call, *given, **facts):
    """The log of a call whose dice are rolled for it."""
    step = AskingStep(Answers(given=given, roll=True), 1, 0)
    field = MeasuredField(referee.codex, referee.top, step)
    calls.make(field, CALL.validate_python({"call": call} | facts))
    return [told(field, it) for it in step.events]


def card(referee, key="a"):
    return next(it for it in sheet(referee.field())["figures"] if it["id"] == key)


@pytest.mark.parametrize("verb", [it for it in VERBS if it != "choose"])  # That is for camp.
def test_every_verb_is_carried_out_or_told_to_the_referee(content, verb):
    own = {"give": {"give": "charm"}, "take": {"take": "charm"}, "state": {"state": "hunting"}}
    do = [own.get(verb, ACTIONS[verb][0])]
    do = {"clear": [{"status": "itch"}], "take": [own["give"]]}.get(verb, []) + do
    triggers = []
    if verb == "absorb":
        triggers, do = [{"event": "before-damage", "do": do}], [BURN | {"who": "self"}]
    referee = refereed(content, abilities={"it": {"target": "enemy", "do": do}}, triggers=triggers)
    make(referee, "health", figure="z", health=PAWN["health"] - 1)
    if verb == "revive":
        make(referee, "health", figure="b", health=0)
    target, given = "wyrm" if verb == "state" else "z", ["rear"] * (verb == "strike")
    _, *log = make(referee, "use", *given, figure="a", ability="it", target=target)
    assert LOGGED[verb] in " ".join(log[len(do) - 1 :])
    assert (referee.state.phase == "over") == (verb in ("win", "lose"))


def test_a_weapon_strikes_as_far_as_its_reach(content):
    referee = refereed(content, weapons=["pike"])
    assert make(referee, "attack", figure="a", target="z", distance=2)
    with pytest.raises(Refusal, match="reaches 2"):
        make(referee, "attack", figure="a", target="z", distance=2.5)


def test_a_weapon_must_be_reloaded(content):
    referee = refereed(content, weapons=["arbalest"])
    shot = {"figure": "a", "target": "z", "weapon": "bow", "distance": 9}
    make(referee, "attack", **shot)
    assert "Reloading until round 3" in card(referee)["notes"]
    with pytest.raises(Refusal, match="reloading"):
        make(referee, "attack", **shot)


def test_a_cone_falls_on_those_pointed_out(content):
    do = [{"status": "itch", "within": 8, "cone": 60}]
    referee = refereed(content, abilities={"it": {"target": "point", "do": do}})
    make(referee, "use", ["z"], figure="a", ability="it")
    assert [key for key, it in referee.state.figures.items() if it.statuses] == ["z"]


def test_moving_and_entering_terrain_can_be_reported(content):
    referee = refereed(content, triggers=[{"event": "moved", "do": [{"counter": "rage"}]}])
    assert [it["into"] for it in card(referee)["reports"]] == [None, "spikes"]
    make(referee, "moved", figure="a")
    make(referee, "moved", figure="a", into="spikes")
    assert (card(referee)["notes"], card(referee)["health"]) == (["Rage: 1"], PAWN["health"] - 1)


def test_wild_figures_are_prompted_and_neutral_ones_are_not(content):
    do = [{"summon": "spearman", "side": side} for side in ("wild", "neutral")]
    referee = refereed(content, abilities={"it": {"do": do}})
    make(referee, "use", figure="a", ability="it")
    log = make(referee, "end-turn") + make(referee, "end-turn")
    assert [it for it in log if "goes for" in it] == ["Spearman 1 goes for the nearest enemy."]


def test_a_scenarios_script_runs_under_the_referee(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    battle = from_scenario(BattleRequest("late-riders"), [COOKBOOK])

    def report(call):
        made = CALL.validate_python({"call": call})
        assert battle.make(made, Answers(roll=True), battle.view()["stamp"]) is None

    report("begin")
    mustered = len(battle.view()["figures"])
    for _ in range(4):
        report("end-turn")
    assert "Horns in the west." in battle.view()["log"][-1]
    assert len(battle.view()["figures"]) == mustered + 2

import json
import multiprocessing
from dataclasses import replace

import pytest

from skirmish.games.dragon_lairs.views.raids import raids
from skirmish.kernel import Refusal
from skirmish.lab.arena import Arena
from skirmish.lab.running import run
from skirmish.lab.trials import BattleTrial, CampaignTrial, dump_trial, load_trial
from skirmish.play import BattleRequest, catalogue
from tests.lab.duel import write_mod


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return catalogue.load("dragon-lairs", [write_mod(tmp_path_factory.mktemp("lab") / "duel")])


def duels(count, scenario="duel", **changes):
    request = BattleRequest(scenario, **changes)
    return [BattleTrial(request, {}, seed, seed % 2 == 1) for seed in range(count)]


def test_trials_survive_json():
    battle = BattleTrial(BattleRequest("a", {"b": "c"}, {"b": ["d"]}), {}, 1, True, {"b": {"e": 1}})
    for trial in (battle, CampaignTrial("a", [("b", "ai")], 1, False, {"c": "d"})):
        assert load_trial(json.loads(json.dumps(dump_trial(trial)))) == trial


@pytest.mark.slow
def test_outcomes_are_the_same_in_any_process_and_after_any_others(content):
    trials = [*duels(9), CampaignTrial("feud", [("mice", "ai"), ("giants", "ai")], 1)]
    told = []
    spread = run(content, trials, jobs=2, progress=lambda *now: told.append(now))
    assert spread.finished
    assert [each.trial for each in spread.outcomes] == trials
    assert spread.outcomes == run(content, trials[::-1], jobs=1).outcomes[::-1]
    assert told == [(done, 10) for done in range(11)]


def test_an_entrant_is_credited_wherever_it_sat(content):
    outcomes = run(content, duels(8, factions={"north": "giants"}), jobs=1).outcomes
    assert {each.winner for each in outcomes} == {"north"}
    assert {each.first for each in outcomes} == {"south", "north"}
    warbands = [("mice", "random"), ("giants", "ai")]
    trials = [CampaignTrial("feud", warbands, 1, swapped) for swapped in (False, True)]
    assert [(it.winner, it.battles) for it in run(content, trials, 1).outcomes] == [(1, [1, 1])] * 2


def test_a_swap_moves_the_player_and_warband_and_leaves_the_sides_reinforcements(content):
    request = BattleRequest("mismatch", gear={"south": ["bandages"]})
    trial = BattleTrial(request, {"south": "random"}, 1, True, {"south": {"giant": 1}})
    with Arena(content).open(trial, None) as game:
        state = game.resting_state()
        assert game.seats() == {"south": "ai", "north": "random"}
    assert (state.sides["south"].gear, state.sides["north"].gear) == ((), ("bandages",))
    assert sorted((each.side, each.unit) for each in state.figures.values()) == [
        *[("north", "giant")] * 3,
        ("north", "mouse"),
        *[("south", "mouse")] * 2,
    ]


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_an_interrupt_keeps_what_is_finished_and_leaves_no_worker(content, jobs):
    def interrupt(done, total):
        if done == 3:
            raise KeyboardInterrupt

    before = multiprocessing.active_children()
    played = run(content, duels(2000), jobs, progress=interrupt)
    assert not played.finished
    assert len(played.outcomes) == 3
    assert played.outcomes == run(content, [it.trial for it in played.outcomes], 1).outcomes
    assert multiprocessing.active_children() == before


@pytest.mark.slow
def test_a_worker_that_dies_is_reported(content, tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("import os\nclass B:\n def answer(self, p): os._exit(3)\n", encoding="utf-8")
    with pytest.raises(Refusal, match="worker process died"):
        run(content, [replace(it, players={"south": str(bot)}) for it in duels(2)], jobs=2)


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bots_error_is_reported(content, tmp_path, jobs):
    bot = tmp_path / "bot.py"
    bot.write_text("class B:\n def answer(self, p): 1 / 0\n", encoding="utf-8")
    with pytest.raises(Refusal, match="division by zero"):
        run(content, [replace(it, players={"south": str(bot)}) for it in duels(2)], jobs)


def test_a_bad_trial_is_refused_before_any_is_played(content):
    told = []
    trials = [*duels(2), replace(duels(1)[0], extra={"south": {"gaint": 1}})]
    with pytest.raises(Refusal, match="did you mean 'giant'"):
        run(content, trials, jobs=1, progress=lambda *now: told.append(now))
    assert told == []


def test_a_raid_is_named_for_the_furthest_that_it_got(content):
    with Arena(content).open(BattleTrial(BattleRequest("lone-hunt"), {}, 1), None) as game:
        state = game.resting_state()
    (id,) = state.lairs
    events = [{"type": "monster-state", "figure": id}]
    assert raids(state, []) == {id: "untouched"}
    assert raids(state, events) == {id: "woken"}
    assert raids(state, [*events, {"type": "hoard-taken", "lair": id}]) == {id: "failed"}
    state.lairs[id].attackers = ("somebody",)
    assert raids(state, events) == {id: "failed"}
    state.lairs[id].plundered_by = "south"
    assert raids(state, events) == {id: "plundered"}
    state.figures[id].presence = "fallen"
    assert raids(state, events) == {id: "slain"}

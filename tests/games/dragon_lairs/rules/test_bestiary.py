"""The shipped monsters (V2 to V6), and the manual's eleventh."""

import json
import re
from pathlib import Path

import pytest

from skirmish.effects import has_tags
from skirmish.games.dragon_lairs.rules import monsters
from skirmish.games.dragon_lairs.rules.bows import why_not_shoot
from skirmish.games.dragon_lairs.rules.minds.intent import intent_of
from skirmish.kernel import Game, RandomPlayer, play_out
from skirmish.kernel.players import passive_reply
from skirmish.kernel.position import dump_position, load_position
from tests.games.dragon_lairs.rules.battles import begun, figure, modded, staged
from tests.games.dragon_lairs.rules.playing import play, told

CODEX = begun().rules.codex
HUNTED = [key for key in CODEX.monsters if f"hunt-{key}" in CODEX.scenarios]
ROUND = ({"end_turn": "west"}, {"end_turn": "east"})
MANUAL = Path(__file__).parents[4] / "docs" / "rules" / "bestiary.md"


def test_v3_ten_monsters_have_a_hunt_and_a_race_and_explain_themselves():
    assert len(HUNTED) == 10
    for key in HUNTED:
        monster = CODEX.monsters[key]
        assert len(CODEX.scenarios[f"race-{key}"].sides) == 2
        assert all(it.text for it in monster.states.values())
        assert all(it.why for it in monster.transitions)
        assert "V6" in {it.rule for it in monster.transitions}


def test_v5_a_skill_that_names_its_figures_is_for_monsters_or_for_soldiers():
    kinds = []
    for skill in CODEX.skills.values():
        if skill.figures.tags or skill.figures.any_tags:
            fits = [key for key in CODEX.units if has_tags(skill.figures, CODEX.tags(key, None))]
            kinds.append({CODEX.units[it].is_monster for it in fits})
    assert kinds.count({True}) == 5
    assert {True, False} not in kinds


@pytest.mark.parametrize("key", CODEX.monsters)
@pytest.mark.parametrize("seed", range(3))
def test_v2_the_intent_shown_as_the_turn_ends_is_what_the_monster_then_does(key, seed, monkeypatch):
    """Random orders stir things up. What is shown just before `end_turn` must then be done."""
    units = ("spearman", "yeoman", "knight", "captain")
    west = [figure(f"w{n}", 24 + 5 * n, 22 + 4 * (n % 3 + seed), units[n % 4]) for n in range(8)]
    site = {"id": "den", "monster": key, "at": [40, 44]}
    side = {"id": "west", "faction": "humans", "figures": west}
    game = staged(west, sides=[side], lairs=[site], table=[80, 64], rounds=8)
    game.position.seed, state, shown, compared = seed, game.position.state, [], []
    act = monsters._act

    class Watcher(RandomPlayer):
        def answer(self, prompt):
            order = super().answer(prompt)
            if "end_turn" in order and (squads := state.sides["west"].standing_orders):
                # The intent is for a table on which nothing more moves.
                up = [it for it in squads[0].figures if state.figures[it].presence == "standing"]
                if up:
                    return {"standing": {"figures": up}}
            if "end_turn" in order and state.figures["den"].presence == "standing":
                it = intent_of(game.rules.field(state), state.lairs["den"])
                shown[:] = it.state, it.prey and it.prey.id, it.goal
            return order

    def acting(field, step, lair, monster, intent):
        compared.append(([lair.state, lair.quarry, intent.goal], list(shown)))
        act(field, step, lair, monster, intent)

    monkeypatch.setattr(monsters, "_act", acting)
    play_out(game.rules, game.position, {"west": Watcher()})
    assert compared
    assert [done for done, _ in compared] == [foretold for _, foretold in compared]


@pytest.mark.parametrize("scenario", [*(f"hunt-{it}" for it in HUNTED), "bad-neighbours"])
def test_v3_random_play_of_a_hunt_ends_the_same_through_a_save_in_every_round(scenario):
    whole, saved = begun(scenario), begun(scenario)
    rules, position, players = saved.rules, saved.position, {"hunters": RandomPlayer()}
    playout, events = play_out(whole.rules, whole.position, players), []
    while not position.state.result:
        now = position.state.round
        events += play_out(rules, position, players, lambda it, n=now: it.round > n).events
        position = load_position(rules, json.loads(json.dumps(dump_position(rules, position))))
    assert (playout.fumbles, Game(rules, position).is_over) == ([], True)
    assert events == playout.events


def test_v3_the_manuals_eleventh_monster_does_what_the_manual_says(tmp_path):
    (text,) = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    site = {"id": "den", "monster": "night-boar", "at": [50, 50]}
    west = [figure("loud", 80, 50), figure("quiet", 50, 30)]
    game = staged(west, content=modded(tmp_path / "mod", text), lairs=[site])
    assert told(play(game, *ROUND), "monster-state", "state") == []
    events = play(game, {"move": {"figure": "loud", "to": [76, 50], "pace": "march"}}, *ROUND)
    assert told(events, "monster-state", "why") == ["it hears running"]
    assert told(events, "marked", "at") == [list(game.state.figures["loud"].at)]


@pytest.mark.parametrize("key", HUNTED)
@pytest.mark.parametrize("bank", [58, 66])
def test_v6_archers_behind_a_moat_get_no_free_kill(key, bank):
    moat = {"kind": "water", "outline": [[bank, 0], [bank + 4, 0], [bank + 4, 100], [bank, 100]]}
    west = [figure(f"w{n}", bank + 6, 36 + 4 * n, "bowman") for n in range(8)]
    site = {"id": "den", "monster": key, "at": [50, 50]}
    game = staged(west, lairs=[site], terrain=[moat], rounds=16)
    state = game.position.state

    class Sniper:
        def answer(self, prompt):
            field, den = game.rules.field(state), state.figures["den"]
            for it in field.standing("west") if prompt.question.seat == "west" else ():
                if den.presence == "standing" and not (it.acted or why_not_shoot(field, it, den)):
                    return {"shoot": {"figure": it.id, "target": "den"}}
            return passive_reply(prompt)

    play_out(game.rules, game.position, dict.fromkeys(("west", "east"), Sniper()))
    is_unhurt = all(state.figures[it["id"]].health == 20 for it in west)
    assert not (state.lairs["den"].slain_by and is_unhurt)


def test_v4_a_rider_can_lead_the_wolves_onto_the_hydra():
    sites = [
        {"id": key, "monster": it.monster, "at": it.at}
        for key, it in CODEX.scenarios["bad-neighbours"].lairs.items()
    ]
    bait = {"bait": {"role": "cavalry", "health": 500, "melee": 1, "cost": 40}}
    game = staged([figure("a", 49, 39, "bait")], units=bait, lairs=sites)
    events = play(game, {"move": {"figure": "a", "to": [48, 40]}}, *ROUND * 10)
    blows = zip(told(events, "attack", "figure"), told(events, "attack", "target"), strict=True)
    kin = {(game.state.figures[one].kin, game.state.figures[other].kin) for one, other in blows}
    assert ("hydra", "wolf-pack") in kin

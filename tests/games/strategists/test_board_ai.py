"""The computer players for the Strategists board games."""

import json
from random import Random

import pytest

from skirmish.ai import computer
from skirmish.ai.hints import hint
from skirmish.battle import BattleRequest
from skirmish.games.strategists.ai.board import player
from skirmish.games.strategists.ai.board.hard import outlook
from skirmish.games.strategists.ai.board.reach import best_walks
from skirmish.games.strategists.ai.board.threats import Threats
from skirmish.games.strategists.ai.board.turn import carry_out
from skirmish.games.strategists.ai.board.worth import Worth
from skirmish.games.strategists.rules.board.paths import Mover
from skirmish.games.strategists.rules.cases import Case
from skirmish.games.strategists.ruleset import RULESET, Strategists
from skirmish.geometry.grid import parse_cell
from skirmish.kernel import Position, Prompt, Question, play_out
from skirmish.packs import load_content

RULES = Strategists(load_content(RULESET.schema))
GAMES = [key for key, it in RULES.codex.scenarios.items() if it.play == "board"]
LEVELS = ["easy", "normal", "hard"]


def staged(game, board, **fields):
    """South to play. The drawing's rows are parted by slashes."""
    drawing = board.replace("/", "\n")
    return RULES.stage(Case(name="drawn", game=game, board=drawing, steps=(), **fields))


def played(state, *levels, turns=1000, seed=1):
    """The game so many turns on, and its events. The last level takes any seats that are left."""
    position, last = Position(state, seed), state.turns + turns
    seats = enumerate(state.sides)
    players = {side: computer(levels[min(at, len(levels) - 1)]) for at, side in seats}
    playout = play_out(RULES, position, players, lambda it: it.turns >= last)
    assert playout.fumbles == []
    return position.state, playout.events


def prompt_in(state, question=None, plan=None):
    question = question or RULES.questions(state)[0]
    return Prompt(RULES, state, question, {} if plan is None else plan, 1)


def order_in(state, level="normal"):
    return computer(level).answer(prompt_in(state))


def on(state, cell):
    return state.occupants[parse_cell(cell)]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_at_every_level_without_a_fumble(game):
    state, _ = played(RULES.start(BattleRequest(game)), "easy", "normal", turns=1)
    for level in LEVELS:
        _, events = played(state.copy(), level, turns=2)
        assert any(it["type"] == "move" for it in events)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("classic", {"toss": "before", "repeat": "any", "shift": "second", "save_turns": True}),
        ("heroes", {"repeat": "extra", "diagonals": True, "trample": True, "cap": 3}),
        ("pips", {"long_horse": "half", "long_horse_bonus": True, "board": "10x10"}),
        ("full-board", {"share_cells": True, "pass_allowance": True, "shift": "each"}),
        ("knights", {"die_per_kind": True, "crossbows": "all", "heavy_horse": "half"}),
        ("facing", {"counted_shots": True, "rear_shots": True, "move_and_shoot": True}),
        ("small-war", {"equals_fall": True, "slingers": "half", "shift": "each"}),
    ],
)
def test_g10_to_g17_options_are_played_without_a_fumble(game, options):
    state = RULES.start(BattleRequest(game, options=options))
    _, events = played(state, "normal", "easy", turns=8)
    assert any(it["type"] == "move" and it["removed"] for it in events)


def test_g3_g11_hard_deploys_and_shifts():
    state = RULES.start(BattleRequest("small-war", options={"shift": "each"}))
    state, events = played(state, "hard", "easy", turns=1)
    assert [it["type"] for it in events].count("shifted") == 2
    assert len(state.figures) == 32


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_g2_the_path_that_removes_most_is_taken(level):
    state = staged("classic", ". . f f / . . f . / f H . .")
    path = order_in(state, level)["move"]["path"]
    assert {"c2", "c3", "d3"} <= set(path)


def test_the_bounded_search_finds_the_richest_move():
    state = staged("classic", "f . f f . / . f . f f / f . H . f / . f f . .")
    mover, worth = Mover(state, on(state, "c2")), Worth(state, "south")
    best = max(worth.gain(it.removed) for it in mover.moves())
    assert max(gain for gain, _ in best_walks(mover, worth.gains, 2)) == pytest.approx(best)


@pytest.mark.parametrize("level", LEVELS)
def test_g8_a_front_that_cannot_be_beaten_is_gone_round(level):
    state = staged("fronts", ". . . / . f . / . F .")
    assert order_in(state, level)["move"]["path"][-2:] in (["a2", "b2"], ["c2", "b2"])


def test_g8_the_last_figure_does_not_fall_with_an_equal():
    state = staged("wall", "f / f / F")
    assert order_in(state) == {"end_turn": "south"}


@pytest.mark.parametrize("level", LEVELS)
def test_g7_an_archer_moves_into_range_and_shoots(level):
    state, _ = played(staged("four-arms", "A . . . f"), level, turns=1)
    assert state.result.winner == "south"


def test_g9_a_figure_turns_about_to_reach_an_enemy_behind_it():
    state = staged("knights", "F^ / . / . / . / fv", rolled=(1,))
    assert order_in(state) == {"move": {"path": ["a5"], "face": "south"}}


def test_normal_stops_out_of_reach_until_its_patience_ends():
    board = "F . . . . . f"
    assert order_in(staged("classic", board))["move"]["path"][-1] == "c1"
    assert order_in(staged("classic", board, quiet=10))["move"]["path"][-1] == "d1"


def test_g8_a_front_is_no_threat_to_an_equal():
    state = staged("fronts", "f / . / . / F / H")
    foot, threats = on(state, "a2"), Threats(state, "south")
    assert threats.against(foot, parse_cell("a3"), "north") == []
    assert threats.against(foot, parse_cell("a3"), "east") == [on(state, "a5").id]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ["classic", "fronts", "facing"])
def test_g4_distant_armies_close_and_do_not_shuffle_to_a_draw(game, level):
    rows = ["f . . . . f", *[". . . . . ."] * 8, "F . . . . F"]
    state, _ = played(staged(game, "/".join(rows)), level)
    assert state.result.reason == "beaten"


def test_hard_expects_no_less_after_the_reply_than_normal_and_sometimes_more():
    def expected(state, level):
        after = state.copy()
        for go in player(level).goes(state, state.turn, Random(1)):
            carry_out(after, go)
        return outlook(after, state.after(state.turn), Worth(state, state.turn), Random(1))

    starts = (RULES.start(BattleRequest("classic")) for _ in range(3))
    states = [played(it, "easy", turns=3, seed=seed)[0] for seed, it in enumerate(starts)]
    margins = [expected(it, "hard") - expected(it, "normal") for it in states]
    assert min(margins) >= 0
    assert max(margins) > 0


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_g11_a_figure_is_shifted_out_of_reach(level):
    state = staged("classic", ". / f / . / . / H / . / . / .")
    state.phase, state.shifting, state.first, state.turn = "shift", ("south",), "north", None
    (shifted,) = order_in(state, level)["shift"]["figures"]
    assert shifted["figure"] == "a4"
    assert shifted["to"] in ("a1", "a2", "a3")


def test_g13_a_quiet_turn_is_saved_and_then_used_to_strike_twice():
    state = staged("classic", "F . . . . . f", options={"save_turns": True})
    assert order_in(state) == {"end_turn": "south"}
    state = staged("classic", "F . . . . . f", options={"save_turns": True}, quiet=10)
    state.sides["south"].saved_turns = 1
    state, events = played(state, "normal", turns=2)
    assert state.result.winner == "south"
    assert [it["side"] for it in events if it["type"] == "turn"] == ["south"]


@pytest.mark.parametrize(
    ("board", "quiet", "answer"),
    [
        ("F . h h h", 0, "accept"),
        ("F . . . f", 0, "decline"),
        ("F . . . f", 30, "accept"),
        ("H H . . f", 30, "decline"),
    ],
)
def test_g4_a_draw_is_accepted_when_losing_or_stalled(board, quiet, answer):
    offer = Question("south", "draw", "north", "", ("accept", "decline"))
    prompt = prompt_in(staged("classic", board, quiet=quiet), offer)
    assert computer("normal").answer(prompt) == {"answer": answer}


def test_a_saved_plan_serves_only_the_position_that_it_was_made_for():
    state, plan = staged("classic", "F . f"), {}
    order = computer("hard").answer(prompt_in(state, plan=plan))
    plan = json.loads(json.dumps(plan))
    assert computer("hard").answer(prompt_in(RULES.load(RULES.dump(state)), plan=plan)) == order
    other = prompt_in(staged("classic", "f . F"), plan=plan)
    assert computer("hard").answer(other)["move"]["path"][0] == "c1"


def test_hints_name_the_figures_and_the_reason():
    given = hint(prompt_in(staged("classic", "F f h")))
    assert given.words == "Move the foot on a1 by b1 to c1."
    assert given.reason == "It removes the foot on b1 and the horse on c1."
    assert hint(prompt_in(RULES.start(BattleRequest("classic")))).words.startswith("Deploy foot on")


@pytest.mark.parametrize(
    ("enemies", "quiet", "options", "way"),
    [
        ("f f f f f f f f f f", 0, {}, "concede"),
        ("f f f f f f f f f f", 0, {"withdrawal": True}, "withdraw"),
        ("f f f f f f f f f f", 25, {}, None),
        ("f f f f f . . . . .", 0, {}, None),
    ],
)
def test_g18_only_a_hopeless_game_is_given_up_and_never_for_a_person(enemies, quiet, options, way):
    board = f"{enemies}/{'. ' * 10}/F{' .' * 9}"
    state = staged("classic", board, options=options)
    state.turns, state.last_removal = 30, 30 - quiet
    leaving = {"concede", "withdraw"}
    assert order_in(state).keys() & leaving == {way} - {None}
    assert not hint(prompt_in(state)).order.keys() & leaving

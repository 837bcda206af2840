"""The computer players for Northern War."""

import json
from collections import Counter

import pytest

from skirmish.ai import computer
from skirmish.ai.hints import hint
from skirmish.battle import BattleRequest
from skirmish.games.northern_war.ai.courses import courses
from skirmish.games.northern_war.cases import Case
from skirmish.games.northern_war.rules import goes, movement
from skirmish.games.northern_war.ruleset import RULESET
from skirmish.geometry.grid import offset
from skirmish.kernel import Position, Prompt, Question, play_out
from skirmish.packs import load_content

RULES = RULESET.rules(load_content(RULESET.schema))
LEVELS = ("easy", "normal", "hard")
FOOT, HORSE, GUN, GUARDS = "russian-foot", "swedish-dragoons", "six-pounder", "guard-foot"


def match(scenario, seed, *players, rounds=99, **options):
    position = Position(RULES.start(BattleRequest(scenario, options=options)), seed)
    seats = dict(zip(position.state.sides, players, strict=True))
    return position.state, play_out(RULES, position, seats, lambda it: it.round > rounds)


def unit(kind, at, **more):
    return {"id": f"{kind}-{at}", "unit": kind, "at": at, **more}


SENTRY = unit(FOOT, "h1", order="hold")
"""On the headquarters, which leaves the others free to fight."""


def staged(ours, theirs, walls=(), **south):
    sides = [{"id": "south", "units": ours, **south}, {"id": "north", "units": theirs}]
    case = {"name": "A case", "sides": sides, "fortifications": walls}
    return RULES.stage(Case.model_validate(case | {"steps": [{"end_turn": "south"}]}))


def turn(state, level="normal"):
    """The events of south's turn, by type."""
    players = {"south": computer(level), "north": computer("easy")}
    playout = play_out(RULES, Position(state, 1), players, lambda it: it.turn != "south")
    assert not playout.fumbles
    return {it["type"]: it for it in playout.events}


@pytest.mark.parametrize(
    ("scenario", "levels", "options"),
    [
        ("meeting", ("normal", "easy"), {}),
        ("meeting", ("normal", "random"), {"orders": False, "secret_deployment": False}),
        ("redoubt", ("random", "normal"), {}),
        ("poltava", ("easy", "normal"), {}),
    ],
)
def test_battles_are_fought_out_with_legal_orders(scenario, levels, options):
    state, playout = match(scenario, 1, *map(computer, levels), **options)
    assert state.result.reason in ("beaten", "headquarters", "concession")
    assert not playout.fumbles


def test_hard_leaves_its_view_alone_and_answers_alike_from_a_saved_plan():
    class Watched:
        def answer(self, prompt):
            before, twin = RULES.dump(prompt.view), prompt.narrowed(RULES, prompt.view)
            twin.plan = json.loads(json.dumps(prompt.plan))
            order = computer("hard").answer(prompt)
            assert computer("hard").answer(twin) == order
            assert RULES.dump(prompt.view) == before
            return order

    _, playout = match("meeting", 2, Watched(), computer("easy"), rounds=4)
    assert not playout.fumbles


def test_hints_can_play_a_whole_battle_and_each_has_words_and_a_reason():
    hints = []

    class Follower:
        def answer(self, prompt):
            hints.append(hint(prompt))
            return hints[-1].order

    _, playout = match("redoubt", 3, Follower(), Follower())
    assert not playout.fumbles
    given = {next(iter(it.order)) for it in hints}
    assert {"deploy", "fire", "send", "command", "move", "volley", "reload"} <= given
    assert all(len(it.words) > 5 and len(it.reason) > 5 for it in hints)
    sent = Counter(it["kind"] for it in playout.events if it["type"] == "sent")
    assert sent.keys() == {"caisson", "courier", "limber"}
    assert {"gunshot", "bombard", "supplied"} <= {it["type"] for it in playout.events}


@pytest.mark.parametrize("kind", [FOOT, HORSE, GUN])
def test_n12_n13_the_courses_are_the_moves_that_the_rules_allow(kind):
    state = staged([unit(kind, "h6")], [unit(FOOT, "a12")])
    state.options = state.options.model_copy(update={"orders": False})
    (mover,), go = goes.go_of(state, "south", (7, 5))
    moves = movement.moves(state, "south", (7, 5))
    known = courses(mover.arm, "north", go.allowance, 0, mover.arm == "gun")
    assert {end: ways[0].spent for end, ways in known.items() if ways[0].steps} == {
        (offset((7, 5), it.at), it.facing): it.go.spent for it in moves
    }


@pytest.mark.parametrize("level", LEVELS)
def test_n19_a_ladder_is_used_to_storm(level):
    walls = [{"kind": "redoubt", "at": "h6", "holder": "north"}]
    ladder = [{"id": "ladder", "kind": "ladder", "at": "h5"}]
    armies = [unit(GUARDS, "h5"), SENTRY], [unit(FOOT, "h6")]
    assert "melee" in turn(staged(*armies, walls, pieces=ladder), level)
    assert "melee" not in turn(staged(*armies, walls), level)


@pytest.mark.parametrize("level", LEVELS)
def test_n3_a_courier_releases_a_unit_that_holds(level):
    courier = [{"id": "courier", "kind": "courier", "at": "d3"}]
    state = staged([unit(FOOT, "h3", order="hold")], [unit(FOOT, "h11")], pieces=courier)
    assert list(turn(state, level))[:3] == ["sent", "order", "move"]


@pytest.mark.parametrize("level", LEVELS)
def test_n27_stragglers_are_re_formed(level):
    men = unit(FOOT, "h2", state="stragglers", key_figures=[])
    state = staged([unit(FOOT, "c5"), men], [unit(FOOT, "h11")], rear={"camp": "h1"})
    assert turn(state, level)["reformed"]["unit"] == men["id"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_n22_horse_rides_round_to_a_flank(level):
    state = staged([unit(HORSE, "g5"), SENTRY], [unit("irregular-foot", "h7")])
    assert turn(state, level)["melee"]["arc"] != "front"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_n23_foot_that_must_hold_forms_square_against_horse(level):
    horse = [unit(HORSE, "e5", facing="east"), unit(HORSE, "k5", facing="west")]
    state = staged([unit(FOOT, "h5", order="hold"), SENTRY], horse)
    assert turn(state, level)["formation"]["formation"] == "square"


@pytest.mark.parametrize("level", LEVELS)
def test_n28_the_headquarters_is_manned_against_a_raid(level):
    state = staged([unit(FOOT, "h2")], [unit(HORSE, "k4")], rear={"headquarters": "h1"})
    turn(state, level)
    assert state.front((7, 0))


@pytest.mark.parametrize(("running", "answer"), [(12, "stop"), (2, "let-pass")])
def test_n26_a_unit_is_risked_only_for_many_fugitives(running, answer):
    men = unit(FOOT, "h5", id="men", state="fugitives", key_figures=[], privates=running)
    state = staged([unit(FOOT, "h5"), men], [unit(FOOT, "h11")])
    question = Question("south", "panic", "h5", "", ("stop", "let-pass"))
    assert computer("normal").answer(Prompt(RULES, state, question, {}, 1)) == {"answer": answer}


def lines(kind, at, count, **more):
    return [unit(kind, at, id=f"{at}-{it}", **more) for it in range(count)]


def prompt_in(state):
    return Prompt(RULES, state, RULES.questions(state)[0], {}, 1)


def before_two_guns():
    guns = [unit(GUN, at, facing="north") for at in ("g8", "i8")]
    return staged([*lines(HORSE, "h5", 2), SENTRY], guns)


@pytest.mark.parametrize(("level", "struck"), [("easy", 1), ("normal", 2), ("hard", 2)])
def test_n1_a_cell_splits_to_strike_two_weak_enemies(level, struck):
    state = before_two_guns()
    guns = {it.id: it.figures for it in state.units.values() if it.side == "north"}
    turn(state, level)
    left = {key: it.figures for key, it in state.units.items()}
    assert sum(left.get(key, 0) < figures for key, figures in guns.items()) == struck


def test_a_hint_names_the_line_that_leaves():
    given = hint(prompt_in(before_two_guns()))
    assert given.order["move"]["lines"] == ["h5-1"]
    assert "h5-1 leave h5" in given.words


def test_a_cell_keeps_together_with_no_enemy_in_reach():
    state = staged([*lines(GUARDS, "h3", 3), SENTRY], [unit(FOOT, "h11")])
    turn(state)
    assert len(state.cells_of("south")) == 2


@pytest.mark.parametrize(("level", "cells"), [("easy", 3), ("normal", 2), ("hard", 2)])
def test_n9_two_companies_join_for_the_dice_of_a_second_line(level, cells):
    state = staged([unit(GUARDS, "g4"), unit(GUARDS, "h4"), SENTRY], [unit(FOOT, "g11")])
    turn(state, level)
    assert len(state.cells_of("south")) == cells


@pytest.mark.parametrize(
    ("lost", "enemies", "at", "concedes"),
    [(45, 15, "h1", True), (35, 15, "h1", False), (45, 8, "h1", False), (45, 15, "i9", False)],
    ids=["hopeless", "not yet", "the enemy is hurt too", "a raid may win"],
)
def test_n28_only_a_hopeless_battle_is_conceded_and_never_for_a_person(lost, enemies, at, concedes):
    state = staged([unit(FOOT, at)], [unit(FOOT, "a12")])
    south, north = state.sides.values()
    south.strength, south.dead, north.rear = 100, lost, {"headquarters": (8, 11)}
    state.units[f"{FOOT}-a12"].lose_privates(15 - enemies)
    north.strength = 16
    assert (computer("normal").answer(prompt_in(state)) == {"concede": "south"}) == concedes
    assert "concede" not in hint(prompt_in(state)).order

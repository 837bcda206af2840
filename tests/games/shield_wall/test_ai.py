"""The computer players for Shield Wall."""

from dataclasses import asdict, replace

import pytest

from skirmish.ai import computer
from skirmish.ai.hints import hint
from skirmish.ai.omens import answer_omen
from skirmish.battle import BattleRequest
from skirmish.battle.duels import Fighter, odds
from skirmish.games.shield_wall.rules.fighting import blow
from skirmish.games.shield_wall.rules.movement import plan
from skirmish.games.shield_wall.rules.orders import Move
from skirmish.games.shield_wall.rules.state import Unit
from skirmish.games.shield_wall.rules.values import touching
from skirmish.games.shield_wall.ruleset import RULESET, ShieldWall
from skirmish.kernel import Position, Prompt, Question, play_out
from skirmish.packs import load_content

RULES = ShieldWall(load_content(RULESET.schema))


def match(scenario, seed, *players):
    position = Position(RULES.start(BattleRequest(scenario)), seed)
    playout = play_out(RULES, position, dict(zip(position.state.sides, players, strict=True)))
    return position.state, playout


def staged(*units, phase="leader"):
    """South to play, with chiefs alone. A unit is its side, kind, place and facing."""
    state = RULES.start(BattleRequest("clash-of-shields"))
    state.units = {
        f"u{n}": Unit(f"u{n}", f"Unit {n}", kind, side, False, 6, 6, at, facing)
        for n, (side, kind, at, facing) in enumerate(units)
    }
    state.leaders = {key: it for key, it in state.leaders.items() if it.rank == "chief"}
    for leader in state.leaders.values():
        leader.unit = state.standing(leader.side)[0].id
    state.phase, state.first, state.turn, state.round = phase, "south", "south", 1
    return state


def order_in(state, level="normal"):
    return computer(level).answer(Prompt(RULES, state, RULES.questions(state)[0], {}, 1))


@pytest.mark.parametrize("scenario", RULES.codex.scenarios)
@pytest.mark.parametrize("levels", [("normal", "easy"), ("random", "normal")])
def test_battles_are_fought_out_with_legal_orders(scenario, levels):
    state, playout = match(scenario, 1, *map(computer, levels))
    assert state.result.reason in ("beaten", "concession")
    assert not playout.fumbles


def test_hard_gives_legal_orders_and_leaves_its_view_alone():
    class Watched:
        def answer(self, prompt):
            before = RULES.dump(prompt.view)
            order = computer("hard").answer(prompt)
            assert RULES.dump(prompt.view) == before
            return order

    state, playout = match("run-for-the-ships", 2, Watched(), computer("normal"))
    assert state.result.reason in ("beaten", "concession")
    assert not playout.fumbles


def test_hints_can_play_a_whole_battle_and_each_has_words_and_a_reason():
    hints = []

    class Follower:
        def answer(self, prompt):
            hints.append(hint(prompt))
            return hints[-1].order

    _, playout = match("clash-of-shields", 3, Follower(), computer("easy"))
    assert not playout.fumbles
    assert {"deploy", "advance", "command", "move", "shoot"} <= {
        next(iter(it.order)) for it in hints
    }
    assert all(len(it.words) > 5 and len(it.reason) > 5 for it in hints)


@pytest.mark.parametrize(
    ("kind", "enemy_at", "expected"),
    [
        ("warriors", (20, 17), "charge"),
        ("warriors", (20, 18.5), "shield-wall"),
        ("warriors", (20, 12), "shield-wall"),
        ("levy", (20, 12), "fall-back"),
    ],
)
def test_w7_the_order_suits_the_fight(kind, enemy_at, expected):
    enemy = "hearth-guard" if kind == "levy" else kind
    state = staged(("south", kind, (20, 10), 90), ("north", enemy, enemy_at, 270))
    if kind == "levy":
        state.units["u0"].facing = 0  # Caught in the flank.
        state.units["u1"].at = (20, 12.5)
    assert order_in(state) == {"command": {"unit": "u0", "order": expected}}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_w10_a_held_enemy_is_taken_in_the_flank(level):
    state = staged(
        ("south", "warriors", (20, 10), 90),
        ("north", "warriors", (20, 12), 270),
        ("south", "warriors", (25, 12), 170),
        phase="movement",
    )
    unit, enemy = state.units["u2"], state.units["u1"]
    rest = plan(RULES.codex, state, unit, Move(**order_in(state, level)["move"]))
    there = replace(unit, at=rest.at, facing=rest.facing)
    assert touching(state, there) == [enemy]
    assert blow(RULES.codex, state, there, enemy, melee=True).attack.value == 4


@pytest.mark.parametrize(("wounded", "challenges"), [("north", True), ("south", False)])
def test_w13_it_challenges_only_with_the_odds(wounded, challenges):
    state = staged(("south", "warriors", (20, 3), 90), ("north", "warriors", (20, 27), 270))
    state.leaders[f"{wounded}-chief"].wounds = 2
    assert (order_in(state) == {"challenge": "chief"}) == challenges


@pytest.mark.parametrize(("wounds", "answer"), [(0, "accept"), (2, "refuse")])
def test_w13_a_chief_near_death_refuses(wounds, answer):
    challenger, chief = Fighter("a", "A", "north", 0, 3), Fighter("b", "B", "south", wounds, 3)
    detail = {
        "challenger": asdict(challenger),
        "chief": asdict(chief),
        "odds": odds(challenger, chief),
        "hero_odds": None,
    }
    question = Question("south", "challenge", "a", "", ("accept", "refuse"), detail)
    assert answer_omen(question).order == {"answer": answer}


@pytest.mark.parametrize(("gain", "answer"), [(1, "shift-2"), (0.2, "keep")])
def test_w6_fortune_goes_to_the_best_shift_worth_having(gain, answer):
    detail = {"gains": {"shift-1": 0.1, "shift-2": gain}}
    question = Question("south", "fortune", "", "", ("shift-1", "shift-2", "keep"), detail)
    assert answer_omen(question).order == {"answer": answer}
    assert answer_omen(replace(question, kind="melee")) is None


@pytest.mark.parametrize(
    ("ours", "theirs", "chief", "concedes"),
    [(3, 6, True, True), (4, 6, True, False), (3, 5, True, False), (3, 6, False, False)],
    ids=["hopeless", "not yet", "the enemy is hurt too", "the enemy has no chief"],
)
def test_w12_only_a_hopeless_battle_is_conceded_and_never_for_a_person(
    ours, theirs, chief, concedes
):
    kind = next(iter(RULES.codex.units))
    state = staged(("south", kind, (20, 5), 90), ("north", kind, (20, 30), 270))
    state.units["u0"].figures, state.units["u1"].figures = ours, theirs
    state.leaders = {key: it for key, it in state.leaders.items() if chief or it.side == "south"}
    assert (order_in(state) == {"concede": "south"}) == concedes
    assert "concede" not in hint(Prompt(RULES, state, RULES.questions(state)[0], {}, 1)).order

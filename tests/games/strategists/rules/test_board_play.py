"""What a rule case cannot show: every move, the words of a refusal, previews, whole games."""

from contextlib import suppress
from random import Random

import pytest

from skirmish.games.strategists.rules.board.paths import Mover
from skirmish.games.strategists.rules.board.turns import owner_of
from skirmish.geometry.grid import cell_name
from skirmish.kernel import Game, RandomPlayer, Refusal, narrate, play_out
from tests.games.strategists.rules.boards import GAMES, RULES, deployed, drawn, opened

WALL = "f f f f f f f f/h h h h h h h h/H F . H . F . H/. H F . H . F ./F . H . F H . H"
SWITCHES = (
    "share_cells pass_allowance die_per_kind diagonals save_turns trample equals_fall "
    "move_and_shoot long_horse_bonus rear_shots counted_shots withdrawal"
)
CHOICES = dict.fromkeys(SWITCHES.split(), (False, True))
CHOICES |= dict.fromkeys(
    ["slingers", "long_horse", "heavy_horse", "crossbows"], ("none", "half", "all")
)
CHOICES |= {
    "toss": ("after", "before"),
    "repeat": ("none", "any", "extra"),
    "shift": ("none", "each", "second"),
    "cap": (0, 0, 3),
    "board": ("", "10x10", "12x7", "8x10"),
    "army": ("", "", "horse:3 foot:6 archers:2"),
}


@pytest.mark.parametrize("key", ["fronts", "wall"])
def test_g8_only_the_walls_rule_breaks_a_full_row_of_horse(key):
    state = drawn(key, WALL).state
    moves = [(it, walk) for it in state.army("south") for walk in Mover(state, it).moves()]
    breaches = {(it.unit, len(walk.removed), walk.fallen) for it, walk in moves if walk.removed}
    assert len(moves) > 20
    assert breaches == ({("horse", 1, True)} if key == "wall" else set())


def test_whose_turn_odd_faces_are_the_first_players():
    states = [deployed("whose-turn", seed).state for seed in range(8)]
    assert {it.first for it in states} == {"south", "north"}
    for state in states:
        assert [owner_of(state, face) == state.first for face in range(1, 21)] == [True, False] * 10
    assert "a die says who moves" in narrate(RULES, state, {"type": "toss", "first": "south"})


def test_four_armies_each_player_has_five_faces_running():
    state = deployed("four-armies").state
    wanted = [side for side in state.sides for _ in range(5)]
    assert [owner_of(state, face) for face in range(1, 21)] == wanted


@pytest.mark.parametrize(
    ("key", "rows", "fields", "order", "cell", "rule"),
    [
        ("classic", "F . . . . f", {}, "a1 b1 c1 d1 e1", "e1", "G1"),
        ("classic", "F . . f", {}, "a1 c1", "c1", "G1"),
        ("classic", "F . . f", {}, "a1 a2", "a2", "G1"),
        ("classic", "F . H f", {}, "a1 b1 c1 d1", "c1", "G2"),
        ("full-board", "F f f f f", {"turns": 0, "rolled": [6]}, "a1 b1 c1 d1 e1", "e1", "G5"),
        ("pips", "F . . f", {"rolled": [1]}, "a1 b1 c1", "c1", "G6"),
        ("heroes", "A . . . f", {}, "a1>e1", "e1", "G7"),
        ("fronts", "f/F", {}, "a1 a2", "a2", "G8"),
        ("small-war", "h/A", {}, "a1>a2", "a2", "G8"),
        ("facing", "F^ . . . f", {}, "a1 b1 c1 d1", "d1", "G9"),
        ("facing", "f A>", {}, "b1>a1", "a1", "G9"),
        ("classic", "F f f", {"options": {"cap": 1}}, "a1 b1 c1", "c1", "G13"),
        ("fronts", "k/H", {"options": {"heavy_horse": "half"}}, "a1 a2", "a2", "G16"),
    ],
)
def test_a_refusal_names_the_cell_and_the_rule(key, rows, fields, order, cell, rule):
    game, (figure, _, target) = drawn(key, rows, **fields), order.partition(">")
    shot, move = {"figure": figure, "target": target}, {"path": order.split()}
    with pytest.raises(Refusal, match=cell) as caught:
        game.answer("south", {"shoot": shot} if target else {"move": move})
    assert caught.value.rule == rule
    if not target:
        assert RULES.preview(game.state, "south", {"path": move})["why"] == str(caught.value)


@pytest.mark.parametrize(
    ("key", "rows", "options"),
    [
        ("heroes", "f . h f/. f . f/A F . a", {}),
        ("wall", "h f h f/. h . f/H F . .", {"trample": True, "cap": 2}),
        ("facing", "f> h . e/a . f< ./A> . f^ F", {"diagonals": True}),
        ("small-war", "f l1 l1 f/f . p ./P f F .", {"crossbows": "all", "long_horse": "all"}),
    ],
)
def test_g1_g7_previews_agree_with_orders(key, rows, options):
    game = drawn(key, rows, options=options)
    state = game.state

    def removed_by(order):
        trial = Game(RULES, game.position.branch())
        try:
            trial.answer("south", order)
        except Refusal:
            return None
        gone = state.figures.keys() - trial.state.figures.keys() - {state.occupants[0, 0].id}
        return {cell_name(cell) for it in gone for cell in state.figures[it].cells}

    seen = RULES.preview(state, "south", {"path": {"path": ["a1"]}})
    assert any(it["removed"] for it in seen["reach"].values())
    for way in seen["reach"].values():
        assert removed_by({"move": {"path": way["path"]}}) == set(way["removed"])
    for cell in map(cell_name, state.grid.whole.cells()):
        step, shot = seen["next"].get(cell), seen["shots"].get(cell)
        assert removed_by({"move": {"path": ["a1", cell]}}) == (step and set(step["removed"]))
        aimed = {"shoot": {"figure": "a1", "target": cell}}
        assert removed_by(aimed) == (shot and set(shot["removed"]))


def mixed(key, rng):
    """A game under random options, drawn again while its army is too big."""
    for _ in range(20):
        with suppress(Refusal):
            options = {name: rng.choice(values) for name, values in CHOICES.items()}
            return opened(key, rng.randrange(1000), **options)
    raise AssertionError(f"no options suit {key}")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("key", GAMES)
def test_g4_random_games_under_random_options_end_without_a_fumble(key, seed):
    position = mixed(key, Random(f"{key} {seed}")).position
    state = position.state
    playout = play_out(RULES, position, dict.fromkeys(state.sides, RandomPlayer()))
    assert playout.fumbles == []
    assert all(narrate(RULES, state, it) for it in playout.events)
    assert state.occupants == {cell: it for it in state.figures.values() for cell in it.cells}
    if state.result.winner:
        assert {it.side for it in state.figures.values()} == {state.result.winner}
    else:
        assert not state.figures or state.turns - state.last_removal == 40

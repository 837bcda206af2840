"""The move generator against a slow and obvious one, which shares no code with it."""

from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.battle import BattleRequest
from skirmish.battle.rule_cases import ListedDice
from skirmish.games.strategists.rules.board.paths import Mover, as_order
from skirmish.games.strategists.rules.board.state import Figure, Quota
from skirmish.geometry.grid import Grid, cell_name
from skirmish.kernel import Game, Position
from tests.properties.games import rules_of

RULES = rules_of("strategists")
CLOCKWISE = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
NAMES = list(CLOCKWISE)
SIZE = 4


@st.composite
def positions(draw):
    options = {name: draw(st.booleans()) for name in ("diagonals", "trample", "equals_fall")} | {
        name: draw(st.sampled_from(["none", "half"])) for name in ("long_horse", "heavy_horse")
    }
    most = 3 if options["diagonals"] else 5
    moves = f"horse:{draw(st.integers(0, most))} foot:{draw(st.integers(1, 3))} heroes:3"
    game = draw(st.sampled_from(["classic", "fronts", "five-arms", "facing", "knights"]))
    state = RULES.start(BattleRequest(game, options=options | {"allowances": moves}))
    cap = draw(st.sampled_from([None, None, 0, 1, 2]))
    state = replace(state, grid=Grid(SIZE, SIZE), quota=Quota(removals=cap), screened=False)
    state.phase, state.turn, state.turns = "turn", "south", 9
    cells = draw(st.permutations([(x, y) for x in range(SIZE) for y in range(SIZE)]))
    for at, (x, y) in enumerate(cells[: draw(st.integers(2, 12))]):
        side = state.sides[draw(st.sampled_from(["north", "north", "south"])) if at else "south"]
        troop = draw(st.sampled_from(list(side.troops.values())))
        stands = ((x, y), (x, y - 1 if y else 1))[: 1 + troop.long]
        facing = draw(st.sampled_from(NAMES)) if state.has_facing else side.facing
        if not any(it in state.occupants for it in stands):
            state.put(Figure(f"f{at}", side.id, troop.unit, stands, facing))
    return state


def wins_frontally(state, one, other):
    one, other = state.troop(one), state.troop(other)
    if other.heavy:
        return False
    return one.heavy or other.kind in state.fronts.beats.get(one.kind, ())


def ways(state, facing):
    every = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    allowed = [it for it in every if state.options.diagonals or 0 in it]
    x, y = CLOCKWISE[facing]
    return [it for it in allowed if not state.has_facing or it[0] * x + it[1] * y > 0]


def every_outcome(state, figure):
    """Tries every sequence of single steps and quarter turns that the allowance pays for."""
    troop, found = state.troop(figure), set()
    others = {cell: it for it in state.figures.values() if it != figure for cell in it.cells}
    on_board = {(x, y) for x in range(SIZE) for y in range(SIZE)}

    def stop(trail, facing, removed):
        cells = tuple(reversed(trail[-1 - troop.long :])) if trail[1:] else figure.cells
        found.add((cells, facing, frozenset(removed)))

    def go(trail, facing, removed, left):
        if left < troop.move:
            stop(trail, facing, removed)
        if not left:
            return
        for turn in (-1, 1) if state.has_facing else ():
            go(trail, NAMES[(NAMES.index(facing) + turn) % 4], removed, left - 1)
        for x, y in ways(state, facing):
            cell = (trail[-1][0] + x, trail[-1][1] + y)
            met = others.get(cell)
            if cell in on_board and (met is None or met.id in removed):
                go([*trail, cell], facing, removed, left - 1)
            elif met and len(removed) != state.quota.removals:
                friend = met.side == figure.side
                frontal = state.fronts and not friend and CLOCKWISE[met.facing] == (-x, -y)
                if frontal and not wins_frontally(state, figure, met):
                    if state.options.equals_fall and not wins_frontally(state, met, figure):
                        found.add((None, None, frozenset([*removed, met.id])))
                elif state.options.trample or not friend:
                    go([*trail, cell], facing, [*removed, met.id], left - 1)

    for start in figure.cells:
        go([start], figure.facing, [], troop.move)
        x, y = CLOCKWISE[figure.facing]
        behind = (start[0] - x, start[1] - y)
        if state.has_facing and troop.move and behind in on_board - set(state.occupants):
            stop([start, behind], figure.facing, [])
    return found


def played(state, figure, order):
    after = state.copy()
    RULES.play(after, figure.side, order, ListedDice((), "dice"))
    left = after.figures.get(figure.id)
    removed = frozenset(state.figures.keys() - after.figures.keys() - {figure.id})
    return (left.cells, left.facing, removed) if left else (None, None, removed)


@pytest.mark.slow
@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(positions())
def test_g1_g2_g5_g8_g9_g13_g15_g16_the_generator_finds_exactly_the_legal_moves(state):
    figure = state.figures["f0"]
    listed = [played(state, figure, as_order(it)) for it in Mover(state, figure).moves()]
    assert len(set(listed)) == len(listed)
    # Turning away and back again is no move, though it uses the allowance.
    stays = {(figure.cells, figure.facing, frozenset())}
    assert set(listed) - stays == every_outcome(state, figure) - stays


def test_the_preview_of_a_fast_horse_in_a_crowd_tries_few_steps(monkeypatch):
    options = {"diagonals": True, "trample": True}
    game = Game(RULES, Position(RULES.start(BattleRequest("heroes", options=options)), 1))
    for side in ("south", "north"):
        game.answer(side, {"deploy": {}})
    game.settle()
    side, tried, step = game.state.turn, count(), Mover.step

    def counted(*arguments):
        assert next(tried) < 50_000
        return step(*arguments)

    monkeypatch.setattr(Mover, "step", counted)
    horse = next(it for it in game.state.army(side) if it.unit == "horse")
    shown = RULES.preview(game.state, side, {"path": {"path": [cell_name(horse.cells[0])]}})
    assert len(shown["reach"]) == 64

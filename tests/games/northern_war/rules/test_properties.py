"""What holds after every step of random play, and that previews and odds tell the truth."""

from collections import Counter
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.games.northern_war import cases
from skirmish.games.northern_war.rules import odds
from skirmish.games.northern_war.rules.content import KEY_FIGURES
from skirmish.games.northern_war.rules.losses import Shelter
from skirmish.geometry.grid import cell_name
from skirmish.kernel import Game, Position, Refusal, narrate
from tests.properties.games import play_one, rules_of, start

RULES = rules_of("northern-war")
MOST_LINES = {"foot": 3, "horse": 2, "gun": 2}
KINDS = ["russian-foot"] * 3 + ["swedish-foot", "guard-foot", "drabants", "six-pounder"]

seeds = st.integers(0, 2**32)


def examples(count):
    return settings(max_examples=count, deadline=None, derandomize=True, database=None)


def staged(south, north, seed=0, **more):
    sides = [{"id": "south", "units": south}, {"id": "north", "units": north}]
    case = cases.Case.model_validate({"name": "staged", "sides": sides, "steps": []} | more)
    return Game(RULES, Position(RULES.stage(case), seed))


def crowded(seed):
    """Two armies in contact, each unit one key figure from breaking, and some already running."""
    rng = Random(seed)

    def army(rows):
        units = []
        for cell in product(range(8), rows):
            if rng.random() < 0.4:
                continue
            # Those in the middle have friends between them and the edge.
            middle = 2 <= min(cell) <= max(cell) <= 5
            kind, running = rng.choice(KINDS), rng.random() < (0.6 if middle else 0.1)
            key = "gun" if kind == "six-pounder" else rng.choice(["officer", "standard-bearer"])
            for line in range(rng.randint(1, 2)):
                unit = {"id": f"{cell_name(cell)}-{line}", "unit": kind, "at": cell_name(cell)}
                unit |= {"key_figures": [key], "charges": 3}
                if key != "gun":
                    unit["privates"] = rng.choice([6, 12, 23])
                if running:
                    unit |= {"key_figures": [], "state": "fugitives" if middle else "stragglers"}
                units.append(unit)
        return units

    terrain = {"wood": ["c4", "f5"]}
    return staged(army([1, 2, 3]), army([4, 5, 6]), seed, board=[8, 8], turns=3, terrain=terrain)


def check(state):
    for side in state.sides.values():
        standing = sum(it.figures for it in state.units.values() if it.side == side.id)
        assert standing + side.staff + side.dead + side.deserted == side.strength
    in_ranks = [it for ids in state.ranks.values() for it in ids]
    for unit in state.units.values():
        assert unit.figures > 0
        assert 0 <= unit.pikemen + unit.gunners <= unit.privates
        assert state.grid.holds(unit.at) if unit.at else not state.round
        assert in_ranks.count(unit.id) == (unit.state == "ranks" and unit.at is not None)
    for cell in state.ranks:
        lines = state.lines(cell)
        assert len({(it.side, it.arm, it.status, it.facing, it.formation) for it in lines}) == 1
        assert all(it.at == cell and it.key_figures for it in lines), "N24"
        assert len(lines) <= MOST_LINES[lines[0].arm], "N4 N6 N7"
        assert sum(it.figures for it in lines) <= 48, "N4"
        assert lines[0].arm != "gun" or all(it.bayonets <= 6 for it in lines), "N7"


def played_out(game):
    seen = Counter()
    while not game.is_over:
        played = play_one(game)
        assert played.fumble is None
        check(game.state)
        assert all(narrate(RULES, game.state, it) for it in played.events)
        seen.update(it["type"] for it in played.events)
    return seen


@pytest.mark.parametrize("scenario", ["meeting", "redoubt"])
@examples(2)
@given(seed=seeds)
def test_n1_n4_n6_n7_figures_are_accounted_for_and_cells_keep_their_limits(scenario, seed):
    assert played_out(start("northern-war", scenario, seed))["move"]


def test_n24_n25_n26_n27_the_same_holds_through_panic():
    seen = Counter()

    @examples(10)
    @given(seed=seeds)
    def play(seed):
        seen.update(played_out(crowded(seed)))

    play()
    wanted = "melee falls-back cornered broken filled flight rally infected straggle reformed"
    assert [it for it in wanted.split() if not seen[it]] == []


def offers(game, seat, cell):
    """Each order that a cell's preview speaks of, and whether it should be taken."""
    told = RULES.preview(game.state, seat, {"cell": {"cell": cell}})
    yield {"reload": cell}, told["reload"] is None
    yield {"form": {"cell": cell, "formation": told["form"]["formation"]}}, not told["form"]["why"]
    for move in told["moves"]:
        order = {"move": {"cell": cell, "steps": move["steps"]}}
        ahead = RULES.preview(game.state, seat, order)
        assert (ahead["why"], ahead["to"], ahead["facing"]) == (None, move["to"], move["facing"])
        assert (ahead["melee"] and ahead["melee"]["target"]) == move["fights"]
        yield order, True
    for target in map(cell_name, game.state.cells_of(game.state.enemy_of(seat))):
        yield {"volley": {"cell": cell, "target": target}}, target in told["volleys"]
        shot = told["fire"].get(target)
        yield {"fire": {"cell": cell, "target": target}}, bool(shot)
    for charge in told["charges"]:
        yield {"charge": {"cell": cell, "by": charge["by"]}}, True
    for it in told["make_up"]:
        for privates in (it["most"], it["most"] + 1):
            order = {"unit": it["unit"], "source": it["source"], "privates": privates}
            yield {"make_up": order}, privates == it["most"]


@pytest.mark.slow
def test_previews_agree_with_orders():
    taken = Counter()

    @examples(6)
    @given(seed=seeds)
    def play(seed):
        game, rng = crowded(seed), Random(seed)
        for at in range(40):
            asked = game.questions()
            if at % 5 == 0 and asked and asked[0].kind == "turn":
                seat = asked[0].seat
                cells = [cell_name(it) for it in game.state.cells_of(seat)]
                due = RULES.scene(game.state)["next"]
                for cell in filter(None, [due, *rng.sample(cells, min(len(cells), 1))]):
                    for order, legal in offers(game, seat, cell):
                        assert is_taken(game, seat, order) == legal, order
                        taken.update(list(order) * legal)
            if not game.is_over:
                play_one(game)

    play()
    assert set(taken) == {"move", "volley", "fire", "charge", "reload", "form", "make_up"}


def is_taken(game, seat, order):
    try:
        Game(RULES, game.position).answer(seat, order)
    except Refusal:
        return False
    return True


def unit(key, kind, at, **more):
    return {"id": key, "unit": kind, "at": at} | more


def outcomes(game, order, dice):
    """The figures that south and north lose to the real order, for every way the dice can fall."""
    for roll in product(range(1, 7), repeat=dice):
        trial = Game(RULES, game.position, lambda _, at, __, roll=roll: roll[at])
        events = trial.answer("south", order).events
        yield next((it["lost"] for it in events if it["type"] == "melee"), None) or (
            0,
            trial.state.sides["north"].dead,
        )


def chances(values):
    counts = Counter(values)
    return pytest.approx({key: count / counts.total() for key, count in counts.items()})


def preview_of(game):
    return RULES.preview(game.state, "south", {"cell": {"cell": "h5"}})


@pytest.mark.parametrize("more", [{}, {"terrain": {"wood": ["h6"]}}])
def test_n17_a_volleys_spread_is_that_of_every_roll(more):
    victim = unit("b", "russian-foot", "h6", privates=1, key_figures=["musician", "officer"])
    game = staged([unit("a", "irregular-foot", "h5")], [victim], **more)
    lost = outcomes(game, {"volley": {"cell": "h5", "target": "h6"}}, 3)
    assert dict(preview_of(game)["volleys"]["h6"]["spread"]) == chances(it for _, it in lost)


def test_n18_a_shots_spread_is_that_of_every_roll():
    game = staged([unit("a", "six-pounder", "h5", charges=1)], [unit("b", "six-pounder", "h8")])
    lost = outcomes(game, {"fire": {"cell": "h5", "target": "h8"}}, 4)
    assert dict(preview_of(game)["fire"]["h8"]["troops"]["spread"]) == chances(it for _, it in lost)


def test_n18_the_odds_give_no_second_roll_against_a_wrecked_gun():
    """Two shots at 6 cells, on an officer and a gun with no crew."""
    guns = [unit(it, "six-pounder", "h5", charges=1) for it in "ac"]
    game = staged(guns, [unit("b", "six-pounder", "h11", privates=0)])
    miss, one, pick = 25 / 36, 10 / 36, 1 / 36
    unhurt = miss * (1 - 2 * pick)
    gun_left, officer_left = one * (1 - pick) + miss * pick, miss * pick
    one_lost = gun_left * miss * (1 - pick) + officer_left * miss
    one_lost += unhurt * (gun_left + officer_left)
    spread = {0: unhurt**2, 1: one_lost, 2: 1 - unhurt**2 - one_lost}
    assert dict(preview_of(game)["fire"]["h11"]["troops"]["spread"]) == pytest.approx(spread)


def test_n21_a_melees_chances_are_those_of_every_roll():
    victim = unit("b", "irregular-foot", "h6", privates=5, loaded=False)
    game = staged([unit("a", "irregular-foot", "h5")], [victim])
    told = preview_of(game)["charges"][0]["melee"]
    lost = list(outcomes(game, {"charge": {"cell": "h5"}}, 3))
    assert dict(told["ours"]["spread"]) == chances(it for _, it in lost)
    assert dict(told["theirs"]["spread"]) == chances(it for it, _ in lost)
    ends = ("win" if a < b else "lose" if a > b else "tie" for a, b in lost)
    assert {it: told[it] for it in ("win", "tie", "lose")} == chances(ends)


@pytest.mark.slow
@pytest.mark.parametrize(("dice", "needed", "halved"), [*product([2, 7, 16], [4, 5, 6], [0, 1])])
def test_n17_n19_big_rolls_equal_icepool(dice, needed, halved):
    def lost(counts):
        fours, fives, sixes = counts
        hits = (fours * (needed <= 4) + fives * (needed <= 5) + sixes) // (1 + halved)
        return hits + fives // 2 * (needed == 6)

    counted = icepool.d6.map(lambda face: icepool.Vector(int(face == it) for it in (4, 5, 6)))
    exact = (dice @ counted).map(lost, star=False)
    blows = odds.small_arms(dice, needed, Shelter(bool(halved)))
    spread = {it: float(exact.probability(it)) for it in exact.outcomes()}
    assert odds.lost_to(((40, KEY_FIGURES[:4]),) * 2, blows) == pytest.approx(spread)

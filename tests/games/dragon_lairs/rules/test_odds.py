"""The odds shown equal icepool's, and those of the dice as they are really rolled (C1-C5, B2)."""

from collections import Counter
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.games.dragon_lairs.rules.combat import strike
from skirmish.kernel import Step
from tests.games.dragon_lairs.rules.battles import PAWN, figure, preview, staged

D20 = range(1, 21)
BANDS = [(5, 2), (10, 0), (15, -1), (20, -2), (25, -4), (30, -6), (35, -8), (40, -10)]
STAT = st.integers(-8, 16)


class Loaded(Step):
    def __init__(self, faces):
        super().__init__()
        self.faces = list(faces)

    def roll(self, dice, owner, purpose):
        return [self.faces.pop(0) for _ in range(dice.number)]

    def ask(self, question):
        raise AssertionError("a strike asks nothing")


@st.composite
def duels(draw):
    weapon = draw(st.sampled_from(["melee", "bow", "magic"]))
    gap = 0 if weapon == "melee" else draw(st.integers(1, 40 if weapon == "bow" else 25))
    number, sides, plus = draw(st.sampled_from([(1, 4, 0), (1, 6, 0), (1, 8, -3), (2, 3, 1)]))
    units = {
        "striker": PAWN | {"attack": draw(STAT), weapon: f"{number}d{sides}{plus:+}"},
        "mark": PAWN | {"evasion": draw(STAT), "armour": draw(STAT), "health": 1000},
    }
    carries = draw(st.sampled_from([[], ["victory-banner"]]))
    game = staged(
        [figure("a", 10, 10, "striker", carries=carries)],
        [figure("b", 12 + gap, 10, "mark", facing=draw(st.sampled_from([0, 90, 180])))],
        units=units,
    )
    return game, weapon, gap, (number, sides, plus)


def shown_damage(shown):
    return pytest.approx({0: 1 - shown["hit"]} | dict(map(tuple, shown["damage"])))


@settings(max_examples=40, deadline=None)
@given(duels())
def test_shown_odds_equal_icepools(duel):
    game, weapon, gap, (number, sides, plus) = duel
    shown = preview(game, odds={"figure": "a", "target": "b"})
    added = {roll: each["total"] for roll, each in shown["rolls"].items()}
    band = next(add for limit, add in BANDS if gap <= limit) if weapon == "bow" else 0

    def times(attack, evasion):
        if attack + band >= 20:
            return 2
        return int(attack + added["attack"] > evasion + added["evasion"])

    def dealt(multiple, rolled, held):
        damage = max(1, rolled + plus + added["damage"]) * multiple
        return -(-damage // 2) if held else damage

    multiple = icepool.map(times, icepool.d20, icepool.d20)
    held = icepool.d20 + added["armour"] >= 15
    damage = icepool.map(dealt, multiple, number @ icepool.d(sides), held)
    exact = {amount: float(damage.probability(amount)) for amount in damage}
    assert {0: 0.0} | exact == shown_damage(shown)
    assert shown["critical"] == pytest.approx(float(multiple.probability(2)))
    assert shown["mean"] == pytest.approx(float(damage.mean()))


@settings(max_examples=15, deadline=None)
@given(duels())
def test_shown_odds_equal_those_of_every_real_roll(duel):
    game, weapon, _, (number, sides, _) = duel
    shown = preview(game, odds={"figure": "a", "target": "b"})
    field = game.rules.field(game.state.copy())
    attacker, target = field.figures["a"], field.figures["b"]

    def resolved(*faces):
        step, target.health = Loaded(faces), 1000
        strike(field, step, attacker, target, weapon)
        return step.events[0], 1000 - target.health

    # Once the contest is settled, only whether it was a hit or a critical bears on the damage.
    contests = {}
    for pair in product(D20, D20):
        event, _ = resolved(*pair, *[1] * (number + 1))
        contests.setdefault((event["hit"], event["critical"]), []).append(pair)
    wounds = list(product(*[range(1, sides + 1)] * number, D20))
    chances = Counter({0: 0})
    for pairs, wound in product(contests.values(), wounds):
        chances[resolved(*pairs[0], *wound)[1]] += len(pairs) / 400 / len(wounds)
    assert dict(chances) == shown_damage(shown)
    assert shown["critical"] == pytest.approx(len(contests.get((True, True), [])) / 400)

"""Whether each monster has a right way that pays (V3), and no trick that beats it for free (V6).

    python tools/benchmarks/monsters.py [PART]... [--monster ID]... [--scale 0.1]

Each battle is the monster's own hunt, and the four starting warbands take turns at it. Never tune
on the default seeds: give `--seed` a small number for that.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import dist
from random import Random

from _hunters import RIGHT_WAYS, SIDE, WALK_UP, Bot, Hunt
from _parts import Figure, run_parts, seeds, shipped

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.battle_rules import DragonLairs
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.state import Figure as Soldier
from skirmish.geometry import ahead, bearing, towards
from skirmish.kernel import Dice, Question, Step
from skirmish.kernel.dice import seeded_face

FACTIONS = ("humans", "elves", "orcs", "cursed-legion")
LEAST_GAIN = 25
LONGEST_HOLD = 6
"""A monster is held harmless if it hunts or bleeds for more rounds running, and attacks nobody."""


class _Seeded(Step):
    """Rolls the seed's dice, and takes every reaction that is offered."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._seed, self._rolls = seed, 0

    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        first, self._rolls = self._rolls, self._rolls + dice.number
        return [seeded_face(self._seed, at, dice.sides) for at in range(first, self._rolls)]

    def ask(self, question: Question) -> str:
        return question.choices[0]


@dataclass(frozen=True)
class Outcome:
    won: bool
    free_kill: bool
    held: int
    """The most rounds running in which the monster hunted or bled, and attacked nobody."""


@cache
def _rules() -> DragonLairs:
    return DragonLairs(shipped())


def hunt(monster: str, bot: Bot, seed: int) -> Outcome:
    rules, step = _rules(), _Seeded(seed)
    state = rules.start(BattleRequest(f"hunt-{monster}", {SIDE: FACTIONS[seed % 4]}))
    rules.play(state, SIDE, {"deploy": {"formation": bot.formation}}, step)
    rules.advance(state, step)
    field = rules.field(state)
    turn = Hunt(field, lambda order: rules.play(state, SIDE, order, step))
    attacked, held, longest = False, 0, 0
    while not state.result:
        step.events.clear()
        ours, health = field.standing(SIDE), turn.monster.health
        our_health = sum(it.health for it in ours)
        for figure in sorted(ours, key=turn.gap):
            if figure.presence == turn.monster.presence == "standing":
                bot.tactic(turn, figure)
        rules.play(state, SIDE, {"end_turn": SIDE}, step)
        rules.advance(state, step)
        blows = (it for it in step.events if it["type"] in ("attack", "seized"))
        answered = sum(it.health for it in ours) < our_health or any(
            field.figures[it["figure"]].side is None for it in blows
        )
        roused = turn.monster.health < health or lairs.behaviour(field, turn.lair) == "hunt"
        attacked, held = attacked or answered, held + 1 if roused and not answered else 0
        longest = max(longest, held)
    return Outcome(state.result.winner == SIDE, bool(turn.lair.slain_by) and not attacked, longest)


def right_ways(options: argparse.Namespace) -> Iterator[Figure]:
    sample = seeds(options, 200)
    for monster in options.monster or RIGHT_WAYS:
        right, plain = (
            100 * sum(hunt(monster, bot, seed).won for seed in sample) / len(sample)
            for bot in (RIGHT_WAYS[monster], WALK_UP)
        )
        measured = f"the right way {right:.1f}%, walking up {plain:.1f}%, of {len(sample)} each"
        met = right - plain >= LEAST_GAIN and plain > 0
        yield Figure(monster, measured, f"{LEAST_GAIN} points more, and neither 0", met)


def _shooter(hunt: Hunt, figure: Soldier) -> bool:
    return bool(hunt.is_archer(figure) or hunt.field.profile(figure).magic)


def _shoot(hunt: Hunt, figure: Soldier) -> None:
    if not hunt.order("shoot", figure, target=hunt.monster.id):
        hunt.strike(figure)


def sniper(gap: float, kites: bool) -> Bot:
    """Shooters keep this far from the lair, or from the monster. The rest stay at home."""

    def tactic(hunt: Hunt, figure: Soldier) -> None:
        if _shooter(hunt, figure):
            post = towards(hunt.monster.at if kites else hunt.lair.at, figure.at, gap)
            if dist(post, figure.at) > 1 or hunt.is_marked(figure, figure.at):
                hunt.go(figure, post if dist(post, figure.at) > 1 else ahead(post, 0, 6))
        _shoot(hunt, figure)

    return Bot(tactic, "loose")


def pattern(rng: Random) -> Bot:
    """Riders repeat two to four moves round the lair or the monster, and shooters another few."""

    def moves(nearest: float) -> list[tuple[float, float]]:
        gap = rng.uniform(nearest, 40)
        return [(rng.uniform(-40, 40), gap + rng.uniform(-7, 7)) for _ in range(rng.randint(2, 4))]

    baits, posts, follows = moves(12), moves(18), rng.random() < 0.5

    def tactic(hunt: Hunt, figure: Soldier) -> None:
        is_bait = hunt.field.profile(figure).role == "cavalry"
        if is_bait or _shooter(hunt, figure):
            cycle = baits if is_bait else posts
            turn, gap = cycle[hunt.field.state.round % len(cycle)]
            centre = hunt.monster.at if follows else hunt.lair.at
            to = ahead(centre, bearing(centre, figure.at) + turn, gap)
            hunt.go(figure, to, "march" if is_bait else None)
        _shoot(hunt, figure)

    return Bot(tactic, "loose")


def tricks(options: argparse.Namespace) -> Iterator[Figure]:
    staller = Bot(lambda hunt, figure: _shoot(hunt, figure), "block")
    fixed = [staller, *(sniper(gap, kites) for gap in (14, 22, 32) for kites in (False, True))]
    trials = [(bot, seed) for bot in fixed for seed in seeds(options, 4)]
    trials += [(pattern(Random(seed)), seed) for seed in seeds(options, 40)]
    for monster in options.monster or RIGHT_WAYS:
        outcomes = [hunt(monster, bot, seed) for bot, seed in trials]
        free, held = sum(it.free_kill for it in outcomes), max(it.held for it in outcomes)
        measured = (
            f"{free} free kills and {sum(it.won for it in outcomes)} wins in {len(outcomes)}; "
            f"harmless for {held} rounds at most"
        )
        target = f"no free kill, and {LONGEST_HOLD} rounds"
        yield Figure(monster, measured, target, not free and held <= LONGEST_HOLD)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--monster", action="append", choices=RIGHT_WAYS, help="only this one")
    sys.exit(run_parts(parser, {"ways": right_ways, "tricks": tricks}))

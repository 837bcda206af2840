"""Northern War's computer players: their speed, their strength, and what they make use of.

    python tools/benchmarks/northern_war.py [PART]... [--scale 0.1]

All is played in this process, and times are processor time. Shares are judged as in `strength.py`.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import mean
from typing import NamedTuple

from _parts import Figure, Part, run_parts, seeds, shipped
from strength import judged, lengths, score

from skirmish.ai import LEVELS, computer
from skirmish.battle import BattleRequest
from skirmish.games.northern_war.battle_rules import NorthernWar
from skirmish.kernel import Position, play_out

Options = argparse.Namespace
SIZES = {"meeting": 200, "redoubt": 200, "poltava": 50}
LADDER = (("normal", "random", 200, 0.9), ("normal", "easy", 200, 0.5))
USES = ("gunshot", "bombard", "supplied", "courier", "order", "limber", "storm", "square")
SHOCKS = ("broken", "panic", "rally", "infected", "breach")


class Played(NamedTuple):
    score: float
    """The first player's."""
    seconds: float
    rounds: int
    orders: int
    fumbles: int
    counts: Counter[str]


@cache
def rules() -> NorthernWar:
    return NorthernWar(shipped("northern-war"))


@cache
def battle(scenario: str, first: str, second: str, seed: int) -> Played:
    """Different players swap armies on odd seeds."""
    started = time.process_time()
    position = Position(rules().start(BattleRequest(scenario)), seed)
    seats = list(position.state.sides)[:: -1 if seed % 2 and first != second else 1]
    players = dict(zip(seats, map(computer, (first, second)), strict=True))
    playout = play_out(rules(), position, players)
    seconds, verdict = time.process_time() - started, rules().verdict(position.state)
    won, counts = score(verdict.winner, seats[0]), tally(playout.events, position.state)
    return Played(won, seconds, verdict.rounds, playout.orders, len(playout.fumbles), counts)


def tally(events: Sequence, state) -> Counter[str]:
    """A storm is a melee against unbreached walls, which needs a ladder (N19)."""
    walls = set(rules().scene(state)["works"])
    counts: Counter[str] = Counter()
    for event in events:
        kind = event["type"]
        counts[event["kind"] if kind == "sent" else event.get("formation", kind)] += 1
        counts["panic"] += kind == "broken" and event["panic"]
        counts["storm"] += kind == "melee" and event["target"] in walls
        if kind == "bombard" and not event["hits_left"]:
            counts["breach"] += 1
            walls.discard(event["target"])
    return counts


def speed(options: Options) -> Iterator[Figure]:
    battle("meeting", "easy", "easy", 0)  # Imports are not part of a battle.
    played = [battle("meeting", "normal", "normal", it) for it in seeds(options, 200)]
    rate, detail = 1 / mean(it.seconds for it in played), f"n={len(played)}, {lengths(played)}"
    yield Figure("`normal` battles of meeting", f"{rate:.1f} a second", "2", rate >= 2, detail)


def contest(options: Options, stronger: str, weaker: str, size: int, least: float) -> Figure:
    played = [battle("meeting", stronger, weaker, it) for it in seeds(options, size)]
    detail = f"{lengths(played)}, {mean(it.seconds for it in played):.2f} s a battle"
    name = f"`{stronger}` against `{weaker}` in meeting"
    return judged(name, [it.score for it in played], (least, 1), detail)


def levels(options: Options) -> Iterator[Figure]:
    return (contest(options, *it) for it in LADDER)


def hard(options: Options) -> Iterator[Figure]:
    yield contest(options, "hard", "normal", 200, 0.5)


def armies(options: Options) -> Iterator[Figure]:
    for key, size in SIZES.items():
        played = [battle(key, "normal", "normal", it) for it in seeds(options, size)]
        name = f"{next(iter(rules().codex.scenarios[key].sides))} in {key}"
        yield judged(name, [it.score for it in played], (0.3, 0.7), lengths(played))


def morale(options: Options) -> Iterator[Figure]:
    for key, size in SIZES.items():
        played = [battle(key, "normal", "normal", it).counts for it in seeds(options, size)]
        told = ", ".join(f"{it} {sum(bool(each[it]) for each in played)}" for it in SHOCKS)
        yield Figure(f"battles of {key} with any", told, detail=f"n={len(played)}")


def uses(options: Options) -> Iterator[Figure]:
    for level in LEVELS:
        played = [battle("redoubt", level, level, it) for it in seeds(options, 40)]
        told = ", ".join(f"{use} {mean(it.counts[use] for it in played):.1f}" for use in USES)
        yield Figure(f"`{level}` in redoubt", told, detail=f"n={len(played)}, {lengths(played)}")


PARTS: dict[str, Part] = {it.__name__: it for it in (speed, levels, hard, armies, morale, uses)}

if __name__ == "__main__":
    sys.exit(run_parts(argparse.ArgumentParser(description=__doc__), PARTS))

"""What the speed and strength benchmarks share: named parts, and a battle in this process."""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from skirmish.ai import computer
from skirmish.battle import BattleRequest, Verdict, ruleset
from skirmish.kernel import Position, play_out
from skirmish.packs import Content
from skirmish.play import catalogue

Part = Callable[[argparse.Namespace], Iterable["Figure"]]


@dataclass(frozen=True)
class Figure:
    """A measurement beside its target. `met` is None if nothing could be judged."""

    name: str
    measured: str
    target: str = ""
    met: bool | None = None
    detail: str = ""


def run_parts(parser: argparse.ArgumentParser, parts: Mapping[str, Part]) -> int:
    """Print each chosen part's figures as they come. The status is 1 if a target was missed."""
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first seed")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the sample sizes")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in parts]:
        parser.error(f"no part is called {unknown[0]}; there are {', '.join(parts)}")
    missed = False
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKIRMISH_HOME"] = home
        for name in options.parts or parts:
            for it in parts[name](options):
                mark = {True: "met", False: "MISSED", None: ""}[it.met]
                target = f"  (target: {it.target})" if it.target else ""
                print(f"{mark:<7}{it.name}: {it.measured}{target}", flush=True)
                if it.detail:
                    print(f"{'':<9}{it.detail}", flush=True)
                missed |= it.met is False
    return int(missed)


def seeds(options: argparse.Namespace, size: int) -> range:
    """An even number of seeds, so that each entrant sits on each side equally often."""
    return range(options.seed, options.seed + 2 * max(1, round(size * options.scale / 2)))


@cache
def shipped(ruleset_id: str = "dragon-lairs") -> Content:
    return catalogue.load(ruleset_id)


@dataclass(frozen=True)
class Fought:
    seconds: float
    """Of processor time, setting up included."""
    verdict: Verdict
    orders: int
    turns: int
    state: Any
    blows: int
    """Attacks rolled in melee."""


@cache
def _rules(content: Content) -> Any:
    return ruleset(content.ruleset).rules(content)


def fight(content: Content, scenario: str | BattleRequest, player: str, seed: int) -> Fought:
    """One battle with the same player on every side."""
    request = BattleRequest(scenario) if isinstance(scenario, str) else scenario
    rules, started = _rules(content), time.process_time()
    position = Position(rules.start(request), seed)
    players = {seat: computer(player) for seat in rules.seats(position.state)}
    playout = play_out(rules, position, players)
    seconds = time.process_time() - started
    turns = sum(it["type"] == "turn" and it["side"] in players for it in playout.events)
    blows = sum(it["type"] == "attack" and it.get("weapon") == "melee" for it in playout.events)
    verdict = rules.verdict(position.state)
    return Fought(seconds, verdict, playout.orders, turns, position.state, blows)

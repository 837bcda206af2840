"""The engine's speed and memory, each figure beside its target, with the peers in the same run.

    python tools/benchmarks/speed.py [PART]... [--scale 0.1] [--battles 10000]

Times are processor time on one core, except for `jobs` and `help`, which go by the clock and need
an idle machine. python-chess and Wesnoth are used if they are installed. To measure another
ruleset, add its parts to PARTS.
"""

import argparse
import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from itertools import pairwise
from multiprocessing import get_context
from statistics import harmonic_mean, mean, median
from typing import Any

from _armies import at_close_quarters, outfitted
from _parts import Figure, Fought, Part, fight, run_parts, seeds, shipped
from _peers import chess_moves_a_second, wesnoth_turns

from skirmish.ai import computer
from skirmish.battle import BattleRequest
from skirmish.games.strategists.ruleset import Strategists
from skirmish.kernel import Position, play_out
from skirmish.lab.running import run
from skirmish.lab.trials import BattleTrial
from skirmish.packs import Content
from skirmish.play import start_battle

SCENARIO = "pitched-battle"
Options = argparse.Namespace


@contextmanager
def one_core() -> Iterator[None]:
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@cache
def battles(content: Content, player: str, numbers: range) -> list[Fought]:
    with one_core():
        fight(content, SCENARIO, "easy", 0)  # Imports are not part of a battle.
        return [fight(content, SCENARIO, player, seed) for seed in numbers]


def lengths(fought: list[Fought]) -> str:
    rounds, orders = mean(it.verdict.rounds for it in fought), mean(it.orders for it in fought)
    return f"{len(fought)} battles, of {rounds:.1f} rounds and {orders:.0f} orders each"


def a_turn(fought: list[Fought]) -> float:
    return sum(it.seconds for it in fought) / sum(it.turns for it in fought)


def in_chess_moves(
    options: Options, name: str, target: int, battle: Callable[[int], Fought]
) -> Iterator[Figure]:
    """The peer plays after each battle, since a machine's speed drifts."""
    fought, speeds = [], []
    with one_core():
        battle(0)  # Imports are not part of a battle.
        for seed in seeds(options, 100):
            fought.append(battle(seed))
            speeds.append(chess_moves_a_second(0.05, seed))
    seconds = mean(it.seconds for it in fought)
    rate = f"{1000 * seconds:.0f} ms, {1 / seconds:.1f} a second"
    yield Figure(name, rate, detail=lengths(fought))
    if None in speeds:
        yield Figure("python-chess", "not installed")
        return
    speed = harmonic_mean([it for it in speeds if it])
    moves, detail = seconds * speed, f"python-chess makes {speed:,.0f} moves a second"
    yield Figure("that in chess moves", f"{moves:,.0f}", f"{target:,}", moves <= target, detail)


def against_chess(options: Options) -> Iterator[Figure]:
    battle = partial(fight, shipped(), SCENARIO, "normal")
    return in_chess_moves(options, "a `normal` battle", 1100, battle)


def with_kit(options: Options) -> Iterator[Figure]:
    def battle(seed: int) -> Fought:
        request = BattleRequest(SCENARIO, armies=outfitted(shipped(), SCENARIO, seed))
        return fight(shipped(), request, "normal", seed)

    return in_chess_moves(options, "a battle with full kit and skills", 1500, battle)


def saved_battle(seed: int) -> tuple[float, float]:
    """The seconds taken to make its save, and then to play it."""
    started = time.process_time()
    session = start_battle(BattleRequest(SCENARIO), seed=seed, name=f"battle-{seed}")
    made = time.process_time()
    session.play_computers()
    session.close()
    return made - started, time.process_time() - made


def saving(options: Options) -> Iterator[Figure]:
    with one_core():
        saved_battle(0)  # Imports are not part of a battle.
        taken = [
            (fight(shipped(), SCENARIO, "normal", seed).seconds, *saved_battle(seed))
            for seed in seeds(options, 30)
        ]
    inline, making, saved = (1000 * mean(each) for each in zip(*taken, strict=True))
    ratio = saved / inline
    detail = f"{saved:.0f} ms against {inline:.0f} ms, after {making:.0f} ms to make the save"
    name = f"a saved battle against an inline one, over {len(taken)}"
    yield Figure(name, f"{ratio:.1f} times", "2", ratio <= 2, detail)


def against_wesnoth(options: Options) -> Iterator[Figure]:
    ours = a_turn(battles(shipped(), "normal", seeds(options, 100)))
    yield Figure("a `normal` turn", f"{1000 * ours:.1f} ms")
    with one_core():
        peer = wesnoth_turns(max(1, round(5 * options.scale)))
    if peer is None:
        yield Figure("Wesnoth", "not installed")
        return
    theirs = peer[0] / peer[1]
    detail = f"Wesnoth takes {1000 * theirs:.0f} ms a side's turn, over {peer[1]} turns"
    yield Figure(
        "a turn in Wesnoth turns", f"{ours / theirs:.2f}", "0.20", ours <= theirs / 5, detail
    )


def hard_turn(options: Options) -> Iterator[Figure]:
    fought = battles(shipped(), "hard", seeds(options, 4))
    turn = a_turn(fought)
    yield Figure("a `hard` turn", f"{turn:.2f} s", "2 s", turn <= 2, lengths(fought))


def shield_wall(options: Options) -> Iterator[Figure]:
    content, scenario = shipped("shield-wall"), "clash-of-shields"
    with one_core():
        fight(content, scenario, "easy", 0)  # Imports are not part of a battle.
        fought = [fight(content, scenario, "normal", seed) for seed in seeds(options, 100)]
        hard = [fight(content, scenario, "hard", seed) for seed in seeds(options, 4)]
    rate, turn = 1 / mean(it.seconds for it in fought), a_turn(hard)
    name = "`normal` Shield Wall battles"
    yield Figure(name, f"{rate:.1f} a second", "10", rate >= 10, lengths(fought))
    yield Figure("a `hard` Shield Wall turn", f"{turn:.2f} s", "2 s", turn <= 2, lengths(hard))


def board_game(rules: Strategists, game: str, player: str, seed: int) -> tuple[int, list[float]]:
    """The number of `move` orders, and the seconds taken to deploy and then by each turn."""
    began = {0: time.process_time()}

    def note_the_turn(state: Any) -> bool:
        if state.turns not in began:
            began[state.turns] = time.process_time()
        return False

    position = Position(rules.start(BattleRequest(game)), seed)
    players = {seat: computer(player) for seat in rules.seats(position.state)}
    events = play_out(rules, position, players, note_the_turn).events
    taken = [end - start for start, end in pairwise([*began.values(), time.process_time()])]
    return sum(it["type"] == "move" for it in events), taken


def random_moves(options: Options) -> Iterator[Figure]:
    rules = Strategists(shipped("strategists"))
    with one_core():
        before = chess_moves_a_second(max(0.2, 3 * options.scale), options.seed)
        played = [board_game(rules, "classic", "random", seed) for seed in seeds(options, 100)]
        after = chess_moves_a_second(max(0.2, 3 * options.scale), options.seed + 1)
    moves = sum(count for count, _ in played)
    rate, detail = moves / sum(sum(it) for _, it in played), f"{moves:,} in {len(played)} games"
    yield Figure("random `classic` moves", f"{rate:,.0f} a second", detail=detail)
    if before is None or after is None:
        yield Figure("python-chess", "not installed")
        return
    speed = (before + after) / 2
    ratio, detail = rate / speed, f"python-chess makes {speed:,.0f} moves a second"
    yield Figure("that against python-chess", f"{ratio:.2f}", "0.5", ratio >= 0.5, detail)


def great_field(options: Options) -> Iterator[Figure]:
    rules = Strategists(shipped("strategists"))
    with one_core():
        played = [board_game(rules, "great-field", "normal", seed) for seed in seeds(options, 4)]
    turns = [it for _, taken in played for it in taken[1:]]
    measured = f"mean {mean(turns):.3f} s, worst {max(turns):.2f} s"
    detail = f"{len(turns)} turns of {len(played)} games"
    yield Figure("a `normal` turn on `great-field`", measured, "1 s", max(turns) < 1, detail)


def trials(numbers: range) -> list[BattleTrial]:
    players = {"south": "normal", "north": "normal"}
    return [BattleTrial(BattleRequest(SCENARIO), players, it, bool(it % 2)) for it in numbers]


def two_jobs(options: Options) -> Iterator[Figure]:
    work = trials(seeds(options, 400))
    one, two = (run(shipped(), work, jobs=jobs).seconds for jobs in (1, 2))
    detail = f"{len(work)} battles in {one:.1f} s and {two:.1f} s, starting the workers included"
    yield Figure("two jobs against one", f"{one / two:.2f} times", "1.7", one / two >= 1.7, detail)


def ten_times_the_figures(options: Options) -> Iterator[Figure]:
    small = battles(at_close_quarters(shipped(), SCENARIO, 1), "normal", seeds(options, 40))
    large = battles(at_close_quarters(shipped(), SCENARIO, 10), "normal", seeds(options, 4))
    usual, crowded = (
        sum(it.seconds for it in each) / sum(it.verdict.rounds for it in each)
        for each in (small, large)
    )
    ratio = crowded / usual
    few, many = (
        sum(it.blows for it in each) / sum(it.verdict.rounds for it in each)
        for each in (small, large)
    )
    detail = (
        f"{1000 * crowded:.0f} ms against {1000 * usual:.1f} ms, "
        f"with {many:.0f} blows against {few:.1f}; {lengths(large)}"
    )
    yield Figure(
        "a round of ten times the figures", f"{ratio:.1f} times", "15", ratio <= 15, detail
    )


def peak_megabytes() -> float:
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def peaks(numbers: range) -> list[float]:
    """This process's peak after each tenth of the battles."""
    tenth, found = max(1, len(numbers) // 10), []
    for start in range(0, len(numbers), tenth):
        run(shipped(), trials(numbers[start : start + tenth]), jobs=1)
        gc.collect()
        found.append(peak_megabytes())
    return found


def memory(options: Options) -> Iterator[Figure]:
    if sys.platform == "win32":
        yield Figure("memory", "not measured on Windows")
        return
    numbers = seeds(options, options.battles)
    # A fork server's child starts small, whatever the other parts have left in this process.
    with one_core(), ProcessPoolExecutor(1, get_context("forkserver")) as worker:
        found = worker.submit(peaks, numbers).result()
    growth, steps = found[-1] - found[0], " ".join(f"{it:.0f}" for it in found)
    name = f"growth after the first tenth of {len(numbers):,} battles"
    yield Figure(name, f"{growth:.1f} MB", "flat, within 5 MB", growth <= 5, f"MB so far: {steps}")
    yield Figure("a worker's peak", f"{found[-1]:.0f} MB", "200 MB", found[-1] < 200)


def help_text(options: Options) -> Iterator[Figure]:
    taken = []
    with one_core():
        for _ in seeds(options, 10):
            started = time.perf_counter()
            command = [sys.executable, "-m", "skirmish", "--help"]
            subprocess.run(command, check=True, capture_output=True)
            taken.append(time.perf_counter() - started)
    usual = median(taken)
    yield Figure(
        "skirmish --help", f"{usual:.2f} s", "0.5 s", usual < 0.5, f"median of {len(taken)}"
    )


PARTS: dict[str, Part] = {
    "chess": against_chess,
    "kit": with_kit,
    "saved": saving,
    "wesnoth": against_wesnoth,
    "hard": hard_turn,
    "jobs": two_jobs,
    "figures": ten_times_the_figures,
    "help": help_text,
    "memory": memory,
    "shield-wall": shield_wall,
    "random-moves": random_moves,
    "great-field": great_field,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=10_000, help="for the memory part")
    sys.exit(run_parts(parser, PARTS))

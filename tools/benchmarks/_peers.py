"""The programs that our speed is measured against. Each gives None if it is not installed."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from datetime import datetime
from random import Random

WESNOTH_GAME = (
    "--nogui --multiplayer --scenario multiplayer_Den_of_Onis"
    " --controller 1:ai --controller 2:ai --exit-at-end --log-precise --log-info=ai/testing"
)


def chess_moves_a_second(seconds: float, seed: int) -> float | None:
    """python-chess playing random games, with the legal moves listed at each ply."""
    try:
        import chess
    except ImportError:
        return None
    rng, moves, started = Random(seed), 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            moves += 1
    return moves / spent


def wesnoth_turns(games: int) -> tuple[float, int] | None:
    """The seconds that Wesnoth's computer took over its turns, and how many turns it took."""
    program = shutil.which("wesnoth") or shutil.which("wesnoth", path="/usr/games")
    if program is None:
        return None
    with tempfile.TemporaryDirectory() as scratch:
        played = [_wesnoth_game(program, scratch) for _ in range(games)]
    return sum(seconds for seconds, _ in played), sum(turns for _, turns in played)


def _wesnoth_game(program: str, scratch: str) -> tuple[float, int]:
    """Its log stamps the start of turn 1 and the end of each side's turn, so start-up is out."""
    folders = ["--userdata-dir", scratch, "--userconfig-dir", scratch]
    before = os.times()
    log = subprocess.run(
        [program, *folders, *WESNOTH_GAME.split()],
        env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=600,
    ).stdout
    after = os.times()
    stamps = re.findall(r"(\d{8} [\d:.]+) info ai/testing: +(?:Turn 1:|Player \d)", log)
    if len(stamps) < 2:
        raise SystemExit(f"Wesnoth logged no turns. It ended with:\n{log[-500:]}")
    first, last = (datetime.strptime(stamps[at], "%Y%m%d %H:%M:%S.%f") for at in (0, -1))
    # The stamps are clock time, and ours is processor time: take out what other programs had.
    processor, clock = sum(after[2:4]) - sum(before[2:4]), after.elapsed - before.elapsed
    busy = min(1, processor / clock) if processor and clock else 1
    return (last - first).total_seconds() * busy, len(stamps) - 1

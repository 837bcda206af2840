"""How long a league takes to pair.

    python tools/benchmarks/league.py [--seed N]

Times are processor time. Results are forfeits drawn by lot, so no battle is fought.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from random import Random

from _parts import Figure, run_parts

from skirmish.games.dragon_lairs.league.members import Entry
from skirmish.games.dragon_lairs.play.league import SavedLeague, open_matches
from skirmish.games.dragon_lairs.play.league_type import start_league

FACTIONS = ("humans", "elves", "orcs", "cursed-legion")


def pairing(options: argparse.Namespace) -> Iterator[Figure]:
    for kind, player in (("swiss", "human"), ("swiss", "normal"), ("round-robin", "human")):
        name, rng = f"{kind} {player}", Random(options.seed)
        entries = [Entry(it, player) for it in FACTIONS * 16]
        start_league(
            name, entries, changes={"pairing": kind, "rounds": 6}, seed=options.seed
        ).close()
        league, seconds = SavedLeague(name), []
        for _ in range(6):
            started = time.process_time()
            league.open_round()
            seconds.append(time.process_time() - started)
            with league.opened() as (_, club):
                due = open_matches(club)
            for match in due:
                league.forfeit(match.number, rng.choice(match.warbands))
        what = f"the slowest of 6 {kind} rounds of 64 `{player}` warbands, opened and saved"
        yield Figure(what, f"{max(seconds):.2f} s", "1 s", max(seconds) < 1)


if __name__ == "__main__":
    sys.exit(run_parts(argparse.ArgumentParser(description=__doc__), {"pairing": pairing}))

"""Kill a saved campaign at random moments, and check that nothing is lost.

    python tools/kill_campaign.py [--kills 200] [--each 50] [--seed 1] [--from CAMPAIGN]

Each campaign is played once unbroken, and again by a process that is killed outright and started
anew, over and over. With an even seed a person, who follows the hints, has the first seat.
After each kill the file must be sound and hold every acknowledged order. At the end the report,
ledger, log and orders must be those of the unbroken game. The status is 1 if anything differs.
"""

import argparse
import json
import multiprocessing
import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple
from unittest.mock import patch

from skirmish import play as app
from skirmish.kernel import Refusal
from skirmish.storage import Change
from skirmish.storage.folder import path_of
from skirmish.storage.save import Save

# A fork has this process's imports and warm caches, so it is playing at once.
PROCESSES = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
PATIENCE = 120
"""Seconds of silence after which a player is taken to hang."""


class Failure(Exception):
    pass


class Note(NamedTuple):
    """What the playing process tells, and where the game stands with it."""

    what: Literal["opened", "writing", "settling", "acknowledged", "over"]
    orders: int
    sequence: int
    time: float
    by_person: bool = False


class Moment(NamedTuple):
    """So many seconds after the write of an event begins."""

    sequence: int
    delay: float


def play(name: str, tell: Callable[[Note], None]) -> None:
    """Open a campaign and play it to its end."""
    write = Save.write

    def told_write(save: Save, change: Change) -> None:
        what = "settling" if change.opens_chapter or change.finished else "writing"
        tell(Note(what, change.snapshot.orders, change.snapshot.sequence, time.monotonic()))
        write(save, change)

    def note(what: Any = "acknowledged", by_person: bool = False) -> None:
        tell(Note(what, session.orders, session.sequence, time.monotonic(), by_person))

    with app.open_game(name) as session, patch.object(Save, "write", told_write):
        note("opened")
        while session.play_computers(saved=note) == "person":
            seat = session.questions()[0].seat
            session.answer(seat, session.hint(seat).order)
            note(by_person=True)
        note("over")


def moments(unbroken: list[Note], number: int, rng: Random) -> list[Moment]:
    """One in each settlement. Of the rest, half are aimed at writes and half fall anywhere."""
    starts = [at for at, it in enumerate(unbroken) if it.what in ("writing", "settling")]

    def within(start: int, end: int) -> Moment:
        seconds = unbroken[end].time - unbroken[start].time
        return Moment(unbroken[start].sequence, rng.uniform(0, seconds))

    chosen = [within(at, at + 1) for at in starts if unbroken[at].what == "settling"]
    chosen = rng.sample(chosen, min(len(chosen), number // 2))
    while len(chosen) < number:
        at = rng.randrange(len(starts) - 1)
        chosen.append(within(starts[at], starts[at] + 1 if len(chosen) % 2 else starts[at + 1]))
    return sorted(chosen)


def hearing(pipe: Connection) -> Iterator[Note]:
    with suppress(EOFError, BrokenPipeError):
        while pipe.poll(PATIENCE):
            yield pipe.recv()
        raise Failure("the player hangs")


def play_until(name: str, moment: Moment | None) -> list[Note]:
    """All that a new process tells before it is killed, or before the campaign ends."""
    ours, theirs = PROCESSES.Pipe(duplex=False)
    process = PROCESSES.Process(target=play, args=(name, theirs.send))
    process.start()
    theirs.close()
    notes, killed = [], False
    try:
        for note in hearing(ours):
            notes.append(note)
            due = moment and note.sequence >= moment.sequence
            if due and not killed and note.what in ("writing", "settling"):
                time.sleep(moment.delay)
                process.kill()
                killed = True
    finally:
        process.kill()
        process.join()
        ours.close()
    if not killed and (not notes or notes[-1].what != "over"):
        raise Failure("the player stopped by itself")
    return notes


def orders_in(name: str) -> list[tuple[Any, ...]]:
    """Read from a copy, so that the next player finds the files just as the kill left them."""
    path = path_of(name)
    with tempfile.TemporaryDirectory() as folder:
        for file in (path, path.with_name(f"{path.name}-wal")):
            if file.exists():
                shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, path.name))) as database:
            if (verdict := database.execute("pragma integrity_check").fetchone()[0]) != "ok":
                raise Failure(f"the file is damaged: {verdict}")
            return database.execute("select * from answer order by number").fetchall()


def check_kept(name: str, acknowledged: int, unbroken: list[tuple[Any, ...]]) -> int:
    """How many orders a save holds. They must be the right ones, and none too few."""
    kept = orders_in(name)
    if len(kept) < acknowledged:
        raise Failure(f"{acknowledged} orders were acknowledged, but {len(kept)} are kept")
    if kept != unbroken[: len(kept)]:
        raise Failure("the orders kept are not those of the unbroken game")
    return len(kept)


def outcome(name: str) -> dict[str, str]:
    with app.open_game(name) as session:
        seats = [None, *session.seats()]
        parts = {
            "report": [app.campaign_report(session, seat) for seat in seats],
            "ledger": [session.ledger(seat) for seat in seats],
            "log": [session.events(seat, frames=True) for seat in seats],
            "checkpoints": session.checkpoints(),
        }
    return {key: json.dumps(it) for key, it in (parts | {"orders": orders_in(name)}).items()}


def start(name: str, source: str | None, seed: int, person: bool) -> None:
    with app.start_campaign(name, source=source, seed=seed) as session:
        if not person:
            session.hand_over(session.people[0], app.COMPUTER)


def trial(source: str | None, seed: int, kills: int, person: bool) -> Counter[str]:
    """One campaign, killed so many times unless it ends first. Returns what happened."""
    whole, broken = f"unbroken-{seed}", f"killed-{seed}"
    start(whole, source, seed, person)
    start(broken, source, seed, person)
    unbroken: list[Note] = []
    play(whole, unbroken.append)
    orders = orders_in(whole)
    tally: Counter[str] = Counter(campaigns=1, orders=len(orders))
    kept = sequence = 0
    for moment in [*moments(unbroken, kills, Random(seed)), None]:
        opened, *_, last = notes = play_until(broken, moment)
        if opened.orders != kept or opened.sequence < sequence:
            raise Failure(f"it resumed at order {opened.orders}, event {opened.sequence}")
        safe = [it for it in notes if it.what not in ("writing", "settling")][-1]
        kept, sequence = check_kept(broken, safe.orders, orders), safe.sequence
        tally["orders acknowledged to a person"] += sum(it.by_person for it in notes)
        if last.what == "over":
            break
        tally["kills"] += 1
        tally["kills in a write"] += last is not safe
        tally["kills in a settlement's write"] += last.what == "settling"
        tally["kills between a commit and its acknowledgement"] += kept > safe.orders
    expected, found = outcome(whole), outcome(broken)
    if different := [key for key in expected if found[key] != expected[key]]:
        raise Failure(f"these differ from the unbroken game's: {', '.join(different)}")
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=200, help="how many in all")
    parser.add_argument("--each", type=int, default=50, help="the most in one campaign")
    parser.add_argument("--seed", type=int, default=1, help="the first campaign's")
    parser.add_argument("--from", dest="source", metavar="CAMPAIGN", help="an id or a file")
    options = parser.parse_args()
    if min(options.kills, options.each) < 1:
        parser.error("--kills and --each must be at least 1")
    total: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKIRMISH_HOME"] = home
        for seed in count(options.seed):
            kills = min(options.each, options.kills - total["kills"])
            if not kills:
                break
            person = seed % 2 == 0
            label = f"seed {seed}, {'a person and the computer' if person else 'computers'}"
            try:
                tally = trial(options.source, seed, kills, person)
            except (Failure, Refusal, sqlite3.Error) as failure:
                print(f"{label}: FAILED: {failure}")
                return 1
            print(f"{label}: {tally['kills']} kills, and the same ending", flush=True)
            total.update(tally)
    for name, number in total.items():
        print(f"{name}: {number}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

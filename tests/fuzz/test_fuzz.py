"""A few seeded rounds of each target of tools/fuzz, and proof that the tool sees faults."""

import os
import time

import pytest

from skirmish.kernel import Refusal
from tools.fuzz.running import TARGETS, run

# Seven rounds reach every family of battle and a campaign; four reach every ruleset.
ROUNDS = {"orders": 7, "terminal": 7, "cases": 4, "packs": 1}


@pytest.mark.slow
def test_damaged_input_is_taken_or_refused():
    plan = {name: range(ROUNDS.get(name, 1)) for name in TARGETS}
    tallies = dict(run(plan, seed=1, patience=120))
    faults = [fault for tally in tallies.values() for fault in tally.faults]
    assert not faults, "\n\n".join(faults)
    assert [name for name, tally in tallies.items() if tally.refused] == list(TARGETS)


def failing(round):
    with round.trying("refused"):
        raise Refusal("no")
    with round.trying(f"round {round.number}"):
        if round.number == 0:
            raise KeyError("lost")
        if round.number == 1:
            os._exit(3)
        time.sleep(600)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "patience", "ending"), [(0, 120, "KeyError"), (1, 120, "Crash"), (2, 1, "Hang")]
)
def test_a_fault_is_told_with_the_command_that_repeats_it(number, patience, ending):
    targets = {"broken": "tests.fuzz.test_fuzz:failing"}
    ((_, tally),) = run({"broken": range(number, number + 1)}, 5, patience, targets)
    (fault,) = tally.faults
    assert fault.startswith(f"python -m tools.fuzz broken --seed 5 --first {number} --count 1\n")
    assert fault.splitlines()[-1].startswith(ending)

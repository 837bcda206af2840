"""Playing many trials: in this process, on every core, or on a cluster.

An outcome follows from its trial and the content alone, so where it was played cannot matter.
Workers get small chunks, a few at a time, and only the outcomes are kept.
"""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass
from itertools import islice
from time import perf_counter
from typing import Any, Generic, TypeAlias, TypeVar, overload

from skirmish.kernel import Json
from skirmish.lab import pools
from skirmish.lab.arena import Arena
from skirmish.lab.trials import (
    BattleOutcome,
    BattleTrial,
    CampaignOutcome,
    CampaignTrial,
    Outcome,
    Trial,
    dump_trial,
    load_outcome,
    player_names,
)
from skirmish.lab.worker import pack_kit
from skirmish.packs import Content
from skirmish.play.starting import as_saved

T = TypeVar("T", bound=Outcome)
Progress: TypeAlias = Callable[[int, int], None]
"""Told how many trials are done, and how many there are."""
_Numbered: TypeAlias = Generator[tuple[int, Outcome], None, None]

_LARGEST_CHUNK = 4
_CHUNKS_A_WORKER = 50
"""At least so many where there are enough trials, so that all workers finish together."""


@dataclass(frozen=True)
class Run(Generic[T]):
    outcomes: list[T]
    """In the trials' order. An interrupted run leaves out those that were not finished."""
    finished: bool
    seconds: float


@overload
def run(
    content: Content,
    trials: Sequence[BattleTrial],
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Run[BattleOutcome]: ...
@overload
def run(
    content: Content,
    trials: Sequence[CampaignTrial],
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Run[CampaignOutcome]: ...
@overload
def run(
    content: Content,
    trials: Sequence[Trial],
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Run[Outcome]: ...
def run(
    content: Content,
    trials: Sequence[Trial],
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Run[Any]:
    """Play trials, by default on every core. Ctrl-C gives what is finished.

    A trial that cannot start is refused before any is played. Workers are spawned, so a script
    must call this under `if __name__ == "__main__":`.
    """
    started = perf_counter()
    arena = Arena(as_saved(content))
    players = dict.fromkeys(name for trial in trials for name in player_names(trial))
    arena.check(trials)
    jobs = min(jobs or pools.cores(), len(trials))
    if scheduler is not None:
        playing = _spread(pools.cluster(pack_kit(content, players), scheduler), trials)
    elif jobs > 1:
        playing = _spread(pools.processes(pack_kit(content), jobs), trials)
    else:
        playing = ((at, arena.play(trial)) for at, trial in enumerate(trials))
    done: dict[int, Outcome] = {}
    with suppress(KeyboardInterrupt), closing(playing):
        if progress:
            progress(0, len(trials))
        for at, outcome in playing:
            done[at] = outcome
            if progress:
                progress(len(done), len(trials))
    outcomes = [done[at] for at in sorted(done)]
    return Run(outcomes, len(done) == len(trials), perf_counter() - started)


def _spread(opening: AbstractContextManager[pools.Pool], trials: Sequence[Trial]) -> _Numbered:
    with opening as pool:
        size = min(_LARGEST_CHUNK, len(trials) // (pool.workers * _CHUNKS_A_WORKER)) or 1
        if any(isinstance(each, CampaignTrial) for each in trials):
            size = 1
        starts = iter(range(0, len(trials), size))
        pending: dict[Future[list[Json]], int] = {}
        while True:
            for start in islice(starts, 2 * pool.workers - len(pending)):
                chunk = [dump_trial(each) for each in trials[start : start + size]]
                pending[pool.submit(chunk)] = start
            if not pending:
                return
            # Windows delivers Ctrl-C only between waits.
            if not (done := wait(pending, 0.2, FIRST_COMPLETED).done):
                pool.check()
            for future in done:
                for at, data in enumerate(future.result(), pending.pop(future)):
                    yield at, load_outcome(trials[at], data)

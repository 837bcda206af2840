"""Workers to give chunks of trials to: processes on this machine, or a dask cluster's."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from skirmish.kernel import Json, Refusal
from skirmish.lab import worker

CONNECT_SECONDS = 10
MOST_ON_WINDOWS = 61
"""The most processes that it can wait for."""


class Pool(NamedTuple):
    workers: int
    submit: Callable[[Sequence[Json]], Future[list[Json]]]
    check: Callable[[], None] = lambda: None
    """Called while nothing comes back. Refuses if nothing ever will."""


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def processes(kit: str, jobs: int) -> Iterator[Pool]:
    """New processes, spawned on every platform, which end on leaving whatever they are doing."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    their_end, our_end = context.Pipe(duplex=False)
    with (
        TemporaryDirectory(prefix="skirmish-") as folder,
        their_end,
        ProcessPoolExecutor(jobs, context, worker.hold_on, (their_end,)) as executor,
        our_end,
    ):
        # As an argument the kit would fill a pipe, and each start would wait for the one before.
        file = Path(folder, "kit.json")
        file.write_text(kit, encoding="utf-8")

        def submit(chunk: Sequence[Json]) -> Future[list[Json]]:
            with _interrupts_held():
                return executor.submit(worker.play_chunk_from_file, str(file), chunk)

        try:
            yield Pool(jobs, submit)
        except BrokenExecutor:
            raise Refusal("a worker process died; try fewer --jobs if memory is short") from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started meanwhile inherits this, and so is deaf to Ctrl-C while it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def cluster(kit: str, address: str) -> Iterator[Pool]:
    """The workers of a running dask scheduler."""
    distributed = _distributed()
    try:
        asyncio.run(asyncio.wait_for(_greet(distributed, address), CONNECT_SECONDS))
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError:
        raise Refusal(f"no dask scheduler answers at '{address}'; is it running?") from None
    except ValueError:
        raise Refusal(f"'{address}' is not an address; write it as tcp://HOST:PORT") from None
    with client:

        def await_workers() -> None:
            try:
                client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            except TimeoutError:
                raise Refusal(f"the scheduler at '{address}' has no workers; start some") from None

        await_workers()
        executor = client.get_executor(pure=False)
        sent = client.submit(str, kit, pure=False)  # Unlike scattered data, it outlives a worker.
        try:
            yield Pool(
                sum(client.nthreads().values()),
                lambda chunk: executor.submit(worker.play_chunk, sent, chunk),
                await_workers,
            )
        # dask raises ValueError for a result that died with its worker.
        except (
            CancelledError,
            ImportError,
            OSError,
            ValueError,
            distributed.KilledWorker,
        ) as error:
            raise Refusal(
                f"the cluster at '{address}' dropped the work ({type(error).__name__}: {error}); "
                "its scheduler and workers must be running, each with Skirmish installed"
            ) from None
        finally:
            executor.shutdown(wait=False)


async def _greet(distributed: Any, address: str) -> None:
    """A client's own timeout does not cover a port that takes the call and then says nothing."""
    security = distributed.Security().get_connection_args("client")
    line = await distributed.comm.connect(address, CONNECT_SECONDS, **security)
    await line.close()


def _distributed() -> Any:
    try:
        return import_module("distributed")
    except ImportError:
        install = 'pip install "skirmish-campaigns[cluster]"'
        raise Refusal(f"a scheduler needs the cluster extra: {install}") from None

"""Long polling. A wait holds no thread and no lock: it sleeps until the game's bell rings."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from threading import Event
from typing import Protocol

from fastapi import Request, Response

from skirmish.web.open_games import OpenGames
from skirmish.web.seat_state import as_json
from skirmish.web.sharing import limits
from skirmish.web.wire import SeatState


class Server(Protocol):
    """Whatever plays the game on while a page waits: sharing, or the running of leagues."""

    open_games: OpenGames
    stopping: Event


async def next_state(
    request: Request,
    server: Server,
    version: str,
    pulse: Callable[[], object],
    look: Callable[[], Awaitable[SeatState]],
    games: Collection[str] = (),
    seen: object = None,
) -> Response:
    """A change that the seat cannot see does not end its wait, since the timing would tell.

    The `pulse` is taken whenever one of the `games` changes, or with none whenever any does.
    `seen` is a pulse at which the caller is known to have had all the news.
    """
    with server.open_games.bell.listening(games) as rung:
        ended = asyncio.create_task(_patience(request))
        ended.add_done_callback(lambda _: rung.set())
        try:
            while True:
                rung.clear()
                if (now := pulse()) != seen:
                    seen, state = now, await look()
                    if state["events"] or state["reset"] or state["version"] != version:
                        return as_json(state)
                if ended.done() or server.stopping.is_set():
                    return Response(status_code=204)
                await rung.wait()
        finally:
            ended.cancel()


async def _patience(request: Request) -> None:
    """It lasts until the caller leaves, or has waited long enough."""
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.LONGEST_WAIT):
            while (await request.receive())["type"] != "http.disconnect":
                pass

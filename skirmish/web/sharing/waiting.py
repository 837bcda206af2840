"""Long polling. A wait holds no thread and no lock: it only watches the game's pulse."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from fastapi import Request, Response

from skirmish.web.seat_state import as_json
from skirmish.web.sharing import limits
from skirmish.web.sharing.games import Sharing
from skirmish.web.wire import SeatState

_PAUSE = 0.1


async def next_state(
    request: Request,
    sharing: Sharing,
    version: str,
    pulse: Callable[[], object],
    look: Callable[[], Awaitable[SeatState]],
) -> Response:
    """A change that the seat cannot see does not end its wait, since the timing would tell."""
    until, seen = monotonic() + limits.LONGEST_WAIT, object()
    while True:
        if (now := pulse()) != seen:
            seen, state = now, await look()
            if state["events"] or state["reset"] or state["version"] != version:
                return as_json(state)
        if monotonic() > until or sharing.stopping.is_set() or await request.is_disconnected():
            return Response(status_code=204)
        await asyncio.sleep(_PAUSE)

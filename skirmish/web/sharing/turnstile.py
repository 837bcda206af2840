"""Guests' requests run one at a time while they are quick.

Python runs one thread at a time anyway. Threads that share it are all late, and waste time in
handing it over, whereas in a line the first is soon done.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_LONGEST_TURN = 0.03


class Turnstile:
    """Only the event loop's thread uses it."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(1)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Work that outlasts its turn goes on beside the next, so none can block the line."""
        await self._places.acquire()
        is_mine = True

        def give_way() -> None:
            nonlocal is_mine
            if is_mine:
                is_mine = False
                self._places.release()

        timer = asyncio.get_running_loop().call_later(_LONGEST_TURN, give_way)
        try:
            yield
        finally:
            timer.cancel()
            give_way()

"""Starting the server: on the loopback address, or on one that is shared."""

import asyncio
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from errno import EADDRINUSE
from pathlib import Path
from types import FrameType

import uvicorn

from skirmish.kernel import Refusal
from skirmish.web.application import application
from skirmish.web.sharing.addresses import origin
from skirmish.web.sharing.games import Sharing
from skirmish.web.sharing.limits import MOST_CONNECTIONS
from skirmish.web.sharing.links import links_to

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642

_WARNING = (
    "That link is the host's: it opens all your games, so keep it to yourself.\n"
    "Sharing uses plain HTTP, so use it only on a network that you trust."
)


class _Server(uvicorn.Server):
    sharing: Sharing | None = None

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self.sharing:  # Open waits would hold up the shutdown.
            self.sharing.stopping.set()
        super().handle_exit(sig, frame)


def listen(port: int | None, host: str = LOOPBACK) -> socket.socket:
    """A socket on the port asked for; with none, on the usual one or else any that is free."""
    wanted = USUAL_PORT if port is None else port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, wanted), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if port is None:
            return listen(0, host)
        if port and (host == LOOPBACK or getattr(error, "errno", None) == EADDRINUSE):
            reason = getattr(error, "strerror", error)
            raise Refusal(f"cannot use port {port}: {reason}; choose another") from None
        raise Refusal(
            f"cannot listen on {host!r}; give an address of this computer, or 0.0.0.0 for all"
        ) from None


def run(
    port: int | None,
    browser: bool,
    mods: Sequence[Path],
    say: Callable[[str], None],
    host: str | None = None,
    share: Sequence[str] = (),
) -> None:
    if share and host is None:
        raise Refusal("--share needs --host, such as --host 0.0.0.0")
    if host is not None and not host.strip():
        raise Refusal("--host needs an address, such as 0.0.0.0")
    with listen(port, host or LOOPBACK) as listener:
        # Accepted sockets inherit this. Without it each reply waits 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        ours = origin(*listener.getsockname()[:2])
        site = application(mods, shared_at=ours if host else None)
        sharing: Sharing | None = site.state.sharing
        address = sharing.host_link if sharing else f"{ours}/"
        lines = [f"Skirmish is at {address}", *(_share(sharing, share) if sharing else ())]
        say("\n".join([*lines, "Every order is saved as it is given. Ctrl-C stops."]))
        if browser:  # On a thread, since a text browser would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(
            site, log_level="warning", server_header=False, proxy_headers=False, use_colors=False
        )
        if sharing:
            config.limit_concurrency, config.timeout_graceful_shutdown = MOST_CONNECTIONS, 2
        server = _Server(config)
        server.sharing = sharing
        # Windows's usual loop closes the listener when one caller drops before it is accepted.
        with (
            suppress(KeyboardInterrupt),
            asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
        ):
            runner.run(server.serve([listener]))


def _share(sharing: Sharing, names: Sequence[str]) -> list[str]:
    """Share the games, and word their links."""
    for name in names:  # A misspelt name is refused before any game is shared.
        with sharing.open_games.game(name):
            pass
    lines, named = [_WARNING], []
    has_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    for name in names:
        with sharing.open_games.game(name) as session:
            named.append(game := sharing.start(session))
            lines += [f"'{game.name}' runs the bot {bot}" for bot in session.bots]
            for link in links_to(game, session, sharing.origin):
                if link.url:
                    lines.append(f"\n{game.name}, {link.name}: {link.url}")
                    lines += [link.blocks()] if has_blocks else []
    if others := [it.name for it in sharing.games() if it not in named and it.save.exists()]:
        lines.append(f"Still shared from before: {', '.join(others)}")
    return lines

"""Starting the server: on the loopback address, on one that is shared, or behind a proxy."""

import asyncio
import gc
import signal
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
from skirmish.play.outputs import write_text
from skirmish.web.application import application
from skirmish.web.public_url import public_origin
from skirmish.web.sharing.addresses import origin
from skirmish.web.sharing.games import Sharing
from skirmish.web.sharing.limits import MOST_CONNECTIONS
from skirmish.web.sharing.links import links_to

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642

_KEEP_IT = "That link is the host's: it opens all your games, so keep it to yourself."
_PLAIN = "Sharing uses plain HTTP, so use it only on a network that you trust."
_PROXY_IDLES = 130
"""Longer than Caddy keeps an idle connection, so that it never sends down one that is closing."""


class _Server(uvicorn.Server):
    stopping: threading.Event

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.stopping.set()  # Open waits would hold up the shutdown.
        # uvicorn raises the signal again once it has stopped, and SIGTERM would end as a failure.
        super().handle_exit(signal.SIGINT, frame)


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
    public_url: str | None = None,
    link_file: Path | None = None,
) -> None:
    public = None if public_url is None else public_origin(public_url)
    if (share or link_file) and host is None and not public:
        option = "--share" if share else "--link-file"
        raise Refusal(f"{option} needs --host, such as --host 0.0.0.0, or --public-url")
    if host is not None and not host.strip():
        raise Refusal("--host needs an address, such as 0.0.0.0")
    if public and port is None:  # The proxy would not find any other.
        port = USUAL_PORT
    with listen(port, host or LOOPBACK) as listener:
        # Accepted sockets inherit this. Without it each reply waits 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound = listener.getsockname()[:2]
        ours = public or origin(*bound)
        site = application(mods, ours if host or public else None, proxied=bool(public))
        sharing: Sharing | None = site.state.sharing
        address = sharing.host_link if sharing else f"{ours}/"
        lines = [f"Skirmish is at {address}", *(_share(sharing, share) if sharing else ())]
        if link_file:
            write_text(link_file, "\n".join([*lines, ""]), private=True)
            lines = [f"Skirmish is at {ours}/", f"The host's link is in {link_file}"]
        if public:
            lines.append(f"It listens for the proxy on {bound[0]}, port {bound[1]}.")
        say("\n".join([*lines, "Every order is saved as it is given. Ctrl-C stops."]))
        if browser and not public:  # On a thread, since a text browser would hold it up.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(
            site, log_level="warning", server_header=False, proxy_headers=False, use_colors=False
        )
        if sharing:
            config.limit_concurrency, config.timeout_graceful_shutdown = MOST_CONNECTIONS, 2
        if public:
            config.timeout_keep_alive = _PROXY_IDLES
        # A full collection stops every game at once, so it is made small and rare.
        gc.freeze()
        gc.set_threshold(10_000, 10, 50)
        server = _Server(config)
        server.stopping = site.state.leagues.stopping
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
    lines, named = [_KEEP_IT, *[_PLAIN] * sharing.origin.startswith("http://")], []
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

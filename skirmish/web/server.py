"""Starting the server on the loopback address."""

import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn

from skirmish.kernel import Refusal
from skirmish.web.application import application

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642


def listen(port: int | None) -> socket.socket:
    """A socket on the port asked for; with none, on the usual one or else any that is free."""
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise Refusal(f"cannot use port {port}: {error.strerror}; choose another") from None


def run(port: int | None, browser: bool, mods: Sequence[Path], say: Callable[[str], None]) -> None:
    site = application(mods)
    with listen(port) as listener:
        # Accepted sockets inherit this. Without it each reply waits 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        say(f"Skirmish is at {address}\nEvery order is saved as it is given. Ctrl-C stops.")
        if browser:  # On a thread, since a text browser would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(site, log_level="warning", server_header=False, proxy_headers=False)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])

"""`skirmish serve` in a process of its own."""

import io
import multiprocessing
import os
import re
import ssl
import sys

import httpx

from skirmish.cli import main

# Starting takes seconds, so where it can be, a server is forked from a process that has started.
COLD = WARM = multiprocessing.get_context("spawn")
if sys.platform == "linux":
    WARM = multiprocessing.get_context("forkserver")
    WARM.set_forkserver_preload(["pytest", __name__, "tests.web.warm"])

# Never used, but without one httpx reads every root certificate for each request.
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Server:
    """With `--host` among the arguments, `key` is the host's."""

    def __init__(self, home, *arguments):
        self.home, self.arguments, self.port = home, arguments, "0"
        self.start(WARM)

    def start(self, context=COLD):
        """Start again on the same port, as a new interpreter that remembers nothing."""
        heard, told = context.Pipe(duplex=False)
        words = ["serve", "--no-browser", "--port", self.port, *self.arguments]
        environment = os.environ | {"SKIRMISH_HOME": str(self.home)}
        self.process = context.Process(target=_run, args=(words, environment, told))
        with heard:
            with told:
                self.process.start()
            self.greeting = heard.recv()
        self.url, self.key = re.search(r"(https?://[^/]+)/(?:host/(\S+))?", self.greeting).groups()
        behind_proxy = re.search(r"for the proxy on \S+, port (\d+)", self.greeting)
        self.port = behind_proxy[1] if behind_proxy else self.url.rpartition(":")[2]

    def stop(self):
        self.process.kill()
        self.process.join()

    def restart(self):
        self.stop()
        self.start()

    def api(self, path, body=None):
        method = "GET" if body is None else "POST"
        url = f"{self.url}/api/{path}"
        response = httpx.request(method, url, json=body, timeout=60, trust_env=False, verify=_TLS)
        assert response.is_success, response.text
        return response.json()


class _Greeting(io.StringIO):
    """Standard output, whose first words are sent down a pipe."""

    def __init__(self, pipe):
        super().__init__()
        self.pipe = pipe

    def flush(self):
        if self.getvalue() and not self.pipe.closed:
            with self.pipe:
                self.pipe.send(self.getvalue())


def _run(words, environment, told):
    os.environ.clear()
    os.environ.update(environment)
    sys.argv, sys.stdout = ["skirmish", *words], _Greeting(told)
    main()

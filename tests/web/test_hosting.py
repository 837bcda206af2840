"""Hosting behind a reverse proxy, with the set-up that docs/hosting.md gives."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from starlette.testclient import TestClient

from skirmish.kernel import Refusal
from skirmish.web import server
from skirmish.web.application import application
from skirmish.web.public_url import public_origin
from tests.web.serving import Server
from tests.web.test_sharing_api import Guest, share, start

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
PUBLIC = "https://league.example.org"
OFFLINE = """{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
}
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    return tmp_path


def sample(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def caddy(folder, port, upstream):
    """Yields a maker of clients, each from a loopback address of the caller's choice."""
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Caddy is not installed")
    site = sample("caddyfile").replace("league.example.org", f"localhost:{port}")
    folder.mkdir()
    (folder / "Caddyfile").write_text(
        OFFLINE + site.replace(":8642", f":{upstream}"), encoding="utf-8"
    )
    own = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    root = folder / "caddy/pki/authorities/local/root.crt"
    with ExitStack() as stack:
        words = [shutil.which("caddy"), "run"]
        stack.callback(stack.enter_context(subprocess.Popen(words, cwd=folder, env=own)).kill)

        def client(address="127.0.0.1"):
            trust = ssl.create_default_context(cafile=root)
            transport = httpx.HTTPTransport(verify=trust, local_address=address)
            url = f"https://localhost:{port}"
            return stack.enter_context(
                httpx.Client(base_url=url, transport=transport, trust_env=False, timeout=30)
            )

        for _ in range(200):
            with suppress(OSError, httpx.TransportError):
                client().get("/static/")
                break
            time.sleep(0.1)
        yield client


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://League.Example.org:443/", PUBLIC),
        ("https://league.example.org:8443", f"{PUBLIC}:8443"),
        ("http://[0::1]:80", "http://[::1]"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(url, origin):
    assert public_origin(url) == origin


@pytest.mark.parametrize(
    ("url", "why"),
    [
        ("", "must begin"),
        ("league.example.org", "must begin"),
        ("https://", "cannot be read"),
        ("https://a b", "cannot be read"),
        ("https://[::1", "cannot be read"),
        (f"{PUBLIC}:99999", "cannot be read"),
        (f"{PUBLIC}/club", "cannot have a path"),
        (f"{PUBLIC}?a=1", "cannot have a path"),
        ("https://me:word@example.org", "password"),
        ("https://bücher.example", "xn--"),
    ],
)
def test_an_unfit_public_url_is_refused(url, why):
    with pytest.raises(Refusal, match=why):
        server.run(0, False, [], print, public_url=url)


@pytest.mark.parametrize("header", ["Forwarded", "X-Forwarded-For", "X-Real-IP", "Via"])
def test_a_server_that_asks_for_no_link_refuses_a_proxy(header):
    client = TestClient(application(), base_url="http://127.0.0.1:8642")
    assert client.get("/api/games").status_code == 200
    refused = client.get("/api/games", headers={header: "127.0.0.1"})
    assert (refused.status_code, "--public-url" in refused.text) == (403, True)


@pytest.mark.parametrize(
    ("proxied", "peer", "told_apart"),
    [(True, "127.0.0.1", True), (True, "192.0.2.9", False), (False, "127.0.0.1", False)],
)
def test_only_the_proxy_is_believed_about_an_address(proxied, peer, told_apart):
    url = PUBLIC if proxied else "http://127.0.0.1"
    client = TestClient(application((), url, proxied), base_url=url, client=(peer, 1))
    tries = [client.get("/", headers={"X-Forwarded-For": f"192.0.2.{it}"}) for it in range(40)]
    assert {it.status_code for it in tries} == ({403} if told_apart else {403, 429})


@pytest.mark.slow
def test_a_game_is_played_through_caddy_and_no_guest_becomes_the_host(home):
    start()
    port, links = free_port(), home / "links.txt"
    url = f"https://localhost:{port}"
    served = Server(home, "--public-url", url, "--link-file", str(links))
    with ExitStack() as stack:
        stack.callback(served.stop)
        client = stack.enter_context(caddy(home / "proxy", port, served.port))
        link = re.search(r"https://\S+", links.read_text(encoding="utf-8"))[0]
        assert link.rpartition("/")[2] not in served.greeting
        assert links.stat().st_mode & 0o077 == 0

        host, stranger = client(), client("127.0.0.2")
        assert "Secure" in host.get(link).headers["set-cookie"].split("; ")
        shared = host.post("/api/games/club/sharing", json={}, headers={"origin": url}).json()
        assert all(it["url"].startswith(f"{url}/join/") for it in shared["links"])
        for origin in (url.replace("https", "http"), "https://elsewhere.example"):
            assert host.get("/api/games", headers={"origin": origin}).status_code == 403

        for claim in ({}, {"X-Forwarded-For": "127.0.0.1"}, {"X-Forwarded-Host": "localhost"}):
            assert stranger.get("/api/games", headers=claim).status_code == 403
        for name in ("127.0.0.1", f"localhost:{port}"):
            direct = f"http://127.0.0.1:{served.port}/api/games"
            assert httpx.get(direct, headers={"host": name}, trust_env=False).status_code == 403
        tries = [stranger.get("/", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(40)]
        assert 429 in {it.status_code for it in tries}
        assert {client("127.0.0.3").get("/").status_code for _ in range(5)} == {403}

        humans, orcs, _ = share(host)
        humans.client, orcs.client = stranger, client("127.0.0.4")
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(orcs.wait, orcs.look())
            humans.answer(ready=True)
            assert waiting.result().json()["waiting_for"] == ["orcs"]
            waiting = pool.submit(orcs.wait, orcs.look())
            time.sleep(0.5)
            served.process.terminate()
            assert waiting.result().status_code == 204
        served.process.join(20)
        assert served.process.exitcode == 0
        served.start()
        assert Guest(client(), orcs.key).answer(ready=True)["scene"]


@pytest.mark.slow
def test_a_proxy_before_a_plain_server_reaches_nothing(home):
    served, port = Server(home), free_port()
    with ExitStack() as stack:
        stack.callback(served.stop)
        client = stack.enter_context(caddy(home / "proxy", port, served.port))
        refused = client().get("/api/games")
        assert (refused.status_code, "--public-url" in refused.text) == (403, True)
        with socket.create_connection(("127.0.0.1", int(served.port))) as bare:
            bare.sendall(b"GET /api/games HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
            assert b" 403 " in bare.recv(100)

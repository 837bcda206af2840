"""Shared games without a browser: who may reach what, what stays secret, and the limits."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from fastapi.openapi.utils import get_openapi
from starlette.testclient import TestClient

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.web import server
from skirmish.web.application import application
from skirmish.web.sharing import addresses, limits

ORIGIN = "http://127.0.0.1:8642"
SEED = 918273645546
NO_COOKIE = {"cookie": ""}


class Guest:
    def __init__(self, client, url):
        self.client, self.key = client, url.rpartition("/")[2]

    def get(self, tail="", **query):
        return self.client.get(f"/api/links/{self.key}{tail}", params=query, headers=NO_COOKIE)

    def post(self, verb, **body):
        return self.client.post(f"/api/links/{self.key}/{verb}", json=body, headers=NO_COOKIE)

    def look(self):
        return self.get().json()

    def answer(self, **reply):
        response = self.post("answer", number=self.look()["number"], reply=reply)
        assert response.status_code == 200, response.text
        return response.json()

    def wait(self, state):
        return self.get("/wait", since=state["sequence"], version=state["version"])

    def news(self, state):
        """Ask again after a quiet wait, as a page does: a busy machine's computer is slow."""
        waits = (self.wait(state) for _ in range(4))
        return next(it for it in waits if it.status_code != 204)

    def until(self, holds):
        state = self.look()
        while not holds(state):
            state = self.news(state).json()
        return state


@contextmanager
def hosting():
    site = application(shared_at=ORIGIN)
    with TestClient(site, base_url=ORIGIN) as client:
        assert client.get(site.state.sharing.host_link).status_code == 200
        yield client


def start(name="club", orcs="human"):
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", orcs)]
    with play.start_campaign(name, entrants, seed=SEED, options={"income": "200"}) as game:
        while orcs == "human" and (question := game.questions()[0]).kind != "camp":
            game.answer(question.seat, {"pass": True})


def share(host, name="club"):
    links = host.post(f"/api/games/{name}/sharing", json={}).json()["links"]
    return [each["url"] and Guest(host, each["url"]) for each in links]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def host():
    start()
    with hosting() as client:
        yield client


@pytest.fixture
def frozen(monkeypatch):
    """The allowances' clock, which moves only when a test moves it."""
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    return (now := [0.0])


def routes(site):
    paths = get_openapi(title="routes", version="1", routes=site.routes)["paths"]
    return [(method.upper(), path) for path, methods in paths.items() for method in methods]


@pytest.mark.slow
def test_every_route_is_shut_but_to_its_own_kind_of_link(host, monkeypatch):
    humans, orcs, spectator = share(host)
    host.post("/api/games/club/sharing/replace", json={"seat": "orcs"})
    host.app.state.sharing.limits.wrong_links = limits.Allowance("", 10_000, 1)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 0)
    host.app.get("/api/added-later")(lambda: "private")
    host_key = host.app.state.sharing.host_key
    keys = {"none": "x", "dead": orcs.key, "seat": humans.key, "spectator": spectator.key}
    before, opened = humans.look(), {kind: set() for kind in [*keys, "host's key"]}
    every = routes(host.app)
    assert {("POST", "/api/games/{name}/rollback"), ("GET", "/api/added-later")} <= set(every)
    for method, route in every:
        for kind, key in (keys | {"host's key": host_key}).items():
            if kind == "host's key" and "{key}" not in route:
                continue
            values = {"key": key, "name": "club", "seat": "humans", "ruleset_id": "dragon-lairs"}
            path = re.sub(r"{(\w+)}", lambda it, known=values: known.get(it[1], "1"), route)
            cookie = {"cookie": "" if kind == "none" else f"skirmish-host={key}"}
            response = host.request(method, path, json={}, headers=cookie)
            if response.status_code == 403:
                assert "club" not in response.text
            else:
                assert response.status_code < 500
                opened[kind].add(route.removeprefix("/api/links/{key}"))
    watching = {"/join/{key}", "/join/{key}/rules/{ruleset_id}", "", "/wait", "/art"}
    watching |= {"/replay/{battle}", "/story/{battle}"}
    playing = {"/answer", "/undo", "/finish", "/preview", "/hint", "/warband", "/real-dice"}
    assert opened == {
        "none": set(),
        "dead": set(),
        "host's key": set(),
        "spectator": watching,
        "seat": watching | playing,
    }
    assert humans.look() == before
    assert host.get("/api/added-later").json() == "private"


def test_a_path_cannot_climb_out_of_a_link_or_the_static_files(host):
    key = share(host)[0].key
    for start_of in ("/static", f"/api/links/{key}", f"/join/{key}"):
        for climb in ("%2e%2e/%2e%2e/api/games", "..%2fapplication.py", "%2e%2e/guard.py"):
            assert host.get(f"{start_of}/{climb}", headers=NO_COOKIE).status_code == 404


def test_the_hosts_link_becomes_a_cookie_that_scripts_and_other_sites_cannot_use(host):
    link = host.app.state.sharing.host_link
    welcome = host.get(link, follow_redirects=False)
    assert (welcome.status_code, welcome.headers["location"]) == (303, "/")
    assert {"HttpOnly", "SameSite=strict"} <= set(welcome.headers["set-cookie"].split("; "))
    assert host.get(link + "x").status_code == 403
    assert host.get("/api/games", headers={"host": "elsewhere.example"}).status_code == 403
    assert host.get("/api/games", headers={"origin": "http://127.0.0.1:1"}).status_code == 403


def test_without_host_nothing_can_be_shared():
    start()
    with hosting() as host:
        key = share(host)[0].key
    with TestClient(application(), base_url=ORIGIN) as client:
        assert client.get("/api/games/club/sharing").json()["available"] is False
        assert "--host" in client.post("/api/games/club/sharing", json={}).json()["error"]
        assert client.get(f"/api/links/{key}").status_code == 403
        assert client.get("/api/games", headers={"host": "192.168.1.5"}).status_code == 403


@pytest.mark.slow
def test_e2_t3_secret_orders_change_nothing_that_others_are_told(host, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_WAIT", 0)
    humans, orcs, spectator = share(host)
    states = {each: each.look() for each in (orcs, spectator)}

    def told():
        looks = [each.get(tail).text for each in states for tail in ("", "/replay/1", "/art")]
        since = [each.get(since=state["sequence"]).text for each, state in states.items()]
        refusal = orcs.post("answer", number=states[orcs]["number"], reply={"buy": "mithril"})
        return [*looks, *since, refusal.text, orcs.get("/hint").text, orcs.get("/warband").text]

    before = told()
    for _ in range(2):
        bought = humans.answer(buy="mithril-armour")
        assert told() == before
        assert [each.wait(state).status_code for each, state in states.items()] == [204, 204]
        assert humans.post("undo", number=bought["number"], since=bought["sequence"]).json()[
            "reset"
        ]
    assert told() == before
    humans.answer(buy="mithril-armour")
    humans.answer(ready=True)
    orcs.answer(ready=True)
    ours = humans.answer(deploy={"formation": "block"})["scene"]["figures"]
    assert orcs.post("preview", figure=next(iter(ours))).status_code == 400
    for each, state in states.items():
        news = each.wait(state).json()
        assert news["guest"]
        assert not news["reset"]
        assert not set(ours) & set(news["scene"]["figures"])
        events = news["events"] + each.get("/replay/1").json()["events"]
        assert events
        assert not any("sequence" in it for it in events)
        assert not re.search(f"mithril|{SEED}", json.dumps([news, events]).lower())


def test_a_link_acts_for_its_own_seat_and_an_order_is_taken_once(host):
    humans, orcs, _ = share(host)
    order = {"number": humans.look()["number"], "reply": {"buy": "mithril-armour"}}
    before = orcs.look()
    assert humans.post("answer", **order, seat="orcs").status_code == 422
    with ThreadPoolExecutor(4) as pool:
        sent = pool.map(lambda _: humans.post("answer", **order).status_code, range(4))
    assert sorted(sent) == [200, 409, 409, 409]
    assert humans.get(seat="orcs").json()["seat"] == "humans"
    assert orcs.look() == before


def test_a_replaced_link_dies_even_in_the_middle_of_a_wait(host):
    humans, orcs, _ = share(host)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(humans.wait, humans.look())
        time.sleep(0.1)
        links = host.post("/api/games/club/sharing/replace", json={"seat": "humans"}).json()[
            "links"
        ]
        assert waiting.result().status_code == 403
    assert Guest(host, links[0]["url"]).look()["seat"] == "humans"
    assert links[0]["qr"].startswith("data:image/svg+xml")
    assert orcs.get().status_code == 200
    assert host.delete("/api/games/club/sharing").json()["shared"] is False
    assert orcs.get().status_code == 403


def test_the_computer_takes_a_seat_plays_unwatched_and_gives_it_back(host):
    humans, orcs, _ = share(host)

    def hand(player, seat="orcs"):
        body = {"seat": seat, "player": player}
        return host.post("/api/games/club/sharing/hand-over", json=body)

    assert [hand("bot.py").status_code, hand("ai", "elves").status_code] == [400, 400]
    assert hand("ai").json()["links"][1]["url"] is None
    watching = orcs.look()
    assert (watching["seat"], watching["camp"]) == (None, None)
    assert orcs.post("answer", number=0, reply={"ready": True}).status_code == 400
    assert orcs.get("/hint").status_code == 400
    humans.answer(ready=True)
    assert humans.until(lambda it: it["question"])["question"]["kind"] == "deploy"
    hand("human")
    back = orcs.wait(watching).json()
    assert (back["seat"], back["reset"]) == ("orcs", True)


def test_another_programs_orders_and_a_rollback_appear(host):
    humans, _, spectator = share(host)
    seen, hosts = spectator.look(), host.get("/api/games/club/seats/~").json()
    with play.open_game("club") as elsewhere:
        for seat in ("humans", "orcs"):
            elsewhere.answer(seat, {"ready": True})
        sequence = elsewhere.sequence
    seen = spectator.wait(seen).json()
    assert seen["scene"]
    assert not seen["reset"]

    def hosts_wait():
        query = {"since": hosts["sequence"], "version": hosts["version"]}
        return host.get("/api/games/club/seats/~/wait", params=query).json()

    hosts = hosts_wait()
    assert hosts["scene"]
    done = host.post("/api/games/club/rollback", json={"battle": 1, "sequence": sequence})
    assert done.status_code == 200, done.text
    for state in (spectator.wait(seen).json(), hosts_wait()):
        assert (state["reset"], state["scene"]) == (True, None)
    assert humans.look()["campaign"]


@pytest.mark.slow
def test_links_outlast_a_restart_but_not_their_game(home):
    start()
    with hosting() as host:
        humans, link = share(host)[0], host.app.state.sharing.host_link
        state = humans.look()
    assert humans.key.encode() not in (home / "club.skirmish").read_bytes()
    if os.name == "posix":
        for name in ("club.skirmish-links", ".host-key"):
            assert (home / name).stat().st_mode & 0o077 == 0
    with hosting() as humans.client:
        assert humans.client.app.state.sharing.host_link == link
        assert humans.wait(state).json()["events"] == state["events"]
    play.delete_game("club")
    start()
    with hosting() as host:
        assert Guest(host, humans.key).get().status_code == 403
        assert not list(home.glob("*-links"))
        later = share(host)[0]
        start("clubs")
        host.delete("/api/games/CLUB")
        assert not list(home.glob("*-links"))
        assert (later.get().status_code, "club" in later.get().text) == (403, False)


def test_a_deleted_game_is_unshared_at_once(home):
    start()
    with hosting() as host:
        share(host)
        host.delete("/api/games/CLUB")
        assert host.app.state.sharing.games() == []
        start()
        assert not host.get("/api/games/club/seats/~").json()["shared"]


def test_a_bots_path_and_failure_stay_with_the_host(home):
    bot = home / "private-bot.py"
    bot.write_text(
        "class Bot:\n    def answer(self, prompt):\n        raise ValueError('private')\n",
        encoding="utf-8",
    )
    start(orcs=str(bot))
    with hosting() as host:
        humans, _, spectator = share(host)
        failed = humans.post("finish", number=humans.look()["number"], span="camp")
        assert failed.status_code == 400
        assert spectator.look()["players"]["orcs"] == "bot"
        assert "private" not in failed.text + humans.get().text + spectator.get().text


@pytest.mark.slow
def test_limits_on_size_rate_and_wrong_links(frozen, host):
    humans, orcs, _ = share(host)
    assert humans.post("preview", junk="x" * limits.MOST_GUEST_BODY).status_code == 413
    assert [humans.get("/none").status_code for _ in range(240)] == [404] * 239 + [429]
    assert humans.get().headers["retry-after"] == "1"
    assert [Guest(host, "wrong").get().status_code for _ in range(21)] == [403] * 20 + [429]
    assert orcs.get().status_code == host.get("/api/games").status_code == 200
    frozen[0] += 1
    assert humans.get().status_code == 200


@pytest.mark.slow
def test_limits_on_work_and_open_waits(frozen, host, monkeypatch):
    humans, orcs, _ = share(host)
    host.app.state.sharing.limits.work = limits.Allowance("too busy", 0, 1)
    assert [orcs.get("/hint").status_code for _ in range(2)] == [200, 429]
    host.app.state.sharing.limits.work = limits.Limits().work
    state = humans.look()
    with ThreadPoolExecutor(limits.MOST_WAITS + 1) as pool:
        waits = [pool.submit(humans.wait, state) for _ in range(limits.MOST_WAITS + 1)]
        while not any(each.done() for each in waits):
            time.sleep(0.02)
        humans.answer(ready=True)
    assert sorted(each.result().status_code for each in waits) == [200] * limits.MOST_WAITS + [429]

    orcs.answer(ready=True)
    monkeypatch.setattr(limits, "LONGEST_FINISH", 0)
    host.post("/api/games/club/sharing/hand-over", json={"seat": "orcs", "player": "ai"})
    cut_short = humans.post("finish", number=humans.look()["number"], span="battle")
    assert cut_short.json()["settled"] == 0


def test_a_wildcard_gives_links_the_lan_address(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "169.254.0.9", "10.0.0.4", "192.168.1.5"]
    monkeypatch.setattr(addresses, "own_addresses", lambda: own)
    monkeypatch.setattr(addresses, "routed_address", lambda: None)
    assert addresses.origin("0.0.0.0", 80) == "http://192.168.1.5:80"
    assert addresses.origin("::1", 80) == "http://[::1]:80"
    del own[1:]
    with pytest.raises(Refusal, match="no network"):
        addresses.origin("::", 80)
    with pytest.raises(Refusal, match="needs --host"):
        server.run(0, False, [], print, share=["club"])


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_the_command_prints_links_and_ctrl_c_ends_an_open_wait():
    start()
    words = ["-m", "skirmish", "serve", "--no-browser", "--port=0"]
    words += ["--host=127.0.0.1", "--share=club"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, *words], **pipes) as process:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := process.stdout.readline()):
                said += line
            links = re.findall(r"(http://\S+)/join/(\S+)", said)
            assert (len(links), "█" in said) == (3, True)
            client = httpx.Client(base_url=links[0][0], trust_env=False, timeout=20)
            with client, ThreadPoolExecutor() as pool:
                guest = Guest(client, links[0][1])
                waiting = pool.submit(guest.wait, guest.look())
                time.sleep(0.5)
                process.send_signal(signal.SIGINT)
                assert waiting.result().status_code == 204
            assert process.communicate(timeout=20)[1] == ""
        finally:
            process.kill()


@pytest.mark.slow
def test_a_computer_that_never_stops_thinking_holds_up_nobody(home):
    bot, sign = home / "ponderer.py", home / "thinking"
    bot.write_text(
        "class Bot:\n    def answer(self, prompt):\n"
        f"        open({str(sign)!r}, 'w').close()\n        while True: pass\n",
        encoding="utf-8",
    )
    start("stuck", orcs=str(bot))
    start(orcs="ai")
    with hosting() as host:
        stuck = share(host, "stuck")[0]
        if stuck.look()["question"]:
            stuck.post("answer", number=stuck.look()["number"], reply={"pass": True})
        while not sign.exists():
            time.sleep(0.02)
        assert stuck.look()["waiting_for"] == ["orcs"]
        humans = share(host)[0]
        while (asked := humans.until(lambda it: it["question"]))["question"]["kind"] != "camp":
            humans.answer(**{"pass": True})
        assert asked["camp"]

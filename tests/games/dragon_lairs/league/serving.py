"""A league behind the application, and guests whose every answer is searched for secrets."""

import time
from contextlib import contextmanager

from starlette.testclient import TestClient

from skirmish import play
from skirmish.web.application import application

ORIGIN = "http://127.0.0.1:8642"
SEED = 918273645546
LEAGUE = "/api/leagues/club"


class Caller:
    """Its `get` and `post` give the JSON, or the text, of an answer that has this status."""

    def __init__(self, client, base):
        self.client, self.base = client, base

    def get(self, path="", status=200, **query):
        return self._read(self.send("GET", path, params=query), status)

    def post(self, path, status=200, **body):
        return self._read(self.send("POST", path, json=body), status)

    def send(self, method, path, **more):
        url = path if path.startswith("/") else f"{self.base}/{path}".rstrip("/")
        return self.client.request(method, url, **more)

    def until(self, holds):
        deadline = time.monotonic() + 120
        while not holds(state := self.get()):
            assert time.monotonic() < deadline, state
            time.sleep(0.1)
        return state

    def _read(self, response, status):
        assert response.status_code == status, response.text
        is_json = response.headers.get("content-type") == "application/json"
        return response.json() if is_json else response.text


class Guest(Caller):
    def __init__(self, host, key, base=None):
        super().__init__(host.client, base or f"/api/links/{key}/league")
        self.host, self.key = host, key

    def send(self, method, path, **more):
        response = super().send(method, path, headers={"cookie": ""}, **more)
        for secret in self.host.secrets() - {self.key}:
            assert secret not in response.text, path
        return response

    def at(self, number):
        return Guest(self.host, self.key, f"/api/links/{self.key}.{number}")

    def answer(self, status=200, **reply):
        return self.post("answer", status, number=self.get()["number"], reply=reply)


class Organiser(Caller):
    def found(self, people=4, computers=0, **plan):
        players = ["human"] * people + ["easy"] * computers
        warbands = [{"faction": "humans", "player": it} for it in players]
        plan = {"name": "club", "seed": SEED, "scenarios": ["pitched-battle"]} | plan
        self.post("/api/leagues", warbands=warbands, **plan)

    def guests(self):
        """By warband, with the public's under None."""
        links = self.get("links")["links"]
        return {it["seat"]: Guest(self, it["url"].rpartition("/")[2]) for it in links if it["url"]}

    def matches(self):
        return self.get()["league"]["rounds"][-1]["matches"]

    def logged(self, what):
        return [it["warband"] for it in self.get("log")["log"] if it["what"] == what]

    def secrets(self):
        state = self.client.app.state
        found = {str(SEED), str(play.home()), ".skirmish", state.sharing.host_key}
        found |= {key for game in state.sharing.games() for key in game.keys.holders()}
        if "club" in play.save_names():
            league = state.leagues.named("club").club.league
            found |= {league.era, *(str(it.seed) for it in league.matches)}
        return found


@contextmanager
def serving(shared=True):
    site = application(shared_at=ORIGIN if shared else None)
    with TestClient(site, base_url=ORIGIN) as client:
        if shared:
            client.get(site.state.sharing.host_link)
        yield Organiser(client, LEAGUE)

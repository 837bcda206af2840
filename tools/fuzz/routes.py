"""The bodies, queries and paths of HTTP requests, sent in process. No socket is opened."""

import json
from functools import cache
from typing import Any
from urllib.parse import quote

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from starlette.testclient import TestClient

from skirmish.games.dragon_lairs import referee
from skirmish.games.dragon_lairs.editor import scenarios
from skirmish.games.dragon_lairs.league.members import Entry
from skirmish.games.dragon_lairs.play.league_type import start_league
from skirmish.games.dragon_lairs.referee.calls import Begin
from skirmish.kernel import Json, Refusal
from skirmish.play.campaigns import warband_text
from skirmish.web.application import application
from tools.fuzz.files import account
from tools.fuzz.mutation import WORDS, as_json
from tools.fuzz.play import campaign, game_for, play_a_little, queries, sound_reply, to_camp
from tools.fuzz.running import Round

_ORIGIN = "http://127.0.0.1:8642"
_JSON = {"content-type": "application/json"}
_SHARES = 3
"""A round takes one route in so many."""


@cache
def _routes() -> list[tuple[str, str, Json]]:
    """From the application itself, so that no new route is missed."""
    paths = get_openapi(title="Skirmish", version="1", routes=application().routes)["paths"]
    found = [(verb, path, it) for path, verbs in paths.items() for verb, it in verbs.items()]
    return sorted(found, key=lambda it: it[0] == "delete")


class _Table:
    """A shared game, a campaign in camp and a refereed battle, and sound requests about them."""

    def __init__(self, round: Round, site: FastAPI) -> None:
        self.rng, self.sharing = round.rng, site.state.sharing
        with game_for(round, "game") as game:
            play_a_little(game, round.rng.randrange(4))
            self.keys = self.sharing.start(game).keys.seats
        with to_camp(campaign("camp")) as camp:
            self.account, self.bands = account(camp), camp.people
            self.warband = json.loads(warband_text(camp, camp.people[0]))
            self.refereed = referee.from_campaign(camp).view()["id"]
        self.scenarios = scenarios.palette([])["scenarios"]
        entries = [Entry(it, "human") for it in (*self.bands, *self.bands)]
        with start_league("league", entries, seed=1, automatic=False) as league:
            self.league_keys = self.sharing.start(league).keys.seats
        self.league = site.state.leagues.named("league")
        self.league.saved.open_round()
        self.league.refresh()

    def request(self, path: str) -> tuple[Json, Any]:
        """The values for a route's path, and a body if it takes one."""
        verb = path.rpartition("/")[2]
        if "league" in path or path == "/join/{key}/builder":
            return self._in_league(verb)
        in_play = "/seats/" in path or "{key}" in path or "/sharing" in path
        name, seat, reply = "game" if in_play else "camp", self.bands[0], {"pass": True}
        with self.sharing.open_games.game(name) as game:
            if not game.is_over:
                seat, reply = sound_reply(game)
            numbered = {"number": game.number(seat) if seat in game.seats() else 0, "since": 0}
            ruling = {"sequence": game.sequence}
        values = {"name": name, "seat": seat, "key": self.keys.get(seat, ""), "id": self.refereed}
        values |= {"battle": 1, "page": "sheets", "ruleset_id": scenarios.RULESET}
        if path.startswith("/api/referee/"):
            return values, self._refereeing().get(verb)
        if path.startswith("/api/editor/"):
            scenario = self.rng.choice(list(self.scenarios.values()))
            extra = {"play": {"side": next(iter(scenario["sides"]))}, "save": {"pack": "mine"}}
            return values, {"id": "mine", "scenario": scenario, "mods": []} | extra.get(verb, {})
        if path.startswith("/api/builder/"):
            return values, {"mods": []} | self._building(verb)
        new = {"name": None, "seed": 1, "options": {}, "mods": []}
        warbands = [
            {"file": self.warband, "player": "human"},
            {"faction": self.bands[1], "player": "ai"},
        ]
        figure = self.account["sides"][self.bands[0]]["fallen"][0]
        change = self.rng.choice(({"coins": 5}, {"figure": figure, "name": "Ada", "kills": 2}))
        return values, {
            "answer": numbered | {"reply": reply},
            "undo": numbered,
            "finish": numbered | {"span": "turn"},
            "real-dice": numbered | {"on": True},
            "advance": {"since": 0},
            "preview": self.rng.choice(queries(self.rng, seat, reply)),
            "campaigns": new
            | {"warbands": warbands[self.rng.randrange(2) :] + warbands[1:], "keep": {}},
            "battles": new | self._battle() | {"players": {}, "real_dice": []},
            "record": self.account,
            "muster": {},
            "corrections": ruling
            | {"correction": change | {"warband": self.bands[0], "note": "x"}},
            "rollback": ruling | {"battle": 1, "note": "x"},
            "replace": {"seat": None},
            "hand-over": {"seat": seat, "player": "human"},
        }.get(verb)

    def _building(self, verb: str) -> Json:
        if verb == "open":
            return {"name": "mine.json", "text": json.dumps(self.warband)}
        figures = [{"unit": it["unit"], "name": it["name"]} for it in self.warband["figures"]]
        return {"plan": {"faction": self.warband["faction"], "budget": 500, "figures": figures}}

    def _in_league(self, verb: str) -> tuple[Json, Any]:
        state = self.league.club.league
        match = self.rng.choice(state.matches)
        (one, other), anyone = match.warbands, self.rng.choice(list(state.players))
        values = {"name": "league", "warband": one, "key": self.league_keys[one]}
        values |= {"number": match.number, "page": "round"}
        entry = {"faction": self.bands[0], "player": "human", "name": ""}
        plan = {"pairing": "swiss", "rounds": 2, "knock_out": 2, "scenarios": [match.scenario]}
        told = {"account": {"battle": 1, "winner": one, "rounds": 3, "sides": {}}}
        return values, {
            "leagues": plan | {"name": None, "options": {}, "mods": [], "warbands": [entry] * 3},
            "open-round": {"number": 2},
            "automatic": {"on": False},
            "join": self.rng.choice((entry, {"file": self.warband})),
            "withdraw": {"warband": anyone, "note": "x"},
            "hand-over": {"warband": anyone, "player": "human"},
            "pair": {"one": one, "other": anyone, "scenario": match.scenario, "note": "x"},
            "forfeit": {"loser": one, "note": "x"},
            "correct": {"winner": other, "scores": {one: 1.5}, "note": "x"},
            "replace": {"seat": anyone},
            "restore": {"number": 1},
            "bid": {"item": state.lots[0].item if state.lots else "none", "coins": 500},
            "dispute": {"note": "x"},
            "challenge": {"warband": other},
            "decline": {"warband": other},
            **dict.fromkeys(("claim", "confirm", "record"), told),
            **{it: self._building(it) for it in ("open", "review", "rebuild")},
        }.get(verb)

    def _battle(self) -> Json:
        id = self.rng.choice(list(self.scenarios))
        side = next(iter(self.scenarios[id]["sides"]))
        return {"scenario": id, "factions": {side: self.bands[0]}, "gear": {side: []}}

    def _refereeing(self) -> Json:
        battle = referee.Refereed(self.refereed)
        if not (sheet := battle.view())["can_undo"]:
            battle.make(Begin(call="begin"), referee.Answers(roll=True), sheet["stamp"])
            sheet = battle.view()
        one, other = (it["id"] for it in self.rng.sample(sheet["figures"], 2))
        attack = {"call": "attack", "figure": one, "target": other, "distance": 1}
        attack |= {"weapon": self.rng.choice(("melee", "bow")), "figure_ticks": ["moved"]}
        lair = self.rng.choice([*self.account["lairs"], "none"])
        calls = (
            attack,
            {"call": "health", "figure": one, "health": 0, "by": other},
            {"call": "ticks", "figure": one, "ticks": [f"aura {other} 5", "terrain wood"]},
            {"call": "status", "holder": one, "status": "stunned", "turns": 1},
            {"call": "sight", "lair": lair, "nearest": 3, "at_home": True},
            {"call": "hoard", "lair": lair, "to": "carried", "figure": one},
            {"call": "end-turn", "held": [one]},
        )
        seen = {"stamp": sheet["stamp"]}
        answers = {"given": self.rng.choice(([], [[10], [10]])), "roll": self.rng.random() < 0.5}
        return {
            "campaign": {"campaign": "camp"},
            "scenario": self._battle() | {"options": {}, "mods": []},
            "armies": self._battle() | {"options": {}, "mods": []},
            "odds": attack,
            "calls": seen | {"call": self.rng.choice(calls), "answers": answers},
            "undo": seen,
        }


def requests(round: Round) -> None:
    site = application(shared_at=_ORIGIN)
    table, client = _Table(round, site), TestClient(site, base_url=_ORIGIN)
    client.get(site.state.sharing.host_link)
    try:
        for verb, path, route in _routes()[round.number % _SHARES :: _SHARES]:
            for _ in range(6 if "requestBody" in route else 1):
                _send(round, client, table, verb, path, route)
    finally:
        site.state.open_games.close()


def _send(
    round: Round, client: TestClient, table: _Table, verb: str, path: str, route: Json
) -> None:
    rng = round.rng
    values, sample = table.request(path)
    body = b"{}" if verb == "post" else None
    if "requestBody" in route:
        assert sample is not None, f"{path} has no sample in {__name__}"
        body = as_json(rng, sample)
    elif names := [it["name"] for it in route.get("parameters", ())]:
        values[rng.choice(names)] = rng.choice(WORDS)
    if path.endswith("/wait"):
        values.setdefault("since", 0)
    quoted = {key: quote(str(it), safe="", errors="surrogatepass") for key, it in values.items()}
    asked = [it["name"] for it in route.get("parameters", ()) if it["in"] == "query"]
    url = (
        path.format(**quoted) + "?" + "&".join(f"{it}={quoted[it]}" for it in asked if it in quoted)
    )
    with round.trying((verb, url[:200], body)):
        response = client.request(verb, url, content=body, headers=_JSON)
        assert response.status_code < 500, response.text
        if response.is_error:
            raise Refusal(response.json()["error"] if url.startswith("/api/") else response.text)

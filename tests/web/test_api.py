"""The JSON API without a browser: its guards, its secrets and its refusals."""

import json
import socket

import pytest
from starlette.testclient import TestClient

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.web import server
from skirmish.web.application import application

SEED = 918273645546
TWO_PEOPLE = [{"faction": "humans", "player": "human"}, {"faction": "orcs", "player": "human"}]


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    with TestClient(application(), base_url="http://127.0.0.1:8642") as opened:
        yield opened


class Seat:
    def __init__(self, client, game, seat):
        self.client, self.path = client, f"/api/games/{game}/seats/{seat}"

    def look(self):
        return self.client.get(self.path).json()

    def send(self, verb, **body):
        return self.client.post(
            f"{self.path}/{verb}", json={"number": self.look()["number"]} | body
        )

    def answer(self, **reply):
        response = self.send("answer", reply=reply)
        assert response.status_code == 200, response.text
        return response.json()


def in_camp(client):
    wish = {"name": "saga", "seed": SEED, "warbands": TWO_PEOPLE, "options": {"income": "200"}}
    assert client.post("/api/campaigns", json=wish).json() == {"name": "saga"}
    seats = {each: Seat(client, "saga", each) for each in ("humans", "orcs", "~")}
    while (question := seats[seats["~"].look()["waiting_for"][0]].look()["question"])[
        "kind"
    ] != "camp":
        seats[question["seat"]].answer(**{"pass": True})
    return seats.values()


def in_battle(client):
    wish = {"name": "duel", "scenario": "pitched-battle", "seed": 1, "players": {"south": "human"}}
    client.post("/api/battles", json=wish)
    south = Seat(client, "duel", "south")
    south.answer(deploy={})
    while south.look()["computer_next"]:
        client.post(f"{south.path}/advance", json={})
    return south


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "games.example"},
        {"Host": "127.0.0.1.games.example:8642"},
        {"Host": "[oops"},
        {"Origin": "http://games.example"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_website_can_neither_read_nor_drive_the_game(client, headers):
    assert client.get("/api/games", headers=headers).status_code == 403
    assert client.post("/api/campaigns", json={}, headers=headers).status_code == 403
    assert client.get("/api/games").json() == []


def test_a_plain_form_cannot_post(client):
    assert (
        client.post(
            "/api/campaigns", content="{}", headers={"Content-Type": "text/plain"}
        ).status_code
        == 415
    )


def test_pages_allow_no_inline_or_foreign_script(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_a_name_stays_text_and_may_hold_a_slash(client):
    name = '<b>"a/b"</b> Ёж'
    assert client.post("/api/campaigns", json={"name": name}).json() == {"name": name}
    encoded = "%3Cb%3E%22a%2Fb%22%3C%2Fb%3E%20%D0%81%D0%B6"
    assert Seat(client, encoded, "humans").look()["name"] == name
    assert "<b>" not in client.get(f"/play/{encoded}").text


@pytest.mark.slow
def test_e2_t3_no_response_holds_another_seats_secrets_or_the_seed(client):
    humans, orcs, spectator = in_camp(client)

    def known_to_others():
        paths = [
            seat.path + tail for seat in (orcs, spectator) for tail in ("", "?since=0", "/replay/1")
        ]
        told = [client.get(path).json() for path in paths]
        assert str(SEED) not in json.dumps(told)
        return [{key: it for key, it in each.items() if key != "sequence"} for each in told]

    before = known_to_others()
    assert humans.answer(buy="mithril-armour")["camp"]["coins_left"] == 100
    assert known_to_others() == before

    humans.answer(ready=True)
    orcs.answer(ready=True)
    ours = humans.answer(deploy={"formation": "block"})["scene"]["figures"]
    assert "mithril" not in json.dumps(known_to_others()).lower()
    assert all(
        each.get("scene") is None or not set(ours) & set(each["scene"]["figures"])
        for each in known_to_others()
    )
    assert client.post(f"{orcs.path}/preview", json={"figure": next(iter(ours))}).status_code == 400


def test_a_computers_seat_cannot_be_read_or_played(client):
    in_battle(client)
    assert client.get("/api/games/duel/seats/north").json() == {"error": "the computer plays north"}


def test_a_second_tab_cannot_play_an_order_twice(client):
    south = in_battle(client)
    body = {"number": south.look()["number"], "reply": {"end_turn": "south"}}
    assert client.post(f"{south.path}/answer", json=body).status_code == 200
    client.post(f"{south.path}/advance", json={})
    before = south.look()
    for verb, rest in (("answer", body), ("undo", {}), ("finish", {"span": "turn"})):
        assert (
            client.post(f"{south.path}/{verb}", json={"number": body["number"]} | rest).status_code
            == 409
        )
    assert south.look() == before


@pytest.mark.slow
def test_an_order_given_by_another_program_is_never_overwritten(client):
    south = in_battle(client)
    number = south.look()["number"]
    with play.open_game("duel") as other:
        other.answer("south", {"move": {"figure": "south-1", "face": 10}})
    stale = {"number": number, "reply": {"move": {"figure": "south-1", "face": 20}}}
    assert client.post(f"{south.path}/answer", json=stale).status_code == 409
    assert south.look()["scene"]["figures"]["south-1"]["facing"] == 10


@pytest.mark.slow
def test_m1_undo_takes_back_the_path_but_never_the_die(client):
    south = in_battle(client)
    rolled = south.answer(move={"figure": "south-1"})
    assert not rolled["can_undo"]
    assert south.answer(move={"figure": "south-1", "by": [0, 10]})["scene"] != rolled["scene"]
    assert south.send("undo").json()["scene"] == rolled["scene"]
    assert south.send("undo").status_code == 400


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("battles", {"scenario": "two-liars"}, "did you mean 'two-lairs'"),
        ("battles", {"scenario": "pyproject.toml"}, "unknown scenario"),
        ("battles", {"scenario": "two-lairs", "mods": ["content"]}, "unknown mod"),
        ("battles", {"scenario": "two-lairs", "name": "duel"}, "already"),
        ("battles", {"scenario": "two-lairs", "seed": "x"}, "seed"),
        ("campaigns", {"warbands": [{"faction": "band.json", "player": "ai"}]}, "unknown faction"),
        ("campaigns", {"warbands": [{"file": {}, "player": "ai"}]}, "warband file"),
        ("campaigns", [], "body"),
        ("games/dual/seats/south/advance", {}, "did you mean 'duel'"),
        ("games/duel/seats/souht/advance", {}, "did you mean 'south'"),
        ("games/duel/seats/~/undo", {"number": 0}, "spectator"),
        ("games/duel/seats/south/preview", {"odds": 3}, "preview"),
        (
            "games/duel/seats/south/answer",
            {"number": 1, "reply": {"mvoe": {}}},
            "did you mean 'move'",
        ),
        ("nowhere", {}, "Not Found"),
    ],
)
def test_a_bad_request_gets_a_4xx_with_a_reason(client, path, body, reason):
    in_battle(client)
    response = client.post(f"/api/{path}", json=body)
    assert 400 <= response.status_code < 500
    assert reason in response.json()["error"]


def test_a_busy_port_gets_another_unless_it_was_asked_for(monkeypatch):
    with socket.create_server((server.LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen(None) as other:
            assert other.getsockname()[0] == "127.0.0.1" and other.getsockname()[1] != port
        with pytest.raises(Refusal, match=f"cannot use port {port}"):
            server.listen(port)


def test_the_rulebook_is_served_with_its_tables_and_no_dead_links(client):
    text = client.get("/rules/dragon-lairs").text
    assert all(f"<strong>{rule}</strong>" in text for rule in ("H1", "V1", "Y1"))
    assert 'href="#lairs"' in text and 'id="lairs"' in text and "</table>" in text
    assert ".md" not in text
    assert client.get("/rules/chess").status_code == 400

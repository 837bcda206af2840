"""A league in a server: what each link opens, what stays secret, and running unattended."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.openapi.utils import get_openapi

from skirmish import play
from skirmish.games.dragon_lairs.play.league import SavedLeague
from skirmish.games.dragon_lairs.play.recording import record_battle
from skirmish.play import link_keys
from skirmish.web.sharing import limits
from tests.games.dragon_lairs.league.serving import Caller, Guest, serving

pytestmark = pytest.mark.slow


@pytest.fixture
def host():
    with serving() as organiser:
        yield organiser


def opened(host, **plan):
    """The guests, and the number and warbands of the first fixture."""
    host.found(**plan)
    host.post("open-round", number=1)
    first = host.matches()[0]
    return host.guests(), first["number"], *first["warbands"]


def marched(guests, number, *warbands):
    for it in warbands:
        guests[it].at(number).answer(ready=True)


def won_by(warband):
    return {"battle": 1, "winner": warband, "rounds": 3}


def open_lot(state):
    return next(
        it["item"] for it in state["league"]["lots"] if it["item"] not in state["own"]["barred"]
    )


def points(host):
    return {it["warband"]: it["points"] for it in host.get()["league"]["standings"] if it["points"]}


def test_a_leagues_link_opens_only_its_own_routes_and_the_public_changes_nothing(host, monkeypatch):
    guests, number, one, _ = opened(host)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 0)
    host.client.app.state.sharing.limits.wrong_links = limits.Allowance("", 10_000, 1)
    body = {"item": "x", "coins": 1}, {"warband": one}, {"account": won_by(one)}, {}
    body += ({"plan": {"faction": "humans"}},)
    before = host.get()
    for route, methods in get_openapi(title="x", version="1", routes=host.client.app.routes)[
        "paths"
    ].items():
        guest = guests[None if "{key}" in route else one]
        values = {"key": guest.key, "name": "club", "warband": one, "number": str(number)}
        values |= {"page": "round"}
        path = re.sub(r"{(\w+)}", lambda it, known=values: known.get(it[1], "1"), route)
        for method in map(str.upper, methods):
            if "{key}" not in route:
                assert guest.send(method, path, json={}).status_code == 403, route
            elif method == "GET":
                assert guest.send(method, path).status_code < 500, route
            else:
                assert all(guest.send(method, path, json=it).is_client_error for it in body), route
    assert host.get() == before


def test_the_public_reads_standings_sheets_and_the_chronicle_with_names_as_text(host):
    host.found(3)
    host.post("join", faction="orcs", name="=<b>Grim</b>")
    host.post("open-round", number=1)
    public, match = host.guests()[None], host.matches()[0]
    host.post(f"fixtures/{match['number']}/record", account=won_by(match["warbands"][0]))
    assert public.get()["role"] == "public"
    assert ",'=<b>Grim</b>," in public.get("standings.csv")
    for path in ("rounds/1/sheets", "chronicle"):
        page = public.get(path)
        assert "=&lt;b&gt;Grim" in page
        assert "{" in public.get(re.search('stylesheet" href="(.*?)"', page)[1])
    assert public.get("rounds/1/sheets").count("sheet slip") == 1
    assert [it["winner"] for it in public.get("story")["battles"]] == match["warbands"][:1]
    assert public.at(match["number"]).get()["over"]
    assert "not been paired" in public.get("rounds/2/sheets", 400)["error"]


def test_a_bid_is_seen_by_its_bidder_alone_and_wakes_nobody(host, monkeypatch):
    guests, _, one, other = opened(host)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 0)
    others = (guests[other], guests[None], host)
    before = [it.get() for it in others]
    item = open_lot(guests[one].get())
    mine = guests[one].get()["version"]
    assert guests[one].post("bid", item=item, coins=987654)["own"]["bids"] == {item: 987654}
    assert guests[one].get("wait", version=mine)["own"]["bids"] == {item: 987654}
    for caller, state in zip(others, before, strict=True):
        assert caller.get() == state
        caller.get("wait", 204, version=state["version"])
        assert "987654" not in json.dumps([caller.get(it) for it in ("log", "story", "chronicle")])


def test_a_basket_is_secret_until_both_have_marched(host):
    guests, number, one, other = opened(host, options={"income": "200"})
    outsider = next(it for it in guests if it not in (one, other, None))
    sheets, table = f"fixtures/{number}/sheets", guests[one].at(number)

    def seen():
        return [
            (
                guests[it].at(number).get(),
                guests[it].get(),
                guests[it].get("story"),
                guests[it].get(sheets),
            )
            for it in (other, outsider, None)
        ]

    before, own = seen(), guests[one].get(sheets)
    table.answer(recruit=table.get()["camp"]["recruits"][0]["id"])
    assert seen() == before
    assert guests[one].get(sheets) != own
    assert [it[0]["seat"] for it in before] == [other, None, None]
    guests[outsider].at(number).answer(403, ready=True)
    marched(guests, number, other)
    assert "must march" in guests[other].post(f"fixtures/{number}/sheet", 400)["error"]
    assert host.matches()[0]["shopped"] == [other]
    marched(guests, number, one)
    assert len(guests[other].post(f"fixtures/{number}/sheet")["sides"]) == 2
    for verb, body in (("sheet", {}), ("claim", {"account": won_by("nobody")})):
        refused = guests[outsider].post(f"fixtures/{number}/{verb}", 400, **body)
        assert "other warbands" in refused["error"]


def test_a_result_waits_for_the_opponent_and_a_dispute_for_the_organiser(host):
    guests, number, one, other = opened(host)
    marched(guests, number, one, other)
    at = f"fixtures/{number}"
    (claim,) = guests[one].post(f"{at}/claim", account=won_by(one))["claims"]
    assert {id for id, it in guests.items() if it.get()["claims"]} == {one, other}
    assert host.get()["claims"] == [claim]
    guests[one].post(f"{at}/confirm", 400, account=claim["account"])
    guests[other].post(f"{at}/confirm", 400, account=won_by(other))
    guests[other].post(f"{at}/dispute", note="we drew")
    assert (host.matches()[0]["stage"], points(host)) == ("disputed", {})
    host.post(f"{at}/record", account=won_by("draw"))
    assert points(host) == {one: 1, other: 1}
    host.post(f"{at}/correct", winner=other)
    assert points(host) == {other: 3}


def test_results_sent_at_once_or_twice_settle_once(host):
    guests, number, one, other = opened(host)
    marched(guests, number, one, other)
    senders = [(guests[one], "claim"), (guests[other], "claim"), (host, "record")] * 2

    def send(sender):
        path = f"fixtures/{number}/{sender[1]}"
        return sender[0].send("POST", path, json={"account": won_by(one)}).status_code

    with ThreadPoolExecutor(len(senders)) as pool:
        assert set(pool.map(send, senders)) == {200, 400}
    assert (points(host), host.logged("won")) == ({one: 3}, [one])
    assert len(host.get("story")["battles"]) == 1


def test_a_warband_is_built_on_the_standard_budget_and_only_before_it_is_paired(host):
    host.found()
    guest = host.guests()["humans"]
    plan = guest.get("builder/plan")
    left = guest.post("builder/review", plan=plan)["left"]
    state = guest.post("rebuild", plan=plan | {"budget": 99_999, "name": "Ours"})
    assert state["own"]["coins"] == left
    assert "Ours" in [it["name"] for it in state["league"]["standings"]]
    crowd = plan["figures"] + [{"unit": plan["figures"][-1]["unit"]}] * 20
    guest.post("rebuild", 400, plan=plan | {"budget": 99_999, "figures": crowd})
    host.post("open-round", number=1)
    assert "has been paired" in guest.post("rebuild", 400, plan=plan)["error"]


def test_a_challenge_is_declined_or_accepted_by_link(host):
    host.found(pairing="challenge")
    host.post("open-round", number=1)
    guests = host.guests()
    one, other, third, _, _ = guests
    guests[third].post("challenge", warband=other)
    guests[other].post("decline", warband=third)
    assert guests[one].post("challenge", warband=other)["league"]["challenges"] == {one: other}
    assert guests[other].post("challenge", warband=one)["own"]["match"] == 1
    assert len(host.post("pair-the-rest")["league"]["rounds"][0]["pairs"]) == 2


def test_a_replaced_link_dies_at_once_even_in_the_middle_of_a_wait(host):
    guests, number, one, _ = opened(host)
    league, table = guests[one], guests[one].at(number)
    state = table.get()
    with ThreadPoolExecutor() as pool:
        waits = [
            pool.submit(league.get, "wait", 403, version=league.get()["version"]),
            pool.submit(table.get, "wait", 403, since=state["sequence"], version=state["version"]),
        ]
        host.until(lambda _: host.client.app.state.sharing.limits._waits[league.key] == 2)
        host.post("links/replace", seat=one)
        for it in waits:
            it.result()
    table.post("answer", 403, number=state["number"], reply={"ready": True})
    assert host.guests()[one].at(number).get()["seat"] == one
    assert host.logged("new-link") == [one]


@pytest.mark.parametrize("ruling", ["forfeit", "pair", "withdraw", "command"])
def test_a_fixture_that_is_called_off_cannot_be_played(host, ruling):
    guests, number, one, other = opened(host)
    table = guests[other].at(number)
    name = table.get()["name"].replace("/", "%2F")
    match ruling:
        case "forfeit":
            host.post(f"fixtures/{number}/forfeit", loser=one)
        case "pair":
            host.post("pair", one=one, other=host.matches()[1]["warbands"][0])
        case "withdraw":
            host.post("withdraw", warband=one)
        case "command":
            SavedLeague("club").withdraw(one)
    table.post("answer", 410, number=0, reply={"ready": True})
    assert "forfeited" in host.get(f"/api/games/{name}/seats/{other}", 400)["error"]


def test_whoever_joins_late_gets_a_link_and_a_computers_link_only_watches(host):
    guests, number, one, _ = opened(host)
    host.post("join", faction="orcs")
    assert host.guests()["orcs"].get()["own"]["may_rebuild"]
    host.post("hand-over", warband=one, player="easy")
    assert (guests[one].get()["own"], guests[one].at(number).get()["seat"]) == (None, None)
    guests[one].post("bid", 400, item="x", coins=0)
    host.post("hand-over", warband=one, player="human")
    assert guests[one].at(number).get()["seat"] == one
    host.post("hand-over", 400, warband=one, player="bot.py")


def test_the_organiser_is_logged_in_a_players_place_by_every_way_there(host):
    _, number, one, other = opened(host)
    third, fourth = (second := host.matches()[1])["warbands"]
    page = host.send("GET", f"/leagues/club/fixtures/{number}").url.raw_path.decode()
    game = page.replace("/play/", "/api/games/")
    host.get(f"{game}/seats/~")
    assert host.logged("stand-in") == []
    for _ in range(2):
        host.get(f"{game}/seats/{one}")
        item = open_lot(host.get(f"as/{other}"))
    host.post(f"fixtures/{second['number']}/sheet")
    host.post(f"as/{other}/bid", item=item, coins=9999)
    assert host.logged("stand-in") == [one, other, third, fourth, other]


def test_a_restore_keeps_links_starts_fixtures_afresh_and_can_be_undone(host):
    host.found()
    host.post("open-round", number=1)
    host.send("DELETE", "links")
    host.post("backups")  # It is older than the links.
    host.post("links")
    guests, match = host.guests(), host.matches()[0]
    number, (one, _) = match["number"], match["warbands"]
    host.post(f"fixtures/{number}/record", account=won_by(one))
    host.post("join", faction="orcs")
    late = host.guests()["orcs"]

    listed = host.post("backups/restore", number=1)["backups"]
    assert [it["reason"] for it in listed] == ["by-hand", "before-restore"]
    assert guests[one].at(number).get()["question"]["kind"] == "camp"
    assert points(host) == {}
    late.get(status=403)

    host.post("backups/restore", number=2)
    assert guests[one].at(number).get()["over"]
    assert (points(host), late.get()["own"]["warband"]) == ({one: 3}, "orcs")

    host.post("backups/restore", number=1)
    host.post("join", faction="orcs")
    late.get(status=403)
    host.post("backups/restore", 400, number=9)
    (stored,) = link_keys.stored().values()
    assert stored.seats[one] == guests[one].key


def test_the_links_of_a_deleted_league_do_not_open_its_namesake(host):
    guests, number, one, _ = opened(host)
    guests[one].at(number).get()
    host.send("DELETE", "/api/games/club")
    guests[one].get(status=403)
    opened(host)
    guests[one].get(status=403)
    guests[one].at(number).get(status=403)
    assert host.logged("round") == [None]


def test_a_campaign_that_takes_a_deleted_leagues_name_is_an_ordinary_one(host):
    guests, _, one, _ = opened(host)
    host.send("DELETE", "/api/games/club")
    host.post("/api/campaigns", name="club")
    assert not host.get("/api/games/club/seats/~")["shared"]
    assert host.post("/api/games/club/sharing")["shared"]
    assert Caller(host.client, guests[one].base).get(status=403)


def test_a_battle_conceded_on_screen_is_settled_for_good(host):
    guests, number, one, other = opened(host)
    marched(guests, number, one, other)
    table = guests[one].at(number)
    table.answer(concede=one)
    state = guests[None].until(lambda it: it["league"]["rounds"][0]["matches"][0]["winner"])
    assert state["league"]["standings"][0]["warband"] == other
    table.post("undo", 400, number=table.get()["number"])
    assert guests[None].at(number).get("replay/1")["events"]


def test_a_league_is_no_battle(host):
    guests, _, one, _ = opened(host)
    guests[one].get(f"/api/links/{guests[one].key}", 404)
    assert "league" in host.get("/api/games/club/seats/~", 400)["error"]
    assert host.send("GET", "/play/club").url.path == "/leagues/club"


def test_after_a_restart_links_hold_and_a_battle_that_ended_meanwhile_is_settled():
    with serving() as host:
        guests, number, one, other = opened(host)
        marched(guests, number, one)
        host.post(f"fixtures/{host.matches()[1]['number']}/forfeit", loser=None)
    with serving() as host:
        table = Guest(host, guests[other].key).at(number)
        assert table.get()["waiting_for"] == [other]
        name = table.answer(ready=True)["name"]
    with play.open_game(name) as game:
        record_battle(game, won_by(other))
    with serving() as host:
        Saved().until(lambda league: len(league.rounds) == 2)
        assert points(host) == {other: 3}


class Saved(Caller):
    """The league on disk. Looking at it asks nothing of the server."""

    def __init__(self):
        super().__init__(None, "")

    def get(self):
        with SavedLeague("club").opened() as (_, club):
            return club.league


@pytest.mark.parametrize("shared", [True, False])
def test_computers_play_a_league_out_once_its_first_round_is_opened(shared):
    with serving(shared) as host:
        host.found(0, 3, rounds=2, automatic=False)
        host.post("open-round", number=1)
        Saved().until(lambda league: league.rounds[0].closed)
        assert len(host.get()["league"]["rounds"]) == 1
        host.post("automatic", on=True)
        Saved().until(lambda league: league.finished)
        assert [it["how"] for it in host.matches()] == ["fought"]
        assert host.get("links")["available"] is shared


def test_with_no_sharing_the_organisers_page_waits_for_the_computer():
    with serving(shared=False) as host:
        host.found(1, 2, pairing="challenge")
        host.post("open-round", number=1)
        host.post("as/humans/challenge", warband="humans-2")
        page = host.send("GET", "/leagues/club/fixtures/1").url.raw_path.decode()
        seat = page.replace("/play/", "/api/games/") + "/seats/humans"
        state = host.post(f"{seat}/answer", number=host.get(seat)["number"], reply={"ready": True})
        assert state["shared"]
        while not state["scene"]:
            state = host.get(f"{seat}/wait", since=state["sequence"], version=state["version"])
        assert host.matches()[0]["stage"] == "deployment"


def test_sixty_four_warbands_all_reach_their_camps(host):
    guests, *_ = opened(host, people=64)
    for match in host.matches():
        marched(guests, match["number"], match["warbands"][0])
    assert [it["shopped"] for it in host.matches()] == [it["warbands"][:1] for it in host.matches()]
    assert len(host.matches()) == 32

"""What a guest at a shared map is sent."""

import json

import pytest

from skirmish import play
from tests.web.test_sharing_api import hosting, share


@pytest.fixture
def guests(tmp_path, monkeypatch):
    """Two players and a spectator, when the first marches are asked for."""
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "human")]
    with play.start_campaign("club", entrants, source="the-marches", seed=1) as game:
        while (asked := game.questions()[0]).kind != "march":
            orders = {"auction": {"pass": True}, "camp": {"ready": True}}
            game.answer(asked.seat, orders.get(asked.kind) or {"answer": asked.choices[0]})
        truth = game.transaction().game.state
    with hosting() as host:
        yield truth, *share(host)


def test_y2_what_a_guest_is_sent_does_not_depend_on_a_rivals_march(guests):
    _, humans, orcs, spectator = guests

    def sent():
        states = [
            it.get(**since).json() for it in (orcs, spectator) for since in ({}, {"since": 0})
        ]
        # These count orders and undoings, whatever they were.
        counters = dict.fromkeys(("version", "sequence", "number", "reset", "events"))
        told = [[event["text"] for event in it["events"][-1:]] for it in states]
        return [it | counters for it in states], told, [it["events"] for it in states]

    home, away, *_ = humans.look()["question"]["detail"]["to"]
    humans.answer(march=home)
    *stayed, _ = sent()
    assert humans.post("undo", number=humans.look()["number"]).is_success
    assert humans.answer(march=away)["campaign"]["map"]["marches"] == {"humans": [home, away]}
    *marched, events = sent()
    assert marched == stayed
    assert away not in json.dumps([it for log in events for it in log if it["type"] != "land"])
    assert orcs.look()["campaign"]["map"]["marches"] == {"humans": None}


def test_y5_a_guest_is_sent_no_hoard_that_it_has_not_scouted(guests):
    truth, *screens = guests
    for seat, guest in zip(("humans", "orcs", None), screens, strict=True):
        state = guest.get(since=0).json()
        hidden = [it for it in state["campaign"]["lairs"] if not it["scouted"]]
        assert any(truth.lairs[it["id"]].coins for it in hidden)
        assert not any(it["coins"] or it["items"] or it["taken"] for it in hidden)
        unknown = {it["id"] for it in hidden}
        if seat:
            assert unknown == set(truth.lairs) - set(truth.land.scouted[seat])
        for artifact in state["campaign"]["artifacts"]:
            if truth.artifacts[artifact["id"]].holder in unknown:
                assert (artifact["holder"], artifact["history"]) == (None, [])
        assert not {it.get("lair") for it in state["events"]} & unknown

"""The event numbers that a seat is shown at the host's own screen tell no secret."""

import pytest

from tests.web.test_api import client, in_camp  # noqa: F401

BUY, BACK, UNDO = {"buy": "mithril-armour"}, {"take_back": "mithril-armour"}, None


def numbers(seat):
    looks = [seat.client.get(seat.path + tail).json() for tail in ("", "?since=0", "/replay/1")]
    return [(it.get("sequence"), [each["sequence"] for each in it["events"]]) for it in looks]


@pytest.mark.slow
@pytest.mark.parametrize("orders", [[BUY], [BUY, BACK, BUY], [BUY, BACK, UNDO, UNDO, BUY]])
def test_e2_a_rivals_secret_orders_leave_no_gap(client, orders):  # noqa: F811
    humans, orcs, spectator = in_camp(client)
    before = [numbers(it) for it in (orcs, spectator)]
    for order in orders:
        assert (humans.send("answer", reply=order) if order else humans.send("undo")).is_success
        assert [numbers(it) for it in (orcs, spectator)] == before
    since = orcs.look()["sequence"]
    humans.answer(ready=True)
    bought = orcs.send("answer", reply=BUY, since=since).json()
    assert [(it["type"], it["sequence"]) for it in bought["events"]] == [
        ("camp-ready", since + 1),
        ("basket", since + 2),
    ]
    (undone,) = orcs.send("undo", since=bought["sequence"]).json()["events"]
    assert (undone["back_to"], undone["sequence"]) == (since + 1, since + 3)
    assert spectator.look()["sequence"] == since + 1


@pytest.mark.slow
@pytest.mark.parametrize("named", [{}, {"seat": "orcs"}])
def test_a_correction_takes_a_seats_own_number_once(client, named):  # noqa: F811
    humans, orcs, _ = in_camp(client)
    humans.answer(**BUY)
    correction = {"warband": "orcs", "coins": 5}
    body = {"sequence": orcs.look()["sequence"], "correction": correction} | named
    sent = [client.post("/api/games/saga/corrections", json=body).status_code for _ in range(2)]
    assert sent == [200, 409]

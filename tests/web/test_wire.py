"""The replies that every game's page gets have their declared shapes, for host and guest alike."""

from skirmish import play
from skirmish.web import wire
from tests.web.test_sharing_api import Guest, hosting
from tests.wire import conform


def test_seat_and_sharing_replies():
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "human")]
    play.start_campaign("saga", entrants, seed=1).close()
    with hosting() as client:
        report = client.post("/api/games/saga/sharing", json={}).json()
        conform(wire.SharingReport, report)
        state = client.get("/api/games/saga/seats/~").json()
        seat = state["waiting_for"][0]
        guest = Guest(client, next(it["url"] for it in report["links"] if it["seat"] == seat))
        for get in (guest.get, lambda tail: client.get(f"/api/games/saga/seats/{seat}{tail}")):
            conform(wire.SeatState, state := get("").json())
            assert state["question"]
            conform(wire.Hint, get("/hint").json())
            conform(wire.Replay, get("/replay/1").json())
            conform(wire.RefusalReply, get("/replay/9").json())
        conform(wire.Art, guest.get("/art").json())

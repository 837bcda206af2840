"""What a page is told of its seat. See `SeatState` in static/js/lib/types.js."""

import hashlib
import json
from dataclasses import asdict

from fastapi import Response

from skirmish import play
from skirmish.kernel import Json
from skirmish.web.open_games import OpenGames

_BREAKS = ("undo", "notice")
"""Events after which a shared game's pages draw afresh: the past, or the players, have changed."""


def hosts_state(
    open_games: OpenGames, session: play.Session, seat: str | None, since: int | None
) -> Json:
    shared = session.name in open_games.shared
    numbering = session.numbering(seat)
    last = numbering.shown(session.sequence)
    events = [] if since is None else session.events(seat, numbering.stored(since), frames=True)
    reset = since is not None and (
        since > last or (shared and any(it["type"] in _BREAKS for it in events))
    )
    if since is None or reset:
        events = session.events(seat, chapter=session.chapter)
    state = standing(session, seat) | {"guest": False, "shared": shared, "bots": session.bots}
    return versioned(state) | {
        "events": numbering.renumbered(events),
        "sequence": last,
        "reset": reset,
    }


def standing(session: play.Session, seat: str | None) -> Json:
    """The part that is the same for the host and for a guest."""
    header = session.header
    question = session.question(seat) if seat else None
    scene, public = session.scene(seat), session.scene(None)
    in_camp = header.kind == play.CAMPAIGN and scene is None
    return {
        "name": session.name,
        "title": header.title,
        "kind": play.BATTLE if play.is_one_battle(session) else header.kind,
        "ruleset": header.ruleset,
        "has_camp": header.kind == play.CAMPAIGN,
        "seat": seat,
        "players": session.seats(),
        "waiting_for": session.waiting_for(),
        "computer_next": computer_next(session),
        "question": question and asdict(question),
        "number": session.number(seat) if seat else 0,
        "can_undo": bool(seat and session.can_undo(seat)),
        "real_dice": seat in session.real_dice,
        "over": session.is_over,
        "chapter": session.chapter,
        "settled": session.settled,
        "scene": scene,
        "public_scene": None if public == scene else public,
        "campaign": play.campaign_report(session, seat) if in_camp else None,
        "camp": play.shop_offers(session, seat) if in_camp and seat else None,
    }


def computer_next(session: play.Session) -> bool:
    return not session.is_over and not session.questions()


def versioned(state: Json) -> Json:
    """Only a shared game is waited on, so no other pays for the digest."""
    return state | {"version": digest(state) if state["shared"] else ""}


def digest(value: Json) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:20]


def as_json(value: Json) -> Response:
    """The value is plain JSON already, and FastAPI's own encoder would walk all of it again."""
    return Response(json.dumps(value, separators=(",", ":")), media_type="application/json")

"""What a page is told of its seat. See `SeatState` in wire.py."""

import hashlib
from collections.abc import Mapping

from fastapi import Response

from skirmish import play
from skirmish.kernel import Event, Question
from skirmish.text.quick_json import encoded
from skirmish.web.open_games import OpenGames
from skirmish.web.wire import AskedQuestion, SeatState, Standing, Viewpoint

_BREAKS = ("undo", "notice")
"""Events after which a shared game's pages draw afresh: the past, or the players, have changed."""


def hosts_state(
    open_games: OpenGames, session: play.Session, seat: str | None, since: int | None
) -> SeatState:
    shared = session.name in open_games.shared or session.name in open_games.fixtures
    numbering = session.numbering(seat)
    last = numbering.shown(session.sequence)
    events = [] if since is None else session.news(seat, numbering.stored(since))
    reset = since is not None and (
        since > last or (shared and any(it["type"] in _BREAKS for it in events))
    )
    if since is None or reset:
        events = session.present_log(seat)
    view: Viewpoint = {
        **standing(session, seat),
        "guest": False,
        "shared": shared,
        "bots": session.bots,
    }
    version = digest(view) if shared else ""  # Only a shared game is waited on.
    return with_news(view, numbering.renumbered(events), last, reset, version)


def standing(session: play.Session, seat: str | None) -> Standing:
    """The part that is the same for the host and for a guest."""
    header = session.header
    question = session.question(seat) if seat else None
    scene, public = session.scenes(seat)
    in_camp = header.kind == play.CAMPAIGN and scene is None
    return {
        "name": session.name or "",
        "title": header.title,
        "kind": play.BATTLE if play.is_one_battle(session) else header.kind,
        "ruleset": header.ruleset,
        "has_camp": header.kind == play.CAMPAIGN,
        "seat": seat,
        "players": session.seats(),
        "waiting_for": session.waiting_for(seat),
        "computer_next": session.computer_next,
        "question": _as_sent(question) if question else None,
        "number": session.number(seat) if seat else 0,
        "can_undo": bool(seat and session.can_undo(seat)),
        "real_dice": seat in session.real_dice,
        "over": session.is_over,
        "chapter": session.chapter_for(seat),
        "settled": session.settled,
        "fought": session.fought_by(seat),
        "fixtures": session.fixtures(),
        "scene": scene,
        "public_scene": None if public == scene else public,
        "campaign": play.campaign_report(session, seat) if in_camp else None,
        "camp": play.shop_offers(session, seat) if in_camp and seat else None,
    }


def _as_sent(question: Question) -> AskedQuestion:
    return {
        "seat": question.seat,
        "kind": question.kind,
        "subject": question.subject,
        "text": question.text,
        "choices": list(question.choices),
        "detail": None if question.detail is None else dict(question.detail),
    }


def with_news(
    view: Viewpoint, events: list[Event], sequence: int, reset: bool, version: str
) -> SeatState:
    return {**view, "version": version, "events": events, "sequence": sequence, "reset": reset}


def digest(value: Mapping[str, object]) -> str:
    return hashlib.sha256(encoded(value)).hexdigest()[:20]


def as_json(value: Mapping[str, object]) -> Response:
    """The value is plain JSON already, and FastAPI's own encoder would walk all of it again."""
    return Response(encoded(value), media_type="application/json")

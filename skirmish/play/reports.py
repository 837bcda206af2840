"""Reports as plain JSON, each made from one seat's view. With None, the seat is a spectator."""

from skirmish import registry
from skirmish.kernel import Json, Refusal
from skirmish.play.game_types import CAMPAIGN
from skirmish.play.session import Session
from skirmish.play.starting import is_one_battle

_LINE = ("battle", "warband", "coins", "item", "reason", "note")
_UNREPORTED = ("sequence", "chapter", "lines")
"""Sequence numbers count frames too, which differ with how the battle was run."""


def campaign_report(session: Session, seat: str | None) -> Json:
    """Where a campaign stands, with its ledger."""
    with session.lock:
        report = session.campaign.standing(session.view(seat))
        for warband in report["warbands"]:
            warband["player"] = session.header.players[warband["id"]]
        return report | {"waiting_for": session.waiting_for(), "ledger": _ledger(session, seat)}


def shop_offers(session: Session, seat: str) -> Json:
    """A warband's camp: the shop, its roster with its basket in it, and its bearers."""
    with session.lock:
        return session.campaign.camp(session.view(seat), seat)


def battle_report(session: Session, seat: str | None) -> Json:
    """A single battle's log, and its verdict if it is over, and its ledger if it has a shop."""
    if not is_one_battle(session):
        raise Refusal(f"'{session.name or session.header.title}' is a campaign, not one battle")
    with session.lock:
        over = session.is_over
        verdict = session.kind.battle_rules.verdict(session.battle(seat)) if over else None
        has_shop = session.header.kind == CAMPAIGN
        ledger = {"ledger": _ledger(session, seat)} if has_shop else {}
        return ledger | {
            "title": session.header.title,
            "players": session.seats(),
            "finished": over,
            "winner": verdict and verdict.winner,
            "winners": list(verdict.winners) if verdict else [],
            "rounds": verdict and verdict.rounds,
            "reason": verdict and verdict.reason,
            "orders": session.orders_given(),
            "events": [
                {key: it for key, it in event.items() if key not in _UNREPORTED}
                for event in session.numbering(seat).renumbered(session.events(seat))
            ],
        }


def battle_story(session: Session, seat: str | None, battle: int) -> Json | None:
    """How a finished battle went, in a game that tells that."""
    story_of = registry.game(session.header.ruleset).load("story")
    return story_of(session, seat, battle) if story_of else None


def game_report(session: Session, seat: str | None) -> Json:
    return (battle_report if is_one_battle(session) else campaign_report)(session, seat)


def _ledger(session: Session, seat: str | None) -> list[Json]:
    return [{key: line[key] for key in _LINE} for line in session.ledger(seat)]

"""Reports as plain JSON, each made from one seat's view. With None, the seat is a spectator."""

from typing import TYPE_CHECKING

from skirmish.app.kinds import BATTLE, WholeCampaign
from skirmish.app.session import Session
from skirmish.kernel import Json, Refusal

if TYPE_CHECKING:
    from skirmish.campaign import CampaignRules

_LINE = ("battle", "warband", "coins", "item", "reason", "note")


def campaign_rules(session: Session) -> "CampaignRules":
    if not isinstance(session.kind, WholeCampaign):
        raise Refusal(f"'{session.name or session.header.title}' is one battle, not a campaign")
    return session.kind.rules


def campaign_report(session: Session, seat: str | None) -> Json:
    """Where a campaign stands, with its ledger."""
    from skirmish.campaign import standing

    with session.lock:
        report = standing(campaign_rules(session), session.view(seat))
        for warband in report["warbands"]:
            warband["player"] = session.header.players[warband["id"]]
        ledger = [{key: line[key] for key in _LINE} for line in session.ledger(seat)]
        return report | {"waiting_for": session.waiting_for(), "ledger": ledger}


def shop_offers(session: Session, seat: str) -> Json:
    """A warband's camp: the shop, its roster with its basket in it, and its bearers."""
    from skirmish.campaign import offers

    with session.lock:
        return offers(campaign_rules(session), session.view(seat), seat)


def battle_report(session: Session, seat: str | None) -> Json:
    """A single battle's log, and its verdict if it is over."""
    if session.header.kind != BATTLE:
        raise Refusal(f"'{session.name or session.header.title}' is a campaign, not one battle")
    with session.lock:
        over = session.is_over
        verdict = session.kind.battle_rules.verdict(session.view(seat)) if over else None
        return {
            "title": session.header.title,
            "players": session.seats(),
            "finished": over,
            "winner": verdict and verdict.winner,
            "winners": list(verdict.winners) if verdict else [],
            "rounds": verdict and verdict.rounds,
            "reason": verdict and verdict.reason,
            # Sequence numbers count frames too, which differ with how the battle was run.
            "events": [
                {key: it for key, it in event.items() if key not in ("sequence", "chapter")}
                for event in session.events(seat)
            ],
        }

"""Which events belong in the story, which among the highlights, and which head a chapter."""

from skirmish.kernel import Event
from skirmish.terminal.log import DETAIL, HIGHLIGHT, STORY

_STORY = ("plundered", "defected", "level", "hired", "routed", "conceded")
_CAMPAIGN_STORY = (
    "chapter",
    "camp-story",
    "camp-choice",
    "camp-revealed",
    "trade",
    "successor",
    "season",
    "march",
    "land",
    "tale",
    "renown",
    "campaign-over",
)
_LEDGER_STORY = ("auction", "prize", "reward", "sale", "correction")
_HIGHLIGHTS = (
    "battle-began",
    "challenge",
    "refusal",
    "exchange",
    "fell",
    "order-lapsed",
    "raised",
    "monster-state",
    "hoard-taken",
    "hoard-dropped",
    "hoard-returned",
    "item-won",
    "item-lost",
    "picked-up",
    "escaped",
    "casualty",
    "veteran",
)


def weight(event: Event) -> int:
    if event["type"] == "ledger":
        return STORY if event["reason"] in _LEDGER_STORY else DETAIL
    if event["type"] in _STORY + _CAMPAIGN_STORY:
        return STORY
    return HIGHLIGHT if event["type"] in _HIGHLIGHTS else DETAIL


def follows_suit(event: Event) -> bool:
    return bool(event["type"] == "move")


def chapter(event: Event) -> tuple[str, str] | None:
    if event["type"] == "season":
        return f"Season {event['season']} of {event['seasons']}", ""
    if event["type"] != "chapter":
        return None
    number = "" if event.get("single") else f"Battle {event['number']}: "
    return number + event["title"], event["story"]

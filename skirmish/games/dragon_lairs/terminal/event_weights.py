"""Which events of a battle belong in its story, and which among its highlights."""

from skirmish.kernel import Event
from skirmish.terminal.log import DETAIL, HIGHLIGHT, STORY

_STORY = ("plundered", "defected", "level", "hired", "routed", "conceded")
_HIGHLIGHTS = (
    "battle-began",
    "challenge",
    "refusal",
    "exchange",
    "fell",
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
    if event["type"] in _STORY:
        return STORY
    return HIGHLIGHT if event["type"] in _HIGHLIGHTS else DETAIL

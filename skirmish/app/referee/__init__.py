"""Refereeing a Dragon Lairs battle that is fought with miniatures."""

from skirmish.app.referee.asking import Answers
from skirmish.app.referee.battles import (
    Refereed,
    from_campaign,
    from_scenario,
)
from skirmish.app.referee.notebook import delete, listed
from skirmish.rulesets.dragon_lairs.tabletop.calls import Call
from skirmish.rulesets.dragon_lairs.tabletop.deeds import Attack

__all__ = [
    "Answers",
    "Attack",
    "Call",
    "Refereed",
    "delete",
    "from_campaign",
    "from_scenario",
    "listed",
]

"""Refereeing a Dragon Lairs battle that is fought with miniatures."""

from skirmish.games.dragon_lairs.referee.battles import (
    Refereed,
    from_campaign,
    from_scenario,
    scenario_armies,
)
from skirmish.games.dragon_lairs.referee.calls import Call
from skirmish.games.dragon_lairs.referee.figure_calls import Attack
from skirmish.games.dragon_lairs.referee.saves import delete, listed
from skirmish.games.dragon_lairs.referee.wire import Answers

__all__ = [
    "Answers",
    "Attack",
    "Call",
    "Refereed",
    "delete",
    "from_campaign",
    "from_scenario",
    "listed",
    "scenario_armies",
]

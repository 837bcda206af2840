"""A referee's corrections to coins, figures, kit and artifacts. Each is a line in the ledger.

They are made in the open, so neither a refusal nor a line depends on a secret basket.
"""

from skirmish.games.dragon_lairs.campaign.corrections.applying import correct, enter_rollback
from skirmish.games.dragon_lairs.campaign.corrections.artifacts import destinations
from skirmish.games.dragon_lairs.campaign.corrections.figures import addable
from skirmish.games.dragon_lairs.campaign.corrections.kit import givable
from skirmish.games.dragon_lairs.campaign.corrections.request import LONGEST_NOTE, Correction, Noted

__all__ = [
    "LONGEST_NOTE",
    "Correction",
    "Noted",
    "addable",
    "correct",
    "destinations",
    "enter_rollback",
    "givable",
]

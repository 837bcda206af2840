"""The computer between battles."""

from skirmish.games.dragon_lairs.ai.campaign.player import between_battles
from skirmish.games.dragon_lairs.ai.campaign.wording import describe_order

__all__ = ["between_battles", "describe_order"]

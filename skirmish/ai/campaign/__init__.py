"""The computer between battles."""

from skirmish.ai.campaign.player import between_battles
from skirmish.ai.campaign.wording import describe_order

__all__ = ["between_battles", "describe_order"]

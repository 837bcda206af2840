"""The computer between battles."""

from skirmish.ai.campaign.player import between_battles

__all__ = ["between_battles"]

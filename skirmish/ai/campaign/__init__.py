"""The computer between battles."""

from skirmish.ai.campaign.player import CampaignPlayer

__all__ = ["CampaignPlayer"]

"""The computer between battles."""

from typing import Any

from skirmish.games.dragon_lairs.ai.campaign.player import between_battles
from skirmish.games.dragon_lairs.ai.campaign.wording import describe_order
from skirmish.games.dragon_lairs.campaign import CampaignRules, offers
from skirmish.kernel import Json, Prompt


def camp(prompt: Prompt[Any]) -> Json:
    assert isinstance(prompt.rules, CampaignRules)
    return dict(offers(prompt.rules, prompt.view, prompt.question.seat))


__all__ = ["between_battles", "camp", "describe_order"]

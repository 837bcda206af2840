"""Every event that a page of this game can be sent."""

from typing import TypeAlias

from skirmish.games.dragon_lairs.campaign.events import CampaignEvent
from skirmish.games.dragon_lairs.rules.events import BattleEvent
from skirmish.play.events import SessionEvent

AnyEvent: TypeAlias = BattleEvent | CampaignEvent | SessionEvent

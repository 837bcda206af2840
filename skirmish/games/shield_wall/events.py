"""Every event that a page of this game can be sent."""

from typing import TypeAlias

from skirmish.games.shield_wall.rules.events import BattleEvent
from skirmish.play.events import SessionEvent

AnyEvent: TypeAlias = BattleEvent | SessionEvent

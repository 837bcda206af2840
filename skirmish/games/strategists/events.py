"""Every event that a page of this game can be sent."""

from typing import TypeAlias

from skirmish.games.strategists.rules.board.events import BoardEvent
from skirmish.games.strategists.rules.counting.events import CountingEvent
from skirmish.games.strategists.rules.skittles.events import SkittlesEvent
from skirmish.play.events import SessionEvent

AnyEvent: TypeAlias = BoardEvent | CountingEvent | SkittlesEvent | SessionEvent

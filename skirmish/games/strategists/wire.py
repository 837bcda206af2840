"""What this game and the browser send each other. `static/wire.d.ts` is written from these."""

from typing import TypeAlias

from skirmish.games.strategists.events import AnyEvent
from skirmish.games.strategists.rules.board.events import BoardEvent
from skirmish.games.strategists.rules.board.orders import BoardOrders
from skirmish.games.strategists.rules.board.payloads import BoardPreview, BoardScene
from skirmish.games.strategists.rules.board.preview import BoardQuery
from skirmish.games.strategists.rules.counting.events import CountingEvent
from skirmish.games.strategists.rules.counting.orders import CountingOrders
from skirmish.games.strategists.rules.counting.scene import CountingScene
from skirmish.games.strategists.rules.skittles.events import SkittlesEvent
from skirmish.games.strategists.rules.skittles.orders import Orders as SkittlesOrders
from skirmish.games.strategists.rules.skittles.payloads import SkittlesPreview, SkittlesScene
from skirmish.games.strategists.rules.skittles.scene import SkittlesQuery

Scene: TypeAlias = BoardScene | CountingScene | SkittlesScene
Preview: TypeAlias = BoardPreview | SkittlesPreview

__all__ = [
    "AnyEvent",
    "BoardEvent",
    "BoardOrders",
    "BoardQuery",
    "CountingEvent",
    "CountingOrders",
    "Preview",
    "Scene",
    "SkittlesEvent",
    "SkittlesOrders",
    "SkittlesQuery",
]
RECEIVED = ["BoardOrders", "BoardQuery", "CountingOrders", "SkittlesOrders", "SkittlesQuery"]

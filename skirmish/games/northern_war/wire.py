"""What this game and the browser send each other. `static/wire.d.ts` is written from these."""

from typing import TypeAlias

from skirmish.battle.scenes import (
    ChoiceDetail,
)
from skirmish.games.northern_war.events import AnyEvent
from skirmish.games.northern_war.rules.orders import Orders
from skirmish.games.northern_war.views.payloads import (
    Preview,
    Scene,
)
from skirmish.games.northern_war.views.preview import Query

Detail: TypeAlias = ChoiceDetail

__all__ = ["AnyEvent", "Detail", "Orders", "Preview", "Query", "Scene"]
RECEIVED = ["Orders", "Query"]

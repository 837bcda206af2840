"""What this game and the browser send each other. `static/wire.d.ts` is written from these."""

from typing import TypeAlias

from skirmish.battle.scenes import (
    ChallengeDetail,
    ChampionDetail,
    ChoiceDetail,
    GainsDetail,
)
from skirmish.games.shield_wall.events import AnyEvent
from skirmish.games.shield_wall.rules.orders import Orders
from skirmish.games.shield_wall.views.payloads import (
    Preview,
    Scene,
)
from skirmish.games.shield_wall.views.scene import Query

Detail: TypeAlias = ChoiceDetail | GainsDetail | ChampionDetail | ChallengeDetail

__all__ = ["AnyEvent", "Detail", "Orders", "Preview", "Query", "Scene"]
RECEIVED = ["Orders", "Query"]

"""What this game sends to the browser. Its `static/wire.d.ts` is written from these."""

from typing import TypeAlias

from skirmish.battle.scenes import ChallengeDetail, ChampionDetail, ChoiceDetail, GainsDetail
from skirmish.games.dragon_lairs.campaign.corrections import Correction
from skirmish.games.dragon_lairs.campaign.orders import Orders as CampOrder
from skirmish.games.dragon_lairs.campaign.question_details import (
    AuctionDetail,
    EventDetail,
    TradeDetail,
)
from skirmish.games.dragon_lairs.campaign.record_sheet import RecordSheet
from skirmish.games.dragon_lairs.campaign.report_camp_types import CampOffers, FigurePage, Fitting
from skirmish.games.dragon_lairs.campaign.report_previews import CampQuery
from skirmish.games.dragon_lairs.campaign.report_types import CampaignReport, UnitKind
from skirmish.games.dragon_lairs.campaign.table_result import Account
from skirmish.games.dragon_lairs.events import AnyEvent
from skirmish.games.dragon_lairs.play.corrections import CorrectionChoices
from skirmish.games.dragon_lairs.routes.corrections import Corrected
from skirmish.games.dragon_lairs.routes.recording import Recorded
from skirmish.games.dragon_lairs.rules.orders import Orders as BattleOrder
from skirmish.games.dragon_lairs.rules.question_details import ReactionDetail
from skirmish.games.dragon_lairs.views.bestiary import BestiaryPage
from skirmish.games.dragon_lairs.views.preview import Query
from skirmish.games.dragon_lairs.views.preview_types import Preview
from skirmish.games.dragon_lairs.views.scene_types import Scene
from skirmish.games.dragon_lairs.views.story.shapes import BattleStory
from skirmish.play.rollback import Rollback

__all__ = [
    "Account",
    "AnyEvent",
    "BattleOrder",
    "BattleStory",
    "BestiaryPage",
    "CampOffers",
    "CampOrder",
    "CampQuery",
    "CampaignReport",
    "Corrected",
    "Correction",
    "CorrectionChoices",
    "Detail",
    "FigurePage",
    "Fitting",
    "Preview",
    "Query",
    "RecordSheet",
    "Recorded",
    "Rollback",
    "Scene",
    "UnitKind",
]
RECEIVED = ["Account", "BattleOrder", "CampOrder", "CampQuery", "Correction", "Query"]


Detail: TypeAlias = (
    ReactionDetail
    | AuctionDetail
    | TradeDetail
    | EventDetail
    | ChoiceDetail
    | GainsDetail
    | ChampionDetail
    | ChallengeDetail
)
"""Of any question but one for dice."""

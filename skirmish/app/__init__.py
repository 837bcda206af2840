"""What a user can do. The only door for the command line and the browser.

Importing this is cheap: the database, the rulesets and the computer players are imported by the
calls that need them.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.app import catalogue
from skirmish.app.campaigns import Entrant, export_warband, start_campaign
from skirmish.app.cases import CaseResult, run_cases
from skirmish.app.games import is_one_battle, open_game, player_names, saved_games, start_battle
from skirmish.app.kinds import BATTLE, CAMPAIGN
from skirmish.app.outlook import COMPUTER, HUMAN
from skirmish.app.reports import battle_report, campaign_report, game_report, shop_offers
from skirmish.app.session import Session, Stop
from skirmish.app.spans import Span
from skirmish.rulesets import BattleRequest
from skirmish.storage import Conflict, Listing, home
from skirmish.storage import delete_save as delete_game

__all__ = [
    "BATTLE",
    "CAMPAIGN",
    "COMPUTER",
    "HUMAN",
    "BattleRequest",
    "CaseResult",
    "Conflict",
    "Entrant",
    "Listing",
    "Session",
    "Span",
    "Stop",
    "battle_report",
    "campaign_report",
    "catalogue",
    "delete_game",
    "export_warband",
    "game_report",
    "home",
    "is_one_battle",
    "open_game",
    "player_names",
    "run_cases",
    "saved_games",
    "shop_offers",
    "start_battle",
    "start_campaign",
]

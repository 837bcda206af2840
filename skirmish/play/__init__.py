"""What a user can do. The only door for the command line and the browser.

Importing this is cheap: the database, the rulesets and the computer players are imported by the
calls that need them.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.battle import BattleRequest
from skirmish.play import catalogue
from skirmish.play.campaigns import Entrant, export_warband, start_campaign
from skirmish.play.game_types import BATTLE, CAMPAIGN, LEAGUE
from skirmish.play.reports import battle_report, campaign_report, game_report, shop_offers
from skirmish.play.session import Session, Stop
from skirmish.play.session_view import COMPUTER, HUMAN
from skirmish.play.stand_in import Span
from skirmish.play.starting import is_one_battle, open_game, player_names, saved_games, start_battle
from skirmish.storage import FRAME, Backup, Conflict, Header, Listing, home, save_names
from skirmish.storage import delete_save as delete_game

__all__ = [
    "BATTLE",
    "CAMPAIGN",
    "COMPUTER",
    "FRAME",
    "HUMAN",
    "LEAGUE",
    "Backup",
    "BattleRequest",
    "Conflict",
    "Entrant",
    "Header",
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
    "save_names",
    "saved_games",
    "shop_offers",
    "start_battle",
    "start_campaign",
]

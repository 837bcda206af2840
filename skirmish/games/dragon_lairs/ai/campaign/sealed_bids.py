"""The computer's sealed bids (U5). The winner pays the second price, so it bids what it thinks."""

from skirmish.games.dragon_lairs.ai.campaign.shopping import Shopper
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.games.dragon_lairs.league.state import Lot

_COINS_A_POINT = 1.2
_MOST_OF_THE_PURSE = 0.7
"""It must still pay its wages, and fill its ranks."""


def sealed_bid(context: Context, warband: Warband, lot: Lot) -> int:
    worth = Shopper(context, warband).worth(lot.item) * _COINS_A_POINT
    return int(min(worth, warband.coins * _MOST_OF_THE_PURSE))

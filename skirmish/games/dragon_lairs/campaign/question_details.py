"""What a question between battles tells beside its words."""

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.campaign.events import GoodsTraded
from skirmish.games.dragon_lairs.campaign.marches.foretelling import ChoiceTerms


class EventDetail(TypedDict):
    name: str
    figure: str
    labels: dict[str, str]
    """Each open choice in one line, with its cost and odds."""
    choices: list[ChoiceTerms]


class AuctionDetail(TypedDict):
    item: str
    bid: int
    leader: str | None
    least: int
    most: int


TradeDetail = TypedDict(
    "TradeDetail", {"from": str, "to": str, "give": GoodsTraded, "take": GoodsTraded}
)

"""What a question between battles tells beside its words."""

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.campaign.events import GoodsTraded


class AuctionDetail(TypedDict):
    item: str
    bid: int
    leader: str | None
    least: int
    most: int


TradeDetail = TypedDict(
    "TradeDetail", {"from": str, "to": str, "give": GoodsTraded, "take": GoodsTraded}
)

"""The ledger (K2). Coins change only here, so a warband's lines always add up to its coins."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from skirmish.games.dragon_lairs.campaign.events import LedgerEvent
from skirmish.games.dragon_lairs.campaign.state import Campaign, Warband
from skirmish.kernel import Step

Reason: TypeAlias = Literal[
    "income",
    "purse",
    "auction",
    "purchase",
    "recruit",
    "sale",
    "trade",
    "plunder",
    "spoils",
    "prize",
    "reward",
    "effect",
    "import",
    "correction",
    "wages",
    "promotion",
    "surgeon",
    "ransom",
    "custom",
    "event",
    "fortify",
    "joining",
]
_HIDDEN_UNTIL_DEPLOYED = ("purchase", "recruit")


def enter(
    state: Campaign,
    step: Step,
    warband: Warband,
    reason: Reason,
    note: str,
    coins: int = 0,
    item: str | None = None,
    hidden: bool = False,
) -> None:
    """Write a line, and pay or charge its coins. A `hidden` one is kept secret as a purchase is."""
    warband.coins += coins
    line = _line(state, warband, reason, note, coins, item)
    if hidden:
        line["hidden"] = True
    if hidden or reason in _HIDDEN_UNTIL_DEPLOYED:
        line["seen_by"] = [warband.id]
    step.emit(line)


def enter_for_all(state: Campaign, step: Step, note: str, item: str | None = None) -> None:
    """Write a correction that is no one warband's in every book. The caller tells the log, once."""
    for warband in state.warbands.values():
        line = _line(state, warband, "correction", note, 0, item)
        line["seen_by"] = []
        step.emit(line)


def _line(
    state: Campaign, warband: Warband, reason: Reason, note: str, coins: int, item: str | None
) -> LedgerEvent:
    return LedgerEvent(
        type="ledger",
        warband=warband.id,
        coins=coins,
        item=item,
        reason=reason,
        battle=state.number,
        note=note,
        names={"warband": warband.name},
    )


def is_secret(state: Campaign, line: Mapping[str, Any], seat: str | None = None) -> bool:
    """Whether a stored line is still hidden from a seat (E2). A view serves as the state."""
    return (
        state.phase in ("camp", "marches", "battle")
        and line["warband"] in state.baskets
        and line["battle"] == len(state.battles) + 1 + state.place_of(line["warband"])
        and (line["reason"] in _HIDDEN_UNTIL_DEPLOYED or bool(line.get("hidden")))
        and line["warband"] != seat
    )

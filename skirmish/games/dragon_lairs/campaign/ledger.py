"""The ledger (K2). Coins change only here, so a warband's lines always add up to its coins."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from skirmish.games.dragon_lairs.campaign.state import Campaign, Warband
from skirmish.kernel import Event, Step

LEDGER = "ledger"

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
    "import",
    "correction",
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
) -> None:
    """Write a line, and pay or charge its coins."""
    warband.coins += coins
    secrecy = {"seen_by": [warband.id]} if reason in _HIDDEN_UNTIL_DEPLOYED else {}
    _write(state, step, warband, reason, note, coins, item, **secrecy)


def enter_for_all(state: Campaign, step: Step, note: str, item: str | None = None) -> None:
    """Write a correction that is no one warband's in every book. The caller tells the log, once."""
    for warband in state.warbands.values():
        _write(state, step, warband, "correction", note, 0, item, seen_by=[])


def _write(
    state: Campaign,
    step: Step,
    warband: Warband,
    reason: Reason,
    note: str,
    coins: int,
    item: str | None,
    **secrecy: list[str],
) -> None:
    facts = {"coins": coins, "item": item, "reason": reason, "battle": state.number, "note": note}
    step.emit(LEDGER, warband=warband.id, **facts, **secrecy)


def is_secret(state: Campaign, line: Mapping[str, Any], seat: str | None = None) -> bool:
    """Whether a stored line is still hidden from a seat (E2). A view serves as the state."""
    return (
        state.phase == "battle"
        and bool(state.baskets)
        and line["battle"] == state.number
        and line["reason"] in _HIDDEN_UNTIL_DEPLOYED
        and line["warband"] != seat
    )


def narrate_line(state: Campaign, line: Event) -> str:
    coins = f" ({line['coins']:+} coins)" if line["coins"] else ""
    return f"{state.warbands[line['warband']].name}: {line['note']}{coins}."

"""What effects in a battle leave to a warband: coins, items, and counters that last."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.state import Piece, Warband
from skirmish.games.dragon_lairs.rules.setup_and_result import SideResult
from skirmish.kernel import Step


def keep(context: Context, step: Step, warband: Warband, result: SideResult) -> None:
    """A counter that the result leaves out stays as it was, as after a battle off screen."""
    state = context.state
    pay(context, step, warband, result.earned, "gained and spent in the battle")
    for item in result.given:
        if context.item(item).lasts == "campaign":
            give(context, step, warband, item, "gained in the battle")
    warband.counters = _lasting(context, warband.counters | result.counters)
    warband.roster = tuple(
        replace(it, counters=_lasting(context, it.counters | result.figure_counters.get(it.id, {})))
        for it in warband.roster
    )
    for item in state.items_of(warband.id):
        counters = state.counters_of(warband.id, item) | result.pieces.get(item, {})
        holdings.mark(context, warband, item, _lasting(context, counters))


def keep_kit(context: Context, warband: Warband, result: SideResult) -> None:
    """H5. What aid lent goes back (P7)."""

    def kept(kit: Iterable[Piece]) -> tuple[Piece, ...]:
        return tuple(
            replace(it, counters=_lasting(context, it.counters | result.kit.get(it.id, {})))
            for it in kit
            if not (it.lent or it.id in result.used_up)
        )

    warband.roster = tuple(replace(it, kit=kept(it.kit)) for it in warband.roster)
    warband.stash = kept(warband.stash)


def pay(context: Context, step: Step, warband: Warband, coins: int, note: str) -> None:
    """Give a warband coins, or take as many as it has."""
    if coins := max(coins, -warband.coins):
        enter(context.state, step, warband, "effect", note, coins)


def give(context: Context, step: Step, warband: Warband, item: str, how: str) -> None:
    """No effect takes an artifact from another warband (E13), or hands out a prize (E9)."""
    if not (context.state.holder_of(item) or context.is_prize(item)):
        note = f"{context.item_name(item, warband)}, {how}"
        holdings.gain(context, step, warband, item, "effect", note)


def _lasting(context: Context, counters: Mapping[str, int]) -> dict[str, int]:
    known = context.codex.counters
    return {
        name: value
        for name, value in counters.items()
        if name not in known or known[name].lasts == "campaign"
    }

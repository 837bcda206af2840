"""What takes effect at once in camp is still hidden from others until deployment is shown (E2)."""

from collections.abc import Callable
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.ledger import Reason, enter
from skirmish.games.dragon_lairs.campaign.state import Basket, Outfit, Warband
from skirmish.kernel import Step


def keep_secret(context: Context, warband: Warband) -> None:
    """Call before changing a warband's figures or kit in camp."""
    if context.state.baskets[warband.id].known_as is None:
        outfit = Outfit(warband.roster, warband.stash, warband.pieces_made)
        context.amend_basket(warband.id, known_as=outfit)


def pay_in_secret(
    context: Context,
    step: Step,
    warband: Warband,
    reason: Reason,
    note: str,
    price: int,
    item: str | None = None,
) -> None:
    """Charge a price, or with a negative one pay out."""
    enter(context.state, step, warband, reason, note, -price, item, hidden=True)
    context.amend_basket(warband.id, spent=context.state.baskets[warband.id].spent + price)


def make_known(context: Context, warband: Warband, change: Callable[[Outfit], Outfit]) -> None:
    """Let others see a change that was made in the open."""
    basket = context.state.baskets.get(warband.id)
    if basket and basket.known_as:
        context.amend_basket(warband.id, known_as=change(basket.known_as))


def as_known(warband: Warband, basket: Basket | None) -> Warband:
    """A copy of a warband as others know it in camp."""
    if basket is None or (outfit := basket.known_as) is None:
        return replace(warband)
    return replace(
        warband,
        roster=outfit.roster,
        stash=outfit.stash,
        pieces_made=outfit.pieces_made,
        coins=warband.coins + basket.spent,
    )

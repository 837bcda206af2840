"""Where items are. An artifact moves only here, so it has one place and a whole history (E13)."""

from collections.abc import Mapping
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.ledger import Reason, enter
from skirmish.games.dragon_lairs.campaign.pieces import make
from skirmish.games.dragon_lairs.campaign.secrecy import make_known
from skirmish.games.dragon_lairs.campaign.state import Artifact, HistoryLine, Piece, Place, Warband
from skirmish.kernel import Step

PLACE_NAMES = {
    "shop": "The shop",
    "unclaimed": "The next victor",
    "away": "Nobody",
    "elsewhere": "Elsewhere in the league",
}


def is_elsewhere(context: Context, item: str) -> bool:
    """U5: nothing at one fixture can move an artifact that the league has not sent there."""
    return item in context.state.artifacts and context.state.artifacts[item].place == "elsewhere"


def gain(
    context: Context,
    step: Step,
    warband: Warband,
    item: str,
    reason: Reason,
    note: str,
    price: int = 0,
    counters: Mapping[str, int] | None = None,
) -> None:
    """Give a warband an item. It owns at most one of each (E2), so a second is left behind.

    An artifact comes with its own counters, unless it is bought. Kit goes to the stash.
    """
    if context.item(item).is_kit:
        paid = price if reason in ("purchase", "auction") else None
        gain_piece(context, step, warband, make(warband, item, paid), reason, note, price)
        return
    if item in context.state.items_of(warband.id) or is_elsewhere(context, item):
        return
    if item in context.state.artifacts:
        move(context, item, "warband", warband.id, reason, note)
    else:
        warband.gear += (item,)
    if counters or reason in ("purchase", "auction"):
        mark(context, warband, item, counters or {})
    enter(context.state, step, warband, reason, note, -price, item)


def gain_piece(
    context: Context,
    step: Step,
    warband: Warband,
    piece: Piece,
    reason: Reason,
    note: str,
    price: int = 0,
) -> None:
    """Put a piece in a warband's stash, in the open."""
    warband.stash += (piece,)
    make_known(context, warband, lambda it: replace(it, stash=(*it.stash, piece)))
    enter(context.state, step, warband, reason, note, -price, piece.item)


def lose(
    context: Context,
    step: Step,
    warband: Warband,
    item: str,
    reason: Reason,
    note: str,
    price: int = 0,
) -> None:
    """Strike an item off. If it is an artifact, the caller moves it on."""
    discard(warband, item)
    warband.bearers = {key: it for key, it in warband.bearers.items() if key != item}
    enter(context.state, step, warband, reason, note, price, item)


def discard(warband: Warband, item: str) -> None:
    warband.gear = tuple(each for each in warband.gear if each != item)
    warband.pieces = {key: it for key, it in warband.pieces.items() if key != item}


def use_up(
    context: Context, step: Step, warband: Warband, item: str, reason: Reason, note: str
) -> None:
    """Take an item for good. An artifact goes home, as good as new."""
    mark(context, warband, item, {})
    lose(context, step, warband, item, reason, note)
    if item in context.state.artifacts:
        send_home(context, item, note)


def mark(context: Context, warband: Warband, item: str, counters: Mapping[str, int]) -> None:
    """Replace the counters of a warband's item."""
    artifacts = context.state.artifacts
    if item in artifacts:
        artifacts[item] = replace(artifacts[item], counters=dict(counters))
    else:
        pieces = warband.pieces | {item: dict(counters)}
        warband.pieces = {key: it for key, it in pieces.items() if it}


def move(
    context: Context, item: str, place: Place, holder: str | None, how: str, note: str = ""
) -> None:
    artifacts = context.state.artifacts
    if is_elsewhere(context, item):
        return
    earlier = artifacts.get(item, Artifact("away"))
    name = holder_name(context, Artifact(place, holder))
    deed = HistoryLine(context.definition.name, context.state.dated, name, how, note)
    artifacts[item] = Artifact(place, holder, (*earlier.history, deed), earlier.counters)


def holder_name(context: Context, artifact: Artifact) -> str:
    if artifact.holder is None:
        return PLACE_NAMES[artifact.place]
    if artifact.place == "hoard":
        return context.lair_name(artifact.holder)
    return context.state.warbands[artifact.holder].name


def home_of(context: Context, item_id: str) -> tuple[Place, str | None]:
    """Where an artifact lies while no warband holds it."""
    codex, item = context.codex, context.codex.items[item_id]
    if context.is_prize(item_id):
        return "unclaimed", None
    lairs = [
        lair
        for lair in context.state.lairs.values()
        if item_id in codex.hoards[codex.monsters[lair.monster].hoard].items
    ]
    if living := [lair for lair in lairs if lair.alive]:
        return "hoard", living[0].id
    second_hand = item.resale is not None and item_id in context.state.artifacts
    if (item.price is not None and not item.rarity) or item.auction or second_hand:
        return "shop", None
    return ("hoard", lairs[0].id) if lairs else ("away", None)


def send_home(context: Context, item: str, note: str) -> None:
    move(context, item, *home_of(context, item), "returned", note)

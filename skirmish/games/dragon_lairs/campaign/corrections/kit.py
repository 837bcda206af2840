"""Giving and taking pieces of kit, and freeing captives, by the referee's word."""

from itertools import count

from skirmish.games.dragon_lairs.campaign import captives, pieces
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.corrections.figures import find_figure
from skirmish.games.dragon_lairs.campaign.state import Piece, Warband
from skirmish.games.dragon_lairs.campaign.typed_names import meant_by
from skirmish.kernel import Refusal, Step, unknown


def givable(context: Context) -> list[str]:
    return [key for key, it in context.codex.items.items() if it.is_kit and context.has_kit]


def give(context: Context, warband: Warband, item: str, to: str | None) -> str:
    """Returns what the referee does, in words, as do the others."""
    if not context.has_kit:
        raise Refusal("there is kit only where the option `kit` is on", "H1")
    if item not in givable(context):
        raise unknown("kind of kit", item, givable(context))
    # Nothing was paid for it, so it sells for nothing (H4).
    piece, name = Piece(_unused_id(context, warband), item, 0), context.item_name(item, warband)
    if to is None:
        warband.stash += (piece,)
        return f"puts {name} in the stash"
    if (member := find_figure(warband, to)) in warband.dead:
        raise Refusal(f"{member.name} is dead, and can wear nothing", "H6")
    if refusal := pieces.why_not_wear(context, warband, member, item):
        raise refusal
    pieces.put_on(context, warband, member, piece)
    return f"gives {name} to {member.name}"


def take(context: Context, warband: Warband, name: str) -> str:
    piece, wearer = pieces.find_piece(context, warband, name)
    pieces.take_out(context, warband, piece.id)
    called = context.item_name(piece.item, warband)
    return f"takes {called} from {wearer.name if wearer else 'the stash'}"


def free(context: Context, step: Step, warband: Warband, figure: str) -> str:
    names = {it.member.id: it.member.name for it in warband.captives}
    if len(meant := meant_by(figure, names)) != 1:
        raise unknown("captive", figure, names)
    captives.release(context, step, warband, meant[0], "by the referee's word")
    return f"frees {names[meant[0]]}"


def _unused_id(context: Context, warband: Warband) -> str:
    """It is numbered apart from the warband's own pieces, whose count would tell its purchases."""
    state = context.state
    outfits = [*state.warbands.values(), *(it.known_as for it in state.baskets.values())]
    members = [member for it in outfits if it for member in it.roster]
    members += [it.member for each in state.warbands.values() for it in each.captives]
    heaps = [it.stash for it in outfits if it] + [it.kit for it in members]
    taken = {it.id for heap in heaps + [it.kit for it in state.lairs.values()] for it in heap}
    return next(id for n in count(1) if (id := f"{warband.id}-gift-{n}") not in taken)

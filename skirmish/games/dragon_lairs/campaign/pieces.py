"""Where pieces of kit are. A piece moves only here, so it is always in one place (H1)."""

from collections.abc import Iterable
from dataclasses import replace

from skirmish.effects import describe_tags
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.roster import amend
from skirmish.games.dragon_lairs.campaign.state import Basket, Member, Outfit, Piece, Warband
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.counters import uses_key
from skirmish.kernel import Refusal, unknown
from skirmish.text.words import listed


def make(warband: Warband, item: str, paid: int | None = None) -> Piece:
    """A new piece, for the caller to put somewhere."""
    warband.pieces_made += 1
    return Piece(f"{warband.id}-kit-{warband.pieces_made}", item, paid)


def all_pieces(context: Context, warband: Warband) -> list[tuple[Piece, Member | None]]:
    """Each piece at hand, with the figure that wears it. A captive's are out of reach."""
    members = warband.roster
    if context.state.phase == "camp":
        members += context.state.baskets.get(warband.id, Basket()).recruits
    worn: list[tuple[Piece, Member | None]] = [(it, each) for each in members for it in each.kit]
    return worn + [(it, None) for it in warband.stash]


def owns(context: Context, warband: Warband, piece_id: str) -> bool:
    return any(piece.id == piece_id for piece, _ in all_pieces(context, warband))


def find_piece(context: Context, warband: Warband, name: str) -> tuple[Piece, Member | None]:
    """A piece by its id, or by its kind if that leaves no doubt: one in the stash comes first."""
    pieces = all_pieces(context, warband)
    if found := [it for it in pieces if it[0].id == name]:
        return found[0]
    alike = [it for it in pieces if it[0].item == name]
    if len(alike) == 1 or (alike and alike[-1][1] is None):
        return alike[-1]
    if alike:
        raise Refusal(
            f"several figures have {name}; name {listed([it.id for it, _ in alike], 'or')}"
        )
    if name in context.codex.items:
        raise Refusal(f"you do not own {context.item_name(name, warband)}", "H1")
    raise unknown("piece or item", name, [*(it.id for it, _ in pieces), *context.codex.items])


def take_out(context: Context, warband: Warband, piece_id: str) -> Piece:
    """Remove a piece from wherever it is, for the caller to put somewhere else."""
    piece, wearer = find_piece(context, warband, piece_id)
    if wearer:
        amend(context, warband, replace(wearer, kit=_without(wearer.kit, piece.id)))
    else:
        warband.stash = _without(warband.stash, piece.id)
    return piece


def outfit_without(outfit: Outfit, piece_id: str) -> Outfit:
    roster = tuple(replace(it, kit=_without(it.kit, piece_id)) for it in outfit.roster)
    return replace(outfit, roster=roster, stash=_without(outfit.stash, piece_id))


def _without(pieces: Iterable[Piece], piece_id: str) -> tuple[Piece, ...]:
    return tuple(it for it in pieces if it.id != piece_id)


def displaced(context: Context, member: Member, item: str) -> tuple[Piece, ...]:
    """The pieces of a figure that fill any of an item's slots."""
    items = context.codex.items
    return tuple(it for it in member.kit if set(items[it.item].slots) & set(items[item].slots))


def wearing(context: Context, member: Member, piece: Piece) -> Member:
    """The figure as it would be with this piece on."""
    off = displaced(context, member, piece.item)
    return replace(member, kit=(*(it for it in member.kit if it not in off), piece))


def put_on(context: Context, warband: Warband, member: Member, piece: Piece) -> None:
    """Whatever was in its slots goes to the stash."""
    warband.stash += displaced(context, member, piece.item)
    amend(context, warband, wearing(context, member, piece))


def strip(warband: Warband, member: Member) -> Member:
    """H6: the figure without its kit, which goes to the stash."""
    warband.stash += member.kit
    return replace(member, kit=())


def fitting(context: Context, warband: Warband, member: Member) -> tuple[Piece, ...]:
    """The pieces that a figure can keep on, once it has become another unit (P3)."""
    codex = context.codex
    return tuple(it for it in member.kit if codex.fits(it.item, member.unit, warband.faction))


def refit(context: Context, warband: Warband, member: Member) -> Member:
    """The figure without the kit that no longer fits, which goes to the stash."""
    kept = fitting(context, warband, member)
    warband.stash += tuple(it for it in member.kit if it not in kept)
    return replace(member, kit=kept)


def dressed_anew(context: Context, warband: Warband, member: Member) -> Member:
    """The figure under other content. What no longer fits, or shares a slot, goes to the stash."""
    dressed = replace(member, kit=())
    for piece in refit(context, warband, member).kit:
        warband.stash += displaced(context, dressed, piece.item)
        dressed = wearing(context, dressed, piece)
    return dressed


def why_not_wear(context: Context, warband: Warband, member: Member, item: str) -> Refusal | None:
    codex, thing = context.codex, context.item(item)
    if codex.fits(item, member.unit, warband.faction):
        return None
    has, name = codex.slots_of(member.unit, warband.faction), thing.name_for(warband.faction)
    if lacks := [codex.slots[it].name.lower() for it in thing.slots if it not in has]:
        return Refusal(f"{member.name} has no {listed(lacks, 'or')} slot for {name}", "H1")
    assert thing.bearer is not None
    needs = describe_tags(thing.bearer, codex.content)
    return Refusal(f"{member.name} cannot use {name}; its bearer must be: {needs}", "H1")


def uses_left(codex: Codex, piece: Piece) -> tuple[int, int] | None:
    """For a consumable (H5): its uses left, and those of a new one."""
    uses = codex.items[piece.item].lasting_uses
    spent = sum(piece.counters.get(uses_key(key), 0) for key in uses)
    return (max(sum(uses.values()) - spent, 0), sum(uses.values())) if uses else None


def sale_price(context: Context, piece: Piece) -> int:
    """H4."""
    coins = int(round((context.item(piece.item).price or 0) * context.definition.market.sale, 6))
    left, full = uses_left(context.codex, piece) or (1, 1)
    return min(coins, coins if piece.paid is None else piece.paid) * left // full

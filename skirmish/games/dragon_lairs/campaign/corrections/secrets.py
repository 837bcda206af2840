"""What a correction does to the kit, skills and cures that a warband has had in secret.

The referee corrects the warband as all know it. Its secret choices are then laid over that
again, unless the two are at odds: then they are all undone, and its coins go back.
"""

from dataclasses import fields, replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.roster import able
from skirmish.games.dragon_lairs.campaign.secrecy import as_known
from skirmish.games.dragon_lairs.campaign.state import Basket, Member, Outfit, Piece, Warband
from skirmish.kernel import Step

# A secret choice and a correction are at odds if both change anything of one group.
_BOUND_UP = (("unit", "kit"), ("xp", "skills", "offer"), ("injuries",), ("condition",))


def set_aside(context: Context, warband: Warband) -> Outfit:
    """Leave the warband as others know it. Returns it as it really is."""
    real = _outfit_of(warband)
    known = as_known(warband, context.state.baskets[warband.id])
    _wear(warband, _outfit_of(known))
    warband.coins = known.coins
    context.amend_basket(warband.id, known_as=None, spent=0)
    return real


def restore(context: Context, step: Step, warband: Warband, real: Outfit, old: Basket) -> bool:
    """Returns whether the secret choices stand."""
    if old.known_as is None:
        return True
    corrected = _outfit_of(warband)
    merged = _merged(old.known_as, real, corrected)
    warband.coins -= old.spent
    if merged and warband.coins >= 0:
        _wear(warband, merged)
        context.amend_basket(warband.id, known_as=corrected, spent=old.spent)
        return True
    _undo(context, step, warband, real, old)
    context.amend_basket(warband.id, known_as=corrected)
    return False


def _outfit_of(warband: Warband) -> Outfit:
    return Outfit(warband.roster, warband.stash, warband.pieces_made)


def _wear(warband: Warband, outfit: Outfit) -> None:
    warband.roster, warband.stash = outfit.roster, outfit.stash
    warband.pieces_made = outfit.pieces_made


def _changed(old: Member, new: Member) -> set[str]:
    return {it.name for it in fields(Member) if getattr(old, it.name) != getattr(new, it.name)}


def _merged(known: Outfit, real: Outfit, corrected: Outfit) -> Outfit | None:
    before, secret, after = ({it.id: it for it in each.roster} for each in (known, real, corrected))
    if any(_changed(it, secret[key]) - {"name"} for key, it in before.items() if key not in after):
        return None
    roster = []
    for key, member in after.items():
        was = before.get(key, member)
        ruled, chosen = _changed(was, member), _changed(was, secret.get(key, was))
        if any(ruled.intersection(it) and chosen.intersection(it) for it in _BOUND_UP):
            return None
        roster.append(replace(secret.get(key, was), **{it: getattr(member, it) for it in ruled}))
    taken = [it for it in known.stash if it not in corrected.stash]
    if not able(roster) or any(it not in real.stash for it in taken):
        return None
    given = [it for it in corrected.stash if it not in known.stash]
    stash = (*(it for it in real.stash if it not in taken), *given)
    return Outfit(tuple(roster), stash, real.pieces_made)


def _pieces(members: tuple[Member, ...], stash: tuple[Piece, ...]) -> list[Piece]:
    return [*stash, *(it for member in members for it in member.kit)]


def _undo(context: Context, step: Step, warband: Warband, real: Outfit, old: Basket) -> None:
    bought = [it for it in _pieces(real.roster + old.recruits, real.stash) if it.id in old.bought]
    scarce = [it for it in bought if context.item(it.item).rarity not in (None, "common")]
    others = [it for it in context.state.warbands.values() if it is not warband]
    # What it bought and traded away cannot go back, so neither does its price (H4).
    traded = [
        it for each in others for it in _pieces(each.roster, each.stash) if it.id in old.bought
    ]
    kept = min(sum(it.paid or 0 for it in traded), warband.coins + old.spent)
    warband.pieces_made = real.pieces_made
    context.amend_basket(
        warband.id,
        market=(*old.market, *(Piece(it.id, it.item) for it in scarce)),
        bought=tuple(it.id for it in traded),
        aid=old.aid + sum(it.paid or 0 for it in bought if it.lent),
        spent=kept,
    )
    if coins := old.spent - kept:
        note = "this camp's dealings, undone after a correction"
        enter(context.state, step, warband, "purchase", note, coins, hidden=True)

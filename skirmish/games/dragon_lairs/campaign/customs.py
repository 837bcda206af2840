"""Each faction's own rule between battles (P9)."""

from math import ceil, prod
from typing import Literal

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.marches.content import Offers
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.content.growth import Perks

_FEES = {"wages": "Wages", "recruits": "Recruits", "surgeon": "Surgeons"}


def customs_of(context: Context, warband: Warband) -> list[Perks]:
    """Its faction's, and what its holdings offer."""
    customs = context.codex.customs.values() if context.has_ranks else ()
    return [*(it for it in customs if it.faction == warband.faction), *offers_to(context, warband)]


def offers_to(context: Context, warband: Warband) -> list[Offers]:
    """Y5: one for each kind of site that it holds."""
    sites = context.state.land.sites.values() if context.state.land else ()
    kinds = {it.kind: context.site_kind(it.id) for it in sites if it.holder == warband.id}
    return [it.offers for it in kinds.values() if it.offers]


def by_custom(
    context: Context, warband: Warband, fee: Literal["wages", "recruits", "surgeon"], coins: float
) -> int:
    """A fee as this warband pays it, rounded up."""
    return ceil(round(coins * prod(getattr(it, fee) for it in customs_of(context, warband)), 6))


def describe_custom(codex: Codex, custom: Perks) -> list[str]:
    lines = []
    if raises := custom.raises:
        unit = codex.units[raises.unit].name
        lines.append(f"One free {unit} joins for every {raises.per_felled} enemies felled.")
    if custom.coins_per_felled:
        lines.append(f"{custom.coins_per_felled} coins after a battle for each enemy felled.")
    if custom.experience:
        lines.append(f"+{custom.experience} experience for ending a battle on one's feet.")
    if custom.skills_offered:
        lines.append(f"{custom.skills_offered:+} to the number of skills offered at a rank.")
    if custom.market_pieces:
        lines.append(f"{custom.market_pieces:+} to the number of uncommon pieces in the market.")
    for fee, name in _FEES.items():
        if (factor := getattr(custom, fee)) != 1:
            change = f"{abs(factor - 1):.0%} {'more' if factor > 1 else 'less'}"
            lines.append(f"{name} cost {change if factor else 'nothing'}.")
    return lines

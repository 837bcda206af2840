"""Each faction's own rule between battles (P9)."""

from math import ceil, prod
from typing import Literal

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.games.dragon_lairs.rules.content import Codex, Custom

_FEES = {"wages": "Wages", "recruits": "Recruits", "surgeon": "Surgeons"}


def customs_of(context: Context, warband: Warband) -> list[Custom]:
    if not context.has_ranks:
        return []
    return [it for it in context.codex.customs.values() if it.faction == warband.faction]


def by_custom(
    context: Context, warband: Warband, fee: Literal["wages", "recruits", "surgeon"], coins: float
) -> int:
    """A fee as this warband pays it, rounded up."""
    return ceil(round(coins * prod(getattr(it, fee) for it in customs_of(context, warband)), 6))


def describe_custom(codex: Codex, custom: Custom) -> list[str]:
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

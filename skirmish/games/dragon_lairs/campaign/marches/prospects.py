"""How hard a site looks to a warband, from what everyone can see."""

from collections.abc import Iterable, Mapping
from math import sqrt
from typing import Literal, TypeAlias

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.marches import holdings
from skirmish.games.dragon_lairs.campaign.members import figure_setup
from skirmish.games.dragon_lairs.campaign.roster import able
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.games.dragon_lairs.rules.muster import profile_for
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup

Looks: TypeAlias = Literal["empty", "easy", "even", "hard", "deadly"]
_UP_TO: dict[Looks, float] = {"empty": 0, "easy": 0.65, "even": 1.05, "hard": 1.5}


def might(context: Context, figures: Iterable[FigureSetup], level: int = 0) -> float:
    """Fighting strength by the square law. It knows nothing of abilities, and so is rough."""
    total = 0.0
    for figure in figures:
        it = profile_for(context.codex, figure, None)
        damage = max(it.melee.mean * it.strikes, it.bow.mean if it.bow else 0) + level
        hits = min(max(0.5 + (it.attack + level) / 20, 0.05), 1)
        lasts = (figure.health or it.health) * (1 + (it.evasion + level) / 15 + it.armour / 40)
        total += sqrt(max(lasts, 1) * max(damage, 1) * hits)
    return total


def might_of(context: Context, warband: Warband) -> float:
    figures = (figure_setup(context, warband, it) for it in able(warband.roster))
    return might(context, figures, warband.level)


def _army(army: Mapping[str, int]) -> list[FigureSetup]:
    return [it for unit, count in army.items() for it in [FigureSetup(id=unit, unit=unit)] * count]


def monster_might(context: Context, lair_id: str) -> float:
    lair = context.state.lairs[lair_id]
    monster = context.codex.monsters[lair.monster]
    keeper = FigureSetup(id=lair_id, unit=monster.unit, skills=lair.skills)
    health = max(1, profile_for(context.codex, keeper, None).health - lair.wounds)
    return might(context, [keeper.model_copy(update={"health": health}), *_army(monster.pack)])


def opposition(context: Context, warband: Warband, site: str) -> float:
    """The might of what it would meet there if nobody moved. A ruin's guards cannot be known."""
    state, land = context.state, context.land
    total = sum(
        might_of(context, state.warbands[seat])
        for seat, at in land.positions.items()
        if at == site and not holdings.are_friends(context, warband.id, seat)
    )
    if lair := holdings.monster_at(context, site):
        return total + monster_might(context, lair)
    if holdings.can_be_taken(context, warband, site):
        total += might(context, _army(holdings.defenders_of(context, site)))
    return total


def looks(context: Context, warband: Warband, site: str) -> Looks:
    odds = opposition(context, warband, site) / max(might_of(context, warband), 1)
    return next((word for word, most in _UP_TO.items() if odds <= most), "deadly")

"""The computer on a map (Y9): where to march, and what to answer to an event."""

from math import sqrt
from random import Random
from typing import NamedTuple

from skirmish.ai.choice import Choice
from skirmish.games.dragon_lairs.ai.campaign.shopping import Shopper
from skirmish.games.dragon_lairs.campaign import shop
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.marches import holdings, marching, prospects, tales
from skirmish.games.dragon_lairs.campaign.marches.event_content import Outcome
from skirmish.games.dragon_lairs.campaign.orders import Fortify
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.kernel import Question

_COINS_A_RENOWN = 45
_FARTHER_COUNTS = 0.55
_COST_OF_A_BEATING = 90
_RUIN = 110
_DENIAL_COUNTS = 0.7
_COINS_A_CAPTIVE = 50
_COINS_TO_SPARE = 150
_POINTS_A_COIN = 0.4
_POINTS = {"experience": 2, "wound": -5, "lasting": -15, "scar": 8, "rumour": 4}


class Temper(NamedTuple):
    edge: float
    """What its play in battle multiplies its might by."""
    whim: float
    """The share by which it may misjudge a site, which keeps a rival guessing."""


USUAL, BOLD = Temper(1, 0.15), Temper(1.15, 0.04)


def march(context: Context, warband: Warband, rng: Random, temper: Temper = USUAL) -> Choice:
    """To the site that is best in itself, and for what lies beyond it."""
    land, own = context.land, prospects.might_of(context, warband) * temper.edge
    worth = {it: _worth(context, warband, it, own) for it in land.sites}

    for rival in context.state.warbands.values():
        if not holdings.are_friends(context, warband.id, rival.id):
            for site, more in _ambushes(context, warband, rival, own).items():
                worth[site] += more

    def promise(site: str) -> float:
        roads = land.distances(site)
        beyond = max(worth[it] * _FARTHER_COUNTS**steps for it, steps in roads.items() if steps)
        return (worth[site] + max(beyond, 0)) * rng.uniform(1 - temper.whim, 1 + temper.whim)

    best = max(marching.ways(context, warband.id), key=promise)
    order = {"to": best, "raid": worth[best] > 0}
    return Choice({"march": order}, f"{land.sites[best].name} promises most for its risk")


def _ambushes(context: Context, warband: Warband, rival: Warband, own: float) -> dict[str, float]:
    """The worth of being where a rival may come, which is likeliest where it has most to gain."""
    theirs = prospects.might_of(context, rival)
    lures = {
        it: max(_worth(context, rival, it, theirs), 1) ** 2
        for it in marching.ways(context, rival.id)
    }
    chance, captives = (
        own**3 / (own**3 + theirs**3),
        sum(it.captor == rival.id for it in warband.captives),
    )
    prize = _COINS_A_RENOWN * context.plan.renown.victory + _COINS_A_CAPTIVE * captives
    found = {}
    for site, lure in lures.items():
        denied = sqrt(lure) * _DENIAL_COUNTS
        found[site] = (
            lure
            / sum(lures.values())
            * (chance * (prize + denied) - (1 - chance) * _COST_OF_A_BEATING)
        )
    return found


def _worth(context: Context, warband: Warband, site: str, own: float) -> float:
    """In coins."""
    land, kind, renown = context.land, context.site_kind(site), context.plan.renown
    foes = prospects.opposition(context, warband, site)
    chance = own**3 / (own**3 + foes**3)
    prize = 0.0
    if lair := holdings.monster_at(context, site):
        monster = context.codex.monsters[context.state.lairs[lair].monster]
        coins = context.state.lairs[lair].coins or context.codex.hoards[monster.hoard].coins / 2
        prize += coins + _COINS_A_RENOWN * (renown.plunder + renown.slaying / 2)
    elif kind.role == "ruin":
        prize += _RUIN * (not marching.is_picked_clean(context, site))
    elif holdings.can_be_taken(context, warband, site):
        held = kind.income * (land.seasons - land.season) + _COINS_A_RENOWN * kind.renown
        prize += held * (2 if land.sites[site].holder else 1)  # What a rival loses counts too.
    return chance * prize - (1 - chance) * _COST_OF_A_BEATING


def fortify(context: Context, warband: Warband) -> Choice | None:
    """With coins to spare, strengthen the richest holding that a rival could reach at once."""
    if context.state.land is None or shop.coins_left(context, warband) < _COINS_TO_SPARE:
        return None
    land = context.land
    rivals = (it for it in land.positions if not holdings.are_friends(context, warband.id, it))
    threatened = {site for seat in rivals for site in marching.ways(context, seat)}
    for site in sorted(threatened, key=lambda it: (-context.site_kind(it).income, it)):
        pays = context.site_kind(site).income * (land.seasons - land.season)
        for order in (Fortify(site=site, build="garrison"), Fortify(site=site, build="wall")):
            is_worth_it = pays > 3 * holdings.price_of(context, order)
            if is_worth_it and not holdings.why_not_fortify(context, warband, order):
                reason = f"{land.sites[site].name} pays well, and a rival is within a march of it"
                return Choice({"fortify": order.model_dump()}, reason)
    return None


def answer(stores: Shopper, question: Question) -> Choice:
    event = tales.event_of(stores.context, question.subject)

    def worth(key: str) -> float:
        it = event.choices[key]
        hoped = it.chance * _outcome(stores, it) + (100 - it.chance) * _outcome(stores, it.fails)
        return (hoped / 100 - it.costs * _POINTS_A_COIN + 5) * stores.outfitter.liking(
            f"{question.subject}/{key}"
        )

    return Choice({"answer": max(question.choices, key=worth)}, "It promises the warband most")


def _outcome(stores: Shopper, outcome: Outcome) -> float:
    context, warband = stores.context, stores.warband
    figure = tales.named_figure(context, warband)
    joins = context.codex.levy(warband.faction) if outcome.joins == "levy" else outcome.joins
    return (
        stores.outcome(outcome.do)
        + _POINTS["experience"]
        * (outcome.experience + outcome.experience_for_all * len(warband.roster) / 2)
        + _POINTS.get(outcome.injury or "", 0)
        + _POINTS["rumour"] * outcome.rumour
        - _POINTS["lasting"] * outcome.mends * len(figure.injuries)
        + (context.codex.units[joins].cost if joins else 0)
        - stores.outfitter.worth(figure) * outcome.leaves
        + outcome.renown * _COINS_A_RENOWN * _POINTS_A_COIN
    )

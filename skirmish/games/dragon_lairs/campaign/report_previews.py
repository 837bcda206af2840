"""What a camp can ask without giving an order: a fitting (H7), and a figure's page (P10)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from skirmish.games.dragon_lairs.campaign import market, pieces
from skirmish.games.dragon_lairs.campaign.bearers import planned_bearers, planned_items
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.marches.holdings import are_friends, monster_at
from skirmish.games.dragon_lairs.campaign.members import figure_setup
from skirmish.games.dragon_lairs.campaign.orders import Purchase
from skirmish.games.dragon_lairs.campaign.report_camp_types import (
    Belonging,
    FigurePage,
    Fitting,
    Outlook,
)
from skirmish.games.dragon_lairs.campaign.report_figures import (
    borne_by,
    injury_reports,
    skill_reports,
)
from skirmish.games.dragon_lairs.campaign.roster import able, find, planned_roster
from skirmish.games.dragon_lairs.campaign.state import Member, Piece, Warband
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup
from skirmish.games.dragon_lairs.views.descriptions import describe_item
from skirmish.games.dragon_lairs.views.figure_sheet import matchup, sheet
from skirmish.kernel import Json, Refusal, unknown
from skirmish.packs import Model, validate


class Trial(Model):
    item: str
    target: str | None = None
    """A figure, a unit, or with none the stash."""
    piece: str | None = None
    """A piece that the warband has, in place of a new one."""
    aid: bool = False


class CampQuery(Model):
    """Exactly one of these."""

    fitting: Trial | None = None
    page: str | None = None
    """The id of any warband's figure, living or dead."""


class Foe(NamedTuple):
    setup: FigureSetup
    faction: str
    gear: Sequence[str]
    name: str


def camp_preview(context: Context, seat: str | None, query: Json) -> Fitting | FigurePage:
    """The context is made from the seat's view, so that a rival is as it was last seen."""
    asked = validate(CampQuery, query, "the query")
    if asked.page is not None:
        return _page(context, seat, asked.page)
    if asked.fitting is None or seat not in context.state.warbands:
        raise Refusal("a camp previews a figure's `page`, or a warband's `fitting`", "H7")
    return _fitting(context, context.state.warbands[seat], asked.fitting)


def _army_gear(context: Context, items: Sequence[str]) -> list[str]:
    return [it for it in items if context.item(it).bearer is None]


def next_foe(context: Context, seat: str) -> Foe | None:
    """The commonest figure of the next enemy: an army if there is one, or else a monster."""
    state, codex = context.state, context.codex
    if state.phase == "over" or not (state.scenario or state.land):
        return None
    sides = {it: context.scenario.sides[post] for post, it in state.posts.items()}
    if state.land and not sides:
        return _nearest_foe(context, seat)
    alliance = sides[seat].alliance if seat in sides else None
    for other, side in sides.items():
        if other == seat or (alliance and side.alliance == alliance):
            continue
        if (rival := state.warbands.get(other)) is None:
            army = Counter(side.army or codex.factions[side.faction].warband)
            for unit, _ in army.most_common(1):
                gear = _army_gear(context, side.gear)
                return Foe(
                    FigureSetup(id=unit, unit=unit), side.faction, gear, codex.units[unit].name
                )
        elif members := able(rival.roster):
            member = _commonest(members)
            setup = figure_setup(context, rival, member, ())
            name = f"{codex.units[member.unit].name} of {rival.name}"
            return Foe(setup, rival.faction, _army_gear(context, state.items_of(other)), name)
    for lair in context.scenario.lairs:
        if state.lairs[lair].alive and seat in sides:
            monster = codex.monsters[state.lairs[lair].monster]
            return Foe(
                FigureSetup(id=lair, unit=monster.unit), sides[seat].faction, (), monster.name
            )
    return None


def _commonest(members: list[Member]) -> Member:
    """Of the commonest unit, one with the commonest outfit."""

    def outfit(member: Member) -> tuple[object, ...]:
        return member.unit, frozenset(it.item for it in member.kit), member.skills, member.injuries

    units, outfits = Counter(it.unit for it in members), Counter(map(outfit, members))
    return max(members, key=lambda it: (units[it.unit], outfits[outfit(it)]))


def _outlook(
    context: Context, warband: Warband, setup: FigureSetup, items: Sequence[str], foe: Foe | None
) -> Outlook:
    codex, gear = context.codex, _army_gear(context, items)
    odds = (
        matchup(codex, setup, warband.faction, foe.setup, foe.faction, gear, foe.gear)
        if foe
        else None
    )
    return {"sheet": sheet(codex, setup, warband.faction, gear), "odds": odds}


def _fitting(context: Context, warband: Warband, trial: Trial) -> Fitting:
    item, foe = context.item(trial.item), next_foe(context, warband.id)
    order = Purchase.model_validate({"item": trial.item, "for": trial.target, "aid": trial.aid})
    members = market.wearers(context, warband, order)
    auction = context.state.auction
    is_sale = item.is_kit and not trial.piece and not (auction and auction.item == trial.item)
    refusal = None
    if is_sale and warband.id in context.state.baskets:
        refusal = market.why_not_buy(context, warband, order)
    elif members and item.is_kit:
        refusal = pieces.why_not_wear(context, warband, members[0], trial.item)
    fitting: Fitting = {
        "name": members[0].name if members else None,
        "count": len(members),
        "price": market.price_of(context, trial.item) * (len(members) or 1) if is_sale else None,
        "locked": str(refusal) if refusal else None,
        "displaced": [],
        "foe": foe.name if foe else None,
        "before": None,
        "after": None,
    }
    if not members:
        return fitting
    # What it has already is compared with going without.
    member = replace(members[0], kit=tuple(it for it in members[0].kit if it.id != trial.piece))
    items = [it for it in planned_items(context, warband) if it != trial.item]
    carries = [it for it in borne_by(member, planned_bearers(context, warband)) if it != trial.item]
    setup = figure_setup(context, warband, member, carries)
    fitting["before"] = _outlook(context, warband, setup, items, foe)
    fitting["displaced"] = [
        context.item_name(it.item, warband) for it in pieces.displaced(context, member, trial.item)
    ]
    if item.is_kit:
        piece = (
            pieces.find_piece(context, warband, trial.piece)[0]
            if trial.piece
            else Piece("", trial.item)
        )
        member = pieces.wearing(context, member, piece)
    elif item.bearer is not None:
        carries.append(trial.item)
    setup = figure_setup(context, warband, member, carries)
    fitting["after"] = _outlook(context, warband, setup, [*items, trial.item], foe)
    return fitting


def _everyone(context: Context, warband: Warband) -> tuple[Member, ...]:
    captives = (it.member for it in warband.captives)
    return (*planned_roster(context, warband), *warband.roster, *warband.dead, *captives)


def _page(context: Context, seat: str | None, figure: str) -> FigurePage:
    owners = {
        it.id: each for each in context.state.warbands.values() for it in _everyone(context, each)
    }
    if figure not in owners:
        raise unknown("figure", figure, owners)
    warband = owners[figure]
    member = find(_everyone(context, warband), figure)
    bearers = planned_bearers(context, warband) if warband.id == seat else warband.bearers
    setup = figure_setup(context, warband, member, borne_by(member, bearers))
    foe = None if member in warband.dead else next_foe(context, warband.id)
    belongings: list[Belonging] = [
        {
            "kind": "item",
            "id": item,
            "name": context.item_name(item, warband),
            "words": describe_item(context.codex, item, context.options),
        }
        for item in (*setup.carries, *(it.item for it in member.kit))
    ]
    marks = {
        "skill": skill_reports(context, member.skills),
        "injury": injury_reports(context, member.injuries),
    }
    belongings += [
        {"kind": kind, "id": key, "name": it["name"], "words": it["words"]}
        for kind, reports in marks.items()
        for key, it in reports.items()
    ]
    return {
        "faction": warband.faction,
        "foe": foe.name if foe else None,
        "outlook": _outlook(context, warband, setup, planned_items(context, warband), foe),
        "belongings": belongings,
    }


def _nearest_foe(context: Context, seat: str) -> Foe | None:
    """Before the marches: the nearest rival's commonest figure, or else the nearest monster."""
    state, land, codex = context.state, context.land, context.codex
    roads = land.distances(land.positions[seat])
    rivals = [
        it for it in state.warbands.values() if not are_friends(context, seat, it.id) and it.roster
    ]
    if rival := min(rivals, key=lambda it: roads[land.positions[it.id]], default=None):
        member = _commonest([*rival.roster])
        gear = _army_gear(context, state.items_of(rival.id))
        name = f"{codex.units[member.unit].name} of {rival.name}"
        return Foe(figure_setup(context, rival, member, ()), rival.faction, gear, name)
    for lair in filter(None, (monster_at(context, it) for it in roads)):
        monster = codex.monsters[state.lairs[lair].monster]
        return Foe(
            FigureSetup(id=lair, unit=monster.unit), state.warbands[seat].faction, [], monster.name
        )
    return None

"""What faces and computer players read: plain JSON, made from a view, so it holds no secret."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import cast

from pydantic_core import to_jsonable_python

from skirmish.games.dragon_lairs.campaign import graph, shop
from skirmish.games.dragon_lairs.campaign.bearers import (
    helps,
    planned_bearers,
    planned_items,
    possible_bearers,
)
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.holdings import holder_name
from skirmish.games.dragon_lairs.campaign.orders import LONGEST_NAME
from skirmish.games.dragon_lairs.campaign.report_types import (
    ArmyReport,
    AuctionReport,
    BattleAhead,
    BattleReport,
    CampaignStanding,
    CampOffers,
    FigureReport,
    HistoryReport,
    ItemOffer,
    MemberReport,
    NextBattle,
    RecruitOffer,
    UnitKind,
    WarbandReport,
)
from skirmish.games.dragon_lairs.campaign.roster import planned_roster, starting_health
from skirmish.games.dragon_lairs.campaign.rules import CampaignRules
from skirmish.games.dragon_lairs.campaign.state import (
    Basket,
    BattleRecord,
    Campaign,
    Member,
    Warband,
)
from skirmish.games.dragon_lairs.campaign.trade import is_tradable
from skirmish.games.dragon_lairs.rules.content.scenarios import Objective
from skirmish.games.dragon_lairs.views.descriptions import (
    describe_item,
    describe_objective,
    describe_unit,
)
from skirmish.kernel import Refusal, unknown


def standing(rules: CampaignRules, view: Campaign) -> CampaignStanding:
    """Where things stand: all of `campaign show` but the ledger."""
    context = rules.context(view)
    definition = context.definition
    ending = definition.endings.get(view.ending or "")
    return {
        "id": view.definition,
        "name": definition.name,
        "text": definition.text,
        "single": view.single,
        "phase": view.phase,
        "finished": view.phase == "over",
        "winner": view.winner,
        "leader": graph.leader(view),
        "ranking": [warband.id for warband in graph.ranking(view)],
        "max_battles": definition.max_battles,
        "options": dict(view.options),
        "battles": [_battle(context, record) for record in view.battles],
        "path": [it.chapter for it in view.battles] + [view.chapter] * (view.phase != "over"),
        "next": _next_battle(context) if view.phase != "over" else None,
        "ahead": _ahead(context) if view.phase != "over" else [],
        "auction": _auction(context),
        "item_names": {key: item.name for key, item in context.codex.items.items()},
        "ending": {
            "id": view.ending,
            "name": ending.name,
            "text": graph.with_names(view, ending.text),
        }
        if ending
        else None,
        "warbands": [_warband(context, warband) for warband in view.warbands.values()],
        "lairs": [
            {
                "id": lair.id,
                "name": context.codex.monsters[lair.monster].name,
                "text": context.codex.monsters[lair.monster].text,
                "monster": lair.monster,
                "alive": lair.alive,
                "coins": lair.coins,
                "items": list(view.hoard_of(lair.id)),
                "robbers": list(lair.robbers),
                "times_plundered": lair.times_plundered,
            }
            for lair in view.lairs.values()
        ],
        "artifacts": [
            {
                "id": item,
                "name": context.item(item).name,
                "words": describe_item(context.codex, item, context.options),
                "place": artifact.place,
                "holder": artifact.holder,
                "holder_name": holder_name(context, artifact),
                "history": [cast("HistoryReport", asdict(deed)) for deed in artifact.history],
            }
            for item, artifact in view.artifacts.items()
        ],
    }


def offers(rules: CampaignRules, view: Campaign, seat: str) -> CampOffers:
    """A warband's camp: every item and recruit, its roster with the basket in it, and its bearers.

    `locked` is why the order would be refused, or null. `open` is whether it may give one now.
    """
    if seat not in view.warbands:
        raise unknown("warband", seat, view.warbands)
    context, warband = rules.context(view), view.warbands[seat]
    basket = view.baskets.get(seat, Basket()) if view.phase == "camp" else Basket()
    bearers = planned_bearers(context, warband)
    return {
        "warband": seat,
        "open": view.phase == "camp" and seat in view.baskets and not basket.ready,
        "coins": warband.coins,
        "coins_left": shop.coins_left(context, warband),
        "roster_limit": context.definition.roster_limit,
        "longest_name": LONGEST_NAME,
        "items": [_item(context, warband, basket, item) for item in context.codex.items],
        "recruits": [
            _recruit(context, warband, basket, unit) for unit in shop.recruitable(context, warband)
        ],
        "roster": [
            {**_figure(context, member, bearers), "in_basket": member in basket.recruits}
            for member in planned_roster(context, warband)
        ],
        "dismissed": list(basket.dismissed),
        "bearers": [
            {
                "item": item,
                "name": context.item_name(item, warband),
                "figure": bearers[item],
                "choices": [it.id for it in possible_bearers(context, warband, item)],
            }
            for item in planned_items(context, warband)
            if item in bearers
        ],
    }


def _battle(context: Context, record: BattleRecord) -> BattleReport:
    chapter = context.definition.battles[record.chapter]
    battle: BattleReport = to_jsonable_python(record)
    for side in battle["sides"]:
        side["faction"] = _faction(context, side["id"], record.scenario, side["post"])
        side["casualties"] = [{**it, **_kind(context, it["unit"])} for it in side["casualties"]]
    return {
        **battle,
        "name": graph.title(context, chapter, record.scenario),
        "monsters": {it: _keeper(context, it, record) for it in record.plundered + record.slain},
    }


def _faction(context: Context, seat: str, scenario: str, post: str) -> str:
    warband = context.state.warbands.get(seat)
    return (warband or context.codex.scenarios[scenario].sides[post]).faction


def _keeper(context: Context, lair: str, record: BattleRecord) -> str:
    """The name of a lair's monster in a past battle. A successor may have the lair by now."""
    monster = graph.lair_sites(context.codex.scenarios, context.definition)[lair].monster
    for earlier in context.state.battles[: record.number - 1]:
        if lair in earlier.slain:
            monster = context.definition.successors.get(monster, monster)
    return context.codex.monsters[monster].name


def _ahead(context: Context) -> list[BattleAhead]:
    """The battles that may follow the one at hand: for each number, the names it could have."""
    chapters, reached = context.definition.battles, [context.state.chapter]
    stops: list[BattleAhead] = []
    certain = True
    for number in range(context.state.number + 1, context.definition.max_battles + 1):
        ways = [branch.to for key in reached for branch in chapters[key].next]
        certain &= all(to in chapters for to in ways) and all(
            any(branch.when is None for branch in chapters[key].next) for key in reached
        )
        if not (reached := [to for to in dict.fromkeys(ways) if to in chapters]):
            break
        names = [graph.title(context, chapters[key], chapters[key].scenario) for key in reached]
        stops.append({"number": number, "names": list(dict.fromkeys(names)), "certain": certain})
    return stops


def _next_battle(context: Context) -> NextBattle:
    if not context.state.scenario:
        context = Context(context.codex, context.state.copy())
        graph.choose_battle(context)
    state = context.state
    return {
        "number": state.number,
        "chapter": state.chapter,
        "scenario": state.scenario,
        "name": graph.title(context, context.chapter, state.scenario),
        "story": graph.story(context),
        "sides": dict(state.posts),
        "armies": [_army(context, post, seat) for post, seat in state.posts.items()],
        "prizes": [item for item in state.artifacts if context.is_prize(item) and not state.single],
        "lairs": list(context.scenario.lairs),
        "rewards": [reward.model_dump(mode="json") for reward in context.chapter.rewards],
        "unsold": list(state.unsold),
    }


def _army(context: Context, post: str, seat: str) -> ArmyReport:
    """One side of the battle at hand: who takes it, with whom, and how it can win."""
    state, sides = context.state, context.scenario.sides
    side, others = sides[post], [it for it in sides if it != post]
    keepers = {key: lair.monster for key, lair in state.lairs.items()}
    allies = [
        state.posts[it] for it in others if side.alliance and sides[it].alliance == side.alliance
    ]
    goals = [it for it in side.objectives if it.goal != "rout"]
    goals += [Objective(goal="rout")] * (len(allies) < len(others))
    return {
        "id": seat,
        "name": state.warbands[seat].name if seat in state.warbands else context.host_name(post),
        "faction": _faction(context, seat, state.scenario, post),
        "allies": allies,
        "aims": [describe_objective(context.codex, keepers, it) for it in goals],
    }


def _auction(context: Context) -> AuctionReport | None:
    if (auction := context.state.auction) is None:
        return None
    words = describe_item(context.codex, auction.item, context.options)
    item = context.item(auction.item)
    return {
        "item": auction.item,
        "bidders": list(auction.bidders),
        "least": auction.least,
        "bid": auction.bid,
        "leader": auction.leader,
        "name": item.name,
        "text": item.text,
        "words": words,
    }


def _warband(context: Context, warband: Warband) -> WarbandReport:
    state = context.state
    return {
        "id": warband.id,
        "name": warband.name,
        "faction": warband.faction,
        "coins": warband.coins,
        "level": warband.level,
        "victories": warband.victories,
        "score": warband.score,
        "has_plundered": warband.has_plundered,
        "ready": state.baskets.get(warband.id, Basket()).ready,
        "items": list(state.items_of(warband.id)),
        "item_names": [context.item_name(item, warband) for item in state.items_of(warband.id)],
        "figures": [_figure(context, member, warband.bearers) for member in warband.roster],
        "dead": [_member(context, member) for member in warband.dead],
    }


def _kind(context: Context, unit_id: str) -> UnitKind:
    unit = context.codex.units[unit_id]
    return {"unit": unit_id, "unit_name": unit.name, "role": unit.role}


def _member(context: Context, member: Member) -> MemberReport:
    facts = {key: it for key, it in asdict(member).items() if key != "counters"}
    return cast("MemberReport", {**facts, **_kind(context, member.unit)})


def _figure(context: Context, member: Member, bearers: Mapping[str, str | None]) -> FigureReport:
    return {
        **_member(context, member),
        "veteran": member.veteran,
        "health": starting_health(context.codex, member),
        "full_health": context.codex.units[member.unit].health,
        "carries": [item for item, figure in bearers.items() if figure == member.id],
    }


def _item(context: Context, warband: Warband, basket: Basket, item_id: str) -> ItemOffer:
    item = context.item(item_id)
    sells = item.resale and not shop.why_not_sell(context, warband, item_id)
    return {
        "id": item_id,
        "name": item.name_for(warband.faction),
        "text": item.text,
        "words": describe_item(context.codex, item_id, context.options),
        "price": shop.price_of(context, item_id),
        "unique": item.unique,
        "owned": item_id in context.state.items_of(warband.id),
        "in_basket": item_id in basket.items,
        "locked": _worded(shop.why_not_buy(context, warband, item_id)),
        "helps": helps(context, warband, item_id),
        "tradable": is_tradable(context, item_id),
        "sells_for": item.resale.coins if item.resale and sells else None,
    }


def _recruit(context: Context, warband: Warband, basket: Basket, unit_id: str) -> RecruitOffer:
    unit = context.codex.units[unit_id]
    stats = {key: getattr(unit, key) for key in ("health", "attack", "evasion", "armour")}
    weapons = {key: str(dice) for key in ("melee", "bow", "magic") if (dice := getattr(unit, key))}
    return {
        "id": unit_id,
        "name": unit.name,
        "text": unit.text,
        "role": unit.role,
        "words": describe_unit(context.codex, unit_id),
        "profile": stats | weapons,
        "price": shop.recruit_price(context, unit_id),
        "in_basket": sum(member.unit == unit_id for member in basket.recruits),
        "locked": _worded(shop.why_not_recruit(context, warband, unit_id)),
    }


def _worded(refusal: Refusal | None) -> str | None:
    return str(refusal) if refusal else None

"""What faces and computer players read: plain JSON, made from a view, so it holds no secret."""

from collections.abc import Mapping
from dataclasses import asdict

from pydantic_core import to_jsonable_python

from skirmish.games.dragon_lairs.campaign import graph, shop
from skirmish.games.dragon_lairs.campaign.bearers import (
    helps,
    planned_bearers,
    planned_items,
    possible_bearers,
)
from skirmish.games.dragon_lairs.campaign.context import Affairs
from skirmish.games.dragon_lairs.campaign.holdings import holder_name
from skirmish.games.dragon_lairs.campaign.orders import LONGEST_NAME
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
from skirmish.kernel import Json, Refusal, unknown


def standing(rules: CampaignRules, view: Campaign) -> Json:
    """Where things stand: all of `campaign show` but the ledger."""
    affairs = rules.affairs(view)
    definition = affairs.definition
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
        "battles": [_battle(affairs, record) for record in view.battles],
        "path": [it.chapter for it in view.battles] + [view.chapter] * (view.phase != "over"),
        "next": _next_battle(affairs) if view.phase != "over" else None,
        "ahead": _ahead(affairs) if view.phase != "over" else [],
        "auction": _auction(affairs),
        "item_names": {key: item.name for key, item in affairs.codex.items.items()},
        "ending": ending
        and {"id": view.ending, "name": ending.name, "text": graph.with_names(view, ending.text)},
        "warbands": [_warband(affairs, warband) for warband in view.warbands.values()],
        "lairs": [
            {
                "id": lair.id,
                "name": affairs.codex.monsters[lair.monster].name,
                "text": affairs.codex.monsters[lair.monster].text,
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
                "name": affairs.item(item).name,
                "words": describe_item(affairs.codex, item, affairs.options),
                "place": artifact.place,
                "holder": artifact.holder,
                "holder_name": holder_name(affairs, artifact),
                "history": [asdict(deed) for deed in artifact.history],
            }
            for item, artifact in view.artifacts.items()
        ],
    }


def offers(rules: CampaignRules, view: Campaign, seat: str) -> Json:
    """A warband's camp: every item and recruit, its roster with the basket in it, and its bearers.

    `locked` is why the order would be refused, or null. `open` is whether it may give one now.
    """
    if seat not in view.warbands:
        raise unknown("warband", seat, view.warbands)
    affairs, warband = rules.affairs(view), view.warbands[seat]
    basket = view.baskets.get(seat, Basket()) if view.phase == "camp" else Basket()
    bearers = planned_bearers(affairs, warband)
    return {
        "warband": seat,
        "open": view.phase == "camp" and seat in view.baskets and not basket.ready,
        "coins": warband.coins,
        "coins_left": shop.coins_left(affairs, warband),
        "roster_limit": affairs.definition.roster_limit,
        "longest_name": LONGEST_NAME,
        "items": [_item(affairs, warband, basket, item) for item in affairs.codex.items],
        "recruits": [
            _recruit(affairs, warband, basket, unit) for unit in shop.recruitable(affairs, warband)
        ],
        "roster": [
            _figure(affairs, member, bearers) | {"in_basket": member in basket.recruits}
            for member in planned_roster(affairs, warband)
        ],
        "dismissed": list(basket.dismissed),
        "bearers": [
            {
                "item": item,
                "name": affairs.item_name(item, warband),
                "figure": bearers[item],
                "choices": [it.id for it in possible_bearers(affairs, warband, item)],
            }
            for item in planned_items(affairs, warband)
            if item in bearers
        ],
    }


def _battle(affairs: Affairs, record: BattleRecord) -> Json:
    chapter = affairs.definition.battles[record.chapter]
    battle: Json = to_jsonable_python(record)
    for side in battle["sides"]:
        side["faction"] = _faction(affairs, side["id"], record.scenario, side["post"])
        side["casualties"] = [it | _kind(affairs, it["unit"]) for it in side["casualties"]]
    return battle | {
        "name": graph.title(affairs, chapter, record.scenario),
        "monsters": {it: _keeper(affairs, it, record) for it in record.plundered + record.slain},
    }


def _faction(affairs: Affairs, seat: str, scenario: str, post: str) -> str:
    warband = affairs.state.warbands.get(seat)
    return (warband or affairs.codex.scenarios[scenario].sides[post]).faction


def _keeper(affairs: Affairs, lair: str, record: BattleRecord) -> str:
    """The name of a lair's monster in a past battle. A successor may have the lair by now."""
    monster = graph.lair_sites(affairs.codex.scenarios, affairs.definition)[lair].monster
    for earlier in affairs.state.battles[: record.number - 1]:
        if lair in earlier.slain:
            monster = affairs.definition.successors.get(monster, monster)
    return affairs.codex.monsters[monster].name


def _ahead(affairs: Affairs) -> list[Json]:
    """The battles that may follow the one at hand: for each number, the names it could have."""
    chapters, reached = affairs.definition.battles, [affairs.state.chapter]
    stops: list[Json] = []
    certain = True
    for number in range(affairs.state.number + 1, affairs.definition.max_battles + 1):
        ways = [branch.to for key in reached for branch in chapters[key].next]
        certain &= all(to in chapters for to in ways) and all(
            any(branch.when is None for branch in chapters[key].next) for key in reached
        )
        if not (reached := [to for to in dict.fromkeys(ways) if to in chapters]):
            break
        names = [graph.title(affairs, chapters[key], chapters[key].scenario) for key in reached]
        stops.append({"number": number, "names": list(dict.fromkeys(names)), "certain": certain})
    return stops


def _next_battle(affairs: Affairs) -> Json:
    if not affairs.state.scenario:
        affairs = Affairs(affairs.codex, affairs.state.copy())
        graph.choose_battle(affairs)
    state = affairs.state
    return {
        "number": state.number,
        "chapter": state.chapter,
        "scenario": state.scenario,
        "name": graph.title(affairs, affairs.chapter, state.scenario),
        "story": graph.story(affairs),
        "sides": dict(state.posts),
        "armies": [_army(affairs, post, seat) for post, seat in state.posts.items()],
        "prizes": [item for item in state.artifacts if affairs.is_prize(item) and not state.single],
        "lairs": list(affairs.scenario.lairs),
        "rewards": [reward.model_dump(mode="json") for reward in affairs.chapter.rewards],
        "unsold": list(state.unsold),
    }


def _army(affairs: Affairs, post: str, seat: str) -> Json:
    """One side of the battle at hand: who takes it, with whom, and how it can win."""
    state, sides = affairs.state, affairs.scenario.sides
    side, others = sides[post], [it for it in sides if it != post]
    keepers = {key: lair.monster for key, lair in state.lairs.items()}
    allies = [
        state.posts[it] for it in others if side.alliance and sides[it].alliance == side.alliance
    ]
    goals = [it for it in side.objectives if it.goal != "rout"]
    goals += [Objective(goal="rout")] * (len(allies) < len(others))
    return {
        "id": seat,
        "name": state.warbands[seat].name if seat in state.warbands else affairs.host_name(post),
        "faction": _faction(affairs, seat, state.scenario, post),
        "allies": allies,
        "aims": [describe_objective(affairs.codex, keepers, it) for it in goals],
    }


def _auction(affairs: Affairs) -> Json | None:
    if (auction := affairs.state.auction) is None:
        return None
    words = describe_item(affairs.codex, auction.item, affairs.options)
    item = affairs.item(auction.item)
    return {**to_jsonable_python(auction), "name": item.name, "text": item.text, "words": words}


def _warband(affairs: Affairs, warband: Warband) -> Json:
    state = affairs.state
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
        "item_names": [affairs.item_name(item, warband) for item in state.items_of(warband.id)],
        "figures": [_figure(affairs, member, warband.bearers) for member in warband.roster],
        "dead": [asdict(member) | _kind(affairs, member.unit) for member in warband.dead],
    }


def _kind(affairs: Affairs, unit_id: str) -> Json:
    unit = affairs.codex.units[unit_id]
    return {"unit_name": unit.name, "role": unit.role}


def _figure(affairs: Affairs, member: Member, bearers: Mapping[str, str | None]) -> Json:
    return asdict(member) | {
        **_kind(affairs, member.unit),
        "veteran": member.veteran,
        "health": starting_health(affairs.codex, member),
        "full_health": affairs.codex.units[member.unit].health,
        "carries": [item for item, figure in bearers.items() if figure == member.id],
    }


def _item(affairs: Affairs, warband: Warband, basket: Basket, item_id: str) -> Json:
    item = affairs.item(item_id)
    sells = item.resale and not shop.why_not_sell(affairs, warband, item_id)
    return {
        "id": item_id,
        "name": item.name_for(warband.faction),
        "text": item.text,
        "words": describe_item(affairs.codex, item_id, affairs.options),
        "price": shop.price_of(affairs, item_id),
        "unique": item.unique,
        "owned": item_id in affairs.state.items_of(warband.id),
        "in_basket": item_id in basket.items,
        "locked": _worded(shop.why_not_buy(affairs, warband, item_id)),
        "helps": helps(affairs, warband, item_id),
        "tradable": is_tradable(affairs, item_id),
        "sells_for": item.resale.coins if item.resale and sells else None,
    }


def _recruit(affairs: Affairs, warband: Warband, basket: Basket, unit_id: str) -> Json:
    unit = affairs.codex.units[unit_id]
    stats = {key: getattr(unit, key) for key in ("health", "attack", "evasion", "armour")}
    weapons = {key: str(dice) for key in ("melee", "bow", "magic") if (dice := getattr(unit, key))}
    return {
        "id": unit_id,
        "name": unit.name,
        "text": unit.text,
        "role": unit.role,
        "words": describe_unit(affairs.codex, unit_id),
        "profile": stats | weapons,
        "price": shop.recruit_price(affairs, unit_id),
        "in_basket": sum(member.unit == unit_id for member in basket.recruits),
        "locked": _worded(shop.why_not_recruit(affairs, warband, unit_id)),
    }


def _worded(refusal: Refusal | None) -> str | None:
    return str(refusal) if refusal else None

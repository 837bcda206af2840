"""What faces and computer players read: plain JSON, made from a view, so it holds no secret."""

from dataclasses import asdict
from typing import cast

from pydantic_core import to_jsonable_python

from skirmish.games.dragon_lairs.campaign import graph
from skirmish.games.dragon_lairs.campaign.aid import side_strength
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import customs_of, describe_custom
from skirmish.games.dragon_lairs.campaign.holdings import holder_name
from skirmish.games.dragon_lairs.campaign.marches.scouting import known_lairs
from skirmish.games.dragon_lairs.campaign.members import strength
from skirmish.games.dragon_lairs.campaign.report_figures import (
    figure_report,
    injury_reports,
    is_heard_of,
    member_report,
    piece_report,
    skill_reports,
    unit_kind,
)
from skirmish.games.dragon_lairs.campaign.report_map import map_report, story_report
from skirmish.games.dragon_lairs.campaign.report_types import (
    ArmyReport,
    AuctionReport,
    BattleAhead,
    BattleReport,
    CampaignStanding,
    HistoryReport,
    LairReport,
    NextBattle,
    WarbandReport,
)
from skirmish.games.dragon_lairs.campaign.rules import CampaignRules
from skirmish.games.dragon_lairs.campaign.state import (
    Basket,
    BattleRecord,
    Campaign,
    LairMemory,
    Warband,
)
from skirmish.games.dragon_lairs.rules.content.scenarios import Objective
from skirmish.games.dragon_lairs.views.descriptions import describe_item, describe_objective


def standing(rules: CampaignRules, view: Campaign) -> CampaignStanding:
    """Where things stand: all of `campaign show` but the ledger."""
    context = rules.context(view)
    definition = context.definition
    ending = definition.endings.get(view.ending or "")
    members = [
        member
        for each in view.warbands.values()
        for member in (*each.roster, *each.dead, *(it.member for it in each.captives))
    ]
    injuries = [it for member in members for it in member.injuries]
    fallen = [it for battle in view.battles for side in battle.sides for it in side.casualties]
    injuries += [it.injury for it in fallen if it.injury]
    return {
        "id": view.definition,
        "name": definition.name,
        "text": definition.text,
        "single": view.single,
        "league_round": view.league_round,
        "phase": view.phase,
        "finished": view.phase == "over",
        "winner": view.winner,
        "leader": graph.leader(view),
        "ranking": [warband.id for warband in graph.ranking(view)],
        "max_battles": definition.max_battles,
        "options": dict(view.options),
        "battles": [_battle(context, record) for record in view.battles],
        "path": [it.chapter for it in view.battles] + [view.chapter] * (view.phase != "over"),
        "next": _next_battle(context)
        if view.phase != "over" and (view.fixtures or not definition.map)
        else None,
        "ahead": _ahead(context) if view.phase != "over" and not definition.map else [],
        "auction": _auction(context),
        "season": view.land.season if view.land else None,
        "map": map_report(context) if view.land else None,
        "story": story_report(context) if view.land else [],
        "item_names": {key: item.name for key, item in context.codex.items.items()},
        "slot_names": {key: slot.name for key, slot in context.codex.slots.items()},
        "ranks": list(context.growth.ranks) if context.has_ranks else [],
        "skills": skill_reports(context, (it for member in members for it in member.skills)),
        "injuries": injury_reports(context, injuries),
        "ending": {
            "id": view.ending,
            "name": ending.name,
            "text": graph.with_names(view, ending.text),
        }
        if ending
        else None,
        "warbands": [_warband(context, warband) for warband in view.warbands.values()],
        "lairs": [_lair(context, lair) for lair in view.lairs.values()],
        "artifacts": [
            {
                "id": item,
                "name": context.item(item).name,
                "words": describe_item(context.codex, item, context.options),
                "place": artifact.place,
                "holder": artifact.holder,
                "holder_name": "whereabouts unknown"
                if view.land and artifact.place == "away"
                else holder_name(context, artifact),
                "history": [cast("HistoryReport", asdict(deed)) for deed in artifact.history],
            }
            for item, artifact in view.artifacts.items()
            if artifact.place != "elsewhere" and (context.has_kit or is_heard_of(context, item))
        ],
    }


def _lair(context: Context, lair: LairMemory) -> LairReport:
    codex, warbands = context.codex, context.state.warbands.values()
    monster = codex.monsters[lair.monster]
    seen = (state for it in warbands for state in it.lore.get(lair.monster, ()))
    return {
        "id": lair.id,
        "name": monster.name,
        "text": monster.text,
        "monster": lair.monster,
        "alive": lair.alive,
        "scouted": lair.id in known_lairs(context.state, None),
        "coins": lair.coins,
        "items": list(context.state.hoard_of(lair.id)),
        "robbers": list(lair.robbers),
        "times_plundered": lair.times_plundered,
        "wounds": lair.wounds,
        "earned_name": lair.name,
        "skills": [codex.skills[it].name for it in lair.skills],
        "old_enemies": [
            it.name for each in warbands for it in each.roster if it.id in lair.old_enemies
        ],
        "taken": [codex.items[it.item].name for it in lair.kit],
        "states_seen": list(dict.fromkeys(seen)),
    }


def _battle(context: Context, record: BattleRecord) -> BattleReport:
    battle: BattleReport = to_jsonable_python(record)
    warbands = [it.id for it in record.sides if it.id in context.state.warbands]
    for side in battle["sides"]:
        side["faction"] = side["faction"] or _faction(
            context, side["id"], record.scenario, side["post"]
        )
        side["casualties"] = [{**it, **unit_kind(context, it["unit"])} for it in side["casualties"]]
    if where := record.where:
        met = {it: context.codex.monsters[it].name for it in where.monsters.values()}
        return {**battle, "name": where.name, "warbands": warbands, "monsters": met}
    chapter, keepers = context.definition.battles[record.chapter], _keepers(context, record)
    present = [keepers[it] for it in context.codex.scenarios[record.scenario].lairs]
    names = {monster: context.codex.monsters[monster].name for monster, alive in present if alive}
    for lair in record.plundered + record.slain:
        names[lair] = context.codex.monsters[keepers[lair][0]].name
    return {
        **battle,
        "name": graph.title(context, chapter, record.scenario),
        "warbands": warbands,
        "monsters": names,
    }


def _faction(context: Context, seat: str, scenario: str, post: str) -> str:
    warband = context.state.warbands.get(seat)
    return (warband or context.codex.scenarios[scenario].sides[post]).faction


def _keepers(context: Context, record: BattleRecord) -> dict[str, tuple[str, bool]]:
    """Each lair's monster in a past battle, before any successor, and whether it lived."""
    sites = context.codex.scenarios[record.scenario].lairs | graph.lair_sites(
        context.codex.scenarios, context.definition
    )
    keepers = {lair: (site.monster, True) for lair, site in sites.items()}
    for earlier in context.state.battles[: record.number - 1]:
        for lair in earlier.slain:
            successor = context.definition.successors.get(keepers[lair][0])
            keepers[lair] = (successor or keepers[lair][0], successor is not None)
    return keepers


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
        "prizes": [
            item
            for item, artifact in state.artifacts.items()
            if context.is_prize(item) and not state.single and artifact.place != "elsewhere"
        ],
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
        "faction": state.warbands[seat].faction if seat in state.warbands else side.faction,
        "allies": allies,
        "strength": side_strength(context, post),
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
        "unique": item.unique,
        "slots": list(item.slots),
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
        "figures": [figure_report(context, warband, it, warband.bearers) for it in warband.roster],
        "dead": [member_report(context, warband, it) for it in warband.dead],
        "strength": strength(context, warband),
        "renown": warband.renown,
        "stash": [piece_report(context, warband, it) for it in warband.stash],
        "captives": [
            {
                **member_report(context, warband, it.member),
                "captor": it.captor,
                "captor_name": it.captor_name,
            }
            for it in warband.captives
        ],
        "customs": [
            {"name": it.name, "text": it.text, "words": describe_custom(context.codex, it)}
            for it in customs_of(context, warband)
        ],
    }

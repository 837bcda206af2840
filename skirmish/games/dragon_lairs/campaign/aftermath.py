"""Settling a battle. It is one step, so it happens wholly or not at all, and once.

It reads only the result record, in this order: experience, casualties, used-up gear, lairs, what
effects left, spoils, prizes, rewards. Then the campaign takes its next branch, or ends.
"""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import (
    captives,
    experience,
    graph,
    grudges,
    holdings,
    keeping,
)
from skirmish.games.dragon_lairs.campaign.casualties import count_the_cost
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.definition import Reward
from skirmish.games.dragon_lairs.campaign.events import CampaignOverEvent, SettledEvent
from skirmish.games.dragon_lairs.campaign.lairs import settle_lair
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.marches import outcomes
from skirmish.games.dragon_lairs.campaign.state import BattleRecord, SideRecord, Warband
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, SideResult, Spoil
from skirmish.kernel import Names, Step


def settle(context: Context, result: BattleResult, step: Step) -> None:
    state = context.state
    if result.winner and result.winner not in result.winners:
        result = result.model_copy(update={"winners": (result.winner, *result.winners)})
    results = {side.id: side for side in result.sides}
    for lair in result.lairs:
        grudges.learn_lore(context, lair)
        grudges.remember(context, step, lair, result)
    sides = [
        _settle_side(context, step, post, results.get(seat, SideResult(id=seat)), result)
        for post, seat in state.posts.items()
    ]
    before = state.copy()
    for lair in result.lairs:
        settle_lair(context, step, lair)
    for warband in state.fighting:
        fared = results.get(warband.id, SideResult(id=warband.id))
        keeping.keep(context, step, warband, fared)
        experience.keep_customs(context, step, warband, fared)
    for spoil in result.spoils:
        _settle_spoil(context, step, spoil)
    for item in state.artifacts:
        if result.winner and context.is_prize(item):
            _award_prize(context, step, item, result.winner)
    for reward in context.chapter.rewards:
        _pay_reward(context, step, reward, result)
    for at, side in enumerate(sides):
        if now := state.warbands.get(side.id):
            had, has = before.items_of(side.id), state.items_of(side.id)
            sides[at] = replace(
                side,
                coins=now.coins - before.warbands[side.id].coins,
                levels=now.level - before.warbands[side.id].level,
                gained=tuple(item for item in has if item not in had),
                lost=tuple(item for item in had if item not in has),
            )
    record = BattleRecord(
        number=state.number,
        chapter=state.chapter,
        scenario=state.scenario,
        winner=result.winner,
        winners=result.winners,
        rounds=result.rounds,
        reason=result.reason,
        sides=tuple(sides),
        plundered=tuple(lair.id for lair in result.lairs if lair.plundered_by),
        slain=tuple(it.id for it in result.lairs if it.slain and before.lairs[it.id].alive),
        where=state.fixture.where,
    )
    if state.land:
        record = outcomes.follow_battle(context, step, record, result)
    _close(context, step, record)


def _settle_side(
    context: Context, step: Step, post: str, side: SideResult, result: BattleResult
) -> SideRecord:
    state = context.state
    if (warband := state.warbands.get(side.id)) is None:
        return SideRecord(side.id, context.host_name(post), post, side.score, side.routed)
    keeping.keep_kit(context, warband, side)
    earned = experience.earn(context, step, warband, side, side.id in result.winners)
    casualties, veterans = count_the_cost(context, step, warband, side, result)
    captives.rescue(context, step, warband, result)
    warband.underdog = False
    warband.victories += side.id in result.winners
    warband.score += side.score
    warband.income = None
    for item in state.items_of(side.id):
        if context.item(item).lasts == "battle":
            _part_with(context, step, warband, item, f"{context.item(item).name}: used up")
    return SideRecord(
        side.id,
        warband.name,
        post,
        side.score,
        side.routed,
        casualties,
        veterans,
        experience=earned,
    )


def _part_with(context: Context, step: Step, warband: Warband, item: str, note: str) -> None:
    if item in context.state.artifacts:
        holdings.use_up(context, step, warband, item, "spoils", note)
    else:
        holdings.discard(warband, item)


def _settle_spoil(context: Context, step: Step, spoil: Spoil) -> None:
    """E13. A prize goes by the result alone, wherever it fell."""
    state, item = context.state, context.item(spoil.item)
    stays = context.is_prize(spoil.item) or item.lasts == "battle" or item.is_kit
    if stays or spoil.taker == spoil.owner:
        return
    owner, taker = state.warbands.get(spoil.owner), state.warbands.get(spoil.taker or "")
    counters = None
    # A scenario's own army may have plundered it, but never held it in the campaign's eyes.
    if owner and spoil.item in state.items_of(owner.id):
        if spoil.how == "lost" and not spoil.lair:
            holdings.mark(context, owner, spoil.item, {})
        counters = state.counters_of(owner.id, spoil.item)
        holdings.lose(context, step, owner, spoil.item, "spoils", f"{item.name} lost in battle")
        if spoil.lair:
            grudges.hoard(context, spoil.lair, spoil.item, f"taken from {owner.name}")
        elif item.unique and not taker:
            holdings.send_home(context, spoil.item, f"lost in battle by {owner.name}")
    elif owner or state.holder_of(spoil.item):
        return
    if taker:
        note = f"{item.name_for(taker.faction)} taken from the field"
        holdings.gain(context, step, taker, spoil.item, "spoils", note, counters=counters)


def _award_prize(context: Context, step: Step, item: str, winner: str) -> None:
    """E9: to the top-scoring winner, unless its holder sat the battle out."""
    state, name = context.state, context.item(item).name
    if holder := state.holder_of(item):
        if holder == winner or holder not in state.posts.values():
            return
        note = f"{name} given up to the victor"
        holdings.lose(context, step, state.warbands[holder], item, "prize", note)
    if warband := state.warbands.get(winner):
        holdings.gain(context, step, warband, item, "prize", f"{name}, the victor's prize")
    elif holder:
        holdings.send_home(context, item, "no warband won the battle")


def _pay_reward(context: Context, step: Step, reward: Reward, result: BattleResult) -> None:
    state = context.state
    scores = {side.id: side.score for side in result.sides}
    for warband in sorted(state.fighting, key=lambda it: -scores.get(it.id, 0)):
        if not _has_earned(warband, reward, result):
            continue
        if reward.coins:
            enter(state, step, warband, "reward", "the battle's reward", reward.coins)
        for item in reward.items:
            if not state.holder_of(item):
                note = f"{context.item_name(item, warband)}, the battle's reward"
                holdings.gain(context, step, warband, item, "reward", note)


def _has_earned(warband: Warband, reward: Reward, result: BattleResult) -> bool:
    match reward.to:
        case "winners":
            return warband.id in result.winners
        case "losers":
            return result.winner is not None and warband.id not in result.winners
        case "slayers":
            return any(lair.slain_by == warband.id for lair in result.lairs)
        case "everyone":
            return True


def _close(context: Context, step: Step, record: BattleRecord) -> None:
    state, definition = context.state, context.definition
    victor = next((side.name for side in record.sides if side.id == record.winner), None)
    names: Names = {"winner": victor} if victor else {}
    settled = SettledEvent(type="settled", number=record.number, winner=record.winner, names=names)
    if state.league_round:
        settled["round"] = state.league_round
    step.emit(settled)
    state.battles += (record,)
    state.fixtures, state.unsold = state.fixtures[1:], ()
    step.reveal()
    if state.land:
        state.phase = "settlement" if state.fixtures else "opening"
        return
    if state.league_round:
        state.phase, state.winner = "over", record.winner
        return
    to = graph.way_on(context)
    if to is not None and to in definition.battles:
        state.chapter, state.phase = to, "opening"
        return
    state.phase, state.ending, state.winner = "over", to, graph.leader(state)
    story = graph.with_names(state, definition.endings[to].text) if to else ""
    names = {"winner": state.warbands[state.winner].name} if state.winner else {}
    step.emit(
        CampaignOverEvent(
            type="campaign-over", winner=state.winner, ending=to, story=story, names=names
        )
    )

"""The opening of each battle: its story, the loser's purse, income (E1) and the levy (K4)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import graph, market
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import ChapterEvent, LevyEvent, WarbandEvent
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.roster import able, new_members
from skirmish.games.dragon_lairs.campaign.shop import lots
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.games.dragon_lairs.campaign.story import with_line
from skirmish.kernel import Names, Step, parse_dice


def open_chapter(context: Context, step: Step) -> None:
    state = context.state
    graph.choose_battle(context)
    title, story = graph.title(context, context.chapter, state.scenario), graph.story(context)
    step.emit(
        ChapterEvent(
            type="chapter",
            number=state.number,
            chapter_id=state.chapter,
            scenario=state.scenario,
            single=state.single,
            title=title,
            story=story,
        )
    )
    for warband in state.warbands.values():
        if not (state.battles or state.single or state.league_round):
            enter_imports(context, step, warband)
        if warband.id in graph.losers(state) and context.definition.purse and not context.has_ranks:
            enter(state, step, warband, "purse", "the loser's purse", context.definition.purse)
        if warband.id in state.posts.values():
            _pay_income(context, step, warband)
            if not state.single:
                raise_levy(context, step, warband)
        else:
            step.emit(
                WarbandEvent(type="sits-out", warband=warband.id, names={"warband": warband.name})
            )
    if not state.league_round:  # A league holds its own auctions (U5).
        state.lots = lots(context) + market.rare_lots(context, step)
    state.unsold, state.phase = (), "auction"


def enter_imports(context: Context, step: Step, warband: Warband) -> None:
    state = context.state
    cap = context.definition.import_caps.coins
    if coins := warband.brought if cap is None else min(warband.brought, cap):
        enter(state, step, warband, "import", "coins from another campaign", coins)
    if income := warband.brought - coins:  # A cap on imports takes nobody's income.
        enter(state, step, warband, "income", "income, drawn in another campaign", income)
    warband.brought = 0
    for item in state.items_of(warband.id):
        note = f"{context.item_name(item, warband)} from another campaign"
        enter(state, step, warband, "import", note, item=item)


def _pay_income(context: Context, step: Step, warband: Warband) -> None:
    if warband.income is not None:  # K7: a battle pays once, in whichever campaign.
        return
    dice = parse_dice(context.scenario.options.overlaid(context.options).income)
    faces = step.roll(dice, warband.id, "income")
    note = f"income, {dice} rolling {' + '.join(map(str, faces))}" if faces else "income"
    warband.income = sum(faces) + dice.plus
    enter(context.state, step, warband, "income", note, warband.income)


def raise_levy(context: Context, step: Step, warband: Warband) -> None:
    """As many free foot as fit under the starting cost and the roster limit."""
    codex = context.codex
    foot, starting = codex.levy(warband.faction), codex.factions[warband.faction].warband
    short = sum(codex.units[unit].cost * count for unit, count in starting.items())
    if warband.built_cost is not None:  # P8: what its builder left unspent is not missing.
        short = min(short, warband.built_cost)
    members = [*warband.roster, *(it.member for it in warband.captives)]
    short -= sum(codex.units[member.unit].cost for member in members)
    if context.has_ranks:  # P7: only for the dead, and only as far as they are still missed.
        short = warband.losses = min(max(short, 0), warband.losses)
    room = context.definition.roster_limit - len(warband.roster)
    count = min(room, short // max(codex.units[foot].cost, 1))
    # A warband with nobody left could not take the field at all.
    if (count := max(count, int(not warband.roster))) > 0:
        levy = new_members(context, warband, {foot: count})
        warband.roster += tuple(with_line(context, it, "joined", "with the levy") for it in levy)
        warband.losses = max(warband.losses - count * codex.units[foot].cost, 0)
        names: Names = {"warband": warband.name, "figures": [it.name for it in levy]}
        step.emit(
            LevyEvent(type="levy", warband=warband.id, figures=[it.id for it in levy], names=names)
        )
    if not able(warband.roster):
        warband.roster = tuple(replace(it, condition="fit") for it in warband.roster)

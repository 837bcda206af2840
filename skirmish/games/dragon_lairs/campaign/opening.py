"""The opening of each battle: its story, the loser's purse, income (E1) and the levy (K4)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import graph
from skirmish.games.dragon_lairs.campaign.context import Affairs, tell
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.roster import able, new_members
from skirmish.games.dragon_lairs.campaign.shop import lots
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.kernel import Step, parse_dice
from skirmish.text.words import listed


def open_chapter(affairs: Affairs, step: Step) -> None:
    state = affairs.state
    graph.choose_battle(affairs)
    title, story = graph.title(affairs, affairs.chapter, state.scenario), graph.story(affairs)
    heading = title if state.single else f"Battle {state.number}: {title}"
    tell(
        step,
        "chapter",
        f"{heading}. {story}".strip(),
        number=state.number,
        chapter=state.chapter,
        scenario=state.scenario,
        single=state.single,
        title=title,
        story=story,
    )
    for warband in state.warbands.values():
        if not (state.battles or state.single):
            _enter_imports(affairs, step, warband)
        if warband.id in graph.losers(state) and affairs.definition.purse:
            enter(state, step, warband, "purse", "the loser's purse", affairs.definition.purse)
        if warband.id in state.posts.values():
            _pay_income(affairs, step, warband)
            if not state.single:
                _raise_levy(affairs, step, warband)
        else:
            tell(step, "sits-out", f"{warband.name}: sitting this battle out.", warband=warband.id)
    state.lots, state.unsold, state.phase = lots(affairs), (), "auction"


def _enter_imports(affairs: Affairs, step: Step, warband: Warband) -> None:
    state = affairs.state
    cap = affairs.definition.import_caps.coins
    if coins := warband.brought if cap is None else min(warband.brought, cap):
        enter(state, step, warband, "import", "coins from another campaign", coins)
    if income := warband.brought - coins:  # A cap on imports takes nobody's income.
        enter(state, step, warband, "income", "income, drawn in another campaign", income)
    warband.brought = 0
    for item in state.items_of(warband.id):
        note = f"{affairs.item_name(item, warband)} from another campaign"
        enter(state, step, warband, "import", note, item=item)


def _pay_income(affairs: Affairs, step: Step, warband: Warband) -> None:
    if warband.income is not None:  # K7: a battle pays once, in whichever campaign.
        return
    dice = parse_dice(affairs.scenario.options.overlaid(affairs.options).income)
    faces = step.roll(dice, warband.id, "income")
    note = f"income, {dice} rolling {' + '.join(map(str, faces))}" if faces else "income"
    warband.income = sum(faces) + dice.plus
    enter(affairs.state, step, warband, "income", note, warband.income)


def _raise_levy(affairs: Affairs, step: Step, warband: Warband) -> None:
    """As many free foot as fit under the starting cost and the roster limit."""
    codex = affairs.codex
    foot, starting = codex.levy(warband.faction), codex.factions[warband.faction].warband
    short = sum(codex.units[unit].cost * count for unit, count in starting.items())
    short -= sum(codex.units[member.unit].cost for member in warband.roster)
    room = affairs.definition.roster_limit - len(warband.roster)
    count = min(room, short // max(codex.units[foot].cost, 1))
    # A warband with nobody left could not take the field at all.
    if (count := max(count, int(not warband.roster))) > 0:
        levy = new_members(affairs, warband, {foot: count})
        warband.roster += levy
        words = f"{warband.name}: the levy brings {listed([it.name for it in levy])}."
        tell(step, "levy", words, warband=warband.id, figures=[it.id for it in levy])
    if not able(warband.roster):
        warband.roster = tuple(replace(it, condition="fit") for it in warband.roster)

"""What a battle teaches (P1), and what a faction's custom makes of the enemy's fallen (P9)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.customs import customs_of
from skirmish.games.dragon_lairs.campaign.events import ExperienceEvent, RisenEvent
from skirmish.games.dragon_lairs.campaign.graph import title
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.members import rank_of
from skirmish.games.dragon_lairs.campaign.roster import able, amend, new_members
from skirmish.games.dragon_lairs.campaign.state import Earned, Member, Warband
from skirmish.games.dragon_lairs.campaign.story import with_line
from skirmish.games.dragon_lairs.rules.setup_and_result import Deeds, SideResult
from skirmish.kernel import Names, Step


def earn(
    context: Context, step: Step, warband: Warband, result: SideResult, won: bool
) -> tuple[Earned, ...]:
    if not (context.has_ranks and result.fought):
        return ()
    rates, earned = context.growth.experience, []
    shared = rates.battle + rates.victory * won + rates.underdog * warband.underdog
    for_standing = sum(it.experience for it in customs_of(context, warband))
    for before in able(warband.roster):
        deeds = result.deeds.get(before.id, Deeds())
        xp = (
            shared
            + for_standing * (before.id not in result.fallen)
            + rates.felled * deeds.felled
            + rates.hero * deeds.heroes
            + rates.hoard * deeds.hoards
            + rates.monster * deeds.monsters
            + rates.aided * deeds.aided
        )
        member = _with_deeds(context, replace(before, xp=before.xp + xp), deeds)
        rank = rank_of(context, member)
        rose = rank > rank_of(context, before)
        amend(context, warband, with_line(context, member, "rank", number=rank) if rose else member)
        earned.append(Earned(member.id, member.name, xp, rank if rose else None))
    risen = [it for it in earned if it.rank]
    step.emit(
        ExperienceEvent(
            type="experience",
            warband=warband.id,
            earned={it.figure: it.xp for it in earned},
            ranks={it.figure: it.rank for it in earned if it.rank},
            names={"warband": warband.name, "risen": [it.name for it in risen]},
        )
    )
    return tuple(earned)


def _with_deeds(context: Context, member: Member, deeds: Deeds) -> Member:
    feats = {
        "brought down the enemy's hero": deeds.heroes,
        "carried off a hoard": deeds.hoards,
        "helped to slay a monster": deeds.monsters,
    }
    told = ", and ".join(feat for feat, done in feats.items() if done)
    if not (deeds.felled or told):
        return member
    battle = title(context, context.chapter, context.state.scenario)
    return with_line(context, member, "fought", battle, told, deeds.felled)


def keep_customs(context: Context, step: Step, warband: Warband, result: SideResult) -> None:
    felled = sum(it.felled + it.heroes for it in result.deeds.values())
    for custom in customs_of(context, warband):
        if coins := custom.coins_per_felled * felled:
            enter(context.state, step, warband, "custom", custom.name, coins)
        if not custom.raises:
            continue
        room = context.definition.roster_limit - len(warband.roster)
        if (count := min(room, felled // custom.raises.per_felled)) > 0:
            risen = new_members(context, warband, {custom.raises.unit: count})
            warband.roster += tuple(
                with_line(context, it, "joined", "from among the enemy's fallen") for it in risen
            )
            names: Names = {
                "warband": warband.name,
                "custom": custom.name,
                "figures": [it.name for it in risen],
            }
            ids = [it.id for it in risen]
            step.emit(RisenEvent(type="risen", warband=warband.id, figures=ids, names=names))

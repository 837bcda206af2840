"""What a battle does to a roster (K3, P4): the dead, the hurt, the taken and the new veterans."""

from dataclasses import replace

from skirmish.effects import has_tags
from skirmish.games.dragon_lairs.campaign import pieces
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import CasualtyEvent, KitLostEvent, VeteranEvent
from skirmish.games.dragon_lairs.campaign.graph import title
from skirmish.games.dragon_lairs.campaign.members import is_hero
from skirmish.games.dragon_lairs.campaign.state import Captive, Casualty, Fate, Member, Warband
from skirmish.games.dragon_lairs.campaign.story import with_line
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, SideResult
from skirmish.kernel import D6, D20, Names, Step

_ORIGINAL_FATES: dict[int, Fate] = {1: "dead", 2: "dead", 3: "resting"}
_INJURY_KINDS = {"injured": "lasting", "hurt": "wound", "scarred": "scar"}


def count_the_cost(
    context: Context,
    step: Step,
    warband: Warband,
    result: SideResult,
    battle: BattleResult | None = None,
) -> tuple[tuple[Casualty, ...], tuple[str, ...]]:
    """Change the roster. Returns its casualties, and the names of its new veterans."""
    captor = _captor(context, result, battle)
    casualties: list[Casualty] = []
    veterans: list[str] = []
    roster: list[Member] = []
    for before in warband.roster:
        member = replace(
            before,
            condition="fit",
            kills=before.kills + result.kills.get(before.id, 0),
            battles=before.battles + (before.condition != "resting"),
            injuries=tuple(it for it in before.injuries if _kind(context, it) != "wound"),
        )
        if member.id in result.fallen:
            casualties.append(_roll_for(context, step, warband, member, captor is not None))
            member, fate = _after(context, member, casualties[-1]), casualties[-1].fate
            if fate == "dead":
                _bury(context, step, warband, member, result)
                continue
            if fate == "captured" and captor:
                warband.captives += (Captive(member, *captor),)
                continue
        roster.append(member)
        if member.veteran and not (before.veteran or context.has_ranks):
            veterans.append(member.name)
            names: Names = {"warband": warband.name, "figure": member.name}
            step.emit(
                VeteranEvent(type="veteran", warband=warband.id, figure=member.id, names=names)
            )
    warband.roster = tuple(roster)
    return tuple(casualties), tuple(veterans)


def _kind(context: Context, injury: str) -> str:
    return context.codex.injuries[injury].kind


def _captor(
    context: Context, side: SideResult, battle: BattleResult | None
) -> tuple[str, str] | None:
    """The seat and name of the winner, for a side that routed and lost."""
    if not (battle and battle.winner and side.routed) or side.id in battle.winners:
        return None
    if warband := context.state.warbands.get(battle.winner):
        return warband.id, warband.name
    post = next(key for key, seat in context.state.posts.items() if seat == battle.winner)
    return battle.winner, context.host_name(post)


def _roll_for(
    context: Context, step: Step, warband: Warband, member: Member, can_be_taken: bool
) -> Casualty:
    (roll,) = step.roll(
        D20 if context.has_injuries else D6, warband.id, f"the fate of {member.name}"
    )
    fate = _fate(context, member, roll, can_be_taken)
    injury = None
    if fate in _INJURY_KINDS:
        possible = injuries_for(context, warband, member, _INJURY_KINDS[fate])
        injury = step.draw(possible, f"the injury of {member.name}") if possible else None
        fate = fate if injury else "recovered"
    names: Names = {"warband": warband.name, "figure": member.name}
    event = CasualtyEvent(
        type="casualty", warband=warband.id, figure=member.id, roll=roll, fate=fate, names=names
    )
    if injury:
        event["injury"], names["injury"] = injury, context.codex.injuries[injury].name
    step.emit(event)
    return Casualty(member.id, member.name, member.unit, roll, fate, injury)


def _fate(context: Context, member: Member, roll: int, can_be_taken: bool) -> Fate:
    if not context.has_injuries:
        fate = _ORIGINAL_FATES.get(roll, "recovered")
        return "wounded" if fate != "recovered" and is_hero(context, member) else fate
    fate = context.growth.fates.of(roll)
    if fate == "dead" and is_hero(context, member):
        lasting = sum(_kind(context, it) == "lasting" for it in member.injuries)
        return "dead" if lasting + 1 >= context.growth.hero_dies_at else "injured"
    return "recovered" if fate == "captured" and not can_be_taken else fate


def injuries_for(context: Context, warband: Warband, member: Member, kind: str) -> list[str]:
    tags = context.codex.tags(member.unit, warband.faction)
    return [
        key
        for key, injury in context.codex.injuries.items()
        if injury.offered
        and injury.kind == kind
        and key not in member.injuries
        and has_tags(injury.figures, tags)
    ]


def _after(context: Context, member: Member, casualty: Casualty) -> Member:
    battle, injury = title(context, context.chapter, context.state.scenario), casualty.injury
    name = context.codex.injuries[injury].name if injury else ""
    member = with_line(context, member, casualty.fate, battle, name)
    if casualty.fate in ("resting", "wounded"):
        return replace(member, condition=casualty.fate)
    return replace(member, injuries=(*member.injuries, injury)) if injury else member


def _bury(
    context: Context, step: Step, warband: Warband, member: Member, result: SideResult
) -> None:
    """H6. A dead hero leaves the levy only the place of the figure that is raised to lead (P5)."""
    codex, lairs = context.codex, context.state.lairs
    if context.has_ranks:
        gap = codex.levy(warband.faction) if is_hero(context, member) else member.unit
        warband.losses += codex.units[gap].cost
    warband.dead += (replace(member, kit=(), offer=()),)
    if not (result.routed and member.kit):
        pieces.strip(warband, member)
        return
    items = [it.item for it in member.kit]
    names: Names = {
        "figure": member.name,
        "items": [context.item_name(it, warband) for it in items],
    }
    if lair := lairs.get(result.felled_by.get(member.id, "")):
        lairs[lair.id] = replace(lair, kit=lair.kit + member.kit)
        names["lair"] = context.lair_name(lair.id)
    step.emit(
        KitLostEvent(
            type="kit-lost",
            warband=warband.id,
            items=items,
            lair=lair.id if lair else None,
            names=names,
        )
    )

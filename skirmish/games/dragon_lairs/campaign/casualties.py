"""What a battle does to a roster (K3): the dead, the hurt and the new veterans."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import CasualtyEvent, VeteranEvent
from skirmish.games.dragon_lairs.campaign.state import Casualty, Fate, Member, Warband
from skirmish.games.dragon_lairs.rules.setup_and_result import SideResult
from skirmish.kernel import D6, Names, Step

_FATES: dict[int, Fate] = {1: "dead", 2: "dead", 3: "resting"}


def count_the_cost(
    context: Context, step: Step, warband: Warband, result: SideResult
) -> tuple[tuple[Casualty, ...], tuple[str, ...]]:
    """Change the roster. Returns its casualties, and the names of its new veterans."""
    casualties: list[Casualty] = []
    veterans: list[str] = []
    roster: list[Member] = []
    for before in warband.roster:
        member = replace(
            before,
            condition="fit",
            kills=before.kills + result.kills.get(before.id, 0),
            battles=before.battles + (before.condition != "resting"),
        )
        if member.id in result.fallen:
            casualties.append(_roll_for(context, step, warband, member))
            fate = casualties[-1].fate
            if fate == "dead":
                warband.dead += (member,)
                continue
            if fate in ("resting", "wounded"):
                member = replace(member, condition=fate)
        roster.append(member)
        if member.veteran and not before.veteran:
            veterans.append(member.name)
            names: Names = {"warband": warband.name, "figure": member.name}
            step.emit(
                VeteranEvent(type="veteran", warband=warband.id, figure=member.id, names=names)
            )
    warband.roster = tuple(roster)
    return tuple(casualties), tuple(veterans)


def _roll_for(context: Context, step: Step, warband: Warband, member: Member) -> Casualty:
    (roll,) = step.roll(D6, warband.id, f"the fate of {member.name}")
    fate = _FATES.get(roll, "recovered")
    if fate != "recovered" and context.codex.units[member.unit].role == "hero":
        fate = "wounded"
    names: Names = {"warband": warband.name, "figure": member.name}
    step.emit(
        CasualtyEvent(
            type="casualty", warband=warband.id, figure=member.id, roll=roll, fate=fate, names=names
        )
    )
    return Casualty(member.id, member.name, member.unit, roll, fate)

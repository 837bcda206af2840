"""Corrections to a figure's experience, skills and injuries (P1, P2, P4)."""

from collections.abc import Mapping
from dataclasses import replace

from skirmish.effects import has_tags
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.corrections.request import Correction
from skirmish.games.dragon_lairs.campaign.members import rank_of
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.games.dragon_lairs.rules.content.growth import Mark
from skirmish.kernel import Refusal, unknown


def corrected(
    context: Context, warband: Warband, old: Member, asked: Correction
) -> tuple[Member, list[str]]:
    """The figure as it is asked for, and what differs, in words."""
    codex, xp = context.codex, old.xp if asked.xp is None else asked.xp
    if (xp != old.xp or asked.add_skill) and not context.has_ranks:
        raise Refusal("there are experience and skills only where the option `ranks` is on", "P1")
    if asked.add_injury and not context.has_injuries:
        raise Refusal("there are injuries only where the option `injuries` is on", "P4")
    changes = [f"experience from {old.xp} to {xp}"] * (xp != old.xp)
    tags = codex.tags(old.unit, warband.faction)

    def marks(
        kind: str,
        known: Mapping[str, Mark],
        had: tuple[str, ...],
        less: str | None,
        more: str | None,
    ) -> tuple[str, ...]:
        if less is not None:
            if less not in had:
                raise unknown(f"{kind} of {old.name}", less, had)
            had = tuple(it for it in had if it != less)
            changes.append(f"without {known[less].name}")
        if more is None:
            return had
        if more not in known:
            raise unknown(kind, more, known)
        if more in had or not has_tags(known[more].figures, tags):
            why = "has {} already" if more in had else "cannot have {}"
            raise Refusal(f"{old.name} {why.format(known[more].name)}", known[more].rule)
        changes.append(f"with {known[more].name}")
        return (*had, more)

    skills = marks("skill", codex.skills, old.skills, asked.remove_skill, asked.add_skill)
    injuries = marks("injury", codex.injuries, old.injuries, asked.remove_injury, asked.add_injury)
    new = replace(old, xp=xp, skills=skills, injuries=injuries)
    rank = rank_of(context, new)
    if len(skills) > rank and (asked.add_skill or xp < old.xp):
        raise Refusal(
            f"{old.name} would have rank {rank}, and more skills than that; "
            "give more experience, or remove a skill",
            "P2",
        )
    is_stale = skills != old.skills or len(skills) >= rank
    return replace(new, offer=() if is_stale else old.offer), changes

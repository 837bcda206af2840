"""Figures and their pieces, as a report shows them."""

from collections.abc import Iterable, Mapping

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.members import figure_setup, rank_of
from skirmish.games.dragon_lairs.campaign.pieces import uses_left
from skirmish.games.dragon_lairs.campaign.report_types import (
    FigureReport,
    MarkReport,
    MemberReport,
    PieceReport,
    UnitKind,
)
from skirmish.games.dragon_lairs.campaign.state import Member, Piece, Warband
from skirmish.games.dragon_lairs.campaign.story import story_of
from skirmish.games.dragon_lairs.rules.muster import profile_for
from skirmish.games.dragon_lairs.views.figure_sheet import describe_entry


def unit_kind(context: Context, unit_id: str) -> UnitKind:
    unit = context.codex.units[unit_id]
    return {"unit": unit_id, "unit_name": unit.name, "role": unit.role}


def is_heard_of(context: Context, item: str) -> bool:
    """An item that needs kit is not, until it is at auction or someone has held it."""
    state, artifact = context.state, context.state.artifacts.get(item)
    if not context.item(item).needs_kit or (state.auction and state.auction.item == item):
        return True
    return bool(artifact and (artifact.holder or any(it.how != "start" for it in artifact.history)))


def piece_report(context: Context, warband: Warband, piece: Piece) -> PieceReport:
    uses, counters = uses_left(context.codex, piece), context.codex.counters
    return {
        "id": piece.id,
        "item": piece.item,
        "name": context.item_name(piece.item, warband),
        "slots": list(context.item(piece.item).slots),
        "uses": {"left": uses[0], "of": uses[1]} if uses else None,
        "counters": {
            counters[key].name: it for key, it in piece.counters.items() if key in counters
        },
        "lent": piece.lent,
    }


def member_report(context: Context, warband: Warband, member: Member) -> MemberReport:
    return {
        "id": member.id,
        **unit_kind(context, member.unit),
        "name": member.name,
        "condition": member.condition,
        "kills": member.kills,
        "battles": member.battles,
        "xp": member.xp,
        "rank": rank_of(context, member),
        "skills": list(member.skills),
        "injuries": list(member.injuries),
        "kit": [piece_report(context, warband, it) for it in member.kit],
        "story": [{"battle": battle, "text": text} for battle, text in story_of(member)],
    }


def borne_by(member: Member, bearers: Mapping[str, str | None]) -> list[str]:
    return [item for item, figure in bearers.items() if figure == member.id]


def figure_report(
    context: Context, warband: Warband, member: Member, bearers: Mapping[str, str | None]
) -> FigureReport:
    setup = figure_setup(context, warband, member, borne_by(member, bearers))
    full = profile_for(context.codex, setup, warband.faction).health
    return {
        **member_report(context, warband, member),
        "veteran": setup.veteran,
        "health": min(setup.health or full, full),
        "full_health": full,
        "carries": list(setup.carries),
    }


def skill_reports(context: Context, ids: Iterable[str]) -> dict[str, MarkReport]:
    codex = context.codex
    return {
        key: {
            "name": codex.skills[key].name,
            "text": codex.skills[key].text,
            "words": describe_entry(codex, "skills", key, context.options),
            "kind": "skill",
        }
        for key in dict.fromkeys(ids)
    }


def injury_reports(context: Context, ids: Iterable[str]) -> dict[str, MarkReport]:
    codex = context.codex
    return {
        key: {
            "name": codex.injuries[key].name,
            "text": codex.injuries[key].text,
            "words": describe_entry(codex, "injuries", key, context.options),
            "kind": codex.injuries[key].kind,
        }
        for key in dict.fromkeys(ids)
    }

"""A referee's corrections to a campaign, and the choices that there are. Neither tells a secret."""

from collections.abc import Mapping
from typing import Any

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.play.campaign_type import campaign_rules
from skirmish.packs import validate
from skirmish.play.rollback import without_checkpoint
from skirmish.play.session import Session


class CorrectionChoices(TypedDict):
    units: dict[str, dict[str, str]]
    """By warband, the names of the units that can join it."""
    places: dict[str, dict[str, str]]
    """By artifact, the names of the places that it can go to."""
    kit: dict[str, str]
    skills: dict[str, str]
    injuries: dict[str, str]
    """The names of those that can be given, as are `kit` and `skills`."""
    pieces: dict[str, dict[str, str]]
    """By warband, the pieces that all know it to have, and where each is."""
    battles: list[int]
    out_of_reach: list[int]
    longest_name: int
    longest_note: int


def correct(session: Session, asked: Mapping[str, Any]) -> str:
    """Make and save one `Correction`. Returns what was done, as a sentence."""
    from skirmish.games.dragon_lairs.campaign import corrections

    correction = validate(corrections.Correction, dict(asked), "the correction")
    done: list[str] = []
    with session.lock:
        context = campaign_rules(session).context
        session.intervene(
            lambda state, step: done.append(corrections.correct(context(state), step, correction))
        )
    return done[0]


def correction_choices(session: Session) -> CorrectionChoices:
    """The units that can join each warband, where each artifact can go, and the ways back."""
    from skirmish.games.dragon_lairs.campaign import corrections
    from skirmish.games.dragon_lairs.campaign.orders import LONGEST_NAME
    from skirmish.games.dragon_lairs.campaign.pieces import all_pieces

    with session.lock:
        context = campaign_rules(session).context(session.view(None))
        codex, units, kept = context.codex, context.codex.units, session.checkpoints()
        return {
            "units": {
                id: {it: units[it].name for it in corrections.addable(context, warband)}
                for id, warband in context.state.warbands.items()
            },
            "places": {
                item: {key: it.name for key, it in corrections.destinations(context, item).items()}
                for item in context.state.artifacts
            },
            "kit": {it: codex.items[it].name for it in corrections.givable(context)},
            "skills": {key: it.name for key, it in codex.skills.items() if context.has_ranks},
            "injuries": {
                key: it.name for key, it in codex.injuries.items() if context.has_injuries
            },
            "pieces": {
                id: {
                    it.id: f"{context.item_name(it.item, warband)} ({on.name if on else 'stash'})"
                    for it, on in all_pieces(context, warband)
                }
                for id, warband in context.state.warbands.items()
            },
            "battles": kept,
            "out_of_reach": without_checkpoint(session, kept),
            "longest_name": LONGEST_NAME,
            "longest_note": corrections.LONGEST_NOTE,
        }

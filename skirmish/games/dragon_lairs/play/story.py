"""A saved battle's story, with what its campaign then gave each figure."""

from typing import cast

from skirmish.games.dragon_lairs.campaign.report_types import CampaignReport, SideReport
from skirmish.games.dragon_lairs.campaign.state import Fate
from skirmish.games.dragon_lairs.views.story.shapes import BattleStory, FigureStory
from skirmish.games.dragon_lairs.views.story.telling import tell
from skirmish.play import CAMPAIGN, Session

_FATES: dict[Fate, str] = {
    "dead": "Dead",
    "resting": "Misses a battle",
    "wounded": "Wounded",
    "recovered": "Recovers",
    "injured": "Lasting injury",
    "hurt": "Wound",
    "captured": "Captured",
    "scarred": "Scar",
}


def story_of(session: Session, seat: str | None, battle: int) -> BattleStory | None:
    """None for a battle that is unfinished, was fought off screen, or never began."""
    with session.lock:
        story = tell(session.replay(battle, seat))
        if story is None or session.header.kind != CAMPAIGN or battle > session.settled:
            return story
        report = cast("CampaignReport", session.campaign.standing(session.view(seat)))
    fared = {it["id"]: it for it in report["battles"][battle - 1]["sides"]}
    for side in story["sides"]:
        if side["id"] in fared:
            for figure in side["figures"]:
                _add_earnings(figure, fared[side["id"]], report)
    return story


def _add_earnings(figure: FigureStory, side: SideReport, report: CampaignReport) -> None:
    outcome = figure["outcome"]
    for casualty in side["casualties"]:
        if casualty["figure"] == figure["id"]:
            injury = casualty["injury"] and report["injuries"][casualty["injury"]]["name"]
            outcome.append(_FATES[casualty["fate"]] + (f": {injury}" if injury else ""))
    for earned in side["experience"]:
        if earned["figure"] == figure["id"]:
            figure["experience"], figure["rank"] = earned["xp"], earned["rank"]
            outcome.append(f"+{earned['xp']} experience")
            outcome += [f"Rank {earned['rank']}"] if earned["rank"] else []
    if figure["name"] in side["veterans"]:
        outcome.append("Veteran")

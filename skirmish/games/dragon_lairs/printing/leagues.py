"""A league on paper: a round's sheets and the chronicle. They hold only what everyone may read."""

from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.report import LeagueReport
from skirmish.games.dragon_lairs.printing.chronicle import chronicle_of
from skirmish.games.dragon_lairs.printing.pages import render
from skirmish.kernel import Json, Refusal


def round_page(
    club: Club, report: LeagueReport, number: int, *, style_at: str | None = None
) -> str:
    """The pairings and standings for the wall, and a slip for each table that is still to fight."""
    if not 1 <= number <= len(report["rounds"]):
        raise Refusal(f"round {number} has not been paired")
    return render(
        "round",
        club.codex.content,
        style_at,
        league=report,
        round=report["rounds"][number - 1],
        warbands=club.league.campaign.warbands,
        units=club.codex.units,
        scenarios=club.codex.scenarios,
    )


def league_chronicle_page(club: Club, story: Json, *, style_at: str | None = None) -> str:
    """It has no chart of coins, in which so many warbands could not be told apart."""
    rounds = {
        match.outcome.battle: f"Round {it.number}."
        for it in club.league.rounds
        for match in it.matches
        if match.outcome and match.outcome.battle
    }
    return chronicle_of(club.codex.content, club.plan.name, story, rounds, None, style_at)

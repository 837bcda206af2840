"""What a league's pages and commands show. It is the same for everybody, but for `own_report`."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.campaign.league_plan import Pairing
from skirmish.games.dragon_lairs.campaign.members import strength
from skirmish.games.dragon_lairs.league import matches, members, rounds, sealed_bids
from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.standings import ranking, standings
from skirmish.games.dragon_lairs.league.state import Ending, Match, Round
from skirmish.games.dragon_lairs.views.descriptions import describe_item

Stage: TypeAlias = Literal["camp", "deployment", "battle", "claimed", "disputed", "settled"]


class Progress(TypedDict):
    """How far a fixture's own game has come."""

    stage: Stage
    shopped: list[str]
    waiting_for: list[str]
    turn: int
    """The battle's round."""


class MatchReport(Progress):
    number: int
    warbands: list[str]
    scenario: str
    scenario_name: str
    claimed_by: list[str]
    winner: str | None
    scores: dict[str, float]
    how: Ending | None
    battle: int | None
    """Its number among the league's `battles`."""


class RoundReport(TypedDict):
    number: int
    pairs: list[list[str]]
    bye: str | None
    knock_out: bool
    closed: bool
    matches: list[MatchReport]


class StandingReport(TypedDict):
    place: int
    warband: str
    name: str
    faction: str
    is_person: bool
    withdrawn: bool
    points: int
    won: int
    drawn: int
    lost: int
    byes: int
    opponents_points: int
    score: float
    strength: int


class LotReport(TypedDict):
    item: str
    name: str
    text: str
    words: list[str]
    opening: int


class LeagueReport(TypedDict):
    name: str
    pairing: Pairing
    rounds_planned: int
    """With those of any knock-out."""
    knock_out: int
    automatic: bool
    finished: bool
    winner: str | None
    scenarios: dict[str, str]
    """Their names, by id."""
    rounds: list[RoundReport]
    standings: list[StandingReport]
    unpaired: list[str]
    challenges: dict[str, str]
    lots: list[LotReport]


class OwnReport(TypedDict):
    """What only one warband's player sees."""

    warband: str
    coins: int
    """As the round opened, or as its battle left them."""
    match: int | None
    bids: dict[str, int]
    barred: dict[str, str]
    """By lot, why it may not bid."""
    may_rebuild: bool


def winner_of(club: Club) -> str | None:
    return next(iter(ranking(club.league)), None) if club.league.finished else None


def league_report(club: Club, progress: Mapping[int, Progress], person: str) -> LeagueReport:
    """`progress` is by fixture. One that is left out has not been opened yet."""
    league, context, plan = club.league, club.context, club.plan
    return {
        "name": plan.name,
        "pairing": plan.pairing,
        "rounds_planned": len(league.rounds) if league.finished else rounds.rounds_in_all(club),
        "knock_out": plan.knock_out,
        "automatic": league.automatic,
        "finished": league.finished,
        "winner": winner_of(club),
        "scenarios": {it: club.codex.scenarios[it].name for it in plan.scenarios},
        "rounds": [_round(club, it, progress) for it in league.rounds],
        "standings": [
            {
                "place": place,
                "warband": it.warband,
                "name": club.warband(it.warband).name,
                "faction": club.warband(it.warband).faction,
                "is_person": league.players[it.warband] == person,
                "withdrawn": it.warband in league.withdrawn,
                "points": it.points,
                "won": it.won,
                "drawn": it.drawn,
                "lost": it.lost,
                "byes": it.byes,
                "opponents_points": it.opponents_points,
                "score": it.score,
                "strength": strength(context, club.warband(it.warband)),
            }
            for place, it in enumerate(standings(league), 1)
        ],
        "unpaired": matches.unpaired(league),
        "challenges": dict(league.challenges),
        "lots": [
            {
                "item": it.item,
                "name": context.item(it.item).name,
                "text": context.item(it.item).text,
                "words": describe_item(club.codex, it.item, context.options),
                "opening": it.opening,
            }
            for it in league.lots
        ],
    }


def own_report(club: Club, id: str) -> OwnReport:
    league, warband = club.league, club.warband(id)
    match = league.open_round and league.open_round.match_of(id)
    objections = {
        it.item: sealed_bids.why_not_bid(club.context, warband, it.item) for it in league.lots
    }
    return {
        "warband": id,
        "coins": warband.coins,
        "match": match.number if match else None,
        "bids": {it.item: it.bids[id] for it in league.lots if id in it.bids},
        "barred": {item: str(why) for item, why in objections.items() if why},
        "may_rebuild": members.may_rebuild(league, id) and not league.finished,
    }


def _round(club: Club, each: Round, progress: Mapping[int, Progress]) -> RoundReport:
    return {
        "number": each.number,
        "pairs": [list(it.warbands) for it in each.matches],
        "bye": each.bye,
        "knock_out": each.knock_out,
        "closed": each.closed,
        "matches": [_match(club, it, progress.get(it.number)) for it in each.matches],
    }


def _match(club: Club, match: Match, progress: Progress | None) -> MatchReport:
    end, both = match.outcome, list(match.warbands)
    now = progress or Progress(stage="camp", shopped=[], waiting_for=both, turn=0)
    if end:
        now = Progress(stage="settled", shopped=both, waiting_for=[], turn=0)
    elif match.claims and now["stage"] == "deployment":
        silent = [it for it in both if it not in match.claims and not match.disputed_by]
        stage: Stage = "disputed" if match.disputed_by else "claimed"
        now = Progress(stage=stage, shopped=both, waiting_for=silent, turn=0)
    return {
        **now,
        "number": match.number,
        "warbands": both,
        "scenario": match.scenario,
        "scenario_name": club.codex.scenarios[match.scenario].name,
        "claimed_by": list(match.claims),
        "winner": end.winner if end else None,
        "scores": dict(end.scores) if end else {},
        "how": end.how if end else None,
        "battle": end.battle if end else None,
    }

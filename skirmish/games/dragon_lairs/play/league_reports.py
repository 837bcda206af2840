"""A saved league as JSON and as CSV. None of it is secret."""

import csv
import io
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import standing
from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.report import LeagueReport, league_report, winner_of
from skirmish.games.dragon_lairs.league.standings import ranking, standings
from skirmish.games.dragon_lairs.play import league_fixtures
from skirmish.games.dragon_lairs.play.league import Opener, SavedLeague, open_matches
from skirmish.games.dragon_lairs.play.league_type import WholeLeague
from skirmish.kernel import Event, Json
from skirmish.play import HUMAN, Session, open_game

_LINE = ("battle", "warband", "coins", "item", "reason", "note")
_COLUMNS = (
    "place",
    "name",
    "warband",
    "faction",
    "points",
    "won",
    "drawn",
    "lost",
    "byes",
    "opponents_points",
    "score",
    "strength",
    "withdrawn",
)


def report(name: str, opener: Opener = open_game) -> LeagueReport:
    """The league is let go before any fixture is looked at, so it waits for no battle."""
    with SavedLeague(name, opener).opened() as (session, club):
        games = league_fixtures.made(session, open_matches(club))
    progress = {}
    for number, game_name in games.items():
        with opener(game_name) as game:
            progress[number] = league_fixtures.progress(game)
    return league_report(club, progress, HUMAN)


def as_campaign(session: Session, club: Club) -> Json:
    """What `campaign show` has: the warbands, lairs, artifacts, battles and ledger."""
    assert isinstance(session.kind, WholeLeague)
    league, table = club.league, {it.warband: it for it in standings(club.league)}
    told: Json = dict(standing(session.kind.campaign_rules, replace(league.campaign, phase="over")))
    for warband in told["warbands"]:
        row = table[warband["id"]]
        warband |= {"player": league.players[row.warband], "victories": row.won, "score": row.score}
    return told | {
        "phase": "over" if league.finished else "battle" if league.open_round else "opening",
        "finished": league.finished,
        "winner": winner_of(club),
        "leader": next(iter(ranking(league)), None),
        "ranking": list(table),
        "ledger": [{key: line[key] for key in _LINE} for line in session.ledger(None)],
    }


def log_of(session: Session, since: int = 0) -> list[Event]:
    return [it for it in session.events(None, since) if it["type"] == "league"]


def whole_report(name: str, opener: Opener = open_game) -> Json:
    """What `league show --json` prints."""
    told = report(name, opener)
    fixtures = told["rounds"][-1]["matches"] if told["rounds"] else []
    with SavedLeague(name, opener).opened() as (session, club):
        more = {
            "waiting_for": [id for it in fixtures for id in it["waiting_for"]],
            "log": [{"round": it["round"], "text": it["text"]} for it in log_of(session)],
        }
        return as_campaign(session, club) | dict(told) | more


def standings_csv(told: LeagueReport) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_COLUMNS)
    for row in told["standings"]:
        cells: Json = dict(row)
        writer.writerow(_as_text(cells[it]) for it in _COLUMNS)
    return out.getvalue()


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name that begins as a formula does."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell

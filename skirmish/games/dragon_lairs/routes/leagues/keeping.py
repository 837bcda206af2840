"""The organiser's care of a league: its links and its backups."""

from fastapi import APIRouter

from skirmish import play
from skirmish.games.dragon_lairs.league.log import log
from skirmish.games.dragon_lairs.play.league import SavedLeague
from skirmish.games.dragon_lairs.routes.leagues.callers import as_club
from skirmish.games.dragon_lairs.routes.leagues.wire import Backups, LeagueBackup
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Model
from skirmish.play import link_keys
from skirmish.web.leagues import TheLeagues
from skirmish.web.open_games import Segment
from skirmish.web.seat_routes import Count
from skirmish.web.sharing.games import TheSharing
from skirmish.web.sharing.hosts import Replacing, report_of
from skirmish.web.wire import SharingReport

router = APIRouter()


class Restoring(Model):
    number: Count


@router.get("/links")
def links(name: Segment, leagues: TheLeagues) -> SharingReport:
    league = leagues.named(name)
    with league.opened(league.name) as session:
        return report_of(leagues.sharing, session)


@router.post("/links")
def share(name: Segment, leagues: TheLeagues, sharing: TheSharing) -> SharingReport:
    league = leagues.named(name)
    with league.opened(league.name) as session:
        sharing.start(session)
    return links(name, leagues)


@router.delete("/links")
def stop_sharing(name: Segment, leagues: TheLeagues, sharing: TheSharing) -> SharingReport:
    if shared := leagues.named(name).shared:
        sharing.stop(shared)
    return links(name, leagues)


@router.post("/links/replace")
def replace(
    name: Segment, body: Replacing, leagues: TheLeagues, sharing: TheSharing
) -> SharingReport:
    league = as_club(leagues.named(name))
    if body.seat is not None and body.seat not in league.seats:
        raise unknown("warband", body.seat, league.seats)
    with league.opened(league.name) as session:
        sharing.replace(sharing.required(session), body.seat)
    if body.seat is not None:
        league.saved.announce("new-link", body.seat)
    return links(name, leagues)


@router.get("/backups")
def backups(name: Segment) -> Backups:
    """It does not open the league, which may be what is damaged."""
    from skirmish.play import saves

    return {"backups": [_described(it) for it in saves.list_backups(name)]}


@router.post("/backups")
def back_up(name: Segment, leagues: TheLeagues) -> Backups:
    from skirmish.play import saves

    saves.make_backup(leagues.named(name).name)
    return backups(name)


@router.post("/backups/restore")
def restore(name: Segment, body: Restoring, leagues: TheLeagues) -> Backups:
    name = link_keys.name_of(link_keys.save_of(name))
    with leagues.open_games.closed(name):
        _restore(name, body.number)
    leagues.named(name)
    return backups(name)


def _restore(name: str, number: int) -> None:
    from skirmish.play import saves

    for it in saves.list_backups(name):
        if it.number == number and it.holds.kind not in (play.LEAGUE, None):
            raise Refusal(f"backup {number} is not of a league")
    restored, _ = saves.restore(name, number)
    league, words = SavedLeague(name), f"backup {number}"
    if restored.reason == saves.BEFORE_RESTORE:  # Its fixtures are as that restore left them.
        league.change(lambda club, step: log(club, step, "restored", thing=words))
    else:
        league.begin_again(words)


def _described(backup: play.Backup) -> LeagueBackup:
    last, when = backup.reason.rpartition("-")[2], backup.holds.played_at
    return {
        "number": backup.number,
        "reason": backup.reason,
        "rounds": int(last) if last.isdecimal() else None,
        "size": backup.size,
        "made_at": when.isoformat() if when else None,
        "problem": backup.holds.problem,
    }

"""The saved games in which a league's fixtures are fought."""

from collections.abc import Iterable
from pathlib import Path

from skirmish.games.dragon_lairs.campaign import Campaign
from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.report import Progress
from skirmish.games.dragon_lairs.league.results import first_state
from skirmish.games.dragon_lairs.league.state import Match
from skirmish.games.dragon_lairs.play.campaign_type import WholeCampaign
from skirmish.kernel import Refusal
from skirmish.packs import Content
from skirmish.play import CAMPAIGN, Header, Session
from skirmish.play.computers import bots_among
from skirmish.play.starting import begin, checked_player
from skirmish.storage import folder


def league_player(name: str, content: Content) -> str:
    """A league runs unattended and can be passed on, so it names no program to run."""
    if bots_among([name]):
        raise Refusal("a league seats people and the computer, and no bots")
    return checked_player(name, content)


def paths(league: Session, matches: Iterable[Match]) -> dict[int, Path]:
    save = folder.path_of(league.name or "")
    return {it.number: folder.fixture_path(save, it.key) for it in matches}


def made(league: Session, matches: Iterable[Match]) -> dict[int, str]:
    """The names of those games that exist, by fixture."""
    return {at: folder.name_of(it) for at, it in paths(league, matches).items() if it.exists()}


def game_of(league: Session, club: Club, match: Match) -> str:
    """Pairing a round makes no games, so that it is quick and can be changed."""
    path = paths(league, [match])[match.number]
    if match.outcome and not (match.outcome.battle and path.exists()):
        raise Refusal(f"fixture {match.number} has no battle to show")
    if not path.exists():
        players = {
            it: league_player(club.league.players[it], league.content) for it in match.warbands
        }
        title = f"{club.plan.name}, round {len(club.league.rounds)}"
        header = Header(CAMPAIGN, league.header.ruleset, title, players)
        kind = WholeCampaign(league.content)
        begin(header, league.content, kind, first_state(club, match), match.seed, path).close()
    return folder.name_of(path)


def seat_players(game: Session, club: Club) -> None:
    """Bring a fixture's players into line with the league's."""
    for seat, player in game.header.players.items():
        if club.league.players[seat] != player and not game.is_over:
            game.hand_over(seat, league_player(club.league.players[seat], game.content))


def progress(game: Session) -> Progress:
    """Only what a spectator could see."""
    view: Campaign = game.view(None)
    waiting, battle = game.waiting_for(), view.battle
    if battle is None and not view.battles:
        shopped = [seat for seat, it in view.baskets.items() if it.ready]
        return Progress(stage="camp", shopped=shopped, waiting_for=waiting, turn=0)
    turn = battle.round if battle else view.battles[0].rounds
    deploying = battle is not None and battle.phase == "deployment"
    return Progress(
        stage="deployment" if deploying else "battle",
        shopped=list(view.warbands),
        waiting_for=waiting,
        turn=turn,
    )

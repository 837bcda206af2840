"""A league in the server's hands. It is read once for each change, however many pages look."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from skirmish import play
from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.report import (
    LeagueReport,
    Progress,
    league_report,
    own_report,
)
from skirmish.games.dragon_lairs.play import league_fixtures
from skirmish.games.dragon_lairs.play.league import SavedLeague, club_of, open_matches
from skirmish.games.dragon_lairs.play.league_reports import as_campaign, log_of
from skirmish.games.dragon_lairs.routes.leagues.wire import Claim, LeagueState, LogLine, Role
from skirmish.kernel import Json
from skirmish.play import link_keys
from skirmish.web.open_games import OpenGames
from skirmish.web.seat_state import digest
from skirmish.web.served_league import Fixture, ServedLeague
from skirmish.web.sharing.games import Holder, Sharing

_LATEST_LINES = 50


@dataclass(frozen=True)
class Reading:
    """The whole league, bids and all."""

    club: Club
    log: list[LogLine]
    session: play.Session
    sequence: int


@dataclass(frozen=True)
class Board:
    """What everybody sees."""

    reading: Reading
    progress: dict[int, Progress]

    @cached_property
    def report(self) -> LeagueReport:
        return league_report(self.reading.club, self.progress, play.HUMAN)

    @cached_property
    def version(self) -> str:
        return digest({"report": self.report, "log": self.reading.log[-_LATEST_LINES:]})


class ServedClub(ServedLeague):
    script = "games/dragon-lairs/league/main.js"

    def __init__(self, save: Path, open_games: OpenGames, sharing: Sharing | None) -> None:
        super().__init__(save, open_games, sharing)
        self.saved = SavedLeague(self.name, self.opened)
        self.moves = 0
        """It rises whenever a fixture is seen to have moved on."""
        self._reading: Reading | None = None
        self._board: Board | None = None
        self._story: tuple[object, Json] = None, {}
        self._progress: dict[str, tuple[object, Progress]] = {}

    @property
    def reading(self) -> Reading:
        assert self._reading, "it is refreshed before it is lent"
        return self._reading

    @property
    def club(self) -> Club:
        return self.reading.club

    @staticmethod
    def holders(session: play.Session) -> dict[str, Holder]:
        league = club_of(session).league
        return {
            id: Holder(it.name, league.players[id]) for id, it in league.campaign.warbands.items()
        }

    def read(self, session: play.Session) -> dict[int, Fixture]:
        club, last = club_of(session), self._reading
        log, since = (last.log, last.sequence) if last and last.session is session else ([], 0)
        news = [
            LogLine(
                what=it["what"],
                round=it["round"],
                text=it["text"],
                warband=it.get("warband"),
                other=it.get("other"),
            )
            for it in log_of(session, since)
        ]
        self._reading = Reading(club, log + news, session, session.sequence)
        shown = [it for it in club.league.matches if not it.outcome or it.outcome.battle]
        saves = league_fixtures.paths(session, shown)
        return {
            it.number: Fixture(link_keys.name_of(save), save, it.warbands, it.outcome is not None)
            for it, save in zip(shown, saves.values(), strict=True)
        }

    def make_game(self, number: int) -> None:
        self.saved.game_of(number)

    def look_at(self, fixture: Fixture, game: play.Session) -> None:
        before, now = self._progress.get(fixture.name), league_fixtures.progress(game)
        self._progress[fixture.name] = self.open_games.pulse(fixture.name), now
        self.moves += before is None or before[1] != now

    def settle(self, number: int) -> None:
        self.saved.settle(number)
        self.refresh()

    def go_on(self) -> None:
        league = self.club.league
        if league.automatic and league.rounds and not (league.open_round or league.finished):
            self.saved.open_round(len(league.rounds) + 1)
            self.refresh()

    def note_stand_in(self, seat: str, acts: bool = False) -> None:
        """A look, or a battle's orders, is logged once a round, and any other act each time."""
        said = ("stand-in", seat, len(self.club.league.rounds))
        lines = self.reading.log[-1:] if acts else self.reading.log
        is_logged = any((it["what"], it["warband"], it["round"]) == said for it in lines)
        if self.seats[seat].player == play.HUMAN and not is_logged:
            self.saved.announce("stand-in", seat)
            self.refresh()

    def catch_up(self) -> None:
        """Look at whatever has changed since the steward last did."""
        self.refresh()
        for it in self.fixtures.values():
            seen = self._progress.get(it.name, (None,))[0]
            if not it.is_settled and seen != self.open_games.pulse(it.name) and it.save.exists():
                with self.opened(it.name) as game:
                    self.look_at(it, game)

    def board(self) -> Board:
        progress = {
            number: seen[1]
            for number, it in self.fixtures.items()
            if not it.is_settled and (seen := self._progress.get(it.name))
        }
        board = self._board
        if not (board and board.reading is self.reading and board.progress == progress):
            board = self._board = Board(self.reading, progress)
        return board

    def story(self) -> Json:
        """Its warbands, battles and artifacts, which change only with something that is logged."""
        with self.saved.opened() as (session, club):
            if self._story[0] != (now := (session, session.sequence)):
                self._story = now, as_campaign(session, club) | {"ledger": [], "waiting_for": []}
            return self._story[1]

    def state(self, role: Role, warband: str | None) -> LeagueState:
        """The one filter between a league and a page."""
        board = self.board()
        club, log = board.reading.club, board.reading.log
        own = None if warband is None else own_report(club, warband)
        claims = [
            Claim(fixture=match.number, by=by, account=account)
            for match in open_matches(club)
            if (role == "organiser" and warband is None) or warband in match.warbands
            for by, account in match.claims.items()
        ]
        return {
            "version": digest({"board": board.version, "own": own, "claims": claims}),
            "role": role,
            "league": board.report,
            "own": own,
            "claims": claims,
            "log": log[-_LATEST_LINES:],
            "log_length": len(log),
        }

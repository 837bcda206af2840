"""A saved league and its fixtures' games: everything that an organiser or a player can do.

No call keeps a game open, so any thread or process may make any call. A call holds the league
before a fixture, and an order in a fixture holds only that, so one battle never waits for another.
A fixture's end is saved before the league reads it, and `settle` can be repeated, so a crash
between the two loses nothing.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import Field

from skirmish.games.dragon_lairs.campaign import WarbandFile
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.corrections import Noted
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.games.dragon_lairs.league import matches, members, results, rounds, sealed_bids
from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.log import Happening, log
from skirmish.games.dragon_lairs.league.state import Lot, Match
from skirmish.games.dragon_lairs.play import league_fixtures
from skirmish.games.dragon_lairs.play.league_type import WholeLeague
from skirmish.games.dragon_lairs.play.recording import checked_account, record_battle
from skirmish.kernel import Json, Refusal, Step
from skirmish.packs import Model, validate
from skirmish.play import HUMAN, Session, open_game

Opener: TypeAlias = Callable[[str], AbstractContextManager[Session]]
"""Lends a saved game by its name, to one caller at a time."""
T = TypeVar("T")


class _Scores(Model):
    scores: dict[str, Annotated[float, Field(ge=0, le=1_000_000)]]


def club_of(session: Session) -> Club:
    """The whole league, bids and all. Read it, never change it."""
    if not isinstance(session.kind, WholeLeague):
        raise Refusal(f"'{session.name}' is not a league")
    return session.kind.club(session.resting_state())


def _change(session: Session, make: Callable[[Club, Step], T]) -> T:
    """Make and save one change, with the end of the round if that brings it about."""
    codex, made = club_of(session).codex, []

    def change(state: Any, step: Step) -> None:
        club = Club(codex, state)
        made.append(make(club, step))
        free = matches.unpaired(state) if club.plan.pairing == "challenge" else []
        if free and (len(free) < 2 or all(state.players[it] != HUMAN for it in free)):
            matches.pair_the_rest(club, step)
        if rounds.is_done(club):
            rounds.close(club, step)

    session.intervene(change)
    return made[0]


def _noted(note: str) -> str:
    return validate(Noted, {"note": note}, "the note").note


class SavedLeague:
    def __init__(self, name: str, opener: Opener = open_game) -> None:
        self.name, self._open = name, opener

    @contextmanager
    def opened(self) -> Iterator[tuple[Session, Club]]:
        with self._open(self.name) as session:
            yield session, club_of(session)

    def change(self, make: Callable[[Club, Step], T]) -> T:
        with self.opened() as (session, _):
            return _change(session, make)

    # Fixtures

    def game_of(self, number: int) -> str:
        """The name of a fixture's saved game, which is made when it is first wanted."""
        with self.opened() as (session, club):
            return league_fixtures.game_of(session, club, club.match(number))

    def open_games(self) -> dict[int, str]:
        """The names of those that have been made and are not settled, by fixture."""
        with self.opened() as (session, club):
            return league_fixtures.made(session, open_matches(club))

    def settle(self, number: int) -> bool:
        """Take a fixture's result if its game is over, and say whether that happened now."""
        with self.opened() as (session, club):
            return self._settle(session, club.match(number))

    def _settle(self, session: Session, match: Match, *first: tuple[Any, ...]) -> bool:
        if match.outcome or not (name := league_fixtures.made(session, [match]).get(match.number)):
            return False
        with self._open(name) as game:
            if not game.is_over:
                return False
            ended, ledger = game.resting_state(), game.ledger(None)

        def take(club: Club, step: Step) -> None:
            for what, *warbands in first:
                log(club, step, what, *warbands)
            results.settle(club, step, match.number, ended, ledger)

        _change(session, take)
        return True

    def _settle_for(self, session: Session, *warbands: str) -> None:
        """A battle that has ended counts, whatever was about to be ruled of it."""
        for match in open_matches(club_of(session)):
            if not set(warbands).isdisjoint(match.warbands):
                self._settle(session, match)

    def play_computers(self, most_rounds: int | None = None) -> None:
        """Play what needs no person, and stop before pairing more than so many rounds."""
        played = 0
        while most_rounds is None or played < most_rounds:
            with self.opened() as (_, club):
                if club.league.finished:
                    return
                is_open = club.league.open_round is not None
            if not is_open:
                self.open_round()
            with self.opened() as (_, club):
                due = open_matches(club)
            for match in due:
                with self._open(self.game_of(match.number)) as game:
                    league_fixtures.seat_players(game, club)
                    game.play_computers()
                self.settle(match.number)
            with self.opened() as (_, club):
                if club.league.open_round:
                    return
            played += 1

    # The organiser (U4, U6)

    def open_round(self, number: int | None = None) -> None:
        """With its `number`, a second click opens no second round."""
        from skirmish.games.dragon_lairs.ai.campaign.sealed_bids import sealed_bid

        def make(club: Club, step: Step) -> None:
            def computers(context: Context, warband: Warband, lot: Lot) -> int:
                is_person = club.league.players[warband.id] == HUMAN
                return 0 if is_person else sealed_bid(context, warband, lot)

            if number not in (None, len(club.league.rounds) + 1):
                raise Refusal(f"round {number} is not the next one; look again")
            if not club.league.open_round:
                members.free_captives(club, step)
            rounds.open_next(club, step, computers)

        self.change(make)

    def set_automatic(self, automatic: bool) -> None:
        self.change(lambda club, _: setattr(club.league, "automatic", automatic))

    def join(self, entry: members.Entry) -> str:
        """Returns the new warband's id."""

        def make(club: Club, step: Step) -> str:
            player = league_fixtures.league_player(entry.player, club.codex.content)
            id = members.join(club, step, entry._replace(player=player))
            if club.league.open_round and club.plan.pairing == "challenge":
                rounds.pay_income(club, step, id)
            return id

        return self.change(make)

    def withdraw(self, warband: str, note: str = "") -> None:
        with self.opened() as (session, _):
            self._settle_for(session, warband)
            _change(session, lambda club, step: members.withdraw(club, step, warband, _noted(note)))

    def hand_over(self, warband: str, player: str) -> None:
        def make(club: Club, step: Step) -> None:
            club.playing(warband)
            league, now = club.league, league_fixtures.league_player(player, club.codex.content)
            if league.players[warband] != now:
                league.players = league.players | {warband: now}
                log(club, step, "to-person" if now == HUMAN else "to-computer", warband)

        with self.opened() as (session, _):
            _change(session, make)
            club = club_of(session)
            own = [it for it in open_matches(club) if warband in it.warbands]
            for name in league_fixtures.made(session, own).values():
                with self._open(name) as game:
                    league_fixtures.seat_players(game, club)

    def announce(self, what: Happening, warband: str) -> None:
        """Log that the organiser acts for a warband (`stand-in`), or gives it a `new-link`."""
        self.change(lambda club, step: log(club, step, what, warband))

    def pair(self, one: str, other: str, scenario: str | None = None, note: str = "") -> None:
        """Change the pairings, unless that would undo a battle that has begun."""

        def make(club: Club, step: Step) -> None:
            for id in (one, other):
                if club.playing(id).income is None and not club.round().match_of(id):
                    rounds.pay_income(club, step, id)  # It has joined since the round opened.
            matches.re_pair(club, step, one, other, scenario, _noted(note))

        with self.opened() as (session, club):
            undone = matches.disturbed_by(club, one, other)
            for number, name in league_fixtures.made(session, undone).items():
                with self._open(name) as game:
                    if league_fixtures.progress(game)["stage"] != "camp":
                        raise Refusal(f"fixture {number} has started, and keeps its pairing", "U6")
            _change(session, make)

    def pair_the_rest(self) -> None:
        """End the challenges, and pair whoever is left by standing."""

        def make(club: Club, step: Step) -> None:
            if club.plan.pairing != "challenge" or not matches.unpaired(club.league):
                raise Refusal("nobody is waiting for a challenge", "U1")
            matches.pair_the_rest(club, step)

        self.change(make)

    def forfeit(self, number: int, loser: str | None, note: str = "") -> None:
        with self.opened() as (session, club):
            self._settle(session, club.match(number))
            _change(
                session, lambda it, step: results.forfeit(it, step, number, loser, _noted(note))
            )

    def correct(
        self, number: int, winner: str | None, scores: Mapping[str, object], note: str = ""
    ) -> None:
        checked = validate(_Scores, {"scores": dict(scores)}, "the correction").scores
        self.change(
            lambda it, step: results.correct(it, step, number, winner, checked, _noted(note))
        )

    def record(self, number: int, account: Json) -> None:
        """Enter a real table's result as the organiser, which needs nobody's word."""
        with self.opened() as (session, club):
            match = club.unsettled(number)
            self._record(session, match, account, ("ruled", *match.warbands))

    def begin_again(self, backup: str) -> None:
        """After a restore: fixtures that were fought since are not taken up again."""

        def make(club: Club, step: Step) -> None:
            club.league.era = secrets.token_hex(8)
            for it in open_matches(club):
                key = matches.key_for(club, it.number, it.scenario, it.warbands)
                club.league.put(replace(it, key=key, claims={}, disputed_by=None))
            log(club, step, "restored", thing=backup)

        self.change(make)

    # A player

    def rebuild(self, warband: str, file: WarbandFile) -> None:
        """The file is taken on trust, so make a guest's from a checked plan."""
        self.change(lambda club, step: members.rebuild(club, step, warband, file))

    def bid(self, warband: str, item: str, coins: int) -> None:
        self.change(lambda club, _: sealed_bids.bid(club, warband, item, coins))

    def challenge(self, by: str, of: str) -> None:
        self.change(
            lambda it, step: matches.challenge(it, step, by, of, it.league.players.get(of) != HUMAN)
        )

    def decline(self, by: str, challenger: str) -> None:
        self.change(lambda club, step: matches.decline(club, step, by, challenger))

    def claim(self, number: int, warband: str, account: Json) -> None:
        """Enter a real table's result. It waits, unless the opponent has entered the same."""
        with self.opened() as (session, club):
            match = club.unsettled(number)
            with self._open(league_fixtures.game_of(session, club, match)) as game:
                if league_fixtures.progress(game)["stage"] == "camp":
                    raise Refusal("both warbands must march before a result is entered", "E2")
                account = checked_account(game, account)
            if _change(session, lambda it, step: results.claim(it, step, number, warband, account)):
                self._record(
                    session, match, account, ("confirmed", warband, match.opponent_of(warband))
                )

    def confirm(self, number: int, warband: str, account: Json | None = None) -> None:
        """Agree to the opponent's result. Give the `account` that was shown, in case it changed."""
        with self.opened() as (session, club):
            claimed, match = results.claimed_against(club, number, warband), club.match(number)
            if account not in (None, claimed):
                raise Refusal("your opponent has changed the result; look again", "U6")
            self._record(
                session, match, claimed, ("confirmed", warband, match.opponent_of(warband))
            )

    def dispute(self, number: int, warband: str, note: str = "") -> None:
        self.change(lambda club, step: results.dispute(club, step, number, warband, _noted(note)))

    def _record(self, session: Session, match: Match, account: Json, why: tuple[Any, ...]) -> None:
        with self._open(league_fixtures.game_of(session, club_of(session), match)) as game:
            if not game.is_over:
                record_battle(game, account)
        self._settle(session, match, why)


def open_matches(club: Club) -> list[Match]:
    now = club.league.open_round
    return [it for it in now.matches if not it.outcome] if now else []

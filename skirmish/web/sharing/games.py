"""The games that are shared, and which link opens which seat."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, RLock
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from skirmish import play, registry
from skirmish.kernel import Refusal, unknown
from skirmish.play import link_keys
from skirmish.play.link_keys import Keys
from skirmish.web.open_games import OpenGames
from skirmish.web.sharing.guest_state import Bookmarks
from skirmish.web.sharing.limits import MOST_SHARED, Limits


class Gone(Refusal):
    """The game is no longer shared."""


class Holder(NamedTuple):
    """Whoever a link is for."""

    name: str
    player: str


def holders_of(session: play.Session) -> dict[str, Holder]:
    """By seat. A league's seats are those of its fixtures."""
    if session.header.kind == play.LEAGUE:
        return dict(registry.game(session.header.ruleset).load("served_league").holders(session))
    names = session.seat_names()
    return {seat: Holder(names.get(seat, seat), it) for seat, it in session.seats().items()}


class SharedGame:
    def __init__(self, save: Path, its_keys: Keys, league: "SharedGame | None" = None) -> None:
        self.save = save
        self.name = link_keys.name_of(save)
        self.keys = its_keys
        self.league = league
        """Of a fixture, which has no links of its own: the league whose links open it."""
        self.is_settled = False
        """Such a fixture is only replayed."""
        self.bookmarks: dict[str | None, Bookmarks] = defaultdict(Bookmarks)
        self.queue = asyncio.Lock()
        """Guests line up here, so that one game never occupies more than one worker thread."""
        self.proven: play.Session | None = None
        """The last session that was seen to bear the keys' mark."""


class Sharing:
    """Take a game's lock before this one's, never after."""

    def __init__(self, open_games: OpenGames, origin: str) -> None:
        self.open_games = open_games
        self.origin = origin
        self.host_key = link_keys.host_key()
        self.limits = Limits()
        self.stopping = Event()
        self._lock = RLock()
        self._games: dict[str, SharedGame] = {}
        self._by_key: dict[str, SharedGame] = {}
        self._fixtures: dict[str, SharedGame] = {}
        for save, its_keys in link_keys.stored().items():
            self._list(SharedGame(save, its_keys))

    @property
    def host_link(self) -> str:
        return f"{self.origin}/host/{self.host_key}"

    def games(self) -> list[SharedGame]:
        """With the fixtures that are being fought in shared leagues."""
        return [*self._games.values(), *(it for it in self._fixtures.values() if not it.is_settled)]

    def named(self, name: str) -> SharedGame | None:
        return self._games.get(name) or self._fixtures.get(name)

    def opened_by(self, key: str) -> SharedGame | None:
        return self._by_key.get(key)

    def of(self, session: play.Session) -> SharedGame | None:
        """None if the game is not shared. Keys left by an earlier game of its name die here."""
        game = self.named(session.name or "")
        if game and not game.league and game.proven is not session:
            if link_keys.mark_of(game.save) != game.keys.mark:
                self.stop(game)
                return None
            game.proven = session
        return game

    def required(self, session: play.Session) -> SharedGame:
        if game := self.of(session):
            return game
        raise Refusal(f"'{session.name}' is not shared")

    @contextmanager
    def session(self, game: SharedGame) -> Iterator[play.Session]:
        if game.save.exists():
            with self.open_games.game(game.name) as session:
                if self.of(session) is game:
                    yield session
                    return
        self.stop(game)
        raise Gone("this game is no longer shared")

    def start(self, session: play.Session) -> SharedGame:
        if game := self.of(session):
            return game
        if session.name in self.open_games.fixtures:
            raise Refusal("a fixture is opened by its league's links; share the league")
        if len(self._games) >= MOST_SHARED:
            raise Refusal(f"at most {MOST_SHARED} games can be shared; stop sharing one")
        save = link_keys.save_of(session.name or "")
        its_keys = Keys(
            mark=link_keys.mark_of(save, anew=True),
            seats={seat: link_keys.new_key() for seat in holders_of(session)},
            spectators=link_keys.new_key(),
            of_league=session.header.kind == play.LEAGUE,
        )
        link_keys.store(save, its_keys)
        self._list(game := SharedGame(save, its_keys))
        return game

    def replace(self, game: SharedGame, seat: str | None) -> None:
        if game.league:
            raise Refusal("a fixture is opened by its league's links; replace one there")
        if seat is not None and seat not in game.keys.seats:
            raise unknown("seat", seat, game.keys.seats)
        if seat is None:
            self._change_keys(game, spectators=link_keys.new_key())
        else:
            self.issue(game, [seat])

    def issue(self, game: SharedGame, seats: Iterable[str]) -> None:
        """Give these seats new links, whether or not they had any."""
        if keys := {seat: link_keys.new_key() for seat in seats}:
            self._change_keys(game, seats=game.keys.seats | keys)

    def set_fixtures(self, league: SharedGame, settled: dict[Path, bool]) -> None:
        """The games that a league's links open from now on, and whether each is settled."""
        with self._lock:
            had = {it.save: it for it in self._fixtures.values() if it.league is league}
            now = [had.get(save) or SharedGame(save, league.keys, league) for save in settled]
            for fixture in now:
                fixture.is_settled = settled[fixture.save]
            others = [it for it in self._fixtures.values() if it.league is not league]
            self._fixtures = {it.name: it for it in (*others, *now)}
            self._index(self._games)

    def stop(self, game: SharedGame) -> None:
        with self._lock:
            if self._games.get(game.name) is game:
                link_keys.discard(game.save)
                self._index({name: it for name, it in self._games.items() if it is not game})

    def _change_keys(self, game: SharedGame, **change: object) -> None:
        changed = game.keys.model_copy(update=change)
        link_keys.store(game.save, changed)
        game.keys = changed
        self._list(game)

    def _list(self, game: SharedGame) -> None:
        with self._lock:
            self._index(self._games | {game.name: game})

    def _index(self, games: dict[str, SharedGame]) -> None:
        """Each is replaced whole, so that readers need no lock."""
        self._games = games
        self._by_key = {key: game for game in games.values() for key in game.keys.holders()}
        self._fixtures = {
            name: it for name, it in self._fixtures.items() if it.league in games.values()
        }
        self.open_games.shared = {name: it.save for name, it in (games | self._fixtures).items()}


async def required_sharing(request: Request) -> Sharing:
    sharing: Sharing | None = request.app.state.sharing
    if sharing is None:
        raise Refusal("to share games, start Skirmish with: skirmish serve --host 0.0.0.0")
    return sharing


TheSharing = Annotated[Sharing, Depends(required_sharing)]

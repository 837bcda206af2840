"""Leagues for tests, settled by accounts and forfeits so that few battles are fought."""

from contextlib import contextmanager
from functools import cache
from itertools import cycle, islice
from threading import Lock

from skirmish.games.dragon_lairs.league.members import Entry
from skirmish.games.dragon_lairs.play.league import SavedLeague, open_matches
from skirmish.games.dragon_lairs.play.league_reports import whole_report
from skirmish.games.dragon_lairs.play.league_type import start_league
from skirmish.play import open_game

FACTIONS = ("humans", "elves", "orcs", "cursed-legion")


class Trial(SavedLeague):
    """It keeps its games open, and lends each to one thread at a time, as a server does."""

    def __init__(self, size=4, player="human", options=None, **changes):
        entries = [Entry(it, player) for it in islice(cycle(FACTIONS), size)]
        start_league("club", entries, changes=changes, options=options, seed=1).close()
        opened, locks = cache(open_game), {}

        @contextmanager
        def opener(name):
            with locks.setdefault(name, Lock()):
                yield opened(name)

        super().__init__("club", opener)
        self.opener = opener

    @property
    def club(self):
        with self.opened() as (_, club):
            return club

    @property
    def due(self):
        return open_matches(self.club)

    def shown(self):
        return whole_report("club", self.opener)

    def game(self, match):
        return self.opener(self.game_of(match.number))

    def march(self, match):
        with self.game(match) as game:
            for seat in match.warbands:
                game.answer(seat, {"ready": True})

    def account(self, match, winner, score=100):
        loser = match.opponent_of(winner)
        sides = {winner: {"score": score}, loser: {"routed": True, "score": 0}}
        return {"battle": 1, "winner": winner, "sides": sides}

    def win(self, match, winner, score=100):
        self.record(match.number, self.account(match, winner, score))

    def walk_over(self):
        """The first of each pair wins by forfeit."""
        for match in self.due:
            self.forfeit(match.number, match.warbands[1])

    def give(self, warband, coins):
        self.change(lambda club, _: setattr(club.warband(warband), "coins", coins))

    def holder(self, item):
        return self.club.league.campaign.holder_of(item)

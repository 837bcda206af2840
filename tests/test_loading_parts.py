"""The server's threads may each be the first to ask for a game."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, BrokenBarrierError

from skirmish import registry


def test_two_threads_never_import_parts_at_once(monkeypatch):
    both_inside = Barrier(2, timeout=0.3)

    def meets_the_other(name):
        try:
            both_inside.wait()
        except BrokenBarrierError:
            return False
        return True

    monkeypatch.setattr(registry, "resolve_name", meets_the_other)
    with ThreadPoolExecutor(2) as pool:
        met = list(pool.map(lambda game: game.load("ruleset"), registry.games()[:2]))
    assert met == [False, False]

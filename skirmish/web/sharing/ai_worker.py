"""The thread that plays the computers of shared games, whoever has a page open."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from skirmish.kernel import Refusal
from skirmish.web.sharing.games import Gone, SharedGame, Sharing

_PAUSE = 0.05
_ORDERS_AT_ONCE = 20

_log = logging.getLogger(__name__)


@contextmanager
def playing_computers(sharing: Sharing) -> Iterator[None]:
    keeper = Thread(target=_keep, args=[sharing], name="keeper", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        sharing.stopping.set()
        keeper.join(2)


def _keep(sharing: Sharing) -> None:
    """A game is looked at only when it has changed, so one that fails is not tried in a loop."""
    seen: dict[SharedGame, object] = {}
    while not sharing.stopping.wait(_PAUSE):
        before, seen = seen, {game: sharing.open_games.pulse(game.name) for game in sharing.games()}
        for game, pulse in seen.items():
            if before.get(game) != pulse and not sharing.stopping.is_set():
                _play(sharing, game)


def _play(sharing: Sharing, game: SharedGame) -> None:
    try:
        with sharing.session(game) as session:
            if session.computer_next:
                session.play_computers(orders=_ORDERS_AT_ONCE, battles=1)
    except Gone:
        pass
    except Refusal as refusal:
        _log.warning("The computer cannot play on in '%s': %s", game.name, refusal)
    except Exception:
        _log.exception("The computer cannot play on in '%s'", game.name)

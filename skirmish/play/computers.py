"""The app's door to the computer players, which are imported only once they are wanted."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from skirmish.kernel import Player, Refusal


def computer(name: str) -> Player:
    from skirmish import ai

    return ai.computer(name)


def bots_among(players: Iterable[str]) -> list[str]:
    from skirmish.ai import bot_name

    return [each for each in players if bot_name(each)]


@contextmanager
def bots_guarded() -> Iterator[None]:
    """Outside the runners, a bot's exception is a refusal like any other."""
    from skirmish.ai import BotFailure

    try:
        yield
    except BotFailure as failure:
        raise Refusal(str(failure)) from None

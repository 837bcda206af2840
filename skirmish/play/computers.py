"""The app's door to the computer players, which are imported only once they are wanted."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from skirmish.kernel import Player, Prompt, Refusal, Reply


def computer(name: str) -> Player:
    from skirmish import ai

    return ai.computer(name)


class StandIn:
    """The computer in a person's seat. To give up is the person's own choice."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def answer(self, prompt: Prompt[Any]) -> Reply:
        prompt.may_concede = False
        return self._player.answer(prompt)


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

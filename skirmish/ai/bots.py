"""Loading a user's bot, and standing between it and the game.

A bot's file is ordinary Python and runs with the user's own rights. The guards here are against
mistakes, not malice: an illegal reply becomes a fumble, and an exception stops the game where it
was last saved.
"""

import reprlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from skirmish.ai.bot_prompt import BotPrompt, plain
from skirmish.ai.names import BotName
from skirmish.kernel import Prompt, Refusal, Reply, advice

_ORDERS_A_TURN = 200
_ORDERS_A_FIGURE = 10


class BotFailure(Exception):
    """A bot raised. It is no `Refusal`, which the runners would take for one illegal order."""


def load_bot(name: BotName) -> "Bot":
    """Run a bot's file, and make the player."""
    file = name.file
    try:
        source = file.read_bytes()
    except (OSError, ValueError) as error:
        problem = getattr(error, "strerror", None) or error
        raise Refusal(f"cannot read the bot '{file}': {problem}") from None
    module = ModuleType(f"skirmish_bot_{file.stem}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    try:
        with _running(file):
            exec(compile(source, str(file), "exec"), vars(module))
        kind = _bot_class(module, name)
        with _running(file):
            return Bot(file, kind())
    except BotFailure as failure:
        raise Refusal(str(failure)) from None


def _bot_class(module: ModuleType, name: BotName) -> type:
    classes = {
        key: it
        for key, it in vars(module).items()
        if isinstance(it, type) and it.__module__ == module.__name__ and hasattr(it, "answer")
    }
    if not classes:
        raise Refusal(f"bot {name.file}: it has no class with a method answer(self, prompt)")
    if name.class_name is None and len(classes) > 1:
        choices = " or ".join(f"{name.file.name}#{each}" for each in classes)
        raise Refusal(f"bot {name.file}: it has several bots; name one, as {choices}")
    wanted = name.class_name or next(iter(classes))
    if wanted not in classes:
        raise Refusal(f"bot {name.file}: it has no bot '{wanted}'; {advice(wanted, classes)}")
    return classes[wanted]


@contextmanager
def _running(file: Path) -> Iterator[None]:
    """Run a bot's own code. What it prints goes aside, so that JSON output stays whole."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [each.lineno for each in frames if each.filename == str(file)]
        words = str(error)
        if isinstance(error, SyntaxError) and error.filename == str(file):
            lines, words = [error.lineno], error.msg
        where = f", line {lines[-1]}" if lines and lines[-1] else ""
        message = f"bot {file}{where}: {type(error).__name__}: {words}"
        raise BotFailure(message.removesuffix(": ")) from None


class Bot:
    """A user's class as a player. The seat's plan holds the bot's own, and a count of orders."""

    def __init__(self, file: Path, bot: Any) -> None:
        self._file, self._bot = file, bot

    def answer(self, prompt: Prompt[Any]) -> Reply:
        asked = BotPrompt(prompt, plain(prompt.plan.get("bot", {})))
        self._count(prompt, asked)
        with _running(self._file):
            reply = self._bot.answer(asked)
        try:
            prompt.plan["bot"] = plain(asked.plan)
        except (TypeError, ValueError, RecursionError) as error:
            raise BotFailure(f"bot {self._file}: its plan must be plain JSON: {error}") from None
        try:
            order: Reply = plain(reply)
        except (TypeError, ValueError, RecursionError) as error:
            raise self._fumble(f"its reply is not plain JSON: {error}") from None
        if why := asked.why_not(order):
            raise self._fumble(f"{reprlib.repr(order)} was refused: {why}")
        return order

    def _count(self, prompt: Prompt[Any], asked: BotPrompt) -> None:
        """Cut off a turn, or a visit to the camp, that does not end."""
        if prompt.question.choices:
            return
        turn = [prompt.question.kind, prompt.question.subject]
        given = prompt.plan["given"] if prompt.plan.get("turn") == turn else 0
        prompt.plan.update(turn=turn, given=given + 1)
        if given >= max(_ORDERS_A_TURN, _ORDERS_A_FIGURE * len(asked.mine)):
            raise self._fumble(f"cut off after {given} orders in one turn")

    def _fumble(self, why: str) -> Refusal:
        return Refusal(f"bot {self._file.name}: {why}")

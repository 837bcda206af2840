"""An order with its reason, and the players that can give one."""

from typing import Any, NamedTuple, Protocol

from skirmish.kernel import Player, Prompt, Reply


class Choice(NamedTuple):
    order: Reply
    reason: str


class Adviser(Player, Protocol):
    def choose(self, prompt: Prompt[Any]) -> Choice: ...

    def answer(self, prompt: Prompt[Any]) -> Reply:
        return self.choose(prompt).order


LASTING = "lasting"
"""The key of what a seat's plan keeps from battle to battle."""

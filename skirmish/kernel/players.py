"""A computer player is one method, from what its seat may know to a reply."""

from random import Random
from typing import Any, Generic, Protocol

from skirmish.kernel.dice import derive
from skirmish.kernel.position import Position
from skirmish.kernel.questions import Json, Question, Reply
from skirmish.kernel.rules import Rules, S


class Prompt(Generic[S]):
    """All that a computer's reply may depend on, so that a resumed game goes on the same.

    `plan` is the seat's memory: plain JSON, changed in place and saved with the game.
    """

    __slots__ = ("_rng", "_rng_seed", "may_concede", "plan", "question", "rules", "view")

    def __init__(
        self, rules: Rules[S], view: S, question: Question, plan: Json, rng_seed: int
    ) -> None:
        self.rules = rules
        self.view = view
        self.question = question
        self.plan = plan
        self.may_concede = True
        """False where the computer stands in for a person, or gives one a hint."""
        self._rng_seed = rng_seed
        self._rng: Random | None = None

    @property
    def rng(self) -> Random:
        """A generator for this question alone. It tells nothing about the game's dice."""
        if self._rng is None:
            self._rng = Random(self._rng_seed)
        return self._rng

    def narrowed(self, rules: Rules[Any], view: Any) -> "Prompt[Any]":
        """The same prompt for a game inside this one, such as a campaign's battle."""
        inner = Prompt(rules, view, self.question, self.plan, self._rng_seed)
        inner.may_concede = self.may_concede
        return inner


class Player(Protocol):
    def answer(self, prompt: Prompt[Any]) -> Reply: ...


class RandomPlayer:
    """Plays any game by its rules' own samples."""

    def answer(self, prompt: Prompt[Any]) -> Reply:
        if prompt.question.choices:
            return {"answer": prompt.rng.choice(prompt.question.choices)}
        return prompt.rules.sample(prompt.view, prompt.question, prompt.rng)


def prompt_for(
    rules: Rules[S], position: Position[S], state: S, question: Question, plan: Json
) -> Prompt[S]:
    seat = question.seat
    rng_seed = derive(position.seed, f"player/{seat}/{position.answered.get(seat, 0)}")
    return Prompt(rules, rules.view(state, seat), question, plan, rng_seed)


def passive_reply(prompt: Prompt[S]) -> Reply:
    """What a seat does when its player's reply was refused."""
    if prompt.question.choices:
        return {"answer": prompt.question.choices[-1]}
    return prompt.rules.fallback(prompt.view, prompt.question)

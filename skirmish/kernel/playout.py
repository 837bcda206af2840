"""The runner for games in which every seat is a computer.

Answers come inline, so nothing is copied or run twice. It plays exactly the game that `Game`
would with the same players.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from skirmish.kernel.dice import Dice, seeded_face
from skirmish.kernel.players import Player, Prompt, passive_reply, prompt_for
from skirmish.kernel.position import Position
from skirmish.kernel.questions import Answer, Event, Question, Reply, chosen
from skirmish.kernel.refusal import Refusal
from skirmish.kernel.rules import Rules, S, Step


@dataclass(slots=True)
class Playout:
    """What a game played out has left, beside its changed position."""

    events: list[Event]
    orders: int = 0
    fumbles: list[str] = field(default_factory=list)
    """Why replies were refused. A sound player has none."""
    answers: list[Answer] = field(default_factory=list)


class _InlineStep(Step):
    def __init__(
        self, rules: Rules[Any], position: Position[Any], players: Mapping[str, Player]
    ) -> None:
        super().__init__()
        self.rules = rules
        self.position = position
        self.players = players
        self.playout = Playout(self.events)

    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        position = self.position
        first = position.rolls
        position.rolls += dice.number
        return [seeded_face(position.seed, at, dice.sides) for at in range(first, position.rolls)]

    def ask(self, question: Question) -> str:
        prompt = self._prompt(question)
        try:
            return chosen(question, self._reply(prompt))
        except Refusal as refusal:
            self.playout.fumbles.append(str(refusal))
            return question.choices[-1]

    def take_order(self, question: Question) -> None:
        prompt = self._prompt(question)
        seat, state = question.seat, self.position.state
        try:
            self.rules.play(state, seat, self._reply(prompt), self)
        except Refusal as refusal:
            self.playout.fumbles.append(str(refusal))
            self.rules.play(state, seat, passive_reply(prompt), self)

    def _reply(self, prompt: Prompt[Any]) -> Reply:
        asked = prompt.question
        reply = self.players[asked.seat].answer(prompt)
        self.playout.answers.append(Answer(asked.seat, asked.kind, asked.subject, reply))
        return reply

    def _prompt(self, question: Question) -> Prompt[Any]:
        position, seat = self.position, question.seat
        plan = position.plans.setdefault(seat, {})
        prompt = prompt_for(self.rules, position, position.state, question, plan)
        position.answered[seat] = position.answered.get(seat, 0) + 1
        self.playout.orders += 1
        return prompt


def play_out(
    rules: Rules[S],
    position: Position[S],
    players: Mapping[str, Player],
    until: Callable[[S], bool] | None = None,
) -> Playout:
    """Play a position, in place, to the game's end or until a test holds between steps."""
    assert position.progress is None, "finish the step with Game first"
    step = _InlineStep(rules, position, players)
    state = position.state
    while not rules.is_over(state) and not (until and until(state)):
        if questions := rules.questions(state):
            step.take_order(questions[0])
        else:
            rules.advance(state, step)
    return step.playout

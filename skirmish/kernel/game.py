"""The runner for games that can stop at any question.

A step runs on a copy of the state. If it reaches a question that has no answer yet, the copy is
kept only to be looked at, and the step runs again from the start when the answer comes. Dice
derive from a counter, so the second run rolls what the first did. A refusal leaves the copy
behind, and so changes nothing.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Generic, TypeAlias

from skirmish.kernel.dice import Dice, seeded_face
from skirmish.kernel.players import Player, Prompt, passive_reply, prompt_for
from skirmish.kernel.position import Position, Progress
from skirmish.kernel.questions import (
    DICE,
    ROLL_FOR_ME,
    ROLL_THE_REST,
    Answer,
    Event,
    Question,
    Reply,
    chosen,
    typed_faces,
)
from skirmish.kernel.refusal import Refusal, unknown
from skirmish.kernel.rules import Rules, S, Step

DiceSource: TypeAlias = Callable[[int, int, int], int]
"""(seed, how many dice the game has rolled, sides) -> face."""


class StaleQuestion(Refusal):
    """The reply was meant for a question that has been answered already."""


@dataclass(slots=True)
class Played:
    """What one call added to a game."""

    events: list[Event] = field(default_factory=list)
    answer: Answer | None = None
    final: bool = False
    """A die was rolled or a secret revealed, so nothing up to here can be undone."""
    fumble: str | None = None
    """Why a computer's own reply was refused, if the passive one was played in its place."""


class _Paused(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _Disagreement(Exception):
    """A stored answer does not fit the question that the rules now ask."""


class _ResumableStep(Step):
    def __init__(self, position: Position[S], progress: Progress, source: DiceSource) -> None:
        super().__init__()
        self.rolls = position.rolls
        self.unused = list(progress.answers)
        self._seed = position.seed
        self._real_dice = position.real_dice
        self._switched = progress.switched
        self._resting: list[str] = []
        self._leaving = [answer.seat for answer in position.deferred]
        self._source = source

    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        first = self.rolls
        faces = None
        if owner is not None and dice.number and self._types_faces(owner):
            text = f"Roll {dice._replace(plus=0)} for {purpose}"
            detail = {"number": dice.number, "sides": dice.sides}
            question = Question(owner, DICE, purpose, text, detail=detail)
            reply = self._reply(question)
            if reply == ROLL_THE_REST:
                self._resting.append(owner)
            elif reply is not None and reply != ROLL_FOR_ME:
                faces = typed_faces(question, reply, dice.number, dice.sides)
        self.rolls += dice.number
        return faces or [
            self._source(self._seed, at, dice.sides) for at in range(first, self.rolls)
        ]

    def _types_faces(self, seat: str) -> bool:
        """Whether the seat had real dice at this roll. A later switch must not roll it again."""
        since = sum(at > self.rolls for at in self._switched.get(seat, ()))
        return seat not in self._resting and (seat in self._real_dice) != bool(since % 2)

    def ask(self, question: Question) -> str:
        reply = self._reply(question)
        return question.choices[-1] if reply is None else chosen(question, reply)

    def _reply(self, question: Question) -> Reply | None:
        """The stored reply, or None for a seat that has conceded and is asked no more."""
        if self.unused and self.unused[0].fits(question):
            return self.unused.pop(0).reply
        if question.seat in self._leaving:
            return None
        raise _Disagreement if self.unused else _Paused(question)


class Game(Generic[S]):
    """A position, and the only ways to move on from it.

    Positions are never changed in place, so keeping one is all that undo needs.
    """

    def __init__(
        self, rules: Rules[S], position: Position[S], dice: DiceSource = seeded_face
    ) -> None:
        self.rules = rules
        self.dice = dice
        self.position = position
        self.state = position.state
        """The state as it stands now, which may be in the middle of a step."""
        self.restarted = False
        """A stored step no longer fitted the rules, and began again with the same dice."""
        self._paused_at: Question | None = None
        self._rolls = position.rolls
        self._resume(position)

    @property
    def is_over(self) -> bool:
        return self.position.progress is None and self.rules.is_over(self.state)

    @property
    def rolls(self) -> int:
        """How many dice have been rolled so far."""
        return self._rolls

    def questions(self) -> list[Question]:
        """What is open now. With none, and the game not over, call `advance`."""
        if self._paused_at:
            return [self._paused_at]
        if self.position.progress or self.position.deferred or self.is_over:
            return []
        return self.rules.questions(self.state)

    def question_for(self, seat: str) -> Question | None:
        return next((each for each in self.questions() if each.seat == seat), None)

    def number(self, seat: str) -> int:
        """The number of the seat's next question."""
        return self.position.answered.get(seat, 0)

    def unused_number(self, seat: str) -> int:
        """A question number that the seat has never had."""
        return max(self.number(seat), self.position.reached.get(seat, 0)) + 1

    def renumber(self, seat: str) -> None:
        """Make every earlier reply for the seat stale."""
        position = self.position.branch()
        position.answered[seat] = self.unused_number(seat)
        self.position = position

    def view(self, seat: str | None) -> S:
        return self.rules.view(self.state, seat)

    def answer(self, seat: str, reply: Reply, number: int | None = None) -> Played:
        """Take a seat's reply and run to the end of the step, or to its next question."""
        if seat not in (seats := self.rules.seats(self.state)):
            raise unknown("seat", seat, seats)
        if number is not None and number != self.number(seat):
            raise StaleQuestion("that question has been answered already; look again")
        position = self.position.branch()
        position.answered[seat] = self.number(seat) + 1
        answer = self._enter(position, seat, deepcopy(reply))
        played = self._run(position)
        played.answer = answer
        return played

    def prompt(self, question: Question) -> Prompt[S]:
        """What a computer may know of an open question, with a plan that is its own to change."""
        plan = deepcopy(self.position.plans.get(question.seat, {}))
        return prompt_for(self.rules, self.position, self.state, question, plan)

    def consult(self, player: Player, question: Question) -> Played:
        """Let a computer answer an open question. It is never asked for dice."""
        if question.kind == DICE:
            return self.answer(question.seat, ROLL_THE_REST)
        prompt = self.prompt(question)
        try:
            played = self.answer(question.seat, player.answer(prompt))
        except Refusal as refusal:
            played = self.answer(question.seat, passive_reply(prompt))
            played.fumble = str(refusal)
        self.position.plans[question.seat] = prompt.plan
        return played

    def advance(self) -> Played:
        """Take one step that needs no order."""
        position = self.position.branch()
        if position.progress is None:
            opening = position.deferred.pop(0) if position.deferred else None
            if opening and not self.rules.out_of_turn(self.state, opening.seat, opening.reply):
                self.position = position
                return Played()
            position.progress = Progress(opening)
        return self._run(position)

    def settle(self) -> Played:
        """Advance until somebody has something to decide, or the game is over."""
        total = Played()
        while not self.is_over and not self.questions():
            played = self.advance()
            total.events += played.events
            total.final |= played.final
        return total

    def restore(self, earlier: Position[S], seat: str) -> None:
        """Undo a seat's answers. Its question gets a new number, so that old replies are stale."""
        position = earlier.branch()
        position.answered = self.position.answered | {seat: self.number(seat) + 1}
        self._resume(position)

    def intervene(self, change: Callable[[S, Step], None]) -> Played:
        """Change the state from outside the rules, as a referee does. Old replies become stale."""
        if self.position.progress:
            raise Refusal("a question is waiting in the middle of a step; answer it first")
        position, state = self.position.branch(), self.rules.copy(self.position.state)
        step = _ResumableStep(replace(position, real_dice=[]), Progress(None), self.dice)
        change(state, step)
        position.state, position.rolls = state, step.rolls
        position.answered |= {it: self.number(it) + 1 for it in self.rules.seats(state)}
        self._resume(position)
        return Played(step.events, final=True)

    def switch_dice(self, seat: str) -> Played:
        """Have a seat take up real dice, or put them down, from the next roll on."""
        position = self.position.branch()
        others = [each for each in position.real_dice if each != seat]
        position.real_dice = others if seat in position.real_dice else [*others, seat]
        if position.progress is None:
            self.position = position
            return Played()
        position.progress.switched.setdefault(seat, []).append(self._rolls)
        position.answered[seat] = self.number(seat) + 1
        return self._run(position)

    def _enter(self, position: Position[S], seat: str, reply: Reply) -> Answer:
        """Put a reply where it belongs in the position."""
        if self.rules.out_of_turn(self.state, seat, reply):
            answer = Answer(seat, "unasked", "", reply)
            if position.progress:
                position.deferred.append(answer)
            else:
                position.progress = Progress(answer)
            return answer
        question = self.question_for(seat)
        if question is None:
            if self.is_over:
                raise Refusal("the game is over")
            waiting = " and ".join(each.seat for each in self.questions()) or "the next step"
            raise Refusal(f"{seat} has nothing to decide now; the game waits for {waiting}")
        answer = Answer(seat, question.kind, question.subject, reply)
        if position.progress:
            position.progress.answers.append(answer)
        else:
            position.progress = Progress(answer)
        return answer

    def _resume(self, position: Position[S]) -> None:
        """Stand at a position, finding again the question that its step had stopped at."""
        self.position, self.state, self._paused_at = position, position.state, None
        self._rolls = position.rolls
        if position.progress is None:
            return
        try:
            self._run(position.branch())
            if self._paused_at:
                self.position = position
                return
        except (Refusal, _Disagreement):
            pass
        self._restart(position)

    def _restart(self, position: Position[S]) -> None:
        """Put a step back to its opening order, or to before it if that is now illegal."""
        assert position.progress
        self.restarted = True
        afresh = position.branch()
        afresh.progress = Progress(position.progress.opening)
        try:
            self._run(afresh.branch())
        except Refusal:
            afresh.progress = None
        self.position, self.state, self._paused_at = afresh, afresh.state, None
        self._rolls = afresh.rolls

    def _run(self, position: Position[S]) -> Played:
        """Run the position's step, and stand at the result unless it is refused."""
        progress = position.progress
        assert progress
        state = self.rules.copy(position.state)
        step = _ResumableStep(position, progress, self.dice)
        told = progress.events_told
        try:
            if opening := progress.opening:
                self.rules.play(state, opening.seat, opening.reply, step)
            else:
                self.rules.advance(state, step)
        except _Paused as pause:
            self._paused_at = pause.question
            progress.events_told = len(step.events)
        else:
            if step.unused:
                raise _Disagreement
            self._paused_at = None
            position.state, position.rolls, position.progress = state, step.rolls, None
        final = step.revealed or step.rolls > self._rolls
        self.position, self.state, self._rolls = position, state, step.rolls
        return Played(step.events[told:], final=final)

"""A step with a list of answers, for making calls straight on the rules."""

from collections import deque

from skirmish.games.dragon_lairs.referee import Answers
from skirmish.games.dragon_lairs.referee.measured_field import TableStep
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Dice, Json, Question, Refusal, unknown
from skirmish.kernel.dice import seeded_face
from skirmish.kernel.questions import DICE, typed_faces


class Needed(Exception):
    def __init__(self, need: Json) -> None:
        self.need = need


class AskingStep(TableStep):
    def __init__(self, answers: Answers, seed: int, rolls: int) -> None:
        super().__init__()
        self.left = deque(answers.given)
        self.rolls = rolls
        self._roll_all, self._seed = answers.roll, seed

    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        first = self.rolls
        self.rolls += dice.number
        if owner is not None and dice.number and not self._roll_all:
            text = f"{dice._replace(plus=0)} for {purpose}"
            faces = self._next({"text": text, "number": dice.number, "sides": dice.sides})
            if faces is not None:
                return typed_faces(
                    Question(owner, DICE, purpose, text), {DICE: faces}, dice.number, dice.sides
                )
        return [seeded_face(self._seed, at, dice.sides) for at in range(first, self.rolls)]

    def ask(self, question: Question) -> str:
        choice = str(self._next({"text": question.text, "choices": list(question.choices)}))
        if choice not in question.choices:
            raise unknown("choice", choice, question.choices)
        return choice

    def pick(self, text: str, figures: list[Figure]) -> list[Figure]:
        ids = [each.id for each in figures]
        picked = self._next({"text": text, "figures": ids})
        if not isinstance(picked, list) or any(each not in ids for each in picked):
            raise Refusal(f"{text} Pick among {', '.join(ids)}")
        return [each for each in figures if each.id in picked]

    def _next(self, need: Json) -> object:
        if not self.left:
            raise Needed(need)
        return self.left.popleft()

"""The part of a rule case that every ruleset has, and comparing what it expects with the facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import dist
from typing import Self

from pydantic import model_validator

from skirmish.battle.common import AnyBattle
from skirmish.kernel import Dice, Question, Refusal, Reply, Step, unknown
from skirmish.packs import Content, Model

_NEAR = 0.01
_CLOSE = 0.0001


@dataclass(frozen=True)
class Mismatch:
    """A failed expectation. `path` leads from the `expect` to the value."""

    path: tuple[str | int, ...]
    expected: object
    actual: object


class ExpectedBattle(Model):
    over: bool | None = None
    winner: str | None = None
    """Given as null, it expects no winner."""
    round: int | None = None
    turn: str | None = None


def differences(
    path: tuple[str, ...], expected: Model, actual: Mapping[str, object]
) -> Iterator[Mismatch]:
    """Where the fields that a case gives differ from the facts."""
    for name, value in expected:
        if name in expected.model_fields_set and not _matches(name, value, actual.get(name)):
            yield Mismatch((*path, name), value, actual.get(name))


def differences_by_id(
    field: str, noun: str, expected: Mapping[str, Model], facts: Mapping[str, Mapping[str, object]]
) -> Iterator[Mismatch]:
    """The same, for a field of an `expect` that lists units, sides or the like by their ids."""
    for key, each in expected.items():
        if key not in facts:
            raise unknown(noun, key, facts)
        yield from differences((field, key), each, facts[key])


def battle_differences(expected: ExpectedBattle | None, state: AnyBattle) -> Iterator[Mismatch]:
    if expected:
        verdict = state.verdict()
        end = {"over": state.phase == "over", "winner": verdict and verdict.winner}
        yield from differences(
            ("battle",), expected, end | {"round": state.round, "turn": state.turn}
        )


def _matches(name: str, expected: object, actual: object) -> bool:
    if isinstance(expected, tuple) and isinstance(actual, tuple):
        return dist(expected, actual) <= _NEAR
    if isinstance(expected, tuple) and isinstance(actual, list):
        return sorted(expected) == sorted(actual)
    if isinstance(expected, float) and isinstance(actual, int | float):
        if name == "facing":
            return abs((expected - actual + 180) % 360 - 180) <= _NEAR
        return abs(expected - actual) <= _CLOSE
    return expected == actual


class ListedDice(Step):
    """For staging a case: a step whose dice are a field of it. All of them must be rolled."""

    def __init__(self, faces: Sequence[int], field: str) -> None:
        super().__init__()
        self.faces, self.field = list(faces), field

    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        faces, self.faces = self.faces[: dice.number], self.faces[dice.number :]
        if len(faces) < dice.number or not all(1 <= it <= dice.sides for it in faces):
            raise Refusal(f"`{self.field}` needs the faces of {dice} for {purpose}")
        return faces

    def ask(self, question: Question) -> str:
        return question.choices[-1]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self.faces and not error:
            raise Refusal(f"`{self.field}` has {len(self.faces)} more than the game rolls")


class CaseStep(Model):
    """One step of a rule case. A ruleset adds `expect`, and a field for each of its orders."""

    dice: tuple[int, ...] | None = None
    refused: bool = False
    answer: str | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        given = self._given()
        if len(given) != 1:
            raise ValueError("a step is exactly one order, or one `expect`")
        if given == ["expect"] and (self.refused or self.dice is not None):
            raise ValueError("`dice` and `refused` go with an order, not with `expect`")
        return self

    @property
    def order(self) -> Reply | None:
        """The step's order, or None for an `expect`."""
        (name,) = self._given()
        if name == "expect":
            return None
        return self.model_dump(mode="json", include={name}, exclude_unset=True)

    def _given(self) -> list[str]:
        return [
            name for name, value in self if value is not None and name not in ("dice", "refused")
        ]


class Case(Model):
    """A battle already deployed, then steps. A ruleset adds the table."""

    name: str
    steps: Sequence[CaseStep]

    @property
    def spans_battles(self) -> bool:
        """Whether it is played by its game's `campaign_cases`."""
        return False


class CaseFile(Model):
    """A file of rule cases. A ruleset narrows `cases`, and may add content to shadow."""

    ruleset: str
    mods: tuple[str, ...] = ()
    cases: Sequence[Case]

    def shadowing(self, content: Content) -> Content:
        """The content with this file's own entries in it. Each added field is a kind of them."""
        own = {kind: it for kind, it in self if it and kind not in CaseFile.model_fields}
        return content.with_entries(own) if own else content

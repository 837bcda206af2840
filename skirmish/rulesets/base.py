"""What every ruleset offers beyond the kernel's rules: battles, previews and rule cases."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import dist
from typing import Any, Protocol, Self, TypeVar

from pydantic import model_validator

from skirmish.kernel import Dice, Json, Question, Refusal, Reply, Rules, Step, split_reply
from skirmish.packs import Content, Model, Schema, validate

S = TypeVar("S")

_NEAR = 0.01
_CLOSE = 0.0001


@dataclass(frozen=True)
class BattleRequest:
    """A scenario, and what a user changed in it. Factions and gear go by side."""

    scenario: str
    factions: Mapping[str, str] = field(default_factory=dict)
    gear: Mapping[str, Sequence[str]] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Verdict:
    """How a battle ended. With no `winner` it is a draw; `winners` is the whole alliance."""

    winner: str | None
    winners: tuple[str, ...]
    rounds: int
    first: str | None
    reason: str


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


def read_order(orders: type[Model], reply: Reply) -> tuple[str, Any]:
    """An order's name and its checked fields, by a ruleset's model of all its orders."""
    name, fields = split_reply(reply)
    if name in ("answer", "dice"):
        raise Refusal("no reaction or roll is waiting for an answer")
    if fields is None:
        raise Refusal(f"the order '{name}' needs its fields")
    return name, getattr(validate(orders, reply, "order"), name)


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


class CaseFile(Model):
    """A file of rule cases. A ruleset narrows `cases`, and may add content to shadow."""

    ruleset: str
    mods: tuple[str, ...] = ()
    cases: Sequence[Case]

    def shadowing(self, content: Content) -> Content:
        """The content with this file's own entries in it."""
        return content


class BattleRules(Rules[S], Protocol[S]):
    """The rules of one battle, over one body of content."""

    content: Content

    def start(self, request: BattleRequest) -> S:
        """A battle before its first step. Refuses unknown names and bad options."""

    def verdict(self, state: S) -> Verdict:
        """The end of a battle that is over."""

    def preview(self, view: S, seat: str | None, query: Json) -> Json:
        """What a board shows before an order: odds, paths, reach. Changes and rolls nothing."""

    def stage(self, case: Any) -> S:
        """The battle that a rule case describes."""

    def compare(self, state: S, step: Any) -> Iterable[Mismatch]:
        """Where a state differs from what a case's step expects."""


@dataclass(frozen=True)
class Ruleset:
    id: str
    name: str
    schema: Schema
    """Its kinds of content, `scenarios` among them."""
    rules: Callable[[Content], BattleRules[Any]]
    case_file: type[CaseFile]
    options: type[Model]
    """Its switches, for menus."""
    offered: Callable[[Content, str], Json] | None = None
    """The switches that change one scenario, with its values for them. By default, all do."""

"""What the battles of several rulesets have in common: sides, turns, an end, and saving."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from pydantic import TypeAdapter

from skirmish.battle.events import BattleEndedEvent
from skirmish.battle.scenes import (
    Outline,
)
from skirmish.battle.verdict import Verdict
from skirmish.kernel import Format, Json, Question, Refusal, Reply, Step
from skirmish.packs.model import STORED

T = TypeVar("T")


def twin_of(thing: T) -> T:
    """A shallow copy of a dataclass without slots, several times quicker than `copy` makes one."""
    twin = object.__new__(type(thing))
    twin.__dict__ = thing.__dict__.copy()
    return twin


class AnySide(Protocol):
    @property
    def out(self) -> str | None: ...


class AnyBattle(Protocol):
    """What `CommonRules` needs of a state. Extending `Battle` is the short way to have it."""

    @property
    def sides(self) -> Mapping[str, AnySide]: ...
    @property
    def phase(self) -> str: ...
    @property
    def round(self) -> int: ...
    @property
    def turn(self) -> str | None: ...

    def copy(self) -> Self: ...

    def verdict(self) -> Verdict | None:
        """None until it is over."""


@dataclass(slots=True, kw_only=True)
class Side:
    id: str
    name: str
    out: str | None = None
    """Why it has left the battle, such as `beaten` or `concession`."""


@dataclass(slots=True, kw_only=True)
class Battle:
    """A ruleset adds its figures, and narrows `sides`."""

    scenario: str
    name: str
    text: str
    sides: Mapping[str, AnySide]
    phase: str = "deployment"
    first: str | None = None
    turn: str | None = None
    round: int = 0
    result: Verdict | None = None

    def copy(self) -> Self:
        """A ruleset extends it for each field of its own that is changed in place."""
        twin = copy(self)
        twin.sides = {key: copy(side) for key, side in self.sides.items()}
        return twin

    def verdict(self) -> Verdict | None:
        return self.result

    def playing(self) -> list[str]:
        return [key for key, side in self.sides.items() if not side.out]

    def order_from(self, side: str) -> list[str]:
        """Every side in seat order, beginning with this one."""
        seats = list(self.sides)
        at = seats.index(side)
        return seats[at:] + seats[:at]

    def after(self, side: str) -> str:
        """The next side that is still playing."""
        return next((it for it in self.order_from(side)[1:] if not self.sides[it].out), side)

    def end(self, winners: Sequence[str], reason: str, step: Step) -> None:
        winner = self.decide(winners, reason)
        step.emit(
            BattleEndedEvent(
                type="battle-ended", winner=winner, winners=list(winners), reason=reason
            )
        )

    def decide(self, winners: Sequence[str], reason: str) -> str | None:
        """End it with no event, and return the first winner. With none it is a draw."""
        winner = winners[0] if winners else None
        self.result = Verdict(winner, tuple(winners), self.round, self.first, reason)
        self.phase, self.turn = "over", None
        return winner

    def outline(self, ruleset: str) -> Outline:
        """The part of a scene that every board has."""
        result = self.result
        return {
            "ruleset": ruleset,
            "scenario": self.scenario,
            "name": self.name,
            "text": self.text,
            "phase": self.phase,
            "round": self.round,
            "turn": self.turn,
            "result": {
                "winner": result.winner,
                "winners": list(result.winners),
                "reason": result.reason,
            }
            if result
            else None,
        }


def check_own(seat: str, named: str, rule: str, deed: str = "give that order") -> None:
    """An order that names a side, such as `end_turn`, must come from that side."""
    if named != seat:
        raise Refusal(f"{seat} cannot {deed} for {named}", rule)


B = TypeVar("B", bound=AnyBattle)


class CommonRules(Generic[B]):
    """The kernel's questions whose answer is the same for any battle."""

    saved: ClassVar[TypeAdapter[Any]]
    format: ClassVar[Format] = Format("this battle")
    """A ruleset whose state changes shape gives its own, with upgraders."""

    def seats(self, state: B) -> list[str]:
        return list(state.sides)

    def is_over(self, state: B) -> bool:
        return state.phase == "over"

    def out_of_turn(self, state: B, seat: str, order: Reply) -> bool:
        playing = state.phase != "over" and seat in state.sides and not state.sides[seat].out
        return playing and order == {"concede": seat}

    def fallback(self, view: B, question: Question) -> Reply:
        return {"deploy": {}} if question.kind == "deploy" else {"end_turn": question.seat}

    def verdict(self, state: B) -> Verdict:
        verdict = state.verdict()
        assert verdict, "the battle is not over"
        return verdict

    def copy(self, state: B) -> B:
        return state.copy()

    def dump(self, state: B) -> Json:
        return self.format.stamped(self.saved.dump_python(state, mode="json"))

    def load(self, data: Json) -> B:
        state: B = self.saved.validate_python(self.format.read(data), context=STORED)
        return state

"""A battle on a real table as a kernel game.

It has one seat, the referee's, whose orders are calls. Whatever a call must know of the table,
a die or a measurement, is a question.
"""

from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar

from pydantic import TypeAdapter

from skirmish.games.dragon_lairs.battle_rules import DragonLairs
from skirmish.games.dragon_lairs.referee import calls
from skirmish.games.dragon_lairs.referee.events import CallEvent
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField, TableStep, Tabletop
from skirmish.games.dragon_lairs.referee.sheet import told_event
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import (
    Dice,
    Event,
    Format,
    Json,
    Position,
    Question,
    Reply,
    Step,
    dump_position,
)
from skirmish.packs import Content, Model, validate
from skirmish.play.fixtures import Tables

REFEREE = "referee"
REFEREED = "refereed"
CALL = "call"
POINT_OUT = "point-out"
FORMAT = Format("this refereed battle")


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    armies: list[str]
    campaign: str | None
    battle: int


@dataclass(slots=True)
class RefereedBattle:
    top: Tabletop
    heading: Heading
    muster: str
    """The mark of the armies that marched, which their campaign checks in the tally."""
    mustered: tuple[str, ...]
    calls: int = 0


class _Order(Model):
    call: calls.Call


_STATE = TypeAdapter(RefereedBattle)


class _RefereesStep(TableStep):
    """Puts every side's dice and choices to the referee."""

    def __init__(self, step: Step) -> None:
        super().__init__()
        self._step, self.events = step, step.events

    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        return self._step.roll(dice, owner and REFEREE, purpose)

    def ask(self, question: Question) -> str:
        return self._step.ask(replace(question, seat=REFEREE))

    def pick(self, text: str, figures: list[Figure]) -> list[Figure]:
        group = {"figures": [each.id for each in figures]}
        asked = (Question(REFEREE, POINT_OUT, it.id, text, ("yes", "no"), group) for it in figures)
        return [it for it, about in zip(figures, asked, strict=True) if self.ask(about) == "yes"]


class _Looking(TableStep):
    """For reading a battle, which rolls and asks nothing."""

    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        raise AssertionError(f"looking rolled for {purpose}")

    def ask(self, question: Question) -> str:
        raise AssertionError(f"looking asked: {question.text}")

    def pick(self, text: str, figures: list[Figure]) -> list[Figure]:
        raise AssertionError(f"looking asked: {text}")


class RefereeRules:
    """Implements `Rules[RefereedBattle]`."""

    def __init__(self, content: Content) -> None:
        self.battle_rules = DragonLairs(content)
        self.codex = self.battle_rules.codex

    def field(self, state: RefereedBattle) -> MeasuredField:
        """A copy of the battle, to be measured at will."""
        return MeasuredField(self.codex, self.copy(state).top, _Looking())

    def seats(self, state: RefereedBattle) -> list[str]:
        return [REFEREE]

    def questions(self, state: RefereedBattle) -> list[Question]:
        return [] if self.is_over(state) else [Question(REFEREE, CALL)]

    def is_over(self, state: RefereedBattle) -> bool:
        return state.top.battle.phase == "over"

    def play(self, state: RefereedBattle, seat: str, order: Reply, step: Step) -> None:
        call = validate(_Order, order, "the call").call
        state.calls += 1
        step.emit(CallEvent(type="call"))
        calls.make(MeasuredField(self.codex, state.top, _RefereesStep(step)), call)

    def advance(self, state: RefereedBattle, step: Step) -> None:
        raise AssertionError("nothing happens on a real table but by a call")

    def out_of_turn(self, state: RefereedBattle, seat: str, order: Reply) -> bool:
        return False

    def view(self, state: RefereedBattle, seat: str | None) -> RefereedBattle:
        return state

    def guess(self, view: RefereedBattle, rng: Random) -> RefereedBattle:
        return self.copy(view)

    def sample(self, view: RefereedBattle, question: Question, rng: Random) -> Reply:
        return self.fallback(view, question)

    def fallback(self, view: RefereedBattle, question: Question) -> Reply:
        return {CALL: {CALL: "begin" if view.top.battle.phase == "deployment" else "end-turn"}}

    def named(self, state: RefereedBattle, event: Event) -> Event:
        return self.battle_rules.named(state.top.battle, event)

    def told(self, event: Event) -> Event:
        return told_event(event)

    def scene(self, view: RefereedBattle) -> None:
        """The table itself is the scene."""

    def copy(self, state: RefereedBattle) -> RefereedBattle:
        top = state.top
        twin = Tabletop(top.battle.copy(), deepcopy(top.marks), deepcopy(top.watches))
        return replace(state, top=twin)

    def dump(self, state: RefereedBattle) -> Json:
        data = FORMAT.stamped(_STATE.dump_python(state, mode="json"))
        data["top"]["battle"] = self.battle_rules.dump(state.top.battle)
        return data

    def load(self, data: Json) -> RefereedBattle:
        data = FORMAT.read(data)
        battle = self.battle_rules.load(data["top"]["battle"])
        return _STATE.validate_python(data | {"top": data["top"] | {"battle": battle}})


class RefereedGame:
    """Implements `GameType`. Its dice lie on a table, so a call can be undone after a roll."""

    undoes_dice: ClassVar[bool] = True

    def __init__(self, content: Content) -> None:
        self.rules = RefereeRules(content)
        self.battle_rules = self.rules.battle_rules

    def battle(self, state: RefereedBattle) -> None:
        """It has no positions for a board to show."""

    def settled(self, state: RefereedBattle) -> int:
        return 0

    def tables(self, state: object) -> Tables:
        return {}

    def winner(self, state: RefereedBattle) -> str | None:
        return self.battle_rules.verdict(state.top.battle).winner

    def holdings(self, state: RefereedBattle) -> None:
        return None

    def dump(self, position: Position[Any]) -> Json:
        return dump_position(self.rules, position)

    def hides(self, state: RefereedBattle, line: Event, seat: str | None) -> bool:
        return False

    def seat_names(self, view: RefereedBattle) -> dict[str, str]:
        return {REFEREE: "the referee"}
